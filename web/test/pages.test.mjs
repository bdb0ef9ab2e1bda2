import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { deflateSync } from 'node:zlib';
import { createWorld } from '../dist/ballpit.mjs';
import { root } from './browser.mjs';
import { assertAccessible, everywhere, find, loaded, near, phone, until, useBrowser } from './figures.mjs';

const policy = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'";
const site = useBrowser({}, { headers: { 'Content-Security-Policy': policy } });
const onDisk = (name) => pathToFileURL(join(root, 'web', name)).href;

async function visit(url, options) {
  const page = await site.newPage(options);
  await page.goto(url);
  await loaded(page);
  return page;
}

for (const [device, options] of [['a light desktop', {}], ['a dark phone', { ...phone, colorScheme: 'dark' }]]) {
  test(`the pages work from file://, fit and are accessible on ${device}`, async () => {
    for (const [name, counts] of [['index.html', [4, 2, 10_000, 1, 2]], ['speed.html', [10_000]], ['embed.html', [5]]]) {
      const page = await visit(onDisk(name), { ...options, deviceScaleFactor: 1 });
      await until(page, () => [...document.querySelectorAll('ball-pit')].every((f) => f.textContent || f.scene));
      await loaded(page);
      assert.deepEqual(await page.$$eval('ball-pit', (all) => all.map((f) => f.world.balls().length)), counts);
      assert.equal(await page.getByText('has not loaded').isVisible(), false);
      assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), name);
      await assertAccessible(page);
    }
  });
}

test("the front page's figures play, are drawn, and reach the states that Node does", everywhere, async () => {
  const page = await visit(`${site.origin}/web/index.html`, { realTime: true });
  for (const [name, count] of [['rain', 300], ['elastic', 300], ['pile', 100]]) {
    const found = await page.$eval(`[scene=${name}]`, async (figure, n) => {
      const frame = () => new Promise((next) => requestAnimationFrame(next));
      figure.scrollIntoView();
      while (figure.world.time === 0) await frame();
      figure.pause();
      figure.reset();
      figure.step(n);
      await frame();
      const context = new OffscreenCanvas(350, 225).getContext('2d');
      for (const canvas of figure.shadowRoot.querySelectorAll('canvas')) context.drawImage(canvas, 0, 0, 350, 225);
      const { data } = context.getImageData(0, 0, 350, 225);
      const colored = data.filter((red, i) => i % 4 === 0 && Math.abs(red - data[i + 2]) > 60).length;
      return { hash: figure.world.hash(), drawn: colored > 50 };
    }, count);
    const world = await createWorld(readFileSync(join(root, `physics/scene/builtin/${name}.pit`), 'utf8'));
    world.step(count);
    assert.deepEqual(found, { hash: world.hash(), drawn: true }, name);
  }
});

test('without the bundle the page says to run make', async () => {
  const page = await site.newPage();
  await page.route('**/dist/*', (route) => route.fulfill({ status: 404 }));
  await page.goto(`${site.origin}/web/index.html`);
  await page.getByText('Run make').waitFor();
});

test('the restitution slider sets the bounce, and holds through a restart', async () => {
  const page = await visit(`${site.origin}/web/index.html`);
  await page.getByLabel('Restitution').fill('0');
  await page.locator('#elastic').getByRole('button', { name: 'Restart' }).click();
  const balls = await page.evaluate(() => (window.elastic.step(120), window.elastic.world.balls()));
  for (const { vx } of balls) near(vx, 160 / 3, 1e-3);
});

test('the speed page makes a pile or a gas of just the count asked for, all inside the box', async () => {
  const page = await visit(`${site.origin}/web/speed.html`);
  for (const [kind, notch, count] of [['Pile', '0', 100], ['Gas', '0', 100], ['Gas', '8', 100_000], ['Pile', '8', 100_000]]) {
    await page.getByLabel(kind).check();
    await page.getByRole('slider').fill(notch);
    assert.equal(await page.evaluate(async () => {
      const world = await window.figure.ready;
      world.step();
      return world.balls().filter(({ x, y }) => x > 0 && x < 1400 && y > 0 && y < 900).length;
    }), count);
  }
});

test('after Back, the speed page runs what its controls say', async () => {
  const page = await visit(`${site.origin}/web/speed.html`);
  await page.getByLabel('Gas').check();
  await page.getByRole('slider').fill('0');
  await page.goto(`${site.origin}/`);
  await page.goBack();
  await loaded(page);
  const [controls, running] = await page.evaluate(() => [
    [window.count.value === '0', window.choices.kind.value === 'gas'],
    [window.figure.world.balls().length === 100, window.figure.textContent.includes('gravity=0')],
  ]);
  assert.deepEqual(controls, running);
});

const link = (text) => `v1=${deflateSync(text).toString('base64url')}`;

test('the iframe tag that embed.html writes shows its scene', async () => {
  const text = 'ball 100,50 label="é → ü"\nball 200,50\nshow speed';
  const maker = await visit(`${site.origin}/web/embed.html`);
  await maker.getByRole('textbox', { name: 'Scene' }).fill(text);
  await maker.getByLabel('Description').fill('Two "balls" & <more>');
  await until(maker, () => window.tag.value.includes('more'));

  const host = await site.show(await maker.getByLabel('The tag').inputValue(), { head: '' });
  const frame = host.frameLocator('iframe');
  await frame.getByText('é → ü speed').waitFor();
  assert.equal(await frame.locator('ball-pit').textContent(), text);
  const picture = await frame.getByRole('img', { name: 'Two "balls" & <more>' }).boundingBox();
  assert.deepEqual([picture.width, picture.height], [700, 450]);
});

test('embed.html previews the scene, and names a mistake and an address that only works here', async () => {
  for (const url of [`${site.origin}/web/embed.html`, onDisk('embed.html')]) {
    const maker = await visit(url);
    await maker.getByText('points at your own machine').waitFor();
    await maker.getByRole('textbox', { name: 'Scene' }).fill('ball 1,1');
    await until(maker, () => window.preview.world?.balls().length === 1);
    await maker.getByRole('textbox', { name: 'Scene' }).fill('ball 1,1 raduis=8');
    await maker.getByRole('alert').getByText('did you mean radius').waitFor();
    assert.equal(await maker.getByLabel('The tag').inputValue(), '');
  }
});

test('after Back, the tag is that of the scene in the form', async () => {
  const maker = await visit(`${site.origin}/web/embed.html`);
  await maker.getByRole('textbox', { name: 'Scene' }).fill('world size=700,100');
  await until(maker, () => window.tag.value.includes('height="144"'));
  await maker.goto(`${site.origin}/`);
  await maker.goBack();
  await until(maker, () => window.scene.value === 'world size=700,100' && window.tag.value.includes('height="144"'));
});

test('an iframe has room for its scene and panels at any width, and can be read on a dark page', async () => {
  const maker = await visit(`${site.origin}/web/embed.html`);
  await maker.getByRole('textbox', { name: 'Scene' }).fill('world size=700,200; show timeline plot=y; slider key=drag; slider key=friction');
  await until(maker, () => window.preview.textContent.includes('drag'));
  const tag = await maker.getByLabel('The tag').inputValue();
  for (const width of [800, 620, 560, 450, 340]) {
    const host = await site.show(`<style>body { background: #111 }</style>${tag}`, { head: '', viewport: { width, height: 900 } });
    const frame = host.frames()[1];
    await until(frame, () => document.querySelector('ball-pit')?.world);
    const [hidden, picture] = await frame.$eval('ball-pit', (f) => [f.scrollHeight - f.clientHeight, part(f, 'picture').offsetWidth]);
    assert.equal(hidden, 0, `at ${width} px`);
    assert.ok(picture >= (width >= 700 ? 700 : 340), `a picture of ${picture} px at ${width} px`);
    if (width === 800) assert.ok((await find(host, [255, 255, 255])).count > 700 * 44, 'the black controls are on white');
  }
});

test('a link of format 1 opens, and cannot make a request', async () => {
  // Links in this format are out in the world: this one must always open.
  const page = await site.newPage();
  const requests = [];
  page.on('request', (request) => requests.push(request.url()));
  await page.goto(`${site.origin}/web/embed.html#v1=eJwrzy_KSVEoT8zJKbZNyq-wVkhKzMlRMDQw0DE1AACVqwkq&paused&src=/a.pit&poster=/a.png&onload=alert(1)`);
  await until(page, () => document.querySelector('ball-pit')?.world);
  assert.equal(await page.$eval('ball-pit', (f) => f.outerHTML), '<ball-pit paused="">world walls=box; ball 100,50</ball-pit>');
  assert.deepEqual(requests.filter((url) => /\/a\.p\w+$/.test(url)), []);
});

test('a link that is damaged, too large or too new says so', async () => {
  const page = await visit(`${site.origin}/web/embed.html`);
  for (const [fragment, message] of [
    [link('ball 100,50').slice(0, -3), 'damaged'],
    [link(' '.repeat(40 << 20)), 'too large'],
    ['v1=!', 'damaged'],
    [`v1=${'A'.repeat(70_000)}`, 'too large'],
    ['v2=abc', 'newer Ballpit'],
    ['controls', 'no scene'],
    [link('<img src=x>'), 'line 1'],
  ]) {
    await page.evaluate((hash) => location.hash = hash, fragment);
    await page.getByRole('alert').getByText(message).waitFor();
  }
});
