// ballpit.mjs: an ES module with the wasm inside. It sets no global, and needs no page.
import packed from 'ballpit:wasm';
import { inlineWasm } from './inline.ts';
import { install } from './page.ts';
import type { Ballpit } from './types.ts';

export type { BallPitElement, CollisionEvent } from './element-types.ts';
export type * from './types.ts';
export type { World } from './world.ts';

const ballpit: Ballpit = install(() => inlineWasm(packed));

export const createWorld: Ballpit['createWorld'] = ballpit.createWorld;
export default ballpit;
