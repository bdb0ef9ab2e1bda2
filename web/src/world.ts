import { formatKeys, formatValue, readValue } from './keys.ts';
import type { Ball, BallColumns, Batch, Collision, Hit, Keys, Ledger, Part, Point, Solid, Totals } from './types.ts';

/** Sends text and data to the world's Go side. The reply is a view of Go's memory, valid until the next call. */
type Request = (text: string, data?: ArrayBufferView) => Uint8Array;

/** Of a ball, and of a solid. */
const floatsEach = 8;

function readBall(id: string, floats: Float64Array, at: number): Ball {
  return {
    id, x: floats[at], y: floats[at + 1], vx: floats[at + 2], vy: floats[at + 3],
    angle: floats[at + 4], spin: floats[at + 5], radius: floats[at + 6], mass: floats[at + 7],
  };
}

function readSolid(id: string, floats: Float64Array, at: number): Solid {
  return {
    id, x: floats[at], y: floats[at + 1], angle: floats[at + 2], vx: floats[at + 3], vy: floats[at + 4],
    spin: floats[at + 5], mass: floats[at + 6], inertia: floats[at + 7],
  };
}

const decoder = new TextDecoder();

/** Lays out points for Go. */
function pack(...points: Point[]): Float64Array {
  if (!points.every((point) => Array.isArray(point) && point.length === 2 && point.every(Number.isFinite))) {
    throw new Error('a point or a vector must be an array of two finite numbers');
  }
  return Float64Array.from(points.flatMap(([x, y]) => [x, y]));
}

/** Makes an item of each row of a list. */
function rows<T>(list: ArrayLike<unknown>, width: number, make: (at: number, row: number) => T): T[] {
  return Array.from({ length: list.length / width }, (_, row) => make(row * width, row));
}

/** A running scene. An edit that throws has changed nothing. */
export class World {
  readonly #request: Request;
  readonly #ids: Record<'balls' | 'solids', string[]> = { balls: [], solids: [] };
  readonly #batches = new WeakMap<object, Uint8Array>(); // their IDs as Go has them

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

  /** Reads a table of web/jsapi/parts.go. */
  #table(method: string, argument?: string, data?: ArrayBufferView): [words: string[], numbers: Float64Array] {
    const reply = this.#call(method, argument, data).slice();
    const [count] = new Float64Array(reply.buffer, 0, 1);
    const words = decoder.decode(reply.subarray(8 + 8 * count)).split('\n');
    return [words.slice(0, -1), new Float64Array(reply.buffer, 8, count)];
  }

  /** Reads a list of web/jsapi/motion.go. */
  #readAll<T>(list: 'balls' | 'solids', read: (id: string, floats: Float64Array, at: number) => T): T[] {
    const changed = this.#text(`${list}Ids`);
    if (changed) this.#ids[list] = changed.split('\n');
    const [ids, floats] = [this.#ids[list], this.#floats(list)];
    const items: T[] = [];
    for (let at = 0; at < floats.length; at += floatsEach) items.push(read(ids[items.length], floats, at));
    return items;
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
    return this.#readAll('balls', readBall);
  }

  ball(id: string): Ball {
    return readBall(`${id}`, this.#floats('ball', id), 0);
  }

  /** Every solid, fixed or not, in the order of creation. Balls are not among them. */
  solids(): Solid[] {
    return this.#readAll('solids', readSolid);
  }

  solid(id: string): Solid {
    return readSolid(`${id}`, this.#floats('solid', id), 0);
  }

  /** The state of any part, or of the world if `id` is `'world'`. */
  get(id: string): Part {
    const [[type, ...words], numbers] = this.#table('get', id);
    const points = rows(numbers, 2, (at) => [numbers[at], numbers[at + 1]]);
    const part: Part = { type, id };
    if (points.length > 1) part.points = points;
    else if (points.length) part.at = points[0];
    for (const [key, kind, text] of rows(words, 3, (at) => words.slice(at, at + 3))) {
      // A copy of the part must not state both mass and density, or a speed that undoes its new velocity.
      const enumerable = kind !== 'derived';
      Object.defineProperty(part, key, { value: readValue(kind, text), enumerable, writable: true, configurable: true });
    }
    return part;
  }

  /** The id of every part, in the order of creation. */
  ids(): string[] {
    return this.#table('ids')[0];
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

  /** Adds many balls the fast way. What the columns leave out comes from `keys`. */
  addBalls({ positions, velocities = [], radii = [], masses = [] }: BallColumns, keys: Keys | string = ''): Batch {
    const columns = [positions, velocities, radii, masses];
    if (!columns.every((column) => typeof column === 'object' && column?.length >= 0)) {
      throw new Error('positions, velocities, radii and masses must be arrays or typed arrays of numbers');
    }
    const data = new Float64Array(columns.reduce((sum, column) => sum + column.length, columns.length));
    let at = columns.length;
    columns.forEach((column, i) => {
      data.set(column, at);
      at += data[i] = column.length;
    });
    const handles = this.#call('addBalls', formatKeys(keys), data).slice();
    const batch = { length: handles.length / 8, ids: () => this.#table('names', '', handles)[0] };
    this.#batches.set(batch, handles);
    return batch;
  }

  /** Changes the given keys of a shape, or of the world if `id` is `'world'`. */
  set(id: string, keys: Keys | string): void {
    this.#call('set', `${id}\n${formatKeys(keys)}`);
  }

  /** Removes a shape, or several in one call. A ball or a solid takes its links and joints with it, and a body its lines. */
  remove(ids: string | readonly string[] | Batch): void {
    const handles = this.#batches.get(ids as object);
    const list = Array.isArray(ids) ? ids : [String(ids)];
    if (handles) this.#call('removeBatch', '', handles);
    else if (list.length) this.#call('remove', list.join('\n'));
  }

  #push(method: string, id: string, push: Point, at?: Point): void {
    if (at === undefined) this.#call(method, id, pack(push));
    else this.#call(`${method}At`, id, pack(push, at));
  }

  /** Pushes a ball or a solid steadily throughout the next step, at its centre or at a point of the scene. Forces add up. */
  applyForce(id: string, force: Point, at?: Point): void {
    this.#push('applyForce', id, force, at);
  }

  /** Changes the momentum of a ball or a solid at once. A blow at a point of the scene changes its spin too. */
  applyImpulse(id: string, impulse: Point, at?: Point): void {
    this.#push('applyImpulse', id, impulse, at);
  }

  /** Turns a ball or a solid steadily throughout the next step, from +x toward +y. Torques add up. */
  applyTorque(id: string, torque: number): void {
    if (!Number.isFinite(torque)) throw new Error('a torque must be a finite number');
    this.#call('applyTorque', id, Float64Array.of(torque));
  }

  /** Moves a driven body to a place and an angle, pushing what is in its way, and leaves it there. */
  steer(id: string, goal: { at?: Point; angle?: number; seconds?: number }): void {
    const now = this.get(id);
    const { at = (now.at ?? [0, 0]) as Point, angle = Number(now.angle), seconds = 1 / 60 } = goal;
    this.#call('steer', id, Float64Array.of(...pack(at), angle, seconds));
  }

  /** The impacts of the last step, in order. */
  collisions(): Collision[] {
    const [ids, numbers] = this.#table('collisions');
    return rows(numbers, 6, (at, row) => ({
      a: ids[2 * row], b: ids[2 * row + 1], time: numbers[at], point: [numbers[at + 1], numbers[at + 2]],
      normal: [numbers[at + 3], numbers[at + 4]], impulse: numbers[at + 5],
    }));
  }

  /** The balls and solids that entered sensors in the last step. */
  entries(): { sensor: string; ball: string }[] {
    const [ids] = this.#table('entries');
    return rows(ids, 2, (at) => ({ sensor: ids[at], ball: ids[at + 1] }));
  }

  /** The balls and solids that emitters added in the last step. */
  emitted(): { emitter: string; ball: string }[] {
    const [ids] = this.#table('emitted');
    return rows(ids, 2, (at) => ({ emitter: ids[at], ball: ids[at + 1] }));
  }

  /** The balls and solids that the last step took out: those that left the view, and those that a sensor removed. */
  removed(): string[] {
    return this.#table('removed')[0];
  }

  /** The links and joints that broke in the last step, and so are gone. */
  broken(): string[] {
    return this.#table('broken')[0];
  }

  /** The balls, solids and lines that cover a point. */
  atPoint(point: Point): string[] {
    return this.#table('atPoint', '', pack(point))[0];
  }

  /** The balls, solids and lines that touch the rectangle between two corners. */
  inRect(corner: Point, opposite: Point): string[] {
    const [x1, y1, x2, y2] = pack(corner, opposite);
    const corners = pack([Math.min(x1, x2), Math.min(y1, y2)], [Math.max(x1, x2), Math.max(y1, y2)]);
    return this.#table('inRect', '', corners)[0];
  }

  /** The first ball, solid or line on the way between two points, apart from what covers the first. */
  raycast(from: Point, to: Point): Hit | null {
    const [[id], [x, y, nx, ny, distance]] = this.#table('raycast', '', pack(from, to));
    return id ? { id, point: [x, y], normal: [nx, ny], distance } : null;
  }

  totals(): Totals {
    const [energy, kinetic, rotational, potential, elastic, mass, x, y, px, py, collisions] = this.#floats('totals');
    return {
      energy, kinetic, rotational, potential, elastic, mass, centreOfMass: [x, y], momentum: [px, py], collisions,
    };
  }

  /** Where the energy has come from and gone. The world needs the key `ledger`. */
  ledger(): Ledger {
    const [outside, lines, impacts, friction, contacts, drag, error] = this.#floats('ledger');
    return { outside, lines, impacts, friction, contacts, drag, error };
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
