// What every way of shipping Ballpit does once it knows where the wasm comes from.
import { defineElement } from './element.ts';
import { bootFrom, type Source } from './engine.ts';
import type { Ballpit } from './types.ts';

/** Defines `<ball-pit>`, where there is a page that does not have it yet. */
export function install(source: Source): Ballpit {
  const boot = bootFrom(source);
  if (globalThis.customElements && !customElements.get('ball-pit')) defineElement(boot);

  const forgotten = new FinalizationRegistry<number>(async (handle) => (await boot()).world(handle).dispose());
  return {
    async createWorld(text = '') {
      const engine = await boot();
      if (typeof text !== 'string') {
        throw new Error(`a scene must be a string of scene text, not ${text === null ? text : typeof text}`);
      }
      const handle = engine.load(text);
      const world = engine.world(handle);
      forgotten.register(world, handle);
      return world;
    },
  };
}

/** Sets the global of a classic script, unless another copy of the script has. */
export function installGlobal(source: Source): void {
  const scope = globalThis as { Ballpit?: Partial<Ballpit> };
  if (!scope.Ballpit?.createWorld) scope.Ballpit = install(source);
}
