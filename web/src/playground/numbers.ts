// Numbers as scene text has them: alone or in pairs, and each perhaps a range such as 4..6.
import type { Vec } from './geometry.ts';
import { dashes } from './syntax.ts';

const dash = new RegExp(`[${dashes}]`, 'g');
const numeral = new RegExp(`[-+${dashes}]?[\\d.]+(?:e[-+${dashes}]?\\d+)?`, 'i');

function read(text: string): number {
  const number = parseFloat(text.replace(dash, '-'));
  return /deg|°/i.test(text) ? number * Math.PI / 180 : number;
}

/** Reads a number or an angle. A range counts as its middle. */
export function readNumber(text: string): number {
  const [low, high = low] = text.split('..').map(read);
  return (low + high) / 2;
}

/** Writes a number without the noise of binary fractions: 0.1 + 0.2 is 0.3. */
export const writeNumber = (x: number): string => String(Number(x.toPrecision(14)));

export const writePoint = (p: Vec): string => p.map(writeNumber).join(',');

/** Moves a point as it is written, keeping its ranges, spaces and quotes. */
export function shiftPoint(text: string, by: Vec): string {
  // The noise of a sum is relative to its larger term, which matters where the terms nearly cancel.
  const add = (a: number, b: number): string => {
    const decimals = 13 - Math.ceil(Math.log10(Math.max(Math.abs(a), Math.abs(b))));
    return writeNumber(Number((a + b).toFixed(Math.min(100, Math.max(0, decimals)))));
  };
  const shift = (part: string, axis: number): string => by[axis]
    ? part.split('..').map((end) => end.replace(numeral, (x) => add(read(x), by[axis]))).join('..')
    : part;
  return text.split(',').map(shift).join(',');
}
