// ballpit.js: a classic script with the wasm inside.
import { inlineWasm } from './inline.ts';
import { installGlobal } from './page.ts';

installGlobal(inlineWasm);
