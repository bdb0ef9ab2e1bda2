// Scenes of boxes and polygons. All of one scene have the same density, and none bounces.
import { box, line, random, scene } from './scenes.mjs';

const block = (x, y, w, h, angle = 0) =>
  ({ x, y, angle, size: [w, h], corners: [[-w / 2, -h / 2], [w / 2, -h / 2], [w / 2, h / 2], [-w / 2, h / 2]] });

function regularPolygon(x, y, sides, radius, phase) {
  const corner = (angle) => [radius * Math.cos(angle), radius * Math.sin(angle)];
  return { x, y, angle: 0, corners: Array.from({ length: sides }, (_, i) => corner(phase + 2 * Math.PI * i / sides)) };
}

/** A pyramid of boxes with n in its bottom row, each just touching its neighbours. At 100 it has 5,050. */
export function pyramid(n) {
  const side = 30, w = side * (n + 20), h = side * (n + 1);
  const solids = Array.from({ length: n }, (_, row) => Array.from({ length: n - row }, (_, i) =>
    block(w / 2 + side * (i - (n - row - 1) / 2), h - side * (row + 0.5), side, side))).flat();
  return scene({ gravity: 300, restitution: 0, friction: 0.6, solids, lines: [line(0, h, w, h)], bounds: { w, h } });
}

/** Boxes and regular polygons in turn, which have all landed in their bin by step 300 at n = 5,000. */
export function rubble(n) {
  const rnd = random(7), between = (low, high) => low + (high - low) * rnd();
  const pitch = 30, columns = Math.ceil(Math.sqrt(n)), h = pitch * (Math.ceil(n / columns) + 3);
  const solids = Array.from({ length: n }, (_, i) => {
    const x = pitch * (i % columns + 0.5) + between(-0.5, 0.5), y = h - pitch * (Math.floor(i / columns) + 0.5);
    const angle = between(0, 2 * Math.PI);
    return i % 2 ? regularPolygon(x, y, Math.floor(between(3, 7)), between(8, 12), angle)
      : block(x, y, between(12, 20), between(12, 20), angle);
  });
  return scene({ gravity: 300, restitution: 0, friction: 0.4, solids, ...box(pitch * columns, h) });
}

/** Boxes that fill nearly half of a square drum, which turns. */
export function tumbler(n) {
  const side = 15, pitch = 18, columns = Math.ceil(Math.sqrt(n)), half = 0.75 * side * columns;
  const place = (k) => pitch * (k - (columns - 1) / 2);
  const solids = Array.from({ length: n }, (_, i) => block(place(i % columns), place(Math.floor(i / columns)), side, side));
  const corners = [[-half, -half], [half, -half], [half, half], [-half, half]];
  return scene({ gravity: 300, restitution: 0, friction: 0.6, solids, drums: [{ corners, omega: 0.4 }] });
}
