// The single file and the loader, in Chromium.
import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { copyFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import { createWorld } from '../dist/ballpit.mjs';
import { root, start } from './browser.mjs';

const dist = (name) => join(root, 'web/dist', name);
const folder = mkdtempSync(join(tmpdir(), 'ballpit-ship-'));
const { browser, origin, open, stop } = await start({ '/site/': folder });
after(async () => {
  await stop();
  rmSync(folder, { recursive: true });
});

// Impacts, resting contact, friction and moving lines, and enough garbage for Go to collect.
const stirred = `world size=400,400 walls=box friction=0.3 restitution=0.5
  line 100,330 300,330 spin=1; line 200,230 200,390 spin=-0.7
  ball 20..22,20 repeat=20,10 every=18,18 radius=5..8 density=0.01 velocity=-50..50,0`;
async function hashAfterRun(text, create = (scene) => Ballpit.createWorld(scene)) {
  for (let i = 0; i < 5; i++) (await create('ball 0,0 radius=1 repeat=100,100 every=3,3')).dispose();
  const world = await create(text);
  world.step(600);
  return world.hash();
}
const expected = await hashAfterRun(stirred, createWorld);

/** Opens a page with these scripts, whose own response has these headers. */
async function pageWith(scripts, headers = {}) {
  const page = await browser.newPage();
  const body = `<!doctype html><link rel=icon href=data:,>${scripts.map((src) => `<script src="${src}"></script>`).join('')}`;
  await page.route(`${origin}/post/`, (route) => route.fulfill({ body, headers, contentType: 'text/html' }));
  await page.goto(`${origin}/post/`);
  return page;
}

test('the single file is at most 900 KB gzipped, and the loader 6 KB', (t) => {
  for (const [name, limit] of [['ballpit.js', 900_000], ['ballpit-loader.js', 6_000]]) {
    const size = gzipSync(readFileSync(dist(name))).length;
    t.diagnostic(`${name}: ${size} bytes gzipped`);
    assert.ok(size <= limit, `${name} is ${size} bytes gzipped`);
  }
});

test("Go's licence travels with every file", () => {
  for (const name of ['ballpit.js', 'ballpit.mjs', 'ballpit.wasm']) {
    assert.match(readFileSync(dist(name), 'latin1'), /The Go Authors[^]{0,200}Redistribution and use in source/, name);
  }
  assert.match(readFileSync(dist('ballpit-engine.js'), 'utf8'), /The Go Authors/);
});

test('the single file works from file://', async () => {
  copyFileSync(dist('ballpit.js'), join(folder, 'ballpit.js'));
  writeFileSync(join(folder, 'index.html'), '<!doctype html><script src="ballpit.js"></script>');
  const page = await browser.newPage();
  await page.goto(pathToFileURL(join(folder, 'index.html')).href);
  assert.equal(await page.evaluate(hashAfterRun, stirred), expected);
});

test('a plain go build gives a wasm with the same results', async () => {
  const env = { ...process.env, GOOS: 'js', GOARCH: 'wasm' };
  execFileSync('go', ['build', '-o', join(folder, 'ballpit.wasm'), '.'], { cwd: root, env });
  for (const name of ['ballpit-loader.js', 'ballpit-engine.js']) copyFileSync(dist(name), join(folder, name));
  const page = await pageWith(['/site/ballpit-loader.js']);
  assert.equal(await page.evaluate(hashAfterRun, stirred), expected);
});

test('the loader fetches the wasm once, when it is needed, whatever its type', async () => {
  const page = await open();
  let fetches = 0;
  await page.route('**/web/dist/ballpit.wasm', (route) => {
    fetches++;
    return route.fulfill({ path: dist('ballpit.wasm'), contentType: 'text/plain' });
  });
  await page.addScriptTag({ url: '/web/dist/ballpit-loader.js' });
  await page.addScriptTag({ url: '/web/dist/ballpit-loader.js' });
  await page.evaluate(() => fetch('/')); // anything asked for before this has been seen by now
  assert.equal(fetches, 0);
  assert.equal(await page.evaluate(hashAfterRun, stirred), expected);
  assert.equal(fetches, 1);
});

test('a missing wasm is named, and asked for again', async () => {
  const page = await pageWith(['/web/dist/ballpit-loader.js']);
  await page.route('**/ballpit.wasm', (route) => route.fulfill({ status: 404 }), { times: 1 });
  const attempt = () => page.evaluate(() => Ballpit.createWorld('').then(() => 'runs', (error) => error.message));
  assert.match(await attempt(), /web\/dist\/ballpit\.wasm did not load \(404\)/);
  assert.equal(await attempt(), 'runs');
});

test("the loader's second script may have any type, takes its nonce, and is asked for again", async () => {
  const page = await browser.newPage();
  await page.route(`${origin}/post/`, (route) => route.fulfill({
    body: '<script nonce=abc src=/web/dist/ballpit-loader.js></script>', contentType: 'text/html',
    headers: { 'Content-Security-Policy': "script-src 'nonce-abc' 'wasm-unsafe-eval'" },
  }));
  await page.route('**/ballpit-engine.js', (route) => route.fulfill({ path: dist('ballpit-engine.js'), contentType: 'text/plain' }));
  await page.route('**/ballpit-engine.js', (route) => route.fulfill({ status: 404 }), { times: 1 });
  await page.goto(`${origin}/post/`);
  const attempt = () => page.evaluate(() => Ballpit.createWorld('').then(() => 'runs', (error) => error.message));
  assert.match(await attempt(), /web\/dist\/ballpit-engine\.js did not load/);
  assert.equal(await attempt(), 'runs');
});

test("the loader gives its files its own query, and tries again under Trusted Types", async () => {
  const policy = "require-trusted-types-for 'script'; trusted-types ballpit";
  const page = await pageWith(['/web/dist/ballpit-loader.js?v=2'], { 'Content-Security-Policy': policy });
  const asked = new Set();
  page.on('request', (request) => asked.add(request.url().split('/').pop()));
  await page.route('**/ballpit-engine.js?*', (route) => route.fulfill({ status: 404 }), { times: 1 });
  await assert.rejects(page.evaluate(() => Ballpit.createWorld('')), /ballpit-engine\.js\?v=2 did not load/);
  assert.equal(await page.evaluate(() => Ballpit.createWorld('').then((world) => world.time)), 0);
  assert.deepEqual([...asked].sort(), ['ballpit-engine.js?v=2', 'ballpit.wasm?v=2']);
});

test('an uncaught error in Node prints a few lines', () => {
  const opening = `import { createWorld } from '${pathToFileURL(dist('ballpit.mjs'))}';`;
  for (const wrong of ["await createWorld('oops')", 'await createWorld(1)', "(await createWorld()).ball('oops')"]) {
    const { status, stderr } = spawnSync(process.execPath, ['--input-type=module', '-e', opening + wrong], { encoding: 'utf8' });
    assert.equal(status, 1);
    assert.match(stderr, /Error: .*(oops|string)/);
    assert.ok(stderr.length < 3000, `${stderr.length} characters`);
  }
});

for (const name of ['ballpit.js', 'ballpit-loader.js']) {
  const script = `/web/dist/${name}`;

  test(`${name} sets no global but Ballpit, and leaves the page's alone`, async () => {
    const page = await open();
    const globals = () => page.evaluate(() => Object.getOwnPropertyNames(globalThis));
    const before = await globals();
    await page.addScriptTag({ url: script });
    await page.evaluate(() => Ballpit.createWorld('').then(() => {}));
    assert.deepEqual((await globals()).filter((key) => !before.includes(key)), ['Ballpit']);

    const crowded = await open();
    await crowded.addScriptTag({ content: 'var fs = 1, process = 2, path = 3, Go = 4' });
    await crowded.addScriptTag({ url: script });
    assert.deepEqual(await crowded.evaluate('Ballpit.createWorld().then(() => [fs, process, path, Go])'), [1, 2, 3, 4]);
  });

  test(`${name} runs under a strict Content-Security-Policy`, async () => {
    const connect = name === 'ballpit.js' ? '' : "; connect-src 'self'";
    const policy = `default-src 'none'; script-src 'self' 'wasm-unsafe-eval'${connect}`;
    const page = await pageWith([script], { 'Content-Security-Policy': policy });
    assert.equal(await page.evaluate(hashAfterRun, stirred), expected);
  });

  test(`${name} says so where the policy forbids wasm`, async () => {
    const page = await pageWith([script], { 'Content-Security-Policy': "default-src 'self'" });
    await assert.rejects(page.evaluate(() => Ballpit.createWorld('')), /Ballpit cannot run here: .*Content Security/i);
  });
}
