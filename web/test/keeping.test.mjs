// The playground loses no work.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { everywhere, inFirefoxToo, until, useBrowser } from './figures.mjs';
import { button, editor, link, running, runs, startFrom, visitor, write } from './playground.mjs';

const site = useBrowser();
const visit = visitor(site);

// Browsers hold entries like these. Add to the file, and never change what is in it.
const stored = JSON.parse(readFileSync(new URL('storage-v1.json', import.meta.url), 'utf8'));

const holding = (entries) => ({
  storageState: { origins: [{ origin: site.origin, localStorage: Object.entries(entries).map(([name, value]) => ({ name, value })) }] },
});
const nameField = (page) => page.getByRole('textbox', { name: 'Name of this scene' });
const texts = (page) => page.evaluate(() =>
  Object.keys(localStorage).filter((key) => key.startsWith('ballpit-scene:')).map((key) => JSON.parse(localStorage[key]).text).sort());

async function names(page) {
  await button(page, 'Scenes').click();
  const found = await page.evaluate(() => [...document.querySelectorAll('#kept span')].map((span) => span.textContent));
  await page.keyboard.press('Escape');
  return found;
}

async function choose(page, name) {
  await button(page, 'Scenes').click();
  await page.locator('#kept').getByText(name, { exact: true }).click();
}

async function twoTabs(t, options) {
  const browser = await site.browser.newContext();
  t.after(() => browser.close());
  return [await visit('', { browser }), await visit('', { browser, ...options })];
}

test('the one draft of the first version becomes a scene, once', async () => {
  const [draft] = Object.values(stored.draft);
  const page = await visit('', holding(stored.draft));
  await runs(page, draft);
  await page.reload();
  await runs(page, draft);
  assert.deepEqual(await names(page), ['my draft']);
  assert.deepEqual(await texts(await visit(link('ball 1,1'), holding(stored.draft))), [draft, 'ball 1,1']);
});

test('stored scenes open, and a damaged one keeps what is left of it', async () => {
  const page = await visit('', holding({ ...stored.scenes, 'ballpit-scene:cut': '{"name":"cut","text":"ball 4' }));
  await runs(page, 'ball 2,2');
  assert.deepEqual(await names(page), ['newer', 'older', 'damaged scene']);
  await choose(page, 'damaged scene');
  await editor(page).getByText('ball 4').waitFor();
});

test('whatever is opened is a new scene, and each outlasts a reload and Back', everywhere, async () => {
  const page = await visit();
  await write(page, 'ball 1,1 # mine');
  await startFrom(page, 'empty box');
  await write(page, 'ball 2,2 # from the menu');
  await page.evaluate((hash) => location.hash = hash, link('ball 3,3'));
  await runs(page, 'ball 3,3');
  assert.ok(await button(page, 'Undo').isDisabled());
  await write(page, 'ball 3,3 # from a link');
  await page.reload();
  await runs(page, 'ball 3,3 # from a link');
  await page.goBack();
  await runs(page, 'ball 2,2 # from the menu');
  await page.goBack();
  await runs(page, 'ball 1,1 # mine');
  assert.deepEqual(await names(page), ['from a link', 'empty box', 'ramps']);
  assert.deepEqual(await texts(page), ['ball 1,1 # mine', 'ball 2,2 # from the menu', 'ball 3,3 # from a link']);
});

test('each key is kept at once, with no call that browsers ration', everywhere, async () => {
  const page = await visit(link('# '));
  await page.evaluate(() => {
    const replace = history.replaceState.bind(history);
    window.calls = 0;
    history.replaceState = (...args) => (window.calls++, replace(...args));
  });
  await editor(page).press('Control+End');
  await page.keyboard.type('typed in haste');
  assert.equal(await page.evaluate(() => window.calls), 1);
  await page.reload();
  await runs(page, '# typed in haste');
});

test('a scene is renamed, duplicated, deleted and restored, and is saved under its name', inFirefoxToo, async () => {
  const page = await visit();
  await write(page, 'ball 1,1');
  await nameField(page).fill('<b>Ramp</b>');
  await button(page, 'Scenes').click();
  await button(page, 'Duplicate: <b>Ramp</b>').click();
  await button(page, 'Delete: <b>Ramp</b>').click();
  await page.reload();
  await runs(page, 'ball 1,1');
  assert.deepEqual(await names(page), ['<b>Ramp</b> 2']);
  await button(page, 'Scenes').click();
  await button(page, 'Restore: <b>Ramp</b>').click();
  await button(page, 'Delete: <b>Ramp</b> 2').click();
  await button(page, 'Delete for good: <b>Ramp</b> 2').click();
  await page.keyboard.press('Escape');
  assert.deepEqual([await names(page), await texts(page)], [['<b>Ramp</b>'], ['ball 1,1']]);

  await nameField(page).fill('slope');
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Save').click()]);
  assert.equal(download.suggestedFilename(), 'slope.pit');
  assert.equal(readFileSync(await download.path(), 'utf8'), 'ball 1,1');
});

test('a tab follows another on the same scene, cannot undo its work, and leaves other scenes alone', async (t) => {
  const [one, two] = await twoTabs(t);
  await write(two, 'ball 0,0');
  await runs(one, 'ball 0,0');
  await write(one, 'ball 1,1');
  await runs(two, 'ball 1,1');
  await editor(two).press('Control+z');
  await startFrom(two, 'empty box');
  await write(two, 'ball 2,2');
  assert.deepEqual([await running(one), await texts(two)], ['ball 1,1', ['ball 1,1', 'ball 2,2']]);
});

test('a tab that has missed the work of another keeps both versions', async (t) => {
  const init = () => addEventListener('storage', (event) => event.stopImmediatePropagation());
  const [one, two] = await twoTabs(t, { init });
  await write(one, 'ball 1,1');
  await write(two, 'ball 2,2');
  await two.getByText('your version is kept as "ramps 2"').waitFor();
  assert.deepEqual([await running(one), await texts(two)], ['ball 1,1', ['ball 1,1', 'ball 2,2']]);
});

test('what full storage refuses is named, stays in the page, and is stored once there is room', async () => {
  const page = await visit();
  await page.evaluate(() => {
    for (let size = 1 << 23; size; size >>= 1) {
      try {
        localStorage[size] = ' '.repeat(size);
      } catch { /* less, then */ }
    }
  });
  const long = `ball 1,1 # ${'long '.repeat(99)}`;
  await write(page, long);
  await page.getByText('not keeping "ramps"').waitFor();
  await startFrom(page, 'empty box');
  await choose(page, 'ramps');
  await runs(page, long);
  await page.evaluate(() => { for (let size = 1 << 23; size; size >>= 1) delete localStorage[size]; });
  await nameField(page).fill('roomy');
  assert.deepEqual(await texts(page), [long, 'world walls=box\n']);
  assert.equal(await page.locator('#unsaved').textContent(), '');
});

test('a scene that freezes the page is stopped, and can be edited and run again', async () => {
  const page = await visit();
  await page.evaluate(() => window.figure.addEventListener('load', () => {
    const now = performance.now.bind(performance);
    performance.now = () => now() + 5000;
  }, { once: true }));
  await editor(page).fill('ball 1,1 # heavy');
  await page.getByText('This scene froze the page').waitFor();
  await page.reload();
  await page.getByText('This scene froze the page').waitFor();
  await editor(page).fill('ball 1,1 # lighter');
  assert.deepEqual([await running(page), await texts(page)], ['', ['ball 1,1 # lighter']]);
  await button(page, 'Run it').click();
  await runs(page, 'ball 1,1 # lighter');
});

test('without an engine, from the start or later, the text is still edited and kept', async () => {
  const neverStarted = await site.newPage({ realTime: true, init: () => delete window.WebAssembly });
  await neverStarted.goto(`${site.origin}/web/playground.html`);
  const died = await visit();
  await died.evaluate(() => {
    window.figure.pause();
    window.Float64Array = function dead() { throw new Error('out of memory'); }; // every reply of the engine is read through one
  });
  for (const page of [neverStarted, died]) {
    await editor(page).fill('ball 1,1');
    await editor(page).pressSequentially(' # x');
    await page.getByText('The engine is not running').waitFor();
    assert.deepEqual(await texts(page), ['ball 1,1 # x']);
  }
});

test('a scene whose tab was killed as it loaded does not start by itself, and one that ran does', async () => {
  const page = await visit();
  await page.evaluate(() => window.figure.addEventListener('load', () => window.atLoad = { ...localStorage }));
  await write(page, 'ball 1,1');
  const afterKill = await visit('', holding(await page.evaluate(() => window.atLoad)));
  await editor(afterKill).getByText('ball').waitFor();
  assert.deepEqual([await running(afterKill), await button(afterKill, 'Run it').isVisible()], ['', true]);

  await until(page, () => localStorage.length === 1);
  await runs(await visit('', holding(await page.evaluate(() => ({ ...localStorage })))), 'ball 1,1');
});
