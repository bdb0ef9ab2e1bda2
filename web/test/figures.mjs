// What the tests of <ball-pit> share: pages whose frames the test drives, and a look at the screen.
import assert from 'node:assert/strict';
import { after, afterEach, before } from 'node:test';
import { fileURLToPath } from 'node:url';
import { start } from './browser.mjs';

export const script = '<script src="/web/dist/ballpit.js" defer></script>';
export const phone = { viewport: { width: 375, height: 667 }, deviceScaleFactor: 3, hasTouch: true, isMobile: true };

/** Options for a test that `make test` also runs in other engines. It can use only what is in engines/page.mjs. */
export const everywhere = { tags: ['firefox', 'webkit'] };
export const inFirefoxToo = { tags: ['firefox'] };

// Runs in the page, before its scripts. Animation frames come only from `clock.run`, and time
// moves only with them or with `clock.spend`, so no test depends on how fast this machine is.
function installClock() {
  const realFrame = requestAnimationFrame.bind(window);
  const waiting = new Map();
  let lastId = 0;
  let frameTime = 0;
  let now = 0;
  window.requestAnimationFrame = (callback) => waiting.set(++lastId, callback) && lastId;
  window.cancelAnimationFrame = (id) => waiting.delete(id);
  performance.now = () => now += 1e-4;
  window.clock = {
    waiting,
    spend: (ms) => now += ms,
    run(frames = 1, hertz = 60) {
      for (let i = 0; i < frames; i++) {
        do frameTime += 1000 / hertz; while (frameTime < now); // a busy page misses frames
        now = frameTime;
        const due = [...waiting.values()];
        waiting.clear();
        for (const callback of due) callback(frameTime);
      }
    },
    // Observers report in the browser's real frames. The frame after that starts the figures' clocks.
    async settle() {
      for (let i = 0; i < 3; i++) await new Promise((done) => realFrame(() => setTimeout(done)));
      this.run();
    },
  };
  window.steps = (figure) => Math.round(figure.world.time * 60);
  window.part = (figure, name) => figure.shadowRoot.querySelector(`[part~=${name}]`);
}

/** Starts a browser for one test file. A test fails if one of its pages had an uncaught error. */
export function useBrowser(mounts = {}, options = {}) {
  const site = {};
  const pages = [];
  const errors = [];
  let started;
  before(async () => Object.assign(site, await (started = start(mounts, options))));
  after(async () => (await started)?.stop()); // a filter that leaves no test does not wait for `before`
  afterEach(async () => {
    await Promise.all(pages.splice(0).map((page) => page.close()));
    assert.deepEqual(errors.splice(0), []);
  });

  site.newPage = async ({ init, realTime, browser = site.browser, ...pageOptions } = {}) => {
    const page = await browser.newPage({ viewport: { width: 800, height: 600 }, ...pageOptions });
    pages.push(page);
    page.on('pageerror', (error) => errors.push(error.message));
    if (!realTime) await page.addInitScript(installClock);
    if (init) await page.addInitScript(init);
    return page;
  };

  /** Opens a page with the given body. Unless `wait` is false, its figures have loaded or failed. */
  site.show = async (body, { head = script, charset = 'utf-8', headers, wait = true, ...pageOptions } = {}) => {
    const page = await site.newPage(pageOptions);
    const html = `<!doctype html><html lang=en><meta charset=${charset}><title>Test</title>
      <meta name=viewport content="width=device-width,initial-scale=1"><link rel=icon href=/web/icon.svg>
      ${head}<body marginwidth=0 marginheight=0><main>${body}</main>`;
    await page.route('**/page.html', (route) => route.fulfill({ body: html, contentType: 'text/html', headers }));
    await page.goto(`${site.origin}/page.html`);
    if (wait) await loaded(page);
    return page;
  };
  return site;
}

export const loaded = (page) => page.evaluate(async () => {
  await Promise.allSettled([...document.querySelectorAll('ball-pit')].map((figure) => figure.ready));
  await window.clock?.settle();
});

export const settle = (page) => page.evaluate(() => clock.settle());
export const run = (page, frames) => page.evaluate((n) => clock.run(n), frames);
export const until = (page, condition, argument) => page.waitForFunction(condition, argument, { polling: 20 });

export function near(actual, expected, tolerance, what = 'value') {
  assert.ok(Math.abs(actual - expected) <= tolerance, `${what} is ${actual}, not ${expected} ± ${tolerance}`);
}

/**
 * Finds a colour on the screen, in device pixels: how many have it, where their middle is, and the
 * size of their box. `soft` counts the pixels in and round that box that are neither it nor `on`.
 * `diameters` are those of an ellipse with the same spread, which is finer than whole pixels.
 */
export async function find(page, color, on = [255, 255, 255]) {
  const png = (await page.screenshot()).toString('base64');
  return page.evaluate(async ([base64, wanted, ground]) => {
    const image = await createImageBitmap(new Blob([Uint8Array.from(atob(base64), (c) => c.charCodeAt(0))]));
    const context = new OffscreenCanvas(image.width, image.height).getContext('2d');
    context.drawImage(image, 0, 0);
    const { data } = context.getImageData(0, 0, image.width, image.height);
    const is = (x, y, rgb) => rgb.every((channel, i) => Math.abs(data[4 * (y * image.width + x) + i] - channel) < 4);
    let [count, soft, sumX, sumY, sumXX, sumYY, left, right, top, bottom] = [0, 0, 0, 0, 0, 0, 1e9, -1, 1e9, -1];
    for (let y = 0; y < image.height; y++) {
      for (let x = 0; x < image.width; x++) {
        if (!is(x, y, wanted)) continue;
        [count, sumX, sumY] = [count + 1, sumX + x, sumY + y];
        [sumXX, sumYY] = [sumXX + x * x, sumYY + y * y];
        [left, right, top, bottom] = [Math.min(left, x), Math.max(right, x), Math.min(top, y), Math.max(bottom, y)];
      }
    }
    for (let y = top - 4; y <= bottom + 4; y++) {
      for (let x = left - 4; x <= right + 4; x++) soft += !is(x, y, wanted) && !is(x, y, ground);
    }
    const diameter = (sum, squares) => 4 * Math.sqrt(squares / count - (sum / count) ** 2);
    return {
      count, soft, x: sumX / count + 0.5, y: sumY / count + 0.5, width: right - left + 1, height: bottom - top + 1,
      diameters: [diameter(sumX, sumXX), diameter(sumY, sumYY)],
    };
  }, [png, color, on]);
}

/** Returns a function that sends real touches, such as `touch('touchStart', [x, y], [x, y])`. */
export async function fingers(page) {
  const session = await page.context().newCDPSession(page);
  return async (type, ...points) => {
    await session.send('Input.dispatchTouchEvent', { type, touchPoints: points.map(([x, y], id) => ({ x, y, id })) });
    await page.evaluate(() => clock.settle());
  };
}

export async function assertAccessible(page) {
  await page.addScriptTag({ path: fileURLToPath(import.meta.resolve('axe-core/axe.min.js')) });
  const { violations } = await page.evaluate(() => window.axe.run());
  assert.deepEqual(violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.html)}`), []);
}
