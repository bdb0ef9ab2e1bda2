// What a world takes and gives.
import type { World } from './world.ts';

export interface Ballpit {
  /** Makes a world that needs no canvas. A mistake in the text rejects with a `SceneError`. */
  createWorld(text?: string): Promise<World>;
}

export type Point = readonly [x: number, y: number];

/** The value of a key. A string is read as in scene text, so it may be `'4..6'` or `'30deg'`. */
export type Value = number | string | boolean | readonly (number | string)[];

/** The keys of scene text, and the points that come before them. */
export interface Keys {
  /** The point of a ball, a box, a hinge, an arc, a path, a body, an emitter or an attractor, or the one pulley of a rope. */
  at?: Point | readonly number[];
  /** The points of a line or a rail, the corners of a polygon or a sensor, or the pulleys of a rope. */
  points?: readonly (Point | readonly number[])[];
  [key: string]: Value | Keys['points'] | undefined;
}

/** A copy of any part's state: the keyword and the keys that would make it as it is now. */
export interface Part extends Keys {
  type: string;
  id: string;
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

/** A copy of a solid's state. To change the solid, use `world.set`. */
export interface Solid {
  id: string;
  /** Of its centre of mass, as `y`, `vx` and `vy` are. */
  x: number;
  y: number;
  angle: number;
  vx: number;
  vy: number;
  spin: number;
  mass: number;
  /** The moment of inertia about its centre of mass. */
  inertia: number;
}

/** Many balls, as columns of numbers. */
export interface BallColumns {
  /** The x and y of each. */
  positions: ArrayLike<number>;
  /** The x and y of each. */
  velocities?: ArrayLike<number>;
  radii?: ArrayLike<number>;
  masses?: ArrayLike<number>;
}

/** The balls of one call of `addBalls`, for `remove`. */
export interface Batch {
  readonly length: number;
  /** Makes their ids, in the order of the columns. */
  ids(): string[];
}

/** Sums over all that is free to move. */
export interface Totals {
  /** `kinetic`, `potential` and `elastic` together. */
  energy: number;
  /** Of travel and spin together. */
  kinetic: number;
  /** The part of `kinetic` that is spin. */
  rotational: number;
  /** Of gravity, zero at the origin, and of attractors, zero far from them. */
  potential: number;
  /** Stored in springs and other links with stiffness. */
  elastic: number;
  mass: number;
  centreOfMass: [x: number, y: number];
  momentum: [x: number, y: number];
  /** Impacts since time zero. */
  collisions: number;
}

/** energy = outside + lines - impacts - friction - contacts - drag + error */
export interface Ledger {
  /** Brought by the scene, its emitters and scripts, less what has been removed. */
  outside: number;
  /** The work of driven lines and belts. */
  lines: number;
  /** Lost to restitution below 1, and to links that snap taut or break. */
  impacts: number;
  /** Lost to sliding and to rolling resistance. */
  friction: number;
  /** Lost in the give of things that lie on each other. */
  contacts: number;
  /** Lost to the air and to damping. */
  drag: number;
  /** What none of those accounts for. */
  error: number;
}

/** The `detail` of a `collision` event. */
export interface Collision {
  /** The id of a ball or a solid. */
  a: string;
  /** The id of a ball, a solid, a line, or a rope whose pulley was hit. */
  b: string;
  time: number;
  point: [x: number, y: number];
  /** Of length 1, from `a` toward `b`. */
  normal: [x: number, y: number];
  /** Along the normal: `b` gains it and `a` loses it. */
  impulse: number;
}

/** Where a ray meets a ball, a solid or a line. */
export interface Hit {
  id: string;
  point: [x: number, y: number];
  /** Of length 1, out of the shape. */
  normal: [x: number, y: number];
  distance: number;
}

/** What a mistake in scene text throws. */
export interface SceneError extends Error {
  line: number;
  column: number;
}
