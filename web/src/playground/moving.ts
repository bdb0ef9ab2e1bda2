// The tools that move and turn shapes, with all that is joined to them.
import { type Change, movePoints, setKey } from './edits.ts';
import { angleBetween, distance, isCurve, minus, plus, times, turnAbout, type Vec } from './geometry.ts';
import { writePoint } from './numbers.ts';
import { isSimple } from './ring.ts';
import { copiesOf, type Handle, handleAt, isJoint, isMatter, type Shape, shapeAt, type Sketch, wholeOf } from './sketch.ts';
import { chain, grain, isTap, nothing, type Outcome, pointAt, refuse, roundTo, snap, type Tool } from './stroke.ts';
import { argument, numberOf, type Statement, vecOf, type Word } from './syntax.ts';

const degree = Math.PI / 180;

/** Returns the shapes that go as one with a shape: its copies, all of its body, and what any joint but `cut` holds to those. */
function assemblyOf(sketch: Sketch, target: Shape, cut?: Shape): Shape[] {
  if (isJoint(target)) return copiesOf(sketch, target.statement);
  const statementOf = new Map<unknown, Statement>(sketch.shapes.map(({ part, statement }) => [part.id, statement]));
  const neighbours = new Map(sketch.statements.map((statement) => [statement, new Set<Statement>()]));
  for (const shape of sketch.shapes.filter((other) => other !== cut)) {
    const { statement, part: { from, to, body } } = shape;
    for (const named of (isJoint(shape) ? [from, to] : [body]).flatMap((id) => statementOf.get(id) ?? [])) {
      neighbours.get(statement)!.add(named);
      neighbours.get(named)!.add(statement);
    }
  }
  const found = new Set([target.statement]);
  for (const statement of found) neighbours.get(statement)!.forEach((next) => found.add(next));
  return sketch.shapes.filter(({ statement }) => found.has(statement));
}

/** A statement is changed once, by way of its first shape. */
const firstOfEach = (shapes: readonly Shape[]): Shape[] => shapes.filter((shape, i) => shape.statement !== shapes[i - 1]?.statement);

const valueOf = (statement: Statement, key: string): Word[] => [argument(statement, key)?.value ?? []].flat();

/** Returns all the words of a statement that say where its shapes are. */
function placesOf({ statement, part }: Shape): Word[] {
  const anchors = ['from', 'to'].filter((key) => Array.isArray(part[key]));
  return [...statement.points, ...[...anchors, 'pivot', 'about'].flatMap((key) => valueOf(statement, key))];
}

/** Returns the words that say where links are fastened to some shapes. */
function fasteningsOn(sketch: Sketch, shapes: readonly Shape[]): Word[] {
  const ids = new Set<unknown>(shapes.map(({ part }) => part.id));
  return firstOfEach(sketch.shapes).flatMap(({ statement, part }) =>
    [...ids.has(part.from) ? valueOf(statement, 'start') : [], ...ids.has(part.to) ? valueOf(statement, 'end') : []]);
}

/** Returns the changes that move all of a statement's shapes. */
function moveStatement(sketch: Sketch, shape: Shape, by: Vec): Change[] {
  const { statement } = shape;
  const changes = movePoints(placesOf(shape), by);
  if (statement.name !== 'path' || statement.points.length) return changes;
  const origin = plus([0, sketch.yUp ? sketch.size[1] : 0], by);
  return [...changes, { from: statement.keyword.to, to: statement.keyword.to, insert: ` ${writePoint(origin)}` }];
}

function moveHandle(sketch: Sketch, target: Shape, { word }: Handle, by: Vec, reach: number): Outcome {
  const outlines = copiesOf(sketch, target.statement).flatMap(({ points, radius, handles }) => {
    const { at } = handles.find((handle) => handle.word === word)!;
    const grip = { points: [plus(at, by)], radius: reach / 2 };
    return [{ points: points.map((p) => distance(p, at) < reach / 1e6 ? plus(p, by) : p), radius }, grip];
  });
  const corners = target.handles.map((handle) => handle.word === word ? plus(handle.at, by) : handle.at);
  if (target.statement.name === 'polygon' && (by[0] || by[1]) && !isSimple(corners)) {
    return refuse('With its corner there, the outline would cross itself or be flat.', ...outlines);
  }
  return { changes: movePoints([word], by), outlines };
}

export const move: Tool = (sketch, stroke) => {
  const { path: [start], reach } = stroke;
  const target = shapeAt(sketch.shapes.filter(({ part }) => part.type !== 'weld'), start, reach);
  if (!target) return nothing;
  const by: Vec = isTap(stroke) ? [0, 0] : snap(sketch, minus(stroke.path.at(-1)!, start));

  // A small line is all corners, so a corner's reach shrinks to leave some of the line to hold.
  const extent = target.points.reduce((most, p) => Math.max(most, distance(p, target.points[0])), 0);
  // A curve has a point wherever it is held, and to move that alone would only put a kink in it.
  const staysWhole = !stroke.shift && isCurve(target.handles.map(({ at }) => at), 2 * reach);
  const handle = staysWhole ? undefined : handleAt([target], start, Math.min(reach, extent / 4));
  if (handle) return moveHandle(sketch, target, handle, by, reach);

  const moving = assemblyOf(sketch, target);
  const outlines = moving.map(({ points, radius }) => ({ points: points.map((p) => plus(p, by)), radius }));
  if (!by[0] && !by[1]) return pointAt(outlines);
  const changes = firstOfEach(moving).flatMap((shape) => moveStatement(sketch, shape, by));
  return { changes: [...changes, ...movePoints(fasteningsOn(sketch, moving), by)], outlines };
};

/** A turn about a pivot, as changes to the text. */
class Rotation {
  readonly #sketch: Sketch;
  readonly #pivot: Vec;
  readonly #angle: number;

  constructor(sketch: Sketch, pivot: Vec, angle: number) {
    this.#sketch = sketch;
    this.#pivot = pivot;
    this.#angle = angle;
  }

  ofWords(words: readonly Word[]): Change[] {
    return words.flatMap((word) => movePoints([word], this.#shift(vecOf(word))));
  }

  ofStatement(shape: Shape): Change[] {
    const { statement } = shape;
    const has = (...keys: string[]): boolean => keys.some((key) => argument(statement, key));
    if (statement.name === 'weld') return [];
    if (has('about', 'rotate', 'turn')) { // which has a centre already, so that must go round the pivot
      const [about] = [...valueOf(statement, 'about'), ...statement.points];
      return [...moveStatement(this.#sketch, shape, this.#shift(about ? vecOf(about) : [0, 0])), this.#addTo(statement, 'rotate')];
    }
    if (has('repeat') || ['arc', 'path'].includes(statement.name)) {
      return [this.#addTo(statement, 'rotate'), setKey(statement, 'about', writePoint(this.#round(this.#pivot)))];
    }
    return [...this.ofWords(placesOf(shape)), ...['ball', 'box'].includes(statement.name) ? [this.#addTo(statement, 'angle')] : []];
  }

  /** Finer than a hand can point, so that a shape keeps its form, and its place on a hinge. */
  #round([x, y]: Vec): Vec {
    const step = grain(this.#sketch) / 100;
    return [roundTo(step, x), roundTo(step, y)];
  }

  #shift(p: Vec): Vec {
    return this.#round(minus(turnAbout(p, this.#pivot, this.#angle), p));
  }

  #addTo(statement: Statement, key: string): Change {
    return setKey(statement, key, `${roundTo(0.001, (numberOf(statement, key) + this.#angle) / degree)}deg`);
  }
}

/** The middle of the box round some shapes. */
function middleOf(shapes: readonly Shape[]): Vec {
  const points = shapes.flatMap((shape) => shape.points);
  const corner = (pick: typeof Math.min): Vec => points.reduce((a, b) => [pick(a[0], b[0]), pick(a[1], b[1])]);
  return times(plus(corner(Math.min), corner(Math.max)), 0.5);
}

export const turn: Tool = (sketch, stroke) => {
  const { path, reach } = stroke;
  const target = shapeAt(sketch.shapes.filter((shape) => isMatter(shape) || shape.part.type === 'line'), path[0], reach);
  if (!target) return nothing;
  const whole = wholeOf(sketch, target);
  const hinge = sketch.shapes.find(({ part }) => part.type === 'hinge' && part.from === whole.part.id);
  const pivot = hinge?.points[0] ?? (whole.copy ? undefined : whole.centre) ?? middleOf(copiesOf(sketch, whole.statement));

  // A hand that is on the pivot points no way, so the turn starts where it has left it.
  const grip = path.find((p) => distance(p, pivot) >= reach);
  const swept = grip && !isTap(stroke) ? angleBetween(minus(grip, pivot), minus(path.at(-1)!, pivot)) : 0;
  const before = numberOf(target.statement, 'angle');
  const angle = swept && roundTo(stroke.shift ? 15 * degree : degree, before + swept) - before;

  const turning = assemblyOf(sketch, target, hinge);
  const outlines = [chain(pivot), chain(pivot, path.at(-1)!),
    ...turning.map(({ points, radius }) => ({ points: points.map((p) => turnAbout(p, pivot, angle)), radius }))];
  if (Math.abs(angle) < degree / 1000) return pointAt(outlines);
  const rotation = new Rotation(sketch, pivot, angle);
  const changes = firstOfEach(turning).flatMap((shape) => rotation.ofStatement(shape));
  return { changes: [...changes, ...rotation.ofWords(fasteningsOn(sketch, turning))], outlines };
};
