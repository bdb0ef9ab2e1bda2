// For unit tests of the TypeScript in web/src, which Node 20 cannot run by itself.
import { join } from 'node:path';
import { runnerImport } from 'vite';
import { root } from './browser.mjs';

export async function importSource(name) {
  return (await runnerImport(join(root, 'web/src', name), { logLevel: 'error' })).module;
}

/** Returns a seeded generator of whole numbers below its argument (Park and Miller's). */
export function seeded(seed) {
  return (below) => (seed = seed * 48271 % 0x7fffffff) % below;
}
