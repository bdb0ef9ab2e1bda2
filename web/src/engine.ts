// Starts the wasm and calls into it. The other side is the Go package web/jsapi.
import { Go } from 'ballpit:glue';

/** Calls the Go function that jsapi.Export gave this name, and throws its error. */
export interface Engine {
  (name: string, ...args: unknown[]): any;
  /** A view of the numbers that Go published at an address. It is valid until the next call. */
  floats(address: number): Float64Array;
}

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
  engine.floats = (address) => {
    const { buffer } = instance.exports.mem as WebAssembly.Memory;
    return new Float64Array(buffer, address + 8, new Float64Array(buffer, address, 1)[0]);
  };
  return engine;
}
