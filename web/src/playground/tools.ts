// What each tool makes of a stroke of the pointer: changes to the text, and outlines that show them.
import { append, type Change, formatId, movePoints, removeKey, removeStatements, setKey } from './edits.ts';
import { distance, isCurve, minus, plus, resample, simplify, times, turn, type Vec } from './geometry.ts';
import { writeNumber, writePoint } from './numbers.ts';
import { isBall, type Outline, type Shape, shapeAt, type Sketch } from './sketch.ts';
import { argument, numberOf, type Statement, textOf, type Word } from './syntax.ts';

export interface Stroke {
  /** Where the pointer has been since it went down, in the world. */
  path: Vec[];
  /** How far from a shape still counts as on it. A stroke shorter than half of this is a tap. */
  reach: number;
  /** The Shift key is down. */
  shift?: boolean;
}

export interface Outcome {
  changes: Change[];
  outlines: Outline[];
}

export type Tool = (sketch: Sketch, stroke: Stroke) => Outcome;

/** Seconds. An arrow reaches as far as its ball goes in this time, as with `show velocity`. */
const arrowTime = 0.3;

/** Per second squared. A new spring swings its lighter ball to and fro in 2π/√20 = 1.4 s, in any units. */
const stiffnessPerMass = 20;

const nothing: Outcome = { changes: [], outlines: [] };
const pointAt = (outlines: Outline[]): Outcome => ({ changes: [], outlines });
const chain = (...points: Vec[]): Outline => ({ points, radius: 0 });
const isTap = ({ path, reach }: Stroke): boolean => path.every((p) => distance(p, path[0]) < reach / 2);

/** The power of ten that is about as fine as a hand can point, so that numbers stay short in any unit. */
const grain = ({ size }: Sketch): number => 10 ** Math.floor(Math.log10(Math.max(...size) / 200));
const round = (sketch: Sketch, x: number): number => Number(writeNumber(Math.round(x / grain(sketch)) * grain(sketch)));
const snap = (sketch: Sketch, [x, y]: Vec): Vec => [round(sketch, x), round(sketch, y)];

const ballAt = (sketch: Sketch, p: Vec, reach: number): Shape | undefined => shapeAt(sketch.shapes.filter(isBall), p, reach);
const copiesOf = (sketch: Sketch, statement: Statement): Shape[] => sketch.shapes.filter((s) => s.statement === statement);

function handleAt(shapes: readonly Shape[], p: Vec, reach: number): Shape['handles'][number] | undefined {
  return shapes.flatMap((shape) => shape.handles).filter(({ at }) => distance(at, p) <= reach)
    .sort((a, b) => distance(a.at, p) - distance(b.at, p))[0];
}

function arrow(from: Vec, to: Vec, reach: number): Outline[] {
  const back = times(minus(from, to), reach / distance(from, to) || 0);
  const side: Vec = [-back[1] / 2, back[0] / 2];
  return [chain(from, to), chain(plus(plus(to, back), side), to, minus(plus(to, back), side))];
}

const velocityText = (sketch: Sketch, arrow: Vec): string => writePoint(snap(sketch, times(arrow, 1 / arrowTime)));

const ball: Tool = (sketch, stroke) => {
  const [at, tip] = [snap(sketch, stroke.path[0]), stroke.path.at(-1)!];
  const radius = round(sketch, Math.min(...sketch.size) / 30) || grain(sketch);
  const thrown = !isTap(stroke);
  const velocity = thrown ? ` velocity=${velocityText(sketch, minus(tip, at))}` : '';
  return {
    changes: [append(sketch.text, `ball ${writePoint(at)} radius=${radius}${velocity}`)],
    outlines: [{ points: [at], radius }, ...thrown ? arrow(at, tip, stroke.reach) : []],
  };
};

/** Makes a tool that sets a key of a ball from a drag out of its centre. */
function pulling(pull: (sketch: Sketch, target: Shape, tip: Vec, reach: number) => Outcome): Tool {
  return (sketch, stroke) => {
    const target = ballAt(sketch, stroke.path[0], stroke.reach);
    if (!target) return nothing;
    return isTap(stroke) ? pointAt([target]) : pull(sketch, target, stroke.path.at(-1)!, stroke.reach);
  };
}

const velocity = pulling((sketch, { statement, copy, points: [centre] }, tip, reach) => {
  const end = distance(centre, tip) < reach / 2 ? centre : tip;
  // The engine turns the velocity of a turned copy with it.
  const [rotate, each] = ['rotate', 'turn'].map((key) => numberOf(statement, key));
  const written = turn(minus(end, centre), -rotate - each * Math.max(0, copy - 1));
  const rivals = ['speed', 'heading'].flatMap((key) => removeKey(sketch.text, statement, key));
  return {
    changes: [...rivals, setKey(statement, 'velocity', velocityText(sketch, written))], outlines: arrow(centre, end, reach),
  };
});

const size = pulling((sketch, { statement, points: [centre] }, tip) => {
  const radius = round(sketch, distance(centre, tip)) || grain(sketch);
  return {
    changes: [setKey(statement, 'radius', `${radius}`)],
    outlines: copiesOf(sketch, statement).map(({ points }) => ({ points, radius })),
  };
});

/** Makes a tool that draws a line through some of the path. Its ends join points of lines that they are near. */
function drawing(pick: (stroke: Stroke) => Vec[]): Tool {
  return (sketch, stroke) => {
    if (isTap(stroke)) return nothing;
    const points = pick(stroke).map((p, i, { length }) => {
      const joint = i === 0 || i === length - 1 ? handleAt(sketch.shapes, p, stroke.reach / 2) : undefined;
      return joint?.at ?? snap(sketch, p);
    });
    return { changes: [append(sketch.text, `line ${points.map(writePoint).join(' ')}`)], outlines: [chain(...points)] };
  };
}

const line = drawing(({ path }) => [path[0], path.at(-1)!]);
const curve = drawing(({ path, reach }) => simplify(path, reach / 10));

/** Returns a name that no id starts with, so that `repeat` cannot number it into one that is taken. */
function freshName(taken: readonly string[]): string {
  for (let n = 0; ; n++) {
    const name = n.toString(26).replace(/./g, (digit) => String.fromCharCode(97 + parseInt(digit, 26)));
    if (!taken.some((id) => id.replace(/\d+$/, '') === name)) return name;
  }
}

const linking = (keyword: string): Tool => (sketch, stroke) => {
  const places = [stroke.path[0], stroke.path.at(-1)!];
  const balls = places.map((p) => ballAt(sketch, p, stroke.reach / 2));
  const points = places.map((p, i) => balls[i]?.points[0] ?? snap(sketch, p));
  const outlines = [chain(...points), ...balls.flatMap((found) => found ?? [])];
  if (balls[0] === balls[1]) return pointAt(outlines); // one ball, or none

  const changes: Change[] = [];
  const given = new Map<Statement, string>();
  const ends = balls.map((found, i) => {
    if (!found) return writePoint(points[i]);
    const { statement, copy, part: { id } } = found;
    const written = argument(statement, 'id')?.value;
    if (written) return formatId(id);
    if (!given.has(statement)) {
      given.set(statement, freshName([...sketch.statements.flatMap((s) => textOf(s, 'id') ?? []), ...given.values()]));
      changes.push(setKey(statement, 'id', given.get(statement)!));
    }
    return `${given.get(statement)}${copy || ''}`;
  });
  const mass = Math.min(...balls.map((found) => Number(found?.part.mass ?? Infinity)));
  const stiffness = keyword === 'spring' ? ` stiffness=${Number((mass * stiffnessPerMass).toPrecision(2))}` : '';
  return { changes: [...changes, append(sketch.text, `${keyword} from=${ends[0]} to=${ends[1]}${stiffness}`)], outlines };
};

/** Returns the changes that move all of a statement's shapes. */
function moveStatement(sketch: Sketch, { statement, part }: Shape, by: Vec): Change[] {
  const anchors = ['from', 'to'].filter((key) => Array.isArray(part[key]));
  const places = [...anchors, 'pivot', 'about'].flatMap((key): Word | [] => argument(statement, key)?.value ?? []);
  const changes = movePoints([...statement.points, ...places], by);
  if (statement.name !== 'path' || statement.points.length) return changes;
  const origin = plus([0, sketch.yUp ? sketch.size[1] : 0], by);
  return [...changes, { from: statement.keyword.to, to: statement.keyword.to, insert: ` ${writePoint(origin)}` }];
}

/** Returns the shapes that move as one with a shape: its copies, and a body with all its lines. */
function assemblyOf(sketch: Sketch, target: Shape): Shape[] {
  const bodyOf = ({ part }: Shape): unknown => part.type === 'body' ? part.id : part.body;
  const body = bodyOf(target);
  const statements = new Set(sketch.shapes.filter((shape) => body && bodyOf(shape) === body).map((shape) => shape.statement));
  return sketch.shapes.filter(({ statement }) => statement === target.statement || statements.has(statement));
}

const move: Tool = (sketch, stroke) => {
  const { path: [start], reach } = stroke;
  const target = shapeAt(sketch.shapes, start, reach);
  if (!target) return nothing;
  const by: Vec = isTap(stroke) ? [0, 0] : snap(sketch, minus(stroke.path.at(-1)!, start));

  // A small line is all corners, so a corner's reach shrinks to leave some of the line to hold.
  const extent = target.points.reduce((most, p) => Math.max(most, distance(p, target.points[0])), 0);
  // A curve has a point wherever it is held, and to move that alone would only put a kink in it.
  const staysWhole = !stroke.shift && isCurve(target.handles.map(({ at }) => at), 2 * reach);
  const handle = staysWhole ? undefined : handleAt([target], start, Math.min(reach, extent / 4));
  const moving = handle ? copiesOf(sketch, target.statement) : assemblyOf(sketch, target);
  const outlines = moving.flatMap(({ points, radius, handles }) => {
    if (!handle) return { points: points.map((p) => plus(p, by)), radius };
    const { at } = handles.find(({ word }) => word === handle.word)!;
    const grip = { points: [plus(at, by)], radius: reach / 2 };
    return [{ points: points.map((p) => distance(p, at) ? p : plus(p, by)), radius }, grip];
  });
  if (!by[0] && !by[1]) return pointAt(outlines);
  if (handle) return { changes: movePoints([handle.word], by), outlines };
  return { changes: moving.filter(({ copy }) => copy <= 1).flatMap((shape) => moveStatement(sketch, shape, by)), outlines };
};

/** Takes the ids that are going out of a statement's list of trails. */
function forgetTrails(sketch: Sketch, statement: Statement, gone: ReadonlySet<unknown>): Change[] {
  const ids = textOf(statement, 'trail')?.split(',').map((id) => id.trim()) ?? [];
  const kept = ids.filter((id) => !gone.has(id));
  if (kept.length === ids.length) return [];
  return kept.length ? [setKey(statement, 'trail', kept.join(','))] : removeKey(sketch.text, statement, 'trail');
}

// What names an erased shape goes with it, or the text would be left with a mistake.
const erase: Tool = (sketch, { path, reach }) => {
  const doomed = new Set(resample(path, reach).flatMap((p) => shapeAt(sketch.shapes, p, reach)?.statement ?? []));
  const gone = new Set<unknown>();
  for (const { statement, part } of sketch.shapes) { // a part can name only those before it
    if ([part.from, part.to, part.body].some((id) => gone.has(id))) doomed.add(statement);
    if (doomed.has(statement)) gone.add(part.id);
  }
  const outlines = sketch.shapes.filter(({ statement }) => doomed.has(statement));
  for (const { statement, part } of outlines) gone.add(part.id).add(textOf(statement, 'id') ?? part.id);
  const sliders = sketch.statements.filter((statement) => gone.has(textOf(statement, 'of')));
  const trails = sketch.statements.flatMap((statement) => forgetTrails(sketch, statement, gone));
  return { changes: [...removeStatements(sketch.text, [...doomed, ...sliders]), ...trails], outlines };
};

/** By the values of the buttons in playground.html. */
export const tools: Record<string, Tool> = {
  ball, velocity, size, line, curve, move, erase, rod: linking('rod'), rope: linking('rope'), spring: linking('spring'),
};
