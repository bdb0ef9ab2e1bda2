// Starts the wasm and calls into it. The other side is the Go package web/jsapi.
import { Go } from 'ballpit:glue';

/** Calls the Go function that jsapi.Export gave this name, and throws its error. */
export interface Engine {
  (name: string, ...args: unknown[]): any;
  /** Calls a method of a world. The reply is a view of Go's memory, valid until the next call. */
  request(handle: number, text: string): Uint8Array;
}

/** What web/jsapi/request.go exports, and the memory that its addresses are in. */
type Exports = {
  mem: WebAssembly.Memory;
  reserve(size: number): number;
  request(handle: number, size: number): number;
  reply(): number;
};

/** Gives the page's one engine. The first call starts to load it. */
export type Boot = () => Promise<Engine>;

/** Gives the bytes of the wasm. */
export type Source = () => Promise<ReadableStream | null>;

export function bootFrom(source: Source): Boot {
  let engine: Promise<Engine> | undefined;
  return () => engine ??= start(source).catch((cause: Error) => {
    engine = undefined; // the network may be back for the next figure
    throw new Error(`Ballpit cannot run here: ${cause.message}`, { cause });
  });
}

async function start(source: Source): Promise<Engine> {
  const go = new Go();
  // A response of our own has the type that streaming needs, whatever type the host sent.
  const response = new Response(await source(), { headers: { 'Content-Type': 'application/wasm' } });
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
  engine.request = (handle, text) => {
    const room = 3 * text.length; // enough for any text in UTF-8
    const size = request(handle, encoder.encodeInto(text, view(reserve(room) || engine('lastError'), room)).written);
    return view(size < 0 ? engine('lastError') : reply(), size);
  };
  return engine;
}
