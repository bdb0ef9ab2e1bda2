// Rings: chains of points whose last is joined to their first.
import { cross, distance, distanceToChain, minus, plus, times, type Vec } from './geometry.ts';

/** Returns the chain that goes once round a ring. */
export const closed = (ring: readonly Vec[]): Vec[] => [...ring, ring[0]];

const sidesOf = (ring: readonly Vec[]): [Vec, Vec][] => ring.map((p, i) => [p, ring[(i + 1) % ring.length]]);

export function areaOf(ring: readonly Vec[]): number {
  return Math.abs(sidesOf(ring).reduce((sum, [a, b]) => sum + cross(minus(a, ring[0]), minus(b, ring[0])), 0)) / 2;
}

export const lengthOf = (ring: readonly Vec[]): number => sidesOf(ring).reduce((sum, [a, b]) => sum + distance(a, b), 0);

/** Whether a ray from p along +x crosses a ring an odd number of times. */
export function encloses(ring: readonly Vec[], p: Vec): boolean {
  const crossed = sidesOf(ring).filter(([a, b]) => a[1] <= p[1] !== b[1] <= p[1] && cross(minus(b, a), minus(p, a)) > 0 === a[1] < b[1]);
  return crossed.length % 2 === 1;
}

const areApart = (a: number, b: number, c: number, d: number): boolean => Math.max(a, b) < Math.min(c, d) || Math.max(c, d) < Math.min(a, b);

/** Returns where two segments cross or touch, if they do. */
function meeting([a, b]: [Vec, Vec], [c, d]: [Vec, Vec]): Vec | undefined {
  if (areApart(a[0], b[0], c[0], d[0]) || areApart(a[1], b[1], c[1], d[1])) return undefined;
  const [first, second, gap] = [minus(b, a), minus(d, c), minus(c, a)];
  const [s, t] = [cross(gap, second) / cross(first, second), cross(gap, first) / cross(first, second)];
  if (s > 0 && s < 1 && t > 0 && t < 1) return plus(a, times(first, s));
  const rounding = 1e-9 * (distance(a, b) + distance(c, d));
  return [a, b].find((p) => distanceToChain(p, [c, d]) <= rounding) ?? [c, d].find((p) => distanceToChain(p, [a, b]) <= rounding);
}

/** Finds two sides that meet and are not neighbours. Side i starts at point i. */
export function findCrossing(ring: readonly Vec[]): { sides: [number, number]; at: Vec } | undefined {
  const sides = sidesOf(ring);
  for (let j = 2; j < sides.length; j++) {
    for (let i = j === sides.length - 1 ? 1 : 0; i < j - 1; i++) {
      const at = meeting(sides[i], sides[j]);
      if (at) return { sides: [i, j], at };
    }
  }
  return undefined;
}

/** Whether a ring has an area, and neither crosses nor touches itself. It may say a point twice running. */
export function isSimple(ring: readonly Vec[]): boolean {
  const distinct = ring.filter((p, i) => distance(p, ring.at(i - 1)!) > 0);
  return areaOf(distinct) > 1e-9 * lengthOf(distinct) ** 2 && !findCrossing(distinct);
}

/** Cuts a ring apart wherever it meets itself, and returns the largest piece. New corners go through `snap`. */
export function largestLoop(ring: Vec[], snap: (p: Vec) => Vec): Vec[] {
  const crossing = findCrossing(ring);
  if (!crossing) return ring;
  const { sides: [i, j], at } = crossing;
  const [between, rest] = [ring.slice(i + 1, j + 1), [...ring.slice(j + 1), ...ring.slice(0, i + 1)]]
    .map((piece) => largestLoop([snap(at), ...piece], snap));
  return areaOf(between) > areaOf(rest) ? between : rest;
}
