// The tools that fasten things: links and hinges.
import { append, type Change, formatId, setKey } from './edits.ts';
import { distance, type Vec } from './geometry.ts';
import { writePoint } from './numbers.ts';
import { hasPivot, isMatter, type Shape, shapeAt, shapesAt, type Sketch, wholeOf } from './sketch.ts';
import { chain, grain, pointAt, refuse, roundTo, snap, type Tool } from './stroke.ts';
import { argument, isOn, type Statement, textOf } from './syntax.ts';

/** Per second squared. A new spring swings its lighter ball to and fro in 2π/√20 = 1.4 s, in any units. */
const stiffnessPerMass = 20;

/** Returns a name that no id starts with, so that `repeat` cannot number it into one that is taken. */
function freshName(taken: readonly string[]): string {
  for (let n = 0; ; n++) {
    const name = n.toString(26).replace(/./g, (digit) => String.fromCharCode(97 + parseInt(digit, 26)));
    if (!taken.some((id) => id.replace(/\d+$/, '') === name)) return name;
  }
}

/** Returns the ids of some shapes as scene text, and the changes that give one to each that has none. */
function name(sketch: Sketch, shapes: readonly (Shape | undefined)[]): { ids: (string | undefined)[]; changes: Change[] } {
  const given = new Map<Statement, string>();
  const ids = shapes.map((shape) => {
    if (!shape) return undefined;
    const { statement, copy, part: { id } } = shape;
    if (argument(statement, 'id')?.value) return formatId(id);
    if (!given.has(statement)) given.set(statement, freshName([...sketch.statements.flatMap((s) => textOf(s, 'id') ?? []), ...given.values()]));
    return `${given.get(statement)}${copy || ''}`;
  });
  return { ids, changes: [...given].map(([statement, id]) => setKey(statement, 'id', id)) };
}

/** The engine fastens nothing to a body with inertia. */
function holdable({ shapes }: Sketch): Shape[] {
  const barred = new Set<unknown>(shapes.filter((shape) => hasPivot(shape) && shape.part.inertia).map(({ part }) => part.id));
  return shapes.filter((shape) => isMatter(shape) && !barred.has(shape.part.body ?? shape.part.id));
}

export const linking = (keyword: string): Tool => (sketch, { path, reach }) => {
  const ends = [path[0], path.at(-1)!].map((p) => {
    const pressed = shapeAt(holdable(sketch), p, reach / 2);
    const whole = pressed && wholeOf(sketch, pressed);
    const isCentred = whole && (whole.part.type === 'ball' || distance(p, whole.centre!) < reach);
    return { pressed, whole, isCentred, at: isCentred ? whole.centre! : snap(sketch, p) };
  });
  const [from, to] = ends;
  const outlines = [chain(from.at, to.at), ...ends.flatMap(({ pressed }) => pressed ?? [])];
  if (from.whole?.part === to.whole?.part || distance(from.at, to.at) < grain(sketch)) return pointAt(outlines); // one thing, or none

  const { ids, changes } = name(sketch, [from.whole, to.whole]);
  const [first, second] = ends.map(({ at }, i) => ids[i] ?? writePoint(at));
  const places = ends.map(({ whole, isCentred, at }, i) => whole && !isCentred ? ` ${i ? 'end' : 'start'}=${writePoint(at)}` : '');
  const masses = ends.flatMap(({ whole }) => Number(whole?.part.mass) || []);
  const mass = masses.length ? Math.min(...masses) : 1; // a body on a pivot has none
  const stiffness = keyword === 'spring' ? ` stiffness=${Number((mass * stiffnessPerMass).toPrecision(2))}` : '';
  return { changes: [...changes, append(sketch.text, `${keyword} from=${first} to=${second}${places.join('')}${stiffness}`)], outlines };
};

const isLoose = (shape: Shape): boolean => !isOn(shape.statement, 'fixed') && !hasPivot(shape);

/** A wheel that is hinged a little off its centre would wobble. */
function pivotNear(sketch: Sketch, p: Vec, shapes: readonly Shape[], reach: number): Vec {
  const centre = shapes.map((shape) => shape.centre!).find((at) => distance(at, p) < reach / 2);
  return centre ? [roundTo(grain(sketch) / 1e6, centre[0]), roundTo(grain(sketch) / 1e6, centre[1])] : snap(sketch, p);
}

/** The hinge is where the stroke starts. It joins the two things on top there, or one with that where the stroke ends. */
export const hinge: Tool = (sketch, { path, reach }) => {
  const [here, there] = [path[0], path.at(-1)!].map((p) => shapesAt(holdable(sketch), p, reach / 2));
  const pressed = [...here.slice(0, 1), ...there, ...here];
  const partOf = (shape: Shape): unknown => wholeOf(sketch, shape).part;
  const pair = [pressed[0], pressed.find((shape) => partOf(shape) !== partOf(pressed[0]))].flatMap((shape) => shape ?? []);
  const wholes = pair.map((shape) => wholeOf(sketch, shape));
  if (!wholes.length) return refuse('A hinge needs a ball or a solid to hold. Click on one.');
  if (!isLoose(wholes[0])) wholes.reverse();
  if (!isLoose(wholes[0])) return refuse('A hinge needs something that is loose, and that is fixed or has a pivot.', ...pair);

  const at = pivotNear(sketch, path[0], wholes, reach);
  const { ids: [from, to], changes } = name(sketch, wholes);
  const statement = `hinge ${writePoint(at)} from=${from}${to ? ` to=${to}` : ''}`;
  return { changes: [...changes, append(sketch.text, statement)], outlines: [chain(at), ...pair] };
};
