import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { root } from './browser.mjs';
import { assertAccessible, everywhere, inFirefoxToo, loaded, near, phone, until, useBrowser } from './figures.mjs';
import { button, desktop, drag, draw, editor, link, running, runs, startFrom, visitor, write } from './playground.mjs';

const site = useBrowser({ '/ballpit.js': join(root, 'web/dist/ballpit.js') });
const visit = visitor(site);
const onDisk = (top) => pathToFileURL(join(top, 'web/playground.html')).href;

const outcome = (page) => page.$eval('ball-pit', async (figure) => {
  const world = await figure.ready;
  figure.pause();
  figure.reset();
  figure.step(600);
  return { hash: world.hash(), scene: world.toString(), balls: world.balls(), collisions: world.totals().collisions };
});

async function copy(page, what) {
  await button(page, `Copy ${what}`).click();
  await page.getByText(`Copied the ${what}`).waitFor();
  return page.evaluate(() => navigator.clipboard.readText());
}

test('a marble run is drawn, shared and embedded, and is the same run in all three places', async () => {
  const page = await visit();
  await startFrom(page, 'empty box');
  await draw(page, 'Line', [[20, 80], [450, 140]]);
  await draw(page, 'Curve', [[680, 150], [640, 220], [560, 270], [420, 300], [250, 310]]);
  for (const x of [60, 110]) await draw(page, 'Ball', [[x, 40]]);
  await draw(page, 'Velocity', [[110, 40], [170, 40]]);
  await draw(page, 'Ball', [[150, 330]]);
  await draw(page, 'Rod', [[150, 220], [150, 330]]);
  await editor(page).press('Control+End');
  await page.keyboard.insertText('\nball 200,40 radius=8..12 label="30° </script><b>&amp; \\"x\\" \'y\'" # </ball-pit><img src=x>');
  await button(page, 'Share').click();
  const alt = 'Marbles "roll" & <fall> at 30° 🎱';
  await page.getByLabel('Description').fill(alt);
  const [address, code] = [await copy(page, 'link'), await copy(page, 'embed code')];

  const drawn = await outcome(page);
  assert.equal(drawn.balls.length, 4);
  assert.ok(drawn.collisions > 10 && drawn.balls[1].y > 200, 'the marbles have run down');
  assert.match(drawn.scene, /^rod /m);
  assert.ok(drawn.scene.includes('</script><b>&amp; \\"x\\" \'y\''));

  assert.deepEqual(await outcome(await visit('', desktop, address)), drawn);
  const post = await site.show(code, { head: '', charset: 'windows-1252' });
  assert.deepEqual(await outcome(post), drawn);
  const tags = await post.evaluate(() => [...document.querySelectorAll('main *')].map((e) => e.alt ?? e.localName));
  assert.deepEqual(tags, ['script', alt]);
  await page.getByLabel('As an iframe').check();
  const framed = await site.show(await page.getByLabel('Embed code').inputValue(), { head: '', charset: 'windows-1252' });
  const picture = await framed.frameLocator('iframe').getByRole('img', { name: alt }).boundingBox();
  assert.deepEqual([picture.width, picture.height], [700, 450]);
  assert.deepEqual(await outcome(framed.frames()[1]), drawn);
});

test('a link and the embed code reach the clipboard', everywhere, async () => {
  const page = await visit();
  await write(page, 'ball 1,1 label=30°');
  await button(page, 'Share').click();
  for (const [what, pattern] of [['link', /playground\.html#v1=[\w-]+$/], ['embed code', /<ball-pit controls.*label=30&#176;/]]) {
    await button(page, `Copy ${what}`).click();
    await page.getByText(`Copied the ${what}`).waitFor();
    const field = page.getByLabel('Description');
    await field.press('Control+v');
    await until(page, () => window.alt.value);
    assert.match(await field.inputValue(), pattern);
    await field.press('Control+a');
    await field.press('Backspace');
  }
});

test('a mistake is marked at its place, and the last good scene keeps running', async () => {
  const page = await visit();
  await write(page, 'ball 100,50 label=🎱');
  await page.evaluate(() => window.good = window.figure.world);
  await editor(page).fill('# two\nball 100,50 label=🎱 raduis=8');
  await page.getByRole('alert').getByText('line 2, column 21: ball has no key "raduis"; did you mean radius?').waitFor();
  assert.equal(await page.locator('.cm-lintRange-error').textContent(), 'raduis');
  const time = await page.evaluate(() => window.good.time);
  await until(page, (then) => window.figure.world === window.good && window.good.time > then, time);

  await page.getByRole('radio', { name: 'Ball' }).check();
  await page.locator('#board[data-state=blocked]').click();
  await button(page, 'Share').click();
  await page.getByText('before you share').waitFor();
  await page.locator('#mistakes button').click();
  await page.keyboard.insertText('radius');
  await runs(page, '# two\nball 100,50 label=🎱 radius=8');
  await page.locator('.cm-lintRange-error').waitFor({ state: 'detached' });
});

test('the editor colours words, and completes them from the parser\'s table, with help', async () => {
  const page = await visit();
  await write(page, '# note\n');
  const help = page.locator('.cm-completionInfo');
  for (const [typed, option, info] of [['wor', 'world', 'Sets the laws'], ['wal', 'walls', 'Lines along the sides'], ['bot', 'bottom']]) {
    await page.keyboard.type(typed);
    await page.getByRole('option').first().getByText(typed).waitFor();
    await page.keyboard.press('ArrowDown');
    const first = page.getByRole('option', { name: option, selected: true });
    await first.waitFor();
    if (info) await help.getByText(info).waitFor();
    await first.click();
  }
  await runs(page, '# note\nworld walls=bottom');
  const kinds = await page.$$eval('.cm-line [class^=pit-]', (all) => all.map((e) => `${e.className} ${e.textContent}`));
  assert.deepEqual(kinds, ['pit-comment # note', 'pit-keyword world', 'pit-key walls', 'pit-value bottom']);
  await page.locator('.pit-key').hover();
  await page.locator('.pit-help').getByText('(default none)').waitFor();
});

test('Enter ends a line while the list is open, and Tab replaces a whole word or completes an id', everywhere, async () => {
  const page = await visit();
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  const offers = (name) => page.getByRole('option', { name }).first().waitFor();
  await write(page, '# a\n');
  await page.keyboard.type('world walls=box\nball 9,9 id=bob color=blu');
  await offers('blueviolet');
  await page.keyboard.type('e\nball 50,50 raduis=8');
  await page.getByText('did you mean radius').first().waitFor();
  await press(...Array(5).fill('ArrowLeft'), 'Control+Space');
  await offers('radius');
  await press('Tab', 'End', 'Enter');
  await page.keyboard.type('rod to=0,0 from=');
  await offers('bob');
  await press('Tab');
  await runs(page, '# a\nworld walls=box\nball 9,9 id=bob color=blue\nball 50,50 radius=8\nrod to=0,0 from=bob');
});

test('every mistake is marked and listed, and wrapped path data is none', everywhere, async () => {
  const page = await visit();
  await editor(page).fill('ball 1,1 raduis=8 mas=1\npath d="M 0,0\n  L 9,9"\nlne 0,0 1,1');
  await page.getByRole('alert').getByText('line 4, column 1').waitFor();
  assert.deepEqual(await page.locator('.cm-lintRange-error').allTextContents(), ['raduis', 'mas', 'lne']);
  assert.deepEqual(await page.locator('.pit-keyword').allTextContents(), ['ball', 'path', 'lne']);
  assert.equal(await page.locator('#mistakes button').count(), 3);
});

async function assertOneHistory(page) {
  const typed = '# mine\nworld gravity=0\n';
  await write(page, typed);
  await draw(page, 'Ball', [[100, 100]]);
  const drawn = await running(page);
  assert.match(drawn, /^# mine\nworld gravity=0\nball (99|10[01]),(99|10[01]) radius=15\n$/);
  await editor(page).press('Control+End');
  await page.keyboard.insertText('# more');
  await runs(page, `${drawn}# more`);
  await page.keyboard.press('Control+z');
  await runs(page, drawn);
  await button(page, 'Undo').click();
  await runs(page, typed);
  await page.getByRole('radio', { name: 'Ball' }).press('Control+Shift+z');
  await runs(page, drawn);
}

test('typing and drawing share one undo history', everywhere, async () => assertOneHistory(await visit()));

test('a finger draws in metres with y up, without scrolling the page', inFirefoxToo, async () => {
  const page = await visit(link('world size=2.8,1.8 y=up unit=m gravity=9.81\n'), phone);
  const options = { width: 2.8, touch: await page.context().newCDPSession(page) };
  await page.locator('.stage').scrollIntoViewIfNeeded();
  await draw(page, 'Ball', [[1, 1.5], [1.1, 1.2], [1.3, 0.9]], options);
  const scrolled = await page.evaluate(() => scrollY);
  await draw(page, 'Move', [[1, 1.5], [1, 1], [2, 0.5]], options);
  assert.equal(await page.evaluate(() => scrollY), scrolled);
  const [{ x, y, vx, vy, radius }] = await page.evaluate(() => window.figure.world.balls());
  for (const [got, want, slack] of [[x, 2, 0.02], [y, 1.3, 0.02], [vx, 1, 0.06], [vy, 2, 0.06], [radius, 0.06, 0]]) near(got, want, slack);
  await draw(page, 'Erase', [[2, 0.5]], options);
  assert.equal(await running(page), 'world size=2.8,1.8 y=up unit=m gravity=9.81\n');
});

for (const [hand, device] of [['a mouse', desktop], ['a finger', phone]]) {
  async function visitByHand(text) {
    const page = await visit(link(text), device);
    return [page, { touch: device.hasTouch && await page.context().newCDPSession(page) }];
  }

  test(`${hand} draws a bar, hinges it and turns it, and a polygon and a freehand solid fall beside it`, async () => {
    const [page, by] = await visitByHand('world walls=box restitution=0 friction=0.5\n');
    await draw(page, 'Box', [[100, 90], [260, 110]], by);
    await draw(page, 'Hinge', [[110, 100]], by);
    await draw(page, 'Turn', [[240, 100], [200, 190], [110, 230]], by);
    for (const corner of [[350, 300], [450, 300], [400, 240]]) await drag(page, 'Polygon', [corner], by);
    await draw(page, 'Polygon', [[350, 300]], by);
    await draw(page, 'Solid', [[500, 200], [620, 200], [620, 280], [520, 280], [520, 180]], by);
    const [bar, triangle, slab] = await page.evaluate(() => {
      window.figure.step(180);
      return window.figure.world.solids();
    });
    near(bar.angle, Math.PI / 2, 0.05);
    for (const [{ x, y }, want] of [[bar, [110, 170]], [triangle, [400, 430]], [slab, [570, 410]]]) near(Math.hypot(x - want[0], y - want[1]), 0, 4);
  });

  test(`${hand} is told why an outline is no solid, and takes a corner back`, async () => {
    const [page, by] = await visitByHand('world\n');
    await drag(page, 'Solid', [[100, 100], [104, 100], [104, 104]], by);
    await page.locator('#hint').getByText('too small').waitFor();
    for (const corner of [[100, 100], [300, 100], [100, 300], [300, 300], [100, 100]]) await drag(page, 'Polygon', [corner], by);
    await page.locator('#hint').getByText('cross itself').waitFor();
    await button(page, 'Undo').click();
    await draw(page, 'Polygon', [[100, 300]], by);
    assert.match(await running(page), /^world\npolygon( \d+,\d+){3}\n$/);

    await drag(page, 'Polygon', [[500, 100], [600, 100]], by);
    assert.match(await page.locator('#board path').getAttribute('d'), /L/);
    await page.keyboard.press('Escape');
    assert.equal(await page.locator('#board path').getAttribute('d'), '');
  });
}

test('the editor offers the keys of a joint, and the ids of solids for it to hold', async () => {
  const page = await visit();
  await write(page, 'box 50,50 id=door\nline 0,0 9,9 id=floor\n');
  for (const typed of ['hin', '30,50 fr', '']) {
    await page.keyboard.type(typed);
    await page.getByRole('option', { name: new RegExp(`^${typed.split(' ').at(-1) || 'door'}`) }).first().waitFor();
    await page.keyboard.press('Tab');
  }
  await runs(page, 'box 50,50 id=door\nline 0,0 9,9 id=floor\nhinge 30,50 from=door');
  await page.locator('.pit-keyword').last().hover();
  await page.locator('.pit-help').getByText('turn about a point').waitFor();
});

test('a tool holds the scene at its start, and playing or Restart puts the tool down', async () => {
  const page = await visit();
  await until(page, () => window.figure.world?.time > 0);
  for (const resume of [page.locator('[part~=play]'), button(page, 'Restart'), page.getByRole('radio', { name: 'Play' })]) {
    await page.getByRole('radio', { name: 'Move' }).check();
    assert.deepEqual(await page.evaluate(() => [window.figure.paused, window.figure.world.time]), [true, 0]);
    await resume.click();
    await until(page, () => window.figure.world.time > 0);
    assert.ok(await page.getByRole('radio', { name: 'Play' }).isChecked());
    assert.ok(await page.locator('#board').isHidden());
  }
});

test('the Play tool plays a figure that was paused', async () => {
  const page = await visit();
  await page.locator('[part~=play]').click();
  assert.ok(await page.evaluate(() => window.figure.paused));
  await page.getByRole('radio', { name: 'Play' }).click();
  assert.ok(await page.evaluate(() => !window.figure.paused));
});

async function assertRoomToDraw(page, leastHeight) {
  await draw(page, 'Ball', [[350, 225]]);
  assert.match(await running(page), /^ball 3(4[7-9]|5[0-3]),22\d radius=15$/m);
  assert.ok((await page.locator('#board').boundingBox()).height >= leastHeight);
  assert.deepEqual(await page.$$eval('#board, #tools label, #undo', (all) => all.filter((element) => {
    const { left, top, right, bottom } = element.getBoundingClientRect();
    return left < 0 || top < -1 || right > innerWidth || bottom > innerHeight + 1;
  }).map((element) => element.outerHTML)), []);
}

test('the tools come along into full screen', everywhere, async () => {
  const page = await visit();
  await button(page, 'Full screen').click();
  await button(page, 'Leave full screen').waitFor();
  await assertRoomToDraw(page, 550);
  await button(page, 'Leave full screen').click();
  await button(page, 'Full screen').waitFor();
  await page.locator('canvas').press('f');
  await until(page, () => document.fullscreenElement?.contains(window.tools));
});

test('a phone held sideways shows the tools and all of the picture at once', async () => {
  await assertRoomToDraw(await visit('', { ...phone, viewport: { width: 667, height: 340 } }), 280);
});

test('a link runs no script and makes no request, and a bad one says why', async () => {
  const page = await visit();
  await write(page, 'ball 1,1');
  const requests = [];
  page.on('request', (request) => requests.push(request.url()));
  const markup = '<img src=/a.png onerror=window.ran=1>';
  for (const [fragment, message] of [
    [`${link(`ball 9,9 label="${markup}"`)}&src=/a.pit&poster=/a.png&onload=window.ran=1`, 'onerror'],
    [link(markup), 'unknown statement "<img"'],
    [`#scene=${markup}`, 'no scene called "<img'],
    ['#scene=/a.pit', 'no scene called "/a.pit"'],
    [link('ball 5,5').slice(0, -3), 'damaged'],
    [link(' '.repeat(40 << 20)), 'too large'],
    ['#v2=abc', 'newer Ballpit'],
  ]) {
    await page.evaluate((hash) => location.hash = hash, fragment);
    await page.locator('#editor, #mistakes, #notice').getByText(message).first().waitFor();
    assert.equal(await page.locator('img[src]').count(), 0);
  }
  assert.deepEqual([requests.filter((url) => !url.endsWith('icon.svg')), await page.evaluate(() => window.ran)], [[], undefined]);
});

test('every built-in scene is offered, from the menu and by name', async () => {
  const folder = join(root, 'physics/scene/builtin');
  const read = (name) => readFileSync(join(folder, `${name}.pit`), 'utf8');
  const page = await visit('#scene=elastic', { ...desktop, reducedMotion: 'reduce' });
  await runs(page, read('elastic'));
  for (const name of readdirSync(folder).map((file) => basename(file, '.pit'))) {
    await startFrom(page, name);
    await runs(page, read(name));
  }
});

test('files open as editors save them, and save as they stand', async () => {
  const page = await visit();
  const open = (name, buffer) => page.setInputFiles('#file', { name, buffer, mimeType: 'text/plain' });
  for (const encoding of ['utf8', 'utf16le']) {
    await open('ramp.pit', Buffer.from(`\ufeff# é ${encoding}\r\nball 1,1\r\n`, encoding));
    await runs(page, `# é ${encoding}\nball 1,1\n`);
  }
  await open('old.pit', Buffer.from('# é', 'latin1'));
  await page.getByText('old.pit is not text in UTF-8').waitFor();
  await open('huge.pit', Buffer.alloc((8 << 20) + 1, ' '));
  await page.getByText('huge.pit is larger').waitFor();

  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Save').click()]);
  assert.equal(download.suggestedFilename(), 'ramp 2.pit');
  assert.equal(readFileSync(await download.path(), 'utf8'), '# é utf16le\nball 1,1\n');
});

for (const [device, options] of [['a light desktop', desktop], ['a dark phone', { ...phone, colorScheme: 'dark' }]]) {
  test(`it works from file://, fits and is accessible on ${device}`, async () => {
    const page = await visit('#scene=elastic', { ...options, reducedMotion: 'reduce' }, onDisk(root));
    await loaded(page);
    assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
    await button(page, 'Share').click();
    await page.getByText('point at your own machine').waitFor();
    await assertAccessible(page);
    await page.keyboard.press('Escape');
    await button(page, 'Scenes').click();
    await button(page, 'Delete: elastic').click();
    await assertAccessible(page);
    await page.keyboard.press('Escape');
    await editor(page).fill('# note\nball 1,1 mass=2 oops');
    await page.locator('#mistakes button').waitFor();
    await assertAccessible(page);
  });
}

test('the bundle credits CodeMirror, and none of it is in ballpit.js', () => {
  const read = (name) => readFileSync(join(root, 'web/dist', name), 'utf8');
  assert.match(read('playground.js'), /@codemirror\/view[^*]*Marijn Haverbeke[^*]*Permission is hereby granted/);
  assert.doesNotMatch(read('ballpit.js'), /cm-content|ballpit-playground/);
});

test('built with Go alone, it says so, and all but the colours and completion works', async (t) => {
  const copied = mkdtempSync(join(tmpdir(), 'ballpit-go-alone-'));
  t.after(() => rmSync(copied, { recursive: true }));
  cpSync(root, copied, { recursive: true, filter: (path) => !['.git', '.tools', 'node_modules', 'dist'].includes(basename(path)) });
  const said = execFileSync('sh', ['-c', 'make 2>&1'], { cwd: copied, encoding: 'utf8', env: { ...process.env, GOFLAGS: '-trimpath' } });
  assert.match(said, /plain text box.*CodeMirror is not installed/);

  const page = await visit('', desktop, onDisk(copied));
  await page.getByText('built with Go alone').waitFor();
  await assertOneHistory(page);
  await editor(page).fill('ball 1,1 oops');
  await page.getByRole('alert').getByText('line 1, column 10').waitFor();
  await assertAccessible(page);
});
