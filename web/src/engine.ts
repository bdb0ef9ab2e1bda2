// The page's one engine, as the code that exists before it sees it. runtime.ts makes it.
import type { paint } from './canvas.ts';
import { isTooOld, tooOld } from './support.ts';
import type { World } from './world.ts';

/** Calls the Go function that jsapi.Export gave this name, and throws its error. */
export interface Engine {
  (name: string, ...args: unknown[]): any;
  /** Makes the object for a world that Go has opened. */
  world(handle: number): World;
  /** Opens a world of scene text, and returns its handle. */
  load(text: string): number;
  paint: typeof paint;
}

/** Gives the page's one engine. The first call starts to load it. */
export type Boot = () => Promise<Engine>;

/** Loads and starts an engine. */
export type Source = () => Promise<Engine>;

export function bootFrom(source: Source): Boot {
  let engine: Promise<Engine> | undefined;
  return () => engine ??= source().catch((cause: Error) => {
    engine = undefined; // the network may be back for the next figure
    throw new Error(`Ballpit cannot run here: ${isTooOld() ? tooOld : cause.message}`, { cause });
  });
}
