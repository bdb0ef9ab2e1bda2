// ballpit.js: a classic script with the wasm inside.
import { inlineWasm } from './inline.js';
import { installGlobal } from './page.js';

installGlobal(inlineWasm);
