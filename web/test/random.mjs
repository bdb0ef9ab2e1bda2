/** Returns a seeded generator of whole numbers below its argument (Park and Miller's). */
export function seeded(seed) {
  return (below) => (seed = seed * 48271 % 0x7fffffff) % below;
}
