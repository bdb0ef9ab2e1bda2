// The shapes of a scene at time zero, each with the statement that made it. The engine says where
// they are, since only it knows what ranges, copies and path data come to.
import type { Part } from '../types.ts';
import type { World } from '../world.ts';
import { bend, distanceToChain, type Vec } from './geometry.ts';
import { argument, type Statement, type Word } from './syntax.ts';

/** All that is within `radius` of one point, or of a chain of them. */
export interface Outline {
  points: Vec[];
  radius: number;
}

export interface Shape extends Outline {
  statement: Statement;
  part: Part;
  /** Its place among the shapes of its statement, from 1. It is 0 if there are no others. */
  copy: number;
  /** The points of it that are written in the statement and can be moved alone. */
  handles: { at: Vec; word: Word }[];
}

export interface Sketch {
  text: string;
  statements: Statement[];
  size: Vec;
  yUp: boolean;
  shapes: Shape[];
}

export const isBall = (shape: Shape): boolean => shape.part.type === 'ball';

const pointsOf = (part: Part): Vec[] => (part.at ? [part.at] : part.points ?? []) as Vec[];

function outlineOf(part: Part, world: World): Outline {
  const points = pointsOf(part);
  if (part.from) {
    const place = (end: unknown): Vec => (typeof end === 'string' ? world.get(end).at : end) as Vec;
    return { points: [place(part.from), ...points, place(part.to)], radius: 0 };
  }
  if (part.at) return { points, radius: Number(part.radius) || 0 };
  if (part.type === 'sensor') {
    const [low, high] = points;
    return { points: [low, [high[0], low[1]], high, [low[0], high[1]], low], radius: 0 };
  }
  const corners = part.closed ? [...points, points[0]] : points;
  return { points: bend(corners, (part.bends ?? []) as number[]), radius: Number(part.width) / 2 };
}

function handlesOf(statement: Statement, part: Part): Shape['handles'] {
  // In a turned copy, a point would not move the way that its text does.
  if (argument(statement, 'turn') || argument(statement, 'rotate')) return [];
  const points = statement.name === 'line' || statement.name === 'rope' ? pointsOf(part) : [];
  const end = (key: string): Shape['handles'] =>
    Array.isArray(part[key]) ? [{ word: argument(statement, key)!.value!, at: part[key] as unknown as Vec }] : [];
  return [...end('from'), ...points.map((at, i) => ({ word: statement.points[i], at })), ...end('to')];
}

// Far cheaper than `get`, which matters in a scene of ten thousand.
function readBall(world: World, id: string): Part {
  const { x, y, radius, mass } = world.ball(id);
  return { type: 'ball', id, at: [x, y], radius, mass };
}

/** Builds text that the parser has accepted in an empty world, a statement at a time. */
export function survey(text: string, statements: Statement[], world: World): Sketch {
  const shapes = statements.flatMap((statement) => world.add(text.slice(statement.from, statement.to)).map((id, i, ids) => {
    const part = statement.name === 'ball' ? readBall(world, id) : world.get(id);
    const copy = ids.length > 1 ? i + 1 : 0;
    return { ...outlineOf(part, world), statement, part, copy, handles: handlesOf(statement, part) };
  }));
  const { size, y } = world.get('world');
  return { text, statements, shapes, size: size as unknown as Vec, yUp: y === 'up' };
}

/** Returns the shape at a point or, failing that, the nearest within reach. */
export function shapeAt(shapes: readonly Shape[], p: Vec, reach: number): Shape | undefined {
  let found: Shape | undefined;
  let least = reach;
  for (const shape of shapes) {
    const gap = distanceToChain(p, shape.points) - shape.radius;
    if (gap <= least) [found, least] = [shape, gap];
  }
  return found;
}
