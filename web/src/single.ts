// ballpit.js: a classic script with the wasm inside.
import packed from 'ballpit:wasm';
import { inlineWasm } from './inline.ts';
import { installGlobal } from './page.ts';

installGlobal(() => inlineWasm(packed));
