// ballpit-engine.js: hands the runtime to the loader that asked for it, and sets no global.
import { start } from './runtime.ts';

document.currentScript?.dispatchEvent(new CustomEvent('ballpit', { detail: start }));
