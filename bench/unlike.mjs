// Scenes as unlike the pile, the gas and the mixer as can be, to find where speed falls off a cliff.
import { ball, box, gas, line, pile, random, scene } from './scenes.mjs';

/** n balls in rows from `top`, each nudged within its square. `make(x, y, rnd)` gives a ball. */
function lattice(n, width, pitch, top, make) {
  const rnd = random(4), columns = Math.floor(width / pitch);
  return Array.from({ length: n }, (_, i) =>
    make((i % columns + 0.45 + 0.1 * rnd()) * pitch, top + (Math.floor(i / columns) + 0.5) * pitch, rnd));
}
const heavyAsLarge = (x, y, r) => ball(x, y, r, { mass: r * r / 25 });
const heightOf = (balls) => balls.at(-1).y + 50;

/** As deep as pile:10000, and as wide as it takes. */
export function wide(n) {
  const w = 0.19 * n, balls = lattice(n, w, 13, 100, (x, y, rnd) => heavyAsLarge(x, y, 4 + 1.7 * rnd()));
  return scene({ gravity: 300, restitution: 0.2, friction: 0.3, balls, ...box(w, heightOf(balls)) });
}

/** The pile, created in a random order. */
export function shuffled(n) {
  const s = pile(n), rnd = random(5);
  return { ...s, balls: s.balls.map((b) => [rnd(), b]).toSorted(([a], [b]) => a - b).map(([, b]) => b) };
}

/** The pile, bouncy and with no friction. */
export const slippery = (n) => ({ ...pile(n), restitution: 0.8, friction: 0 });

/** A narrow shaft, 200 balls deep at 3,000. */
export function tower(n) {
  const balls = lattice(n, 150, 12, 20, (x, y, rnd) => heavyAsLarge(x, y, 4.4 + rnd()));
  return scene({ gravity: 300, restitution: 0.1, friction: 0.2, balls, ...box(150, heightOf(balls)) });
}

/** Sand under boulders of ten times the radius and a hundred times the mass. */
export function boulders(n) {
  const w = 16 * Math.sqrt(n), sand = lattice(n, w, 7, 250, (x, y, rnd) => heavyAsLarge(x, y, 2 + rnd()));
  const rocks = lattice(2 * Math.floor(w / 100), w, 100, 20, (x, y, rnd) => heavyAsLarge(x, y, 15 + 15 * rnd()));
  return scene({ gravity: 300, restitution: 0.3, friction: 0.5, balls: [...sand, ...rocks], ...box(w, heightOf(sand)) });
}

/** Balls that trickle down through about as many short lines. */
export function plinko(n) {
  const w = 30 * Math.sqrt(n), balls = lattice(n, w, 11, 0, (x, y) => ball(x, y, 4));
  const top = heightOf(balls), walls = box(w, top + 1400), rnd = random(6);
  const pegs = lattice(Math.floor(w / 40) * 30, w, 40, top, (x, y) => {
    const shift = 20 * (Math.floor((y - top) / 40) % 2) - 10;
    return line(x + shift - 6, y, x + shift + 6, y + 12 * (rnd() - 0.5));
  });
  return scene({ gravity: 300, restitution: 0.5, friction: 0.1, balls, ...walls, lines: [...walls.lines, ...pegs] });
}

/** A pile that sloshes in a bowl of 400 segments. */
export function bowl(n) {
  const r = 13 * Math.sqrt(n), rim = (k) => [r + r * Math.cos(Math.PI * k / 200), r + r * Math.sin(Math.PI * k / 200)];
  const balls = lattice(n, r, 13, r / 2, (x, y, rnd) => heavyAsLarge(x + r / 3, y, 4 + 1.7 * rnd()));
  const lines = Array.from({ length: 400 }, (_, k) => line(...rim(k + 1), ...rim(k)));
  return scene({ gravity: 300, restitution: 0.4, friction: 0.2, balls, lines, bounds: { w: 2 * r, h: 2 * r } });
}

/** A gas so dense that it is a liquid. */
export const liquid = (n) => gas(n, { fill: 0.55 });

/** A thin gas of small, fast balls. */
export const sparse = (n) => gas(n, { r: 2, fill: 0.01, speed: 600 });

/** A gas that loses speed at every impact, and clumps. */
export const cooling = (n) => ({ ...gas(n, { fill: 0.4, speed: 200 }), restitution: 0.5, friction: 0.2 });
