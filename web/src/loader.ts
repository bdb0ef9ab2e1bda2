// ballpit-loader.js: a small classic script that fetches ballpit.wasm and ballpit-engine.js from
// beside itself when they are needed.
import { download } from './download.ts';
import { installGlobal } from './page.ts';
import type { start } from './runtime.ts';

interface Policy { createScriptURL(input: string): unknown }
const { trustedTypes } = globalThis as { trustedTypes?: { createPolicy(name: string, rules: Policy): Policy } };

const loader = document.currentScript as HTMLScriptElement | null;
const query = loader?.src ? new URL(loader.src).search : ''; // such as ?v=2, which keeps a cache from mixing versions
const beside = (name: string): string => new URL(name + query, loader?.src || document.baseURI).href;

let trusted: unknown; // a page may let a policy be made only once

// A classic script with the loader's nonce runs wherever the loader did. A module would not: it
// needs the right MIME type, and is not fetched again after a failure.
function loadScript(src: string): Promise<typeof start> {
  trusted ??= trustedTypes?.createPolicy('ballpit', { createScriptURL: () => src }).createScriptURL('');
  const script = Object.assign(document.createElement('script'), { src: trusted ?? src, nonce: loader?.nonce ?? '' });
  return new Promise<typeof start>((resolve, reject) => {
    script.addEventListener('ballpit', (event) => resolve((event as CustomEvent).detail));
    for (const type of ['load', 'error']) script.addEventListener(type, () => reject(new Error(`${src} did not load`)));
    document.head.append(script);
  }).finally(() => script.remove());
}

installGlobal(async () => {
  const [wasm, run] = await Promise.all([download(beside('ballpit.wasm')), loadScript(beside('ballpit-engine.js'))]);
  return run(wasm.body);
});
