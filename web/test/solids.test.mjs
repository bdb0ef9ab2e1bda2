// Solids in a figure: how they are painted, taken hold of and measured.
import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { test } from 'node:test';
import { assertAccessible, everywhere, find, fingers, near, phone, run, useBrowser } from './figures.mjs';

const site = useBrowser();
const show = (text, attributes = '', options = {}) => site.show(`<h1 style="position: absolute; top: 550px">Solids</h1>
  <ball-pit id=f ${attributes} style="width: min(700px, 100%)">${text}</ball-pit>`, options);
const solid = (page) => page.evaluate(() => f.world.solids()[0]);

// A row of small balls makes the list long enough for WebGL.
const crowd = 'ball 5,400 repeat=100,5 every=7,7 radius=2 color=black';

// Each has its colour, the statements that make it, its area and the length of its edge.
const shapes = [
  [[255, 0, 0], 'box 80,80 size=100,60 angle=0.3', 6000, 320],
  [[255, 255, 0], 'polygon 460,40 460,130 550,130 550,100 490,100 490,40 angle=0.2', 4500, 360],
  [[0, 0, 255], 'box 360,80 size=100,40 round=20 angle=1', 2400 + 400 * Math.PI, 120 + 40 * Math.PI],
  [[0, 255, 0], 'box 220,80 size=100,60 round=20 angle=-0.5', 6000 - 400 * (4 - Math.PI), 160 + 40 * Math.PI],
  [[0, 255, 255], 'path d="M30 200H130V300H30Z M60 230H100V270H60Z" solid angle=0.4', 8400, 560],
];

for (const [painter, more] of [['Canvas 2D', ''], ['WebGL', crowd]]) {
  test(`${painter} fills just what a solid covers, whichever way is up`, everywhere, async () => {
    for (const [y, some] of [['down', shapes.slice(0, 3)], ['up', shapes.slice(3)]]) {
      const text = some.map(([rgb, statement]) => `${statement} color=#${Buffer.from(rgb).toString('hex')}`).join('\n');
      const page = await show(`world background=white y=${y}\n${text}\n${more}`, 'paused');
      if (!process.env.BALLPIT_ENGINE) assert.equal(await page.locator('canvas').count(), more ? 2 : 1); // the others may lack WebGL
      const solids = await page.evaluate(() => f.world.solids());
      for (const [i, [rgb, statement, area, edge]] of some.entries()) {
        const found = await find(page, rgb);
        near((area - found.count) / edge, 0.5, 0.2, `the smoothed width inside the edge of ${statement}`);
        near(found.x, solids[i].x, 0.4, 'x');
        near(found.y, y === 'up' ? 450 - solids[i].y : solids[i].y, 0.4, 'y');
      }
    }
  });

  test(`${painter} leaves no seam in one solid, and a line between two`, everywhere, async () => {
    const page = await show(`world background=white gravity=0; ${more}
      body 150,100 id=two free color=red spin=18; box 100,100 size=100,120 body=two; box 200,100 size=100,120 body=two
      box 150,280 size=200,120 angle=0.3 color=blue
      box 450,100 size=100,120 color=lime; box 550,100 size=100,120 color=lime`, 'paused');
    await page.evaluate(() => (f.step(), clock.run()));
    const whole = await find(page, [0, 0, 255]);
    near((await find(page, [255, 0, 0])).count, whole.count, 60, 'what is fully red'); // a seam would take 120 or more
    near((await find(page, [0, 255, 0])).count, 199 * 120, 5, 'what is fully green');
  });

  test(`${painter} paints a see-through solid evenly`, async () => {
    const page = await show(`world background=white; ${more}
      body 150,100 id=t free color=#ff000080; box 150,100 size=200,40 body=t; box 150,140 size=40,120 round=20 body=t`, 'paused');
    near((await find(page, [255, 127, 127])).count, 8000 + 40 * 60 + 200 * Math.PI, 60, 'its area');
  });
}

test('figures with and without solids take turns with WebGL', async () => {
  const page = await site.show(`<ball-pit id=a paused style="width: 350px">ball 200,100 radius=40 color=red; ${crowd}</ball-pit>
    <ball-pit id=b paused style="width: 525px">box 400,200 size=80,40 color=blue; ${crowd}</ball-pit>`);
  await page.evaluate(() => (window.a.reset(), window.b.reset(), clock.run(), window.a.reset(), clock.run()));
  near((await find(page, [255, 0, 0])).x, 100, 0.5);
  near((await find(page, [0, 0, 255])).count, 60 * 30, 60);
});

test('a solid swings from where the mouse holds it, and the timeline replays that', everywhere, async () => {
  const page = await show('world walls=box; box 200,435 size=120,30; show timeline');
  await page.mouse.move(150, 430);
  await page.mouse.down();
  for (let i = 1; i <= 10; i++) {
    await page.mouse.move(150 + 15 * i, 430 - 33 * i);
    await run(page, 3);
  }
  const [time, hash] = await page.evaluate(() => [f.world.time, f.world.hash()]);
  await run(page, 900);
  const { x, y, angle } = await solid(page);
  near(Math.hypot(x - 300, y - 100 - Math.hypot(50, 5)), 0, 2, 'how far its centre is from under the pointer');
  near(Math.sin(angle), 1, 0.02);
  await page.mouse.up();
  assert.deepEqual(await page.evaluate((t) => (f.seek(t), [f.world.hash(), f.world.balls().length]), time), [hash, 0]);
});

test('the keyboard and a finger turn a hinged bar', async () => {
  const bar = 'world gravity=0; box 350,225 id=bar size=200,30; hinge 260,225 from=bar';
  let page = await show(bar);
  assert.equal(await page.getByRole('img').getAttribute('aria-label'), 'A live simulation of solid shapes and lines');
  await page.getByRole('img').focus();
  await page.keyboard.down('Enter');
  for (let i = 0; i < 9; i++) await page.keyboard.press('ArrowDown');
  await run(page, 120);
  near((await solid(page)).angle, Math.PI / 4, 0.02, 'the angle by keyboard');

  page = await show(bar, '', phone);
  const [touch, scale] = [await fingers(page), 375 / 700];
  await touch('touchStart', [350 * scale, 225 * scale]);
  await touch('touchMove', [350 * scale, 135 * scale]);
  await run(page, 120);
  near((await solid(page)).angle, -Math.PI / 4, 0.03, 'the angle by finger');
});

test('the table of a collision gains the spins when a solid is hit, and the PNG has the solid', async () => {
  const page = await show(`world gravity=0 restitution=1; show impulse save
    ball 100,250 id=a radius=10 velocity=100,0; ball 170,250 id=b radius=10; box 185.5,200 id=c size=10,200 mass=3 color=red`, 'paused');
  const row = (name) => page.getByRole('row', { name }).getByRole('cell').allTextContents();
  for (const rows of [5, 8]) {
    await page.getByRole('button', { name: 'Next collision' }).press('Enter');
    await run(page, 100);
    assert.equal(await page.getByRole('row').count(), rows);
  }
  assert.deepEqual(await row('ω₂, of c'), ['0', '−0.6303']);
  assert.match(await page.getByRole('status').textContent(), /\(1\/1 \+ 1\/3 \+ 50²\/10025\) = 126\.4/);
  await assertAccessible(page);

  await page.evaluate(() => (f.reset(), clock.run()));
  const [download] = await Promise.all([page.waitForEvent('download'), page.getByRole('button', { name: 'Save PNG' }).press('Enter')]);
  const png = (await readFile(await download.path())).toString('base64');
  const saved = await site.show(`<img src="data:image/png;base64,${png}" alt="">`);
  near((await find(saved, [255, 0, 0])).count, 9 * 200, 20, 'what is fully red');
});

test('a figure reserves the room of its world, not of a box in it', async () => {
  const page = await site.show('<ball-pit id=f style="width: 600px">world size=600,200\nbox 50,50 size=20,90</ball-pit>',
    { head: '<script src="/web/dist/ballpit-loader.js" defer></script>', wait: false, init: () => { window.fetch = () => new Promise(() => {}); } });
  assert.deepEqual(await page.evaluate(() => [f.world, f.offsetHeight]), [null, 200]);
});
