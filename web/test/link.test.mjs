import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { deflateSync } from 'node:zlib';
import { createWorld } from '../dist/ballpit.mjs';
import { decodeLink, encodeLink, maxPacked, maxText } from '../src/link.ts';
import { seeded } from './random.mjs';

const link = (bytes) => `#v1=${deflateSync(bytes).toString('base64url')}`;

// Links like these are out in the world. Add to the file, and never change what is in it.
const stored = JSON.parse(readFileSync(new URL('links-v1.json', import.meta.url), 'utf8'));

test('stored links of format 1 open', async () => {
  for (const { fragment, text } of stored) {
    assert.equal(await decodeLink(fragment), text);
    (await createWorld(text)).dispose();
  }
});

test('any text comes back from its link, which needs no escaping', async () => {
  const random = seeded(1);
  const characters = [...'ball 0,1=#;\n\r\t\0"<>&%+é球🎱\u2028'];
  for (let i = 0; i < 200; i++) {
    const text = Array.from({ length: random(400) }, () => characters[random(characters.length)]).join('');
    const fragment = await encodeLink(text);
    assert.match(fragment, /^v1=[\w-]+$/);
    assert.equal(await decodeLink(fragment), text);
  }
});

test('a mangled link gives its own scene, none, or a clear error: never another scene', async () => {
  const random = seeded(2);
  const characters = 'AZaz09-_+/=&#%. é\0';
  const manglings = [
    (s, at) => s.slice(0, at),
    (s, at) => s.slice(0, at) + s.slice(at + 1 + random(8)),
    (s, at) => s.slice(0, at) + characters[random(characters.length)] + s.slice(at + random(2)),
    (s, at) => s.slice(0, at) + s.slice(random(s.length)),
    (s, at) => s.slice(0, at) + s.slice(at).toLowerCase(),
  ];
  let refused = 0;
  for (let i = 0; i < 2000; i++) {
    const { fragment: whole, text } = stored[random(stored.length)];
    let fragment = whole;
    for (let n = random(3); n >= 0; n--) {
      fragment = manglings[random(manglings.length)](fragment, random(fragment.length + 1) || 1);
    }
    const result = await decodeLink(fragment).catch((error) => error);
    if (result instanceof Error) {
      assert.match(result.message, /^This link is (damaged|in format v\d+)/);
      refused++;
    } else {
      assert.ok(result === text || result === null, `${fragment} gave ${result}`);
    }
  }
  assert.ok(refused > 1000, `only ${refused} were refused`);
});

test('a link whose text is not UTF-8 is refused', async () => {
  await assert.rejects(decodeLink(link(Buffer.from('ball 0,0 label=\xe9', 'latin1'))), /damaged/);
});

test('the limits are exact, both ways', async () => {
  assert.equal((await decodeLink(await encodeLink(' '.repeat(maxText)))).length, maxText);
  await assert.rejects(encodeLink(' '.repeat(maxText + 1)), /too large/);
  await assert.rejects(decodeLink(link(' '.repeat(maxText + 1))), /too large/);
  await assert.rejects(decodeLink(`#v1=${'A'.repeat(maxPacked + 1)}`), /too large/);
  const random = seeded(3);
  await assert.rejects(encodeLink(Array.from({ length: 30_000 }, () => random(1e9)).join()), /too large/);
});

test('a link that unpacks too large is dropped without being unpacked', { timeout: 60_000 }, async (t) => {
  const Real = DecompressionStream;
  let unpacked = 0;
  t.mock.method(globalThis, 'DecompressionStream', function counting(format) {
    const { readable, writable } = new Real(format);
    const transform = (chunk, next) => (unpacked += chunk.length, next.enqueue(chunk));
    return { writable, readable: readable.pipeThrough(new TransformStream({ transform })) };
  });
  await assert.rejects(decodeLink(link(Buffer.alloc(40 << 20, ' '))), /too large/);
  assert.ok(maxText < unpacked && unpacked < 3 * maxText, `${unpacked} bytes were unpacked`);
});
