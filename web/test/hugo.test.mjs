// A real post, built by Hugo with the shortcode exactly as docs/embedding.md gives it.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, before, test } from 'node:test';
import { root } from './browser.mjs';
import { assertAccessible, fingers, phone, settle, until, useBrowser } from './figures.mjs';

const blog = mkdtempSync(join(tmpdir(), 'ballpit-hugo-'));
const site = useBrowser({ '/blog/': join(blog, 'public') });

before(() => {
  cpSync(join(root, 'web/test/hugo'), blog, { recursive: true });
  for (const file of ['ballpit-loader.js', 'ballpit-engine.js', 'ballpit.wasm']) {
    cpSync(join(root, 'web/dist', file), join(blog, 'static', file));
  }
  const [, shortcode] = readFileSync(join(root, 'docs/embedding.md'), 'utf8').match(/```go-html-template\n(.*?)```/s);
  mkdirSync(join(blog, 'layouts/shortcodes'));
  writeFileSync(join(blog, 'layouts/shortcodes/ballpit.html'), shortcode);
  execFileSync('hugo', ['--quiet'], { cwd: blog });
});
after(() => rmSync(blog, { recursive: true }));

for (const [device, options] of [['desktop', {}], ['phone', { ...phone, colorScheme: 'dark' }]]) {
  test(`a Hugo post with six figures reads well on a ${device}`, async () => {
    const page = await site.newPage(options);
    const requests = [];
    page.on('request', (request) => requests.push(request.url()));
    await page.goto(`${site.origin}/blog/post/`);
    await until(page, () => document.querySelector('ball-pit').world);
    assert.equal(await page.evaluate(() => [...document.querySelectorAll('ball-pit')].at(-1).world), null);
    const height = () => page.evaluate(() => document.documentElement.scrollHeight);
    const reserved = await height();

    const seen = [];
    for (const figure of await page.$$('ball-pit')) {
      await figure.evaluate((f) => f.scrollIntoView({ block: 'center' }));
      await until(page, (f) => f.world, figure);
      await settle(page);
      seen.push(await figure.evaluate((f) => {
        const all = [...document.querySelectorAll('ball-pit')];
        const away = all.filter((other) => other.world && other.getBoundingClientRect().bottom < 0);
        const times = () => `${away.map(steps)}`;
        const [before, stood] = [steps(f), times()];
        clock.run(3);
        return [f.world.balls().length, steps(f) - before, times() === stood];
      }));
    }
    assert.deepEqual(seen, [3, 2, 5, 5, 6, 10_000].map((balls) => [balls, 3, true]));
    assert.equal(await height(), reserved);
    assert.equal(requests.filter((url) => url.endsWith('.wasm')).length, 1);
    assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
    assert.match(await page.locator('[part=readouts]').nth(3).textContent(), /^a < b & c's speed: 0.800 m\/s/);
    await assertAccessible(page);
    if (process.env.SCREENSHOTS) await page.screenshot({ path: join(process.env.SCREENSHOTS, `hugo-${device}.png`), fullPage: true });

    await page.evaluate(() => scrollTo(0, 0));
    await settle(page);
    const { x, y } = await page.locator('ball-pit').first().boundingBox();
    if (device === 'phone') {
      const touch = await fingers(page);
      await touch('touchStart', [x + 30, y + 30]);
      await touch('touchEnd');
    } else {
      await page.mouse.click(x + 30, y + 30);
    }
    assert.equal(await page.$eval('ball-pit', (f) => f.world.balls().length), 4);
  });
}
