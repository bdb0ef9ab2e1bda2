// What each tool makes of a stroke of the pointer: changes to the text, and outlines that show them.
import { append, type Change, removeKey, removeStatements, setKey } from './edits.ts';
import { hinge, linking } from './fastening.ts';
import { distance, minus, plus, resample, simplify, times, turn, type Vec } from './geometry.ts';
import * as moving from './moving.ts';
import { writePoint } from './numbers.ts';
import { boxOutline, copiesOf, handleAt, hasPivot, isMatter, type Outline, type Shape, shapeAt, type Sketch, wholeOf } from './sketch.ts';
import { box, boxSize, freehand, polygon } from './solids.ts';
import { chain, grain, isTap, nothing, type Outcome, pointAt, refuse, round, snap, type Stroke, type Tool, usualRadius } from './stroke.ts';
import { isFreeBody, numberOf, type Statement, textOf } from './syntax.ts';

/** Seconds. An arrow reaches as far as its ball goes in this time, as with `show velocity`. */
const arrowTime = 0.3;

function arrow(from: Vec, to: Vec, reach: number): Outline[] {
  const back = times(minus(from, to), reach / distance(from, to) || 0);
  const side: Vec = [-back[1] / 2, back[0] / 2];
  return [chain(from, to), chain(plus(plus(to, back), side), to, minus(plus(to, back), side))];
}

const velocityText = (sketch: Sketch, arrow: Vec): string => writePoint(snap(sketch, times(arrow, 1 / arrowTime)));

const ball: Tool = (sketch, stroke) => {
  const [at, tip] = [snap(sketch, stroke.path[0]), stroke.path.at(-1)!];
  const radius = usualRadius(sketch);
  const thrown = !isTap(stroke);
  const velocity = thrown ? ` velocity=${velocityText(sketch, minus(tip, at))}` : '';
  return {
    changes: [append(sketch.text, `ball ${writePoint(at)} radius=${radius}${velocity}`)],
    outlines: [{ points: [at], radius }, ...thrown ? arrow(at, tip, stroke.reach) : []],
  };
};

/** Makes a tool that sets a key of a ball or a solid from a drag out of its centre. */
function pulling(pull: (sketch: Sketch, target: Shape, tip: Vec, reach: number) => Outcome): Tool {
  return (sketch, stroke) => {
    const target = shapeAt(sketch.shapes.filter(isMatter), stroke.path[0], stroke.reach);
    if (!target) return nothing;
    return isTap(stroke) ? pointAt([target]) : pull(sketch, target, stroke.path.at(-1)!, stroke.reach);
  };
}

const velocity = pulling((sketch, target, tip, reach) => {
  const whole = wholeOf(sketch, target);
  const { statement, copy, centre = tip } = whole;
  if (hasPivot(whole)) return refuse('That is on a body with a pivot. Its motion is set in the text.', target);
  const end = distance(centre, tip) < reach / 2 ? centre : tip;
  // The engine turns the velocity of a turned copy with it.
  const [rotate, each] = ['rotate', 'turn'].map((key) => numberOf(statement, key));
  const written = turn(minus(end, centre), -rotate - each * Math.max(0, copy - 1));
  const rivals = ['speed', 'heading'].flatMap((key) => removeKey(sketch.text, statement, key));
  return {
    changes: [...rivals, setKey(statement, 'velocity', velocityText(sketch, written))], outlines: arrow(centre, end, reach),
  };
});

const size = pulling((sketch, target, tip) => {
  const { statement, part, centre = tip } = target;
  if (part.type === 'box') {
    const sides = boxSize(sketch, times(turn(minus(tip, centre), -Number(part.angle)), 2));
    return {
      changes: [setKey(statement, 'size', writePoint(sides))],
      outlines: copiesOf(sketch, statement).map((copy) => boxOutline(copy.centre!, sides, Number(copy.part.angle))),
    };
  }
  if (part.type !== 'ball') return refuse('Size is for balls and boxes. To reshape a polygon, drag its corners with Move.', target);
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
  const stillUsed = new Set(sketch.shapes.filter(({ statement }) => !doomed.has(statement)).map(({ part }) => part.body));
  const gone = new Set<unknown>();
  for (const { statement, part } of sketch.shapes) { // a part can name only those before it
    const isEmptied = isFreeBody(statement) && !stillUsed.has(part.id);
    if (isEmptied || [part.from, part.to, part.body].some((id) => gone.has(id))) doomed.add(statement);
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
  ball, box, polygon, solid: freehand, line, curve, velocity, size,
  rod: linking('rod'), rope: linking('rope'), spring: linking('spring'), hinge, move: moving.move, turn: moving.turn, erase,
};
