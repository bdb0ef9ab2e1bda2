import type { Engine } from './engine.ts';
import { start } from './runtime.ts';

/** Starts a wasm that the build put in the script, which is the one way to load it from file://. */
export async function inlineWasm(packed: string): Promise<Engine> {
  const binary = atob(packed);
  const bytes = new Uint8Array(binary.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = binary.charCodeAt(i);
  return start(new Blob([bytes]).stream().pipeThrough(new DecompressionStream('gzip')));
}
