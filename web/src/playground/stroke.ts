// What a tool is given and what it gives back, and what the tools share.
import type { Change } from './edits.ts';
import { distance, type Vec } from './geometry.ts';
import { writeNumber } from './numbers.ts';
import type { Outline, Sketch } from './sketch.ts';

export interface Stroke {
  /** Where the pointer has been since it went down, in the world. */
  path: Vec[];
  /** How far from a shape still counts as on it. A stroke shorter than half of this is a tap. */
  reach: number;
  /** The Shift key is down. */
  shift?: boolean;
  /** Those of the last outcome. */
  corners?: Vec[];
}

export interface Outcome {
  changes: Change[];
  outlines: Outline[];
  /** Of a shape that takes more strokes to finish. */
  corners?: Vec[];
  /** Why the stroke does not do what it seems meant to. */
  refusal?: string;
}

export type Tool = (sketch: Sketch, stroke: Stroke) => Outcome;

export const nothing: Outcome = { changes: [], outlines: [] };
export const pointAt = (outlines: Outline[]): Outcome => ({ changes: [], outlines });
export const refuse = (refusal: string, ...outlines: Outline[]): Outcome => ({ changes: [], outlines, refusal });
export const chain = (...points: Vec[]): Outline => ({ points, radius: 0 });
/** The sides that a shape has so far, and a dot on the corner that closes it. */
export const unfinished = (corners: Vec[]): Outline[] => corners.length ? [chain(...corners), chain(corners[0])] : [];
export const isTap = ({ path, reach }: Stroke): boolean => path.every((p) => distance(p, path[0]) < reach / 2);

/** The power of ten that is about as fine as a hand can point, so that numbers stay short in any unit. */
export const grain = ({ size }: Sketch): number => 10 ** Math.floor(Math.log10(Math.max(...size) / 200));
export const roundTo = (step: number, x: number): number => Number(writeNumber(Math.round(x / step) * step));
export const round = (sketch: Sketch, x: number): number => roundTo(grain(sketch), x);
export const snap = (sketch: Sketch, [x, y]: Vec): Vec => [round(sketch, x), round(sketch, y)];

/** The radius of a new ball, and half the side of a new box. */
export const usualRadius = (sketch: Sketch): number => round(sketch, Math.min(...sketch.size) / 30) || grain(sketch);
