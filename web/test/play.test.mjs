import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertAccessible, everywhere, find, fingers, inFirefoxToo, near, phone, run, settle, until, useBrowser } from './figures.mjs';

const site = useBrowser();
const figure = (text, attributes = '') => `<ball-pit id=f style="max-width: 700px" ${attributes}>${text}</ball-pit>`;
const balls = (page) => page.evaluate(() => f.world.balls());
const long = '<p style="height: 3000px">';

test('pointerdown adds a ball, also while paused, and holding pours', async () => {
  const page = await site.show(figure('', 'scene=original paused'));
  await page.mouse.click(50, 50, { button: 'right' });
  await page.mouse.move(400, 60);
  await page.mouse.down();
  const [, , , { x, y, radius, mass }, ...others] = await balls(page);
  assert.deepEqual([x, y, radius, mass, others], [400, 60, 20, 1, []]);
  await page.evaluate(() => f.play());
  await run(page, 24);
  assert.equal((await balls(page)).length, 4, 'the first ball is still in the way');
  await run(page, 14);
  await page.mouse.up();
  await run(page, 10);
  assert.equal((await balls(page)).length, 6);
});

test('a dragged ball stays on its side of a wall, and is let go outside the figure', everywhere, async () => {
  const page = await site.show(figure('world walls=box restitution=0; line 300,0 300,450; ball 100,100', 'paused'));
  await page.mouse.move(100, 100);
  await page.mouse.down();
  await page.mouse.move(780, 100);
  await page.evaluate(() => f.play());
  await run(page, 60);
  const [held] = await balls(page);
  near(held.x, 280, 2, 'x');
  near(held.y, 100, 2, 'y');
  await page.mouse.up();
  await run(page, 120);
  const [dropped] = await balls(page);
  assert.ok(dropped.x < 282);
  near(dropped.y, 430, 2, 'y');
});

test('a click adds one ball, and a hold pours, at any speed', async () => {
  for (const speed of [0.25, 4]) {
    const page = await site.show(figure('world gravity=100', `speed=${speed}`));
    const press = async (x, frames) => {
      await page.mouse.move(x, 50);
      await page.mouse.down();
      await run(page, frames);
      await page.mouse.up();
      return (await balls(page)).length;
    };
    assert.equal(await press(100, 12), 1);
    near(await press(400, 120), 13, 2, `the count at ${speed}×`);
  }
});

test('a paused ball follows the pointer, and no time passes', async () => {
  const page = await site.show(figure('ball 100,100 color=red', 'paused'));
  await page.mouse.move(100, 100);
  await page.mouse.down();
  await page.mouse.move(400, 300, { steps: 3 });
  await run(page, 2);
  const { x, y } = await find(page, [255, 0, 0]);
  near(Math.hypot(x - 400, y - 300), 0, 1, 'its distance from the pointer');
  await page.mouse.up();
  assert.deepEqual(await page.evaluate(() => [f.world.time, f.world.balls()[0].vx]), [0, 0]);
});

test('a dragged ball does not push another into a wall', async () => {
  const page = await site.show(figure('world walls=box; ball 300,430 mass=20; ball 400,430'));
  await page.mouse.move(300, 430);
  await page.mouse.down();
  await page.mouse.move(790, 430);
  await run(page, 90);
  const [held, pushed] = await balls(page);
  near(held.x, 640, 4, 'the dragged one');
  near(pushed.x, 680, 2, 'the other');
});

test('a ball can be thrown', everywhere, async () => {
  const page = await site.show(figure('world gravity=0; ball 100,100'));
  await page.mouse.move(100, 100);
  await page.mouse.down();
  for (let i = 1; i <= 10; i++) {
    await page.mouse.move(100 + 10 * i, 100);
    await run(page, 1);
  }
  await page.mouse.up();
  near((await balls(page))[0].vx, 600, 5);
});

test('the wheel scrolls the page', async () => {
  const page = await site.show(figure('world gravity=0; ball 100,100') + long);
  await page.mouse.move(100, 100);
  await page.mouse.wheel(0, 200);
  await until(page, () => scrollY > 0);
});

// On this phone a unit of the scene is one CSS pixel.
const touchScene = figure('world size=375,500 gravity=0; ball 100,400; ball 250,400') + long;

test('a swipe scrolls the page and adds no ball; a tap adds one; a finger held pours', async () => {
  const page = await site.show(touchScene, phone);
  const touch = await fingers(page);
  await touch('touchStart', [100, 100]);
  await touch('touchEnd');
  const [, , tapped] = await balls(page);
  assert.deepEqual([tapped.x, tapped.y], [100, 100]);

  await touch('touchStart', [300, 200]);
  await run(page, 30);
  for (const y of [170, 140]) await touch('touchMove', [300, y]);
  await touch('touchEnd');
  const { length } = await balls(page);
  assert.ok(length > 3);
  assert.equal(await page.evaluate(() => scrollY), 0);

  await touch('touchStart', [180, 300]);
  for (const y of [270, 240, 200]) await touch('touchMove', [180, y]);
  await run(page, 60);
  await touch('touchEnd');
  await until(page, () => scrollY > 0);
  assert.equal((await balls(page)).length, length);
});

test('a swipe over balls too small to aim at scrolls the page', async () => {
  const page = await site.show(figure('world size=375,500 gravity=0; ball 180,300 radius=1') + long, phone);
  const touch = await fingers(page);
  await touch('touchStart', [180, 300]);
  for (const y of [270, 240, 200]) await touch('touchMove', [180, y]);
  await run(page, 10);
  await touch('touchEnd');
  await until(page, () => scrollY > 0);
  assert.deepEqual((await balls(page)).map(({ y }) => y), [300]);
});

test('two fingers that start on balls drag them, and the page stays', inFirefoxToo, async () => {
  const page = await site.show(touchScene, phone);
  const touch = await fingers(page);
  await touch('touchStart', [100, 400], [250, 400]);
  for (const y of [350, 300, 200]) await touch('touchMove', [100, y], [250, y - 50]);
  await run(page, 30);
  await touch('touchEnd');
  assert.deepEqual((await balls(page)).map(({ x, y }) => [Math.round(x), Math.round(y)]), [[100, 200], [250, 150]]);
  assert.deepEqual(await page.evaluate(() => [scrollY, visualViewport.scale]), [0, 1]);
});

test('the controls pause, step, change speed, restart and fill the screen', everywhere, async () => {
  const page = await site.show(figure('', 'scene=original controls'));
  const press = (name) => page.getByRole('button', { name }).click();
  const state = () => page.evaluate(() => [f.paused, steps(f), f.speed]);
  await press('Pause');
  await press('Step');
  await page.getByLabel('Speed').selectOption('0.5');
  assert.deepEqual(await state(), [true, 1, 0.5]);
  await press('Play');
  await press('Restart');
  assert.deepEqual(await state(), [false, 0, 0.5]);

  await press('Full screen');
  await until(page, () => document.fullscreenElement === f);
  await settle(page);
  const picture = await page.locator('[part=picture]').boundingBox();
  near(picture.width / picture.height, 700 / 450, 0.01, 'shape');
  near(picture.width, await page.evaluate(() => Math.min(innerWidth, (innerHeight - 44) * 700 / 450)), 0.2, 'width');
  await press('Exit full screen');
  await until(page, () => !document.fullscreenElement);
});

test('the keys work after the Full screen button', async () => {
  const page = await site.show(figure('', 'scene=original controls'));
  await run(page, 5);
  await page.getByRole('button', { name: 'Full screen' }).click();
  await page.getByRole('button', { name: 'Exit full screen' }).waitFor();
  await page.keyboard.press('Space');
  await page.keyboard.press('r');
  assert.deepEqual(await page.evaluate(() => [f.paused, steps(f), document.fullscreenElement === f]), [true, 0, true]);
  await page.keyboard.press('f');
  await page.getByRole('button', { name: 'Full screen', exact: true }).focus();
  await page.keyboard.press('.');
  assert.deepEqual(await page.evaluate(() => [steps(f), document.fullscreenElement]), [1, null]);
});

test('without controls there is still a pause button', async () => {
  const page = await site.show(figure('', 'scene=elastic'), phone);
  await page.getByRole('button').tap();
  assert.deepEqual(await page.evaluate(() => [f.paused, f.world.balls().length]), [true, 2]);
});

test('the keyboard adds, drags, pauses, steps and restarts', everywhere, async () => {
  const page = await site.show(figure('world gravity=0') + long);
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  const places = async () => (await balls(page)).map(({ x, y }) => [Math.round(x), Math.round(y)]);
  await press('Tab', 'ArrowLeft', 'ArrowDown', 'Enter');
  assert.deepEqual(await places(), [[340, 235]]);

  await page.keyboard.down('Enter');
  await press('ArrowUp', 'ArrowUp', 'ArrowRight');
  await run(page, 30);
  await page.keyboard.up('Enter');
  assert.deepEqual(await places(), [[350, 215]]);

  await press('Space', 'r', '.', '.');
  assert.deepEqual(await page.evaluate(() => [f.paused, steps(f), f.world.balls(), scrollY]), [true, 2, [], 0]);
  await press('Tab', 'Enter');
  assert.equal(await page.evaluate(() => f.paused), false);
});

test('the keyboard throws a ball though the arrow key comes up before Enter', async () => {
  const page = await site.show(figure('world gravity=0; ball 350,225'));
  await page.keyboard.press('Tab');
  await page.keyboard.down('Enter');
  for (let i = 0; i < 10; i++) { // 10 px, thirty times a second
    await page.keyboard.down('ArrowRight');
    await run(page, 2);
  }
  await page.keyboard.up('ArrowRight');
  await run(page, 8);
  await page.keyboard.up('Enter');
  near((await balls(page))[0].vx, 300, 5);
});

test('under reduced motion a figure starts paused, and plays when asked', async () => {
  const page = await site.show(figure('', 'scene=elastic'), { reducedMotion: 'reduce' });
  assert.deepEqual(await page.evaluate(() => (clock.run(10), [f.paused, steps(f)])), [true, 0]);
  await page.getByRole('button', { name: 'Play' }).click();
  assert.equal(await page.evaluate(() => (clock.run(11), steps(f))), 10);
});

test('axe-core finds nothing in figures, failed ones included', async () => {
  const page = await site.show(`<h1>Figures</h1>
    <ball-pit scene=elastic controls alt="Two discs"></ball-pit><ball-pit scene=original></ball-pit>
    <ball-pit poster=/web/icon.svg alt="A mistake">bal 1,1</ball-pit>`);
  assert.equal(await page.getByRole('img', { name: 'Two discs' }).count(), 1);
  await assertAccessible(page);
});
