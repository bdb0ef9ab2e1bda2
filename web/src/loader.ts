// ballpit-loader.js: a small classic script that fetches ballpit.wasm from beside itself when needed.
import { download } from './download.js';
import { installGlobal } from './page.js';

const script = document.currentScript as HTMLScriptElement | null;

installGlobal(async () => {
  const url = new URL('ballpit.wasm', script?.src || document.baseURI);
  return (await download(url)).body;
});
