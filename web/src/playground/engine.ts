// playground-engine.js: ballpit.js with the wasm of web/playground, which can also cut text into tokens.
import packed from 'ballpit:playground-wasm';
import type { Engine } from '../engine.ts';
import { inlineWasm } from '../inline.ts';
import { install } from '../page.ts';
import type { Ballpit } from '../types.ts';
import type { Tokenize } from './syntax.ts';

export interface PlaygroundEngine extends Ballpit {
  loadTokenizer(): Promise<Tokenize>;
}

let engine: Engine;
const { createWorld } = install(async () => engine = await inlineWasm(packed));

async function loadTokenizer(): Promise<Tokenize> {
  await createWorld().then((world) => world.dispose(), () => {}); // if the engine cannot start, the figure says why
  return (text) => engine('tokens', text);
}

Object.assign(globalThis, { Ballpit: { createWorld, loadTokenizer } satisfies PlaygroundEngine });
