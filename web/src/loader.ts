// ballpit-loader.js: a small classic script that fetches ballpit.wasm from beside itself when needed.
import { installGlobal } from './page.js';

const script = document.currentScript as HTMLScriptElement | null;

installGlobal(async () => {
  const url = new URL('ballpit.wasm', script?.src || document.baseURI);
  const response = await fetch(url).catch(() => null);
  if (!response?.ok) throw new Error(`${url} did not load (${response?.status ?? 'offline, CORS or file://'})`);
  return response.body;
});
