/** Sends text and data to the world's Go side. The reply is a view of Go's memory, valid until the next call. */
type Request = (text: string, data?: ArrayBufferView) => Uint8Array;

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

const decoder = new TextDecoder();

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
  readonly #request: Request;
  #ids: string[] = [];

  /** @internal */
  constructor(request: Request) {
    this.#request = request;
  }

  #call(method: string, argument: string = '', data?: ArrayBufferView): Uint8Array {
    return this.#request(`${method}\n${argument}`, data);
  }

  #text(method: string, argument?: string): string {
    return decoder.decode(this.#call(method, argument));
  }

  #floats(method: string, argument?: string): Float64Array {
    const { buffer, byteOffset, length } = this.#call(method, argument);
    return new Float64Array(buffer, byteOffset, length / 8);
  }

  /** Advances by `n` steps of 1/60 s. */
  step(n: number = 1): void {
    this.#call('step', formatValue(n));
  }

  /** Seconds since the start. */
  get time(): number {
    return this.#floats('time')[0];
  }

  /** Every ball, in the order of creation. */
  balls(): Ball[] {
    const changed = this.#text('changedIds');
    if (changed) this.#ids = changed.split('\n');
    const floats = this.#floats('balls');
    const balls: Ball[] = [];
    for (let at = 0; at < floats.length; at += floatsPerBall) balls.push(readBall(this.#ids[balls.length], floats, at));
    return balls;
  }

  ball(id: string): Ball {
    return readBall(`${id}`, this.#floats('ball', id), 0);
  }

  /** The centres of the balls as x, y pairs, in the order of `balls()`. */
  positions(): Float64Array {
    return this.#floats('positions').slice();
  }

  /** Runs scene text, or one keyword with its keys, and returns the ids of the new shapes. */
  add(text: string, keys?: Keys): string[] {
    const ids = keys ? this.#text('addKeys', `${text} ${formatKeys(keys)}`) : this.#text('add', text);
    return ids ? ids.split('\n') : [];
  }

  /** Changes the given keys of a shape, or of the world if `id` is `'world'`. */
  set(id: string, keys: Keys | string): void {
    this.#call('set', `${id}\n${typeof keys === 'string' ? keys : formatKeys(keys)}`);
  }

  /** Removes a shape, or several in one call. */
  remove(ids: string | readonly string[]): void {
    const list = Array.isArray(ids) ? ids : [String(ids)];
    if (list.length) this.#call('remove', list.join('\n'));
  }

  totals(): Totals {
    const [kinetic, rotational, potential, x, y, collisions] = this.#floats('totals');
    return { kinetic, rotational, potential, momentum: [x, y], collisions };
  }

  /** Equal states give equal strings. */
  hash(): string {
    return this.#text('hash');
  }

  /** The whole state, for `restore` in the same build of Ballpit. */
  snapshot(): Uint8Array {
    return this.#call('snapshot').slice();
  }

  /** Goes back, or forward, to a snapshot of any world. */
  restore(snapshot: Uint8Array | ArrayBuffer): void {
    this.#call('restore', '', ArrayBuffer.isView(snapshot) ? snapshot : new Uint8Array(snapshot));
  }

  /** The present state as scene text. */
  toString(): string {
    return this.#text('toString');
  }

  /** Frees the world's memory now. Every later call but this one throws. */
  dispose(): void {
    this.#call('dispose');
  }
}
