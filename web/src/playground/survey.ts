// Makes the sketch of a scene. The engine says where the shapes are, since only it knows what ranges,
// copies and path data come to.
import type { Part, Solid } from '../types.ts';
import type { World } from '../world.ts';
import { bend, minus, plus, turnAbout, type Vec } from './geometry.ts';
import { closed } from './ring.ts';
import { boxOutline, type Handle, type Outline, type Shape, type Sketch } from './sketch.ts';
import { argument, isFreeBody, isOn, numberOf, restate, type Statement, textOf, vecOf } from './syntax.ts';

const pointsOf = (part: Part): Vec[] => (part.at ? [part.at] : part.points ?? []) as Vec[];

const isSolid = (statement: Statement): boolean => ['box', 'polygon'].includes(statement.name) || isOn(statement, 'solid');

function centreOf(world: World, part: Part): Vec | undefined {
  if (part.type !== 'polygon') return ['ball', 'box', 'body'].includes(part.type) ? part.at as Vec : undefined;
  const { x, y } = world.solid(part.id);
  return [x, y];
}

/** The outline of a solid is that at angle zero. */
function outlineOf(world: World, part: Part): Outline {
  const points = pointsOf(part);
  const place = (end: unknown): Vec => typeof end === 'string' ? centreOf(world, world.get(end))! : end as Vec;
  switch (part.type) {
    case 'rod': case 'rope': case 'spring':
      return { points: [place(part.start ?? part.from), ...points, place(part.end ?? part.to)], radius: 0 };
    case 'weld':
      return { points: [place(part.from)], radius: 0 };
    case 'box':
      return boxOutline(points[0], part.size as unknown as Vec);
    case 'polygon':
      return { points: closed(points), radius: 0 };
    case 'sensor': {
      const [low, high] = points;
      return { points: closed([low, [high[0], low[1]], high, [low[0], high[1]]]), radius: 0 };
    }
    case 'line':
      return { points: bend(part.closed ? closed(points) : points, (part.bends ?? []) as number[]), radius: Number(part.width) / 2 };
    default:
      return { points, radius: Number(part.radius) || 0 };
  }
}

/** `offset` is how far this copy is from the first. */
function handlesOf(statement: Statement, part: Part, offset: Vec): Handle[] {
  // In a turned copy, a point would not move the way that its text does.
  if (argument(statement, 'turn') || argument(statement, 'rotate') || numberOf(statement, 'angle')) return [];
  // The engine may have a polygon's corners in the other order.
  if (statement.name === 'polygon') return statement.points.map((word) => ({ word, at: plus(vecOf(word), offset) }));
  const points = ['line', 'rope', 'rail'].includes(statement.name) ? pointsOf(part) : [];
  const end = (key: string): Handle[] =>
    Array.isArray(part[key]) ? [{ word: argument(statement, key)!.value!, at: part[key] as unknown as Vec }] : [];
  return [...end('from'), ...points.map((at, i) => ({ word: statement.points[i], at })), ...end('to')];
}

// Far cheaper than `get`, which matters in a scene of ten thousand.
function readBall(world: World, id: string): Part {
  const { x, y, radius, mass } = world.ball(id);
  return { type: 'ball', id, at: [x, y], radius, mass };
}

/** Returns the solids of the whole text by their ids, and leaves the world as it was. */
function solidsOf(text: string, world: World): Map<string, Solid> {
  const empty = world.snapshot();
  world.add(text);
  const solids = new Map(world.solids().map((solid) => [solid.id, solid]));
  world.restore(empty);
  return solids;
}

// The pieces of a free body are no parts of a world. So each is surveyed as a shape of its own, and
// a ball stands in for the body, for links and joints to name.
class Surveyor {
  readonly #text: string;
  readonly #world: World;
  readonly #solids?: Map<string, Solid>;
  readonly #bodies = new Set<string>();

  constructor(text: string, statements: Statement[], world: World) {
    this.#text = text;
    this.#world = world;
    if (statements.some(isFreeBody)) this.#solids = solidsOf(text, world);
  }

  shapesOf(statement: Statement): Shape[] {
    const parts = isFreeBody(statement) ? this.#addStandIns(statement) : this.#add(statement);
    const centres = parts.map((part) => centreOf(this.#world, part));
    const outlines = this.#outlinesOf(statement, parts);
    return outlines.map(({ points, radius }, n) => {
      const i = Math.floor(n * parts.length / outlines.length);
      const [part, centre, copy] = [parts[i], centres[i], parts.length > 1 ? i + 1 : 0];
      const body = textOf(statement, 'body');
      if (body) part.body = this.#bodies.has(body) ? body : `${body}${i + 1}`;
      if (statement.name === 'body') this.#bodies.add(part.id);
      return {
        points: isSolid(statement) ? points.map((p) => turnAbout(p, centre!, Number(part.angle))) : points,
        radius, statement, part, copy, centre, handles: handlesOf(statement, part, centre ? minus(centre, centres[0]!) : [0, 0]),
      };
    });
  }

  #add(statement: Statement): Part[] {
    const hasMass = statement.name === 'ball' || isSolid(statement);
    const dropped = hasMass ? ['body'] : ['body', 'mass', 'density'];
    const ids = this.#world.add(restate(this.#text, statement, (key) => !dropped.includes(key)));
    return ids.map((id) => statement.name === 'ball' ? readBall(this.#world, id) : this.#world.get(id));
  }

  #addStandIns(statement: Statement): Part[] {
    const source = restate(this.#text, statement, (key) => key !== 'free');
    return this.#world.add(`ball${source.slice(statement.keyword.text.length)}`).map((id) => {
      const { x, y, mass } = this.#solids!.get(id)!;
      this.#world.set(id, { at: [x, y] });
      return { type: 'body', id, at: [x, y], free: true, mass };
    });
  }

  /** Each part has as many as any other: one or, for a solid path with several subpaths, one for each of those. */
  #outlinesOf(statement: Statement, parts: Part[]): Outline[] {
    if (!isSolid(statement) || parts[0].type !== 'body') return parts.map((part) => outlineOf(this.#world, part));
    const placing = ['at', 'd', 'scale', 'repeat', 'every', 'grid', 'turn', 'rotate', 'about'];
    const lines = this.#world.add(restate(this.#text, statement, (key) => placing.includes(key)));
    return lines.map((id) => outlineOf(this.#world, this.#world.get(id)));
  }
}

/** Builds text that the parser has accepted in an empty world, a statement at a time. */
export function survey(text: string, statements: Statement[], world: World): Sketch {
  const surveyor = new Surveyor(text, statements, world);
  const shapes = statements.flatMap((statement) => surveyor.shapesOf(statement));
  const { size, y } = world.get('world');
  return { text, statements, shapes, size: size as unknown as Vec, yUp: y === 'up' };
}
