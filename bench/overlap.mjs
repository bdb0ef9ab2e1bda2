// How deep convex polygons are in each other. A polygon is an array of its corners [x, y], in order from +x toward +y.

/** The polygon that corners make when turned by an angle and then moved to x, y. */
export function placed(corners, { x, y, angle }) {
  const cos = Math.cos(angle), sin = Math.sin(angle);
  return corners.map(([u, v]) => [x + u * cos - v * sin, y + u * sin + v * cos]);
}

export const sidesOf = (polygon) => polygon.map((corner, i) => [corner, polygon[(i + 1) % polygon.length]]);

/** The least, over a polygon's sides, of how far any of some points is inside that side. Negative if all are outside one. */
export function depthIn(polygon, points) {
  return Math.min(...sidesOf(polygon).map(([[x1, y1], [x2, y2]]) =>
    Math.max(...points.map(([x, y]) => (x2 - x1) * (y - y1) - (y2 - y1) * (x - x1))) / Math.hypot(x2 - x1, y2 - y1)));
}

/** The shortest move that parts two polygons, which is always across a side of one. Negative if they are apart. */
export const overlap = (a, b) => Math.min(depthIn(a, b), depthIn(b, a));
