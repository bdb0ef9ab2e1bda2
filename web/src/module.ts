// ballpit.mjs: an ES module with the wasm inside. It sets no global, and needs no page.
import { inlineWasm } from './inline.js';
import { install, type Ballpit } from './page.js';

export type { Ballpit };
export type { BallPitElement, Collision } from './element.js';
export type * from './types.js';
export type { World } from './world.js';

const ballpit: Ballpit = install(inlineWasm);

export const createWorld: Ballpit['createWorld'] = ballpit.createWorld;
export default ballpit;
