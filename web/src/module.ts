// ballpit.mjs: an ES module with the wasm inside. It sets no global, and needs no page.
import { inlineWasm } from './inline.ts';
import { install, type Ballpit } from './page.ts';

export type { Ballpit };
export type { BallPitElement } from './element.ts';
export type * from './types.ts';
export type { World } from './world.ts';

const ballpit: Ballpit = install(inlineWasm);

export const createWorld: Ballpit['createWorld'] = ballpit.createWorld;
export default ballpit;
