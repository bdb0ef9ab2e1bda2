// What the tests of playground.html share.
import { deflateSync } from 'node:zlib';
import { until } from './figures.mjs';

export const desktop = { viewport: { width: 1280, height: 800 } };
export const link = (text) => `#v1=${deflateSync(text).toString('base64url')}`;

export const button = (page, name) => page.getByRole('button', { name, exact: true }).first();
export const editor = (page) => page.getByRole('textbox', { name: 'Scene text' });
export const running = (page) => page.evaluate(() => window.figure.textContent);
export const runs = (page, text) => until(page, (wanted) => window.figure?.world && window.figure.textContent === wanted, text);

/** Makes a function that opens the playground, and waits until it has judged its first scene. */
export const visitor = (site) => async (fragment = '', options = desktop, url = `${site.origin}/web/playground.html`) => {
  const page = await site.newPage({ realTime: true, permissions: ['clipboard-read', 'clipboard-write'], ...options });
  await page.goto(url + fragment);
  await until(page, () => window.figure.textContent || window.mistakes.textContent || !window.heavy.hidden);
  return page;
};

export async function startFrom(page, name) {
  await button(page, 'Scenes').click();
  await page.locator('#starts').getByRole('button', { name, exact: true }).click();
}

export async function write(page, text) {
  await editor(page).fill(text);
  await runs(page, text);
}

/** Drags a tool through points of a view of the given width, measured from its top left corner. */
export async function drag(page, tool, points, { width = 700, touch } = {}) {
  await page.getByRole('radio', { name: tool }).check();
  const box = await page.locator('#board[data-state=ready]').boundingBox();
  const path = points.map(([x, y]) => ({ x: box.x + x * box.width / width, y: box.y + y * box.width / width }));
  if (touch) {
    const send = (type, ...touchPoints) => touch.send('Input.dispatchTouchEvent', { type, touchPoints });
    for (const point of path) await send(point === path[0] ? 'touchStart' : 'touchMove', point);
    await send('touchEnd');
  } else {
    await page.mouse.move(path[0].x, path[0].y);
    await page.mouse.down();
    for (const { x, y } of path.slice(1)) await page.mouse.move(x, y);
    await page.mouse.up();
  }
}

/** Does that, and waits for the figure to run the changed text. */
export async function draw(page, ...gesture) {
  const before = await running(page);
  await drag(page, ...gesture);
  await until(page, (text) => window.figure.world && window.figure.textContent !== text, before);
}
