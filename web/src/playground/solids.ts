// The tools that make solids.
import { append } from './edits.ts';
import { distance, minus, plus, simplify, times, type Vec } from './geometry.ts';
import { writePoint } from './numbers.ts';
import { areaOf, closed, findCrossing, largestLoop, lengthOf } from './ring.ts';
import { boxOutline, type Sketch } from './sketch.ts';
import { chain, isTap, type Outcome, refuse, round, snap, type Tool, unfinished, usualRadius } from './stroke.ts';

/** A side is never so short that it could not be seen, so a straight drag makes a plank. */
export function boxSize(sketch: Sketch, [x, y]: Vec): Vec {
  const least = round(sketch, Math.max(...sketch.size) / 200);
  return snap(sketch, [Math.max(Math.abs(x), least), Math.max(Math.abs(y), least)]);
}

export const box: Tool = (sketch, stroke) => {
  const [from, to] = [stroke.path[0], stroke.path.at(isTap(stroke) ? 0 : -1)!].map((p) => snap(sketch, p));
  const centre = times(plus(from, to), 0.5);
  const size = boxSize(sketch, isTap(stroke) ? times([2, 2], usualRadius(sketch)) : minus(to, from));
  return {
    changes: [append(sketch.text, `box ${writePoint(centre)} size=${writePoint(size)}`)], outlines: [boxOutline(centre, size)],
  };
};

/** Twice the area over the length is the width of a strip, and the radius of a disc. */
const isSliver = (ring: Vec[], reach: number): boolean => 2 * areaOf(ring) <= lengthOf(ring) * reach / 5;

function addPolygon(sketch: Sketch, ring: Vec[]): Outcome {
  return { changes: [append(sketch.text, `polygon ${ring.map(writePoint).join(' ')}`)], outlines: [chain(...closed(ring))] };
}

/** Each stroke adds a corner where it ends, until one ends on the first corner or the last. */
export const polygon: Tool = (sketch, stroke) => {
  const { path, reach } = stroke;
  const corners = stroke.corners?.length ? stroke.corners : [snap(sketch, path[0])];
  const tip = snap(sketch, path.at(-1)!);
  const goOn = (ring: Vec[], refusal?: string): Outcome => ({ changes: [], outlines: unfinished(ring), corners: ring, refusal });

  const ends = distance(tip, corners[0]) < reach || distance(tip, corners.at(-1)!) < reach / 2;
  if (!ends) return goOn([...corners, tip]);
  if (corners.length < 3) return goOn(corners, stroke.corners?.length ? 'A polygon needs three corners or more.' : undefined);
  if (findCrossing(corners)) return goOn(corners, 'The outline would cross itself. Undo takes back a corner.');
  if (isSliver(corners, reach)) return goOn(corners, 'That is too thin for a solid. Add a corner, or use Box for a plank.');
  return addPolygon(sketch, corners);
};

/** A hand overshoots where it closes an outline, so the solid is the largest loop that the stroke makes. */
export const freehand: Tool = (sketch, { path, reach }) => {
  const onGrid = (p: Vec): Vec => snap(sketch, p);
  const ring = largestLoop(simplify(path, reach / 10).map(onGrid), onGrid);
  if (isSliver(ring, reach)) return refuse('That is too small or too thin for a solid. Draw round a larger shape.', chain(...path));
  const { changes, outlines } = addPolygon(sketch, ring);
  return { changes, outlines: [...outlines, chain(...path)] };
};
