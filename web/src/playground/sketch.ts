// The shapes of a scene at time zero, each with the statement that made it, and how to find them.
import type { Part } from '../types.ts';
import { distance, distanceToChain, plus, turn, type Vec } from './geometry.ts';
import { closed, encloses } from './ring.ts';
import type { Statement, Word } from './syntax.ts';

/** All that is within `radius` of one point, or of a chain of them. */
export interface Outline {
  points: Vec[];
  radius: number;
}

export interface Shape extends Outline {
  statement: Statement;
  part: Part;
  /** Its place among the parts of its statement, from 1. It is 0 if there are no others. */
  copy: number;
  /** The centre of mass of a ball or a solid, or the point of a body. Only these can be fastened to. */
  centre?: Vec;
  /** The points of it that are written in the statement and can be moved alone. */
  handles: Handle[];
}

export interface Handle {
  at: Vec;
  word: Word;
}

export interface Sketch {
  text: string;
  statements: Statement[];
  size: Vec;
  yUp: boolean;
  shapes: Shape[];
}

export const isJoint = ({ part }: Shape): boolean => ['hinge', 'weld', 'rail'].includes(part.type);

/** Whether a shape is a ball, a solid, a body, or a piece of one. */
export const isMatter = ({ centre, part }: Shape): boolean => !!(centre || part.body);

export const hasPivot = ({ part }: Shape): boolean => part.type === 'body' && !part.free;

export const copiesOf = (sketch: Sketch, statement: Statement): Shape[] => sketch.shapes.filter((s) => s.statement === statement);

/** Returns the body that a shape is a piece of, or else the shape. */
export function wholeOf(sketch: Sketch, shape: Shape): Shape {
  return (shape.part.body ? sketch.shapes.find(({ part }) => part.id === shape.part.body) : undefined) ?? shape;
}

export function boxOutline(centre: Vec, [width, height]: Vec, angle = 0): Outline {
  const corners = [[-1, -1], [1, -1], [1, 1], [-1, 1]].map(([x, y]) => plus(centre, turn([x * width / 2, y * height / 2], angle)));
  return { points: closed(corners), radius: 0 };
}

/** How far a point is outside a shape. It is negative in a ball or a wide line, and zero in a solid. */
function gapTo({ points, radius, centre }: Shape, p: Vec): number {
  return centre && points.length > 1 && encloses(points, p) ? 0 : distanceToChain(p, points) - radius;
}

/** Returns the shapes within reach of a point: the nearest first and, of those equally near, the one on top. */
export function shapesAt(shapes: readonly Shape[], p: Vec, reach: number): Shape[] {
  // A hinge or a weld lies inside what it holds, and could otherwise never be picked.
  const isPicked = (shape: Shape): boolean => shape.points.length === 1 && isJoint(shape) && distance(shape.points[0], p) <= reach / 2;
  return shapes.map((shape) => ({ shape, gap: isPicked(shape) ? -Number.MAX_VALUE : gapTo(shape, p) }))
    .filter(({ gap }) => gap <= reach).reverse().sort((a, b) => a.gap - b.gap).map(({ shape }) => shape);
}

export const shapeAt = (shapes: readonly Shape[], p: Vec, reach: number): Shape | undefined => shapesAt(shapes, p, reach)[0];

export function handleAt(shapes: readonly Shape[], p: Vec, reach: number): Handle | undefined {
  return shapes.flatMap((shape) => shape.handles).filter(({ at }) => distance(at, p) <= reach)
    .sort((a, b) => distance(a.at, p) - distance(b.at, p))[0];
}
