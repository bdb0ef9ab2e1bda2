import assert from 'node:assert/strict';
import { test } from 'node:test';
import { launch } from './browser.mjs';
import { everywhere, find, inFirefoxToo, near, run, settle, until, useBrowser } from './figures.mjs';

const site = useBrowser();
const red = [255, 0, 0];
const green = [0, 255, 0];

// A row of small balls makes the list long enough for WebGL.
const crowd = 'ball 5,400 repeat=100,5 every=7,7 radius=2 color=blue';
const still = (more, color = 'red') => `world gravity=0 background=white; ball 350,200 radius=70 color=${color}; ${more}`;
const canvases = (page) => page.locator('canvas').count();

async function assertSharpDisc(page, radius, color = red) {
  const disc = await find(page, color);
  const [across, down] = disc.diameters;
  near(across, 2 * radius - 1, 0.6, 'diameter inside the edge');
  near(down, across, 0.4, 'the other diameter');
  // A sharp, smoothed edge is about one pixel wide: none is jagged, and a stretched canvas has two.
  near(disc.soft / (2 * Math.PI * radius), 1, 0.4, 'width of the edge');
  return disc;
}

for (const ratio of [1.25, 1.5, 3]) {
  test(`both painters are sharp and round at pixel ratio ${ratio}, before and after a resize`, async (t) => {
    // An emulated ratio scales the finished layout. This flag lays out in device pixels, as a real screen does.
    const browser = await launch([`--force-device-scale-factor=${ratio}`, '--window-size=850,500']);
    t.after(() => browser.close());
    for (const more of ['', crowd]) {
      const page = await site.show(`<ball-pit id=f paused>${still(more)}</ball-pit>`, { browser, viewport: null });
      assert.equal(await canvases(page), more ? 2 : 1);
      for (const width of [800, 333.3, 320]) {
        await page.evaluate((w) => f.style.width = `${w}px`, width);
        await settle(page);
        const scale = Math.round(ratio * width) / 700;
        const disc = await assertSharpDisc(page, 70 * scale);
        near(disc.x, 350 * scale, 0.5, 'x');
        near(disc.y, 200 * scale, 1, 'y');
      }
    }
  });
}

for (const [painter, more] of [['Canvas 2D', ''], ['WebGL', crowd]]) {
  test(`${painter} draws lines, arrows and labels where they belong`, everywhere, async () => {
    const page = await site.show(`<ball-pit paused style="width: 700px; --ballpit-velocity: lime; --ballpit-text: #f0f">
      world background=white y=up; show velocity; line 100,350 300,350 width=20 color=red
      ball 400,250 radius=5 velocity=0,-300 label=HH; ${more}</ball-pit>`);
    const line = await find(page, red);
    assert.deepEqual([Math.round(line.x), Math.round(line.y), line.height], [200, 100, 20]);
    near(line.count, 200 * 20 + Math.PI * 100, 50, 'area of the line');
    const arrow = await find(page, green);
    near(arrow.height, 90, 4, 'length of the arrow');
    near(arrow.width, 9, 1, 'width of its head');
    near((await find(page, [255, 0, 255])).y, 185, 4, 'height of the label');
  });
}

test('under a CSS transform or after a resize, the pointer is right and the run the same', async () => {
  const page = await site.show('<ball-pit id=f scene=original paused style="transform-origin: 0 0"></ball-pit>', { deviceScaleFactor: 1.5 });
  const hashes = new Set();
  for (const [width, transform] of [[800, 'none'], [320, 'none'], [350, 'scale(2)'], [700, 'translate(200px, 10px) rotate(30deg) scale(0.6)']]) {
    const [x, y] = await page.evaluate(async (style) => {
      Object.assign(f.style, style);
      await clock.settle();
      f.reset();
      f.step(100);
      const scale = f.offsetWidth / 700;
      const point = new DOMMatrix(style.transform).transformPoint({ x: 400 * scale, y: 60 * scale });
      return [point.x, point.y];
    }, { width: `${width}px`, transform });
    hashes.add(await page.evaluate(() => f.world.hash()));
    await page.mouse.click(x, y);
    const added = await page.evaluate(() => f.world.balls().at(-1));
    near(Math.hypot(added.x - 400, added.y - 60) * width / 700, 0, 1, `the miss under ${transform}`);
  }
  assert.equal(hashes.size, 1);
});

test('a figure that CSS enlarges is still sharp', async () => {
  const page = await site.show(`<ball-pit style="width: 350px; scale: 2; transform-origin: 0 0">${still('')}</ball-pit>`);
  await assertSharpDisc(page, 70);
});

test('each change of pixel ratio is followed, also by a paused figure and its charts', inFirefoxToo, async () => {
  const page = await site.show(`<ball-pit id=f paused style="width: 700px">${still('show plot=x')}</ball-pit>`);
  const session = await page.context().newCDPSession(page);
  for (const [i, ratio] of [2, 1.1, 4 / 3, 1].entries()) {
    // Chromium's emulation tells a page nothing, not even through a media query, unless the size changes too.
    await session.send('Emulation.setDeviceMetricsOverride', { width: 801 + i, height: 600, deviceScaleFactor: ratio, mobile: false });
    await until(page, (wanted) => (clock.run(), Math.abs(devicePixelRatio - wanted) < 0.02 && [...f.shadowRoot.querySelectorAll('canvas')]
      .every((canvas) => Math.abs(canvas.width - canvas.offsetWidth * devicePixelRatio) <= 1)), ratio);
  }
});

test('large figures take turns with one WebGL context, and each keeps its picture', async () => {
  const page = await site.show(`<style>ball-pit { width: 350px }</style>
    <ball-pit id=a paused>${still(crowd)}</ball-pit><ball-pit id=b paused>${still(crowd, 'lime')}</ball-pit>`);
  for (const act of [() => {}, () => window.a.step(), () => window.b.step(), () => [window.a.step(), window.b.step()]]) {
    await page.evaluate(act);
    await run(page, 1);
    assert.equal(await canvases(page), 3);
    near((await assertSharpDisc(page, 35)).y, 100, 1);
    near((await assertSharpDisc(page, 35, green)).y, 325, 1);
  }
});

test('the picture survives the loss of the WebGL context, and its return', async () => {
  const page = await site.show(`<ball-pit id=f paused style="width: 700px">${still(crowd)}</ball-pit>`);
  await page.evaluate(() => {
    window.loser = f.shadowRoot.querySelector('canvas').getContext('webgl2').getExtension('WEBGL_lose_context');
  });
  for (const [act, count] of [[() => window.loser.loseContext(), 1], [() => window.loser.restoreContext(), 2]]) {
    await page.evaluate(act);
    await until(page, (n) => (clock.run(), f.shadowRoot.querySelectorAll('canvas').length === n), count);
    await run(page, 1);
    await assertSharpDisc(page, 70);
  }
});

test('a large figure is drawn without WebGL', async () => {
  const init = () => {
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (kind) {
      return kind === '2d' ? getContext.call(this, kind) : null;
    };
  };
  const page = await site.show(`<ball-pit style="width: 700px">${still(crowd)}</ball-pit>`, { init });
  await assertSharpDisc(page, 70);
  assert.ok((await find(page, [0, 0, 255])).count > 500);
});

test('a paused figure follows a change of custom property or of the page’s colour', everywhere, async () => {
  const page = await site.show('<ball-pit id=f paused>ball 350,200; line 100,100 300,100 width=20</ball-pit>');
  const before = await find(page, [102, 102, 102]);
  assert.ok(before.count > 4000, 'lines are dark grey on a page with black text');
  await page.evaluate(() => new Promise((changed) => {
    f.shadowRoot.addEventListener('transitionend', changed);
    document.body.style.cssText = 'color: white; --ballpit-ball: hsl(0 100% 50%)';
  }));
  await settle(page);
  assert.ok((await find(page, red)).count > 1500);
  near((await find(page, [166, 166, 166])).count, before.count, 50, 'area of the line, now light grey,');
});

test('the page’s styles stay out, but for its parts', async () => {
  const body = '<ball-pit scene=elastic controls paused></ball-pit>';
  const plain = await (await site.show(body)).screenshot();
  const page = await site.show(`<style>
    body { font: italic 40px/3 serif; letter-spacing: 5px; text-transform: uppercase; text-indent: 2em; text-align: right }
    * { padding: 0; box-sizing: border-box } canvas, div, span, button { border: 9px solid red }</style>${body}`);
  assert.ok(plain.equals(await page.screenshot()));
  await page.addStyleTag({ content: 'ball-pit::part(controls) { background: red }' });
  assert.equal((await find(page, red)).width, 800);
});
