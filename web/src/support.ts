// Whether this browser is new enough, for the message when the engine does not start.

/** A module with one type, of a function that returns a vector. */
const simdModule = Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123);

export const tooOld = 'this browser is too old, or has WebAssembly turned off. '
  + 'It takes Safari 16.5, Chrome 112, Firefox 121 or later.';

export const isTooOld = (): boolean => !globalThis.WebAssembly?.validate(simdModule) || !globalThis.DecompressionStream;
