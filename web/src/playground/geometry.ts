export type Vec = readonly [x: number, y: number];

export const plus = (a: Vec, b: Vec): Vec => [a[0] + b[0], a[1] + b[1]];
export const minus = (a: Vec, b: Vec): Vec => [a[0] - b[0], a[1] - b[1]];
export const times = (a: Vec, k: number): Vec => [a[0] * k, a[1] * k];
export const distance = (a: Vec, b: Vec): number => Math.hypot(a[0] - b[0], a[1] - b[1]);
const dot = (a: Vec, b: Vec): number => a[0] * b[0] + a[1] * b[1];
export const cross = (a: Vec, b: Vec): number => a[0] * b[1] - a[1] * b[0];

function distanceToSegment(p: Vec, a: Vec, b: Vec): number {
  const along = minus(b, a);
  const t = dot(minus(p, a), along) / dot(along, along) || 0;
  return distance(p, plus(a, times(along, Math.min(1, Math.max(0, t)))));
}

/** Returns how far p is from a chain of one or more points. */
export function distanceToChain(p: Vec, chain: readonly Vec[]): number {
  return chain.reduce((least, b, i) => Math.min(least, distanceToSegment(p, chain[i - 1] ?? b, b)), Infinity);
}

/** Drops the points that a chain can lose and stay within `tolerance` of itself (Douglas and Peucker). */
export function simplify(chain: readonly Vec[], tolerance: number): Vec[] {
  const [first, last] = [chain[0], chain.at(-1)!];
  const strays = chain.map((p) => distanceToSegment(p, first, last));
  const worst = strays.reduce((found, stray, i) => stray > strays[found] ? i : found, 0);
  if (strays[worst] <= tolerance) return [first, last];
  return [...simplify(chain.slice(0, worst + 1), tolerance), ...simplify(chain.slice(worst), tolerance).slice(1)];
}

/** The cosine of 30°. A chain that turns by less at a point has no corner there. */
const gentleTurn = Math.sqrt(3) / 2;

/** Whether any point inside a chain is no corner, or too close to the next to be seen as one. */
export function isCurve(chain: readonly Vec[], shortest: number): boolean {
  return chain.slice(1, -1).some((p, i) => {
    const [before, after] = [distance(chain[i], p), distance(p, chain[i + 2])];
    return Math.min(before, after) < shortest || dot(minus(p, chain[i]), minus(chain[i + 2], p)) > gentleTurn * before * after;
  });
}

/** Returns points along a chain that are at most `spacing` apart. */
export function resample(chain: readonly Vec[], spacing: number): Vec[] {
  return chain.flatMap((b, i) => {
    const a = chain[i - 1] ?? b;
    const length = Math.ceil(distance(a, b) / spacing) || 1;
    return Array.from({ length }, (_, n) => plus(a, times(minus(b, a), (n + 1) / length)));
  });
}

/** Turns a vector from +x toward +y. */
export function turn([x, y]: Vec, angle: number): Vec {
  return [x * Math.cos(angle) - y * Math.sin(angle), x * Math.sin(angle) + y * Math.cos(angle)];
}

/** Turns a point about another. */
export const turnAbout = (p: Vec, pivot: Vec, angle: number): Vec => plus(pivot, turn(minus(p, pivot), angle));

/** The angle from one vector to another, within a half turn either way. */
export const angleBetween = (a: Vec, b: Vec): number => Math.atan2(cross(a, b), dot(a, b));

/** Returns points along a chain whose pieces are arcs that turn through the given angles. */
export function bend(chain: readonly Vec[], angles: readonly number[]): Vec[] {
  return chain.flatMap((start, i) => {
    const angle = angles[i];
    if (!angle || !chain[i + 1]) return [start];
    // The chord to the point a share t along an arc is shorter than the whole chord by
    // sin(t angle/2) / sin(angle/2), and lags it by (1 - t) angle/2.
    const chord = minus(chain[i + 1], start);
    const length = Math.ceil(Math.abs(angle) / 0.1);
    return Array.from({ length }, (_, n) => {
      const half = n / length * angle / 2;
      return plus(start, times(turn(chord, half - angle / 2), Math.sin(half) / Math.sin(angle / 2)));
    });
  });
}
