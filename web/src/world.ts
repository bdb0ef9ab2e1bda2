import type { Engine } from './engine.js';

export type Point = readonly [x: number, y: number];

/** The value of a key. A string is read as in scene text, so it may be `'4..6'` or `'30deg'`. */
export type Value = number | string | boolean | readonly (number | string)[];

/** The keys of scene text, and the points that come before them. */
export interface Keys {
  /** The centre of a ball. */
  at?: Point | readonly number[];
  /** The points of a line. */
  points?: readonly (Point | readonly number[])[];
  [key: string]: Value | Keys['points'] | undefined;
}

/** A copy of a ball's state. To change the ball, use `world.set`. */
export interface Ball {
  id: string;
  x: number;
  y: number;
  vx: number;
  vy: number;
  angle: number;
  spin: number;
  radius: number;
  mass: number;
}

/** Sums over the balls that are not fixed. */
export interface Totals {
  /** Of travel and spin together. */
  kinetic: number;
  /** The part of `kinetic` that is spin. */
  rotational: number;
  /** In the world's gravity, zero at the origin. */
  potential: number;
  momentum: [x: number, y: number];
  /** Impacts since time zero. */
  collisions: number;
}

/** What a mistake in scene text throws. */
export interface SceneError extends Error {
  line: number;
  column: number;
}

const floatsPerBall = 8;

function readBall(id: string, floats: Float64Array, at: number): Ball {
  return {
    id, x: floats[at], y: floats[at + 1], vx: floats[at + 2], vy: floats[at + 3],
    angle: floats[at + 4], spin: floats[at + 5], radius: floats[at + 6], mass: floats[at + 7],
  };
}

const splitIds = (ids: string): string[] => ids ? ids.split('\n') : [];

// A string goes in quotes, with its own quotes escaped, so that it can only ever be one value.
function formatValue(value: unknown): string {
  const list = Array.isArray(value) ? value : [value];
  const text = list.map(String).join(', ');
  return list.every((item) => typeof item === 'number') ? text : `"${text.replace(/[\\"“”„«»″]/g, '\\$&')}"`;
}

function formatKeys({ at, points = at ? [at] : [], ...keys }: Keys): string {
  let text = points.map((point) => `at=${formatValue(point)}`).join(' ');
  for (const [key, value] of Object.entries(keys)) {
    if (value !== undefined) text += ` ${key}=${formatValue(value)}`;
  }
  return text;
}

/** A running scene. An edit that throws has changed nothing. */
export class World {
  readonly #engine: Engine;
  readonly #handle: number;
  #ids: string[] = [];

  /** @internal */
  constructor(engine: Engine, handle: number) {
    this.#engine = engine;
    this.#handle = handle;
  }

  #call(name: string, ...args: unknown[]): any {
    return this.#engine(`world.${name}`, this.#handle, ...args);
  }

  #floats(name: string, ...args: unknown[]): Float64Array {
    return this.#engine.floats(this.#call(name, ...args));
  }

  /** Advances by `n` steps of 1/60 s. */
  step(n: number = 1): void {
    this.#call('step', n);
  }

  /** Seconds since the start. */
  get time(): number {
    return this.#call('time');
  }

  /** Every ball, in the order of creation. */
  balls(): Ball[] {
    const changed: string | null = this.#call('changedIds');
    if (changed !== null) this.#ids = splitIds(changed);
    const floats = this.#floats('balls');
    return this.#ids.map((id, i) => readBall(id, floats, i * floatsPerBall));
  }

  ball(id: string): Ball {
    return readBall(`${id}`, this.#floats('ball', `${id}`), 0);
  }

  /** The centres of the balls as x, y pairs, in the order of `balls()`. */
  positions(): Float64Array {
    return this.#floats('positions').slice();
  }

  /** Runs scene text, or one keyword with its keys, and returns the ids of the new shapes. */
  add(text: string, keys?: Keys): string[] {
    return splitIds(this.#call('add', keys ? `${text} ${formatKeys(keys)}` : text, !!keys));
  }

  /** Changes the given keys of a shape, or of the world if `id` is `'world'`. */
  set(id: string, keys: Keys | string): void {
    this.#call('set', `${id}`, typeof keys === 'string' ? keys : formatKeys(keys));
  }

  /** Removes a shape, or several in one call. */
  remove(ids: string | readonly string[]): void {
    const list = [ids].flat();
    if (list.length) this.#call('remove', list.join('\n'));
  }

  totals(): Totals {
    return this.#call('totals');
  }

  /** Equal states give equal strings. */
  hash(): string {
    return this.#call('hash');
  }

  /** The present state as scene text. */
  toString(): string {
    return this.#call('toString');
  }

  /** Frees the world's memory now. Every later call but this one throws. */
  dispose(): void {
    this.#call('dispose');
  }
}
