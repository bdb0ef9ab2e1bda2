import packed from 'ballpit:wasm';

/** Unpacks the wasm that the build put in the script, which is the one way to load it from file://. */
export async function inlineWasm(): Promise<ReadableStream> {
  const binary = atob(packed);
  const bytes = new Uint8Array(binary.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = binary.charCodeAt(i);
  return new Blob([bytes]).stream().pipeThrough(new DecompressionStream('gzip'));
}
