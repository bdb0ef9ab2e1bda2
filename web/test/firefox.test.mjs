// Firefox needs no driver here: it opens a page that runs the demos and posts what it found.
import assert from 'node:assert/strict';
import { execSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { after, test } from 'node:test';
import { useBrowser } from './figures.mjs';

const folder = mkdtempSync(join(tmpdir(), 'ballpit-firefox-'));
const site = useBrowser({ '/check/': folder });
after(() => rmSync(folder, { recursive: true, maxRetries: 10 }));

// Runs in either browser.
async function runDemos(view) {
  const frame = () => new Promise((next) => view.requestAnimationFrame(next));
  const found = {};
  for (const figure of view.document.querySelectorAll('ball-pit')) {
    figure.scrollIntoView();
    const world = await figure.ready;
    while (world.time === 0) await frame(); // it plays by itself
    figure.pause();
    figure.reset();
    figure.step(figure.scene === 'pile' ? 100 : 300);
    await frame();

    const context = new OffscreenCanvas(350, 225).getContext('2d');
    for (const canvas of figure.shadowRoot.querySelectorAll('canvas')) context.drawImage(canvas, 0, 0, 350, 225);
    const { data } = context.getImageData(0, 0, 350, 225);
    const colored = data.filter((red, i) => i % 4 === 0 && Math.abs(red - data[i + 2]) > 60).length;
    found[figure.scene] = { hash: world.hash(), drawn: colored > 50 };
  }
  return found;
}

async function inFirefox(t) {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  t.after(() => server.close().closeAllConnections());
  const { port } = server.address();
  const report = new Promise((resolve) => server.on('request', async (request, response) => {
    if (request.url === '/report') resolve(JSON.parse(await text(request)));
    response.writeHead(204).end();
  }));

  writeFileSync(join(folder, 'index.html'), `<!doctype html><body><script>
    const frame = Object.assign(document.createElement('iframe'), { src: '/web/index.html', width: 800, height: 600 });
    frame.onload = async () => fetch('http://127.0.0.1:${port}/report', { method: 'POST', mode: 'no-cors',
      body: JSON.stringify(await (${runDemos})(frame.contentWindow).catch(String)) });
    document.body.append(frame);
  </script>`);
  // The same server is Firefox's proxy, so that its calls home end there.
  const preferences = {
    'network.proxy.type': 1, 'network.proxy.http': '127.0.0.1', 'network.proxy.http_port': port,
    'network.proxy.ssl': '127.0.0.1', 'network.proxy.ssl_port': port, 'network.proxy.failover_direct': false,
    'network.captive-portal-service.enabled': false, 'network.connectivity-service.enabled': false,
    'network.dns.disablePrefetch': true, 'datareporting.policy.dataSubmissionEnabled': false,
  };
  writeFileSync(join(folder, 'user.js'),
    Object.entries(preferences).map((pair) => `user_pref(${pair.map((x) => JSON.stringify(x))});\n`).join(''));

  const program = process.env.FIREFOX || execSync('command -v firefox-esr || command -v firefox', { encoding: 'utf8' }).trim();
  const firefox = spawn(program, ['--headless', '--no-remote', '--profile', folder, `${site.origin}/check/`],
    { stdio: 'ignore', env: { ...process.env, HOME: folder } });
  const exited = once(firefox, 'exit');
  t.after(() => firefox.kill() && exited);
  return Promise.race([report, exited.then(([code]) => `Firefox exited with ${code}`)]);
}

test('the demos run in Firefox, and reach the same states as in Chromium', { timeout: 180_000 }, async (t) => {
  const page = await site.newPage({ realTime: true });
  await page.goto(`${site.origin}/web/index.html`);
  const chromium = await page.evaluate(`(${runDemos})(window)`);
  assert.deepEqual(Object.entries(chromium).map(([name, { drawn }]) => [name, drawn]),
    [['rain', true], ['elastic', true], ['pile', true]]);
  assert.deepEqual(await inFirefox(t), chromium);
});
