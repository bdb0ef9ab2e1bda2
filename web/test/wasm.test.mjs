// The shipped wasm by itself, under Go's own glue. The build has taken tables out of it, so this
// checks that the runtime can still unwind a stack.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';

const goroot = execFileSync('go', ['env', 'GOROOT'], { encoding: 'utf8' }).trim();
await import(pathToFileURL(`${goroot}/lib/wasm/wasm_exec.js`));

test('a panic at either kind of entry is an error, and Go runs on', async () => {
  const go = new globalThis.Go();
  const bytes = readFileSync(new URL('../dist/ballpit.wasm', import.meta.url));
  const { instance } = await WebAssembly.instantiate(bytes, go.importObject);
  void go.run(instance);
  const { 'figure.open': open, lastError } = globalThis.ballpitExports;
  const { mem, reserve, request } = instance.exports;

  assert.match(open().message, /internal error.*index out of range \[1\] with length 0/);
  assert.equal(request(1, 1e9), -1);
  assert.match(lastError().message, /internal error.*slice bounds out of range/);
  assert.equal(reserve(2 ** 27, 2 ** 27), 0, 'text that is too long gets no room');
  assert.match(lastError().message, /at most 64 MB/);
  const inbox = reserve(99, 99);
  const { written } = new TextEncoder().encodeInto('load\nball 1,2', new Uint8Array(mem.buffer, inbox, 99));
  assert.equal(request(0, written, 0), 8);
});
