// The panels under a figure: sliders, the timeline, the worked collision, the ledger and saving.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempDisposable, readFile, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { root } from './browser.mjs';
import { assertAccessible, everywhere, inFirefoxToo, near, phone, run, settle, useBrowser } from './figures.mjs';

const site = useBrowser();
const headers = { 'Content-Security-Policy': "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; img-src 'self'" };
const [, lesson] = (await readFile(`${root}docs/lab.md`, 'utf8')).match(/```ballpit\n([^]*?)```/);

const show = (text, options) => site.show(`<h1>Lab</h1><ball-pit id=f controls paused>${text}</ball-pit>`, options);
const press = (page, name) => page.getByRole('button', { name }).press('Enter');
const hash = (page) => page.evaluate(() => f.world.hash());
const row = (page, name) => page.getByRole('row', { name }).getByRole('cell').allTextContents();
const reading = (page, name) => page.getByRole('slider', { name }).getAttribute('aria-valuetext');
const working = (page) => page.getByRole('status').textContent();

async function save(page, name) {
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, name)]);
  return readFile(await download.path());
}

async function toNextCollision(page) {
  await press(page, 'Next collision');
  await run(page, 300);
}

test('a collision at e = 0.5 in SI units: step to it, check the numbers, export the CSV', inFirefoxToo, async () => {
  const page = await show(lesson, { headers });
  await toNextCollision(page);

  // A gap of 1.65 m closes at 1.5 m/s, and j = 1.5 × 1.5 / (1/2 + 1/1).
  near(await page.evaluate(() => f.paused && f.world.time), 1.1, 1e-8);
  assert.match(await working(page), /\(1 \+ 0\.5\) × 1\.5 \/ \(1\/2 \+ 1\/1\) = 1\.5 kg·m\/s$/);
  assert.deepEqual(await row(page, 'v₁, of A'), ['(1, 0)', '(0.25, 0)']);
  assert.deepEqual(await row(page, 'v₂, of B'), ['(−0.5, 0)', '(1, 0)']);

  await page.evaluate(() => (f.step(), f.seek(1.5), clock.run()));
  assert.deepEqual(await row(page, 'Impacts'), ['−0.5625']);
  assert.equal(await hash(page), await page.evaluate(async (text) => {
    const world = await Ballpit.createWorld(text);
    world.step(90);
    return world.hash();
  }, lesson));

  const [head, ...rows] = (await save(page, 'Save CSV')).toString().trim().split('\r\n').map((line) => line.split(','));
  const column = (name) => rows.map((cells) => Number(cells[head.indexOf(`"${name}"`)]));
  assert.equal(rows.length, 91);
  assert.equal(rows.at(-1)[0], '1.5');
  near(column('vx of A (m/s)').at(-1), 0.25, 1e-12);
  near(column('vx of B (m/s)').at(-1), 1, 1e-12);
  for (const momentum of column('momentum x (kg·m/s)')) near(momentum, 1.5, 1e-12);
  for (const error of column('numerical error (J)')) near(error, 0, 1e-9 * 1.125);

  const png = await save(page, 'Save PNG');
  assert.deepEqual([png.toString('latin1', 1, 4), png.readUInt32BE(16), png.readUInt32BE(20)], ['PNG', 800, 320]);
});

test('the ledger is right to 1e-9 through thousands of impacts', async () => {
  const page = await show(`world gravity=0 restitution=0.97 walls=box; show ledger save
    ball 50,50 repeat=12,8 every=50,45 radius=12 mass=1..3 velocity=-300..300,-300..300`);
  assert.ok(await page.evaluate(() => (f.step(900), clock.run(), f.world.totals().collisions)) > 2000);
  const number = async (name) => Number((await row(page, name))[0].replace('−', '-'));
  near(await number('Numerical error') / await number('At the start'), 0, 1e-9);
  assert.ok(await number('Impacts') < 0);
});

test('seek replays what the pointer, a slider, a script and a listener did', everywhere, async () => {
  const page = await show('world walls=box; ball 100,100 id=a; show timeline; slider key=gravity max=900');
  await page.evaluate(() => f.addEventListener('collision', () => f.world.set('a', { spin: f.world.ball('a').spin + 1 })));
  const hashes = [];
  for (const edit of [
    () => page.mouse.click(500, 200),
    () => page.getByLabel('gravity').press('End'),
    () => page.evaluate(() => f.world.add('ball 300,50 velocity=90,0; rope from=a to=100,0')),
    () => page.evaluate(() => f.world.applyImpulse('a', [400, 0])),
  ]) {
    await edit();
    await page.evaluate(() => f.step(30));
    hashes.push(await hash(page));
    await page.evaluate(() => f.step(30));
  }
  const end = await hash(page);
  for (const i of [3, 0, 2, 1]) {
    await page.evaluate((seconds) => (f.seek(seconds), clock.run()), i + 0.5);
    assert.equal(await hash(page), hashes[i]);
    assert.equal(await reading(page, 'gravity'), i > 0 ? '900 px/s²' : '300 px/s²');
  }
  await page.evaluate(() => (f.step(150), clock.run()));
  assert.equal(await hash(page), end);

  const time = page.getByRole('slider', { name: 'Time' });
  await time.fill('32');
  await run(page, 1);
  await time.press('ArrowLeft');
  await press(page, 'Step back');
  assert.equal(await hash(page), hashes[0]);
  await page.evaluate(() => (f.world.remove('a'), clock.run()));
  assert.equal(await time.getAttribute('max'), '30');
});

test('seek works in any figure, and refuses what is no time', async () => {
  const page = await show('ball 100,100 id=a');
  assert.deepEqual(await page.evaluate(() => {
    f.seek(1);
    f.world.set('a', { velocity: [60, 0] });
    f.seek(0);
    f.seek(2);
    const refused = [-1, NaN, 1e9, 'soon'].filter((seconds) => {
      try { f.seek(seconds); } catch (error) { return error.message.startsWith('seek takes'); }
      return false;
    });
    return [Math.round(f.world.ball('a').x), refused.length, part(f, 'panels')];
  }), [160, 4, null]);
});

for (const [device, options] of [['a light desktop', {}], ['a dark phone', { ...phone, colorScheme: 'dark' }]]) {
  test(`the panels fit and are accessible on ${device}`, async () => {
    const page = await show(`${lesson}; show histogram bars`, options);
    await page.addStyleTag({ content: ':root { color-scheme: light dark; background: Canvas }' });
    await toNextCollision(page);
    await settle(page);
    assert.ok(await page.evaluate(() => f.scrollWidth <= innerWidth && f.scrollHeight <= f.clientHeight + 1));
    await assertAccessible(page);
  });
}

test('in a box of a fixed height the picture makes room for a slider', async () => {
  const page = await site.show('<ball-pit scene=elastic controls style="width:700px;height:494px"></ball-pit>');
  const picture = await page.locator('[part=picture]').boundingBox();
  const slider = await page.locator('[part=slider]').boundingBox();
  near(picture.width / picture.height, 700 / 450, 0.01, 'shape');
  assert.ok(picture.height > 380 && picture.height + 44 <= slider.y && slider.y + slider.height <= 494);
});

test('a slider goes when its ball does, and comes back with it', async () => {
  const page = await show('ball 100,100 id=a; slider of=a key=spin; slider key=drag');
  await page.evaluate(() => (f.step(), f.world.remove('a'), clock.run()));
  assert.equal(await page.getByRole('slider').count(), 1);
  await page.evaluate(() => (f.seek(0), clock.run()));
  assert.equal(await page.getByRole('slider').count(), 2);
});

test('sliders read derived keys with their units, and step through round numbers', async () => {
  const page = await show(`world unit=m; ball 1,1 id=a speed=10 heading=45deg density=3.14
    slider of=a key=speed max=20; slider of=a key=heading max=90deg; slider of=a key=density min=0.1 max=100`);
  const readings = [];
  for (const name of ['speed of a', 'heading of a', 'density of a']) readings.push(await reading(page, name));
  for (const key of ['ArrowLeft', 'ArrowRight', 'End', 'Home', 'ArrowRight', 'ArrowRight']) {
    await page.getByLabel('density of a').press(key);
    readings.push((await reading(page, 'density of a')).split(' ')[0]);
  }
  assert.deepEqual(readings, ['10 m/s', '45°', '3.14 kg/m²', '3', '3.14', '100', '0.1', '0.5', '1']);
});

test('the working follows a slider, Restart keeps its energy, and a hunt says when it finds nothing', async () => {
  const page = await show(lesson);
  await toNextCollision(page);
  const velocity = page.getByLabel('velocity x of A');
  await velocity.press('ArrowLeft');
  assert.match(await working(page), /n = 1\.48 m\/s/);
  await velocity.press('Home');
  assert.equal(await working(page), 'With this change, A does not hit B here.');
  await press(page, 'Restart');
  await run(page, 1);
  assert.deepEqual(await row(page, 'At the start'), ['4.125']);

  const still = await show('world gravity=0; ball 100,100; show impulse');
  await toNextCollision(still);
  assert.match(await working(still), /^Nothing is left to hit/);
  assert.ok(await still.evaluate(() => f.paused));
});

test('scrubbing keeps the measurements, and the figure says when old ones are dropped', async () => {
  const page = await show('world gravity=0 walls=box restitution=1; ball 100,100 velocity=90,0; show timeline save plot=x');
  await page.evaluate(() => (f.seek(400), clock.run()));
  const before = await save(page, 'Save CSV');
  for (const key of ['Home', 'ArrowRight', 'End']) await page.getByRole('slider', { name: 'Time' }).press(key);
  await page.getByText('Measurements before 60 s have been dropped').waitFor();
  assert.equal(before.toString().trim().split('\n').length, 1 + 340 * 60 + 1);
  assert.ok(before.equals(await save(page, 'Save CSV')));
});

test('at 360 px the readouts leave the collision in sight', async () => {
  for (const y of [40, 225, 410]) {
    const page = await show(`world gravity=0; show time speed momentum energy impulse
      ball 100,${y} velocity=90,0; ball 200,${y}`, { viewport: { width: 360, height: 640 } });
    await toNextCollision(page);
    const picture = await page.locator('[part=picture]').boundingBox();
    const readouts = await page.locator('[part=readouts]').boundingBox();
    const [middle, radius] = [picture.y + y * 360 / 700, 20 * 360 / 700];
    assert.ok(readouts.y > middle + radius || readouts.y + readouts.height < middle - radius, `at ${y}`);
  }
});

test('both CSVs open as numbers in LibreOffice, one in English and one in German', async () => {
  const page = await show(`world size=4,2 unit=m gravity=0; show save
    ball 1.125,1 radius=0.1 velocity=-1.5,1.5e-7 label="=1+1;é,=2"`);
  await page.evaluate(() => f.step(30));
  await using folder = await mkdtempDisposable(join(tmpdir(), 'ballpit-'));
  // The filter's options are the separator, the quote, UTF-8, the first line, no column types and the language.
  for (const [button, filter] of [['Save CSV', '44,34,76,1,,1033'], ['decimal commas', '59,34,76,1,,1031']]) {
    await writeFile(join(folder.path, 'saved.csv'), await save(page, button));
    execFileSync('soffice', [`-env:UserInstallation=${pathToFileURL(folder.path)}`, '--headless',
      `--infilter=CSV:${filter}`, '--convert-to', 'fods', 'saved.csv'], { cwd: folder.path, stdio: 'pipe' });
    const [head, ...rows] = await page.evaluate((xml) =>
      [...new DOMParser().parseFromString(xml, 'text/xml').querySelectorAll('table-row')].map((line) =>
        [...line.children].flatMap((cell) => Array(Number(cell.getAttribute('table:number-columns-repeated') ?? 1)).fill(
          cell.getAttribute('office:value-type') === 'float' ? Number(cell.getAttribute('office:value')) : cell.textContent.trim()))),
    await readFile(join(folder.path, 'saved.fods'), 'utf8'));
    assert.match(head[10], /^x of =1\+1; ?é, ?=2 \(m\)$/);
    assert.deepEqual([rows.length, rows.flat().filter((cell) => typeof cell !== 'number')], [31, []]);
    assert.deepEqual([rows[0][10], rows[30][0], rows[30][12], rows[30][13]], [1.125, 0.5, -1.5, 1.5e-7]);
  }
});
