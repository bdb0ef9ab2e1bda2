// Writes numbers for scene text: alone or in pairs, and each perhaps a range such as 4..6.
import type { Vec } from './geometry.ts';
import type { Numeral } from './syntax.ts';

/** Writes a number without the noise of binary fractions: 0.1 + 0.2 is 0.3. */
export const writeNumber = (x: number): string => String(Number(x.toPrecision(14)));

export const writePoint = (p: Vec): string => p.map(writeNumber).join(',');

// The noise of a sum is relative to its larger term, which matters where the terms nearly cancel.
function writeSum(a: number, b: number): string {
  const decimals = 13 - Math.ceil(Math.log10(Math.max(Math.abs(a), Math.abs(b))));
  return writeNumber(Number((a + b).toFixed(Math.min(100, Math.max(0, decimals)))));
}

/** Writes a number, or both ends of a range, with an amount added. */
export function writeShifted({ low, high }: Numeral, by: number): string {
  return (low === high ? [low] : [low, high]).map((end) => writeSum(end, by)).join('..');
}
