import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { root } from './browser.mjs';
import { assertAccessible, phone, useBrowser } from './figures.mjs';

const site = useBrowser();

test('the gallery runs twenty scenes beside their text, from file:// on a phone', async () => {
  const page = await site.newPage({ ...phone, deviceScaleFactor: 1, reducedMotion: 'reduce' });
  await page.goto(pathToFileURL(join(root, 'web/gallery.html')).href);
  const shown = await page.$$eval('section', (sections) => Promise.all(sections.map(async (section) => {
    const figure = section.querySelector('ball-pit');
    (await figure.ready).step(2);
    return { name: figure.scene, text: section.querySelector('pre').textContent, bodies: figure.world.balls().length + figure.world.solids().length };
  })));
  assert.equal(new Set(shown.map(({ name }) => name)).size, 20);
  for (const { name, text, bodies } of shown) {
    assert.equal(text, readFileSync(join(root, `physics/scene/builtin/${name}.pit`), 'utf8'));
    assert.ok(bodies > 0, name);
  }
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
  await assertAccessible(page);
});
