// A browser and a loopback file server, for the tests and the benchmarks.
import { execSync } from 'node:child_process';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { chromium } from 'playwright-core';
import { startFirefox } from './engines/firefox.mjs';
import { browserOf } from './engines/page.mjs';
import { startWebKit } from './engines/webkit.mjs';

/** The top of the checkout. */
export const root = fileURLToPath(new URL('../..', import.meta.url));

const types = {
  '.mjs': 'text/javascript', '.js': 'text/javascript', '.wasm': 'application/wasm', '.css': 'text/css',
  '.svg': 'image/svg+xml', '.png': 'image/png', '.pit': 'text/plain; charset=utf-8',
};
const blankPage = '<!doctype html><meta charset=utf-8><link rel=icon href=data:,>';

/** Starts Chromium, unless BALLPIT_ENGINE is `firefox` or `webkit`. */
export function launch(args = []) {
  const engine = process.env.BALLPIT_ENGINE;
  if (engine) return { firefox: startFirefox, webkit: startWebKit }[engine]().then(browserOf);
  const onPath = 'command -v chromium || command -v chromium-browser || command -v google-chrome';
  return chromium.launch({
    executablePath: process.env.CHROMIUM || execSync(onPath, { encoding: 'utf8' }).trim(),
    args: ['--disable-background-networking', '--disable-component-update', '--disable-sync',
      '--no-first-run', '--disable-quic', ...args],
  });
}

/**
 * Serves a blank page at /, the folder web at /web/, and `mounts`, which maps URL prefixes to
 * folders. `headers` go with every response, and `args` to Chromium.
 */
export async function start(mounts = {}, { headers = {}, args = [] } = {}) {
  const folders = Object.entries({ '/web/': join(root, 'web'), ...mounts }).toSorted(([a], [b]) => b.length - a.length);
  async function read(path) {
    if (path === '/') return blankPage;
    const [prefix, folder] = folders.find(([p]) => path.startsWith(p)) ?? [];
    const file = path.endsWith('/') ? `${path}index.html` : path;
    return folder ? readFile(join(folder, file.slice(prefix.length))).catch(() => null) : null;
  }
  const server = createServer(async (request, response) => {
    const path = new URL(request.url, 'http://127.0.0.1').pathname;
    const body = await read(path);
    response.writeHead(body ? 200 : 404, { 'Content-Type': types[extname(path)] ?? 'text/html', ...headers }).end(body);
  });
  const browser = await launch(args);
  await new Promise((listening) => server.listen(0, '127.0.0.1', listening));
  const origin = `http://127.0.0.1:${server.address().port}`;

  async function open(path = '/', pageOptions = {}) {
    const page = await browser.newPage(pageOptions);
    await page.goto(origin + path);
    return page;
  }
  async function stop() {
    await browser.close();
    server.close();
  }
  return { browser, origin, open, stop };
}
