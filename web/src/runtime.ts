// Starts the wasm and calls into it. The other side is the Go package web/jsapi. Nothing here or
// in what it imports is needed before the wasm is, so the loader leaves it to ballpit-engine.js.
import { Go } from 'ballpit:glue';
import { paint } from './canvas.ts';
import type { Engine } from './engine.ts';
import { World } from './world.ts';

/** What web/jsapi/request.go exports, and the memory that its addresses are in. */
type Exports = {
  mem: WebAssembly.Memory;
  reserve(size: number, characters: number): number;
  request(handle: number, textSize: number, dataSize: number): number;
  reply(): number;
};

export async function start(wasm: ReadableStream | null): Promise<Engine> {
  const go = new Go();
  go.env.GOGC = '200'; // the first collection is slow, and should not come while 10,000 balls load
  // A response of our own has the type that streaming needs, whatever type the host sent.
  const response = new Response(wasm, { headers: { 'Content-Type': 'application/wasm' } });
  const { instance } = await WebAssembly.instantiateStreaming(response, go.importObject);

  // Go runs main up to where it waits for calls, and meets us in two globals that no other script
  // gets to see. Package syscall, which embed imports, looks for Node's fs as it starts.
  const scope = globalThis as { fs?: unknown; ballpitExports?: Record<string, (...args: unknown[]) => unknown> };
  const pageFs = Object.getOwnPropertyDescriptor(scope, 'fs');
  scope.fs = { constants: new Proxy({}, { get: () => -1 }) };
  void go.run(instance);
  const exports = scope.ballpitExports!;
  delete scope.ballpitExports;
  if (pageFs) Object.defineProperty(scope, 'fs', pageFs);
  else delete scope.fs;

  const engine: Engine = (name, ...args) => {
    const result = exports[name](...args);
    if (result instanceof Error) throw result;
    return result;
  };
  const { mem, reserve, request, reply } = instance.exports as Exports;
  const encoder = new TextEncoder();
  const view = (address: number, size: number): Uint8Array => new Uint8Array(mem.buffer, address >>> 0, size);
  engine.paint = paint;

  function send(handle: number, text: string, data?: ArrayBufferView, bytesPerUnit: number = 1): Uint8Array {
    const dataSize = data?.byteLength ?? 0, room = bytesPerUnit * text.length;
    const inbox = view(reserve(room + dataSize, text.length) || engine('lastError'), room + dataSize);
    const { read, written } = encoder.encodeInto(text, inbox.subarray(0, room));
    if (read < text.length) return send(handle, text, data, 3); // enough for any text in UTF-8
    if (data) inbox.set(new Uint8Array(data.buffer, data.byteOffset, dataSize), written);
    const size = request(handle, written, dataSize);
    return view(size < 0 ? engine('lastError') : reply(), size);
  }
  engine.world = (handle) => new World((text, data) => send(handle, text, data));
  engine.load = (text) => new Float64Array(send(0, `load\n${text}`).slice().buffer)[0];
  return engine;
}
