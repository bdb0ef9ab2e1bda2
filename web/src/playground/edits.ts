// Changes to scene text that touch as little of it as they can, so its comments and layout stay.
import { formatValue } from '../keys.ts';
import type { Vec } from './geometry.ts';
import { writeShifted } from './numbers.ts';
import { argument, type Span, type Statement, type Word } from './syntax.ts';

/** Its span is in the text as it was before any of the changes that are made with it. */
export interface Change extends Span {
  insert: string;
}

export function applyChanges(text: string, changes: readonly Change[]): string {
  let result = '';
  let at = 0;
  for (const { from, to, insert } of [...changes].sort((a, b) => a.from - b.from)) {
    result += text.slice(at, from) + insert;
    at = to;
  }
  return result + text.slice(at);
}

/** Adds a statement at the end, where it leaves the order and the random numbers of the rest alone. */
export function append(text: string, statement: string): Change {
  const insert = text === '' || text.endsWith('\n') ? `${statement}\n` : `\n${statement}`;
  return { from: text.length, to: text.length, insert };
}

export function setKey(statement: Statement, name: string, value: string): Change {
  const old = argument(statement, name)?.value;
  return old ? { from: old.from, to: old.to, insert: value }
    : { from: statement.to, to: statement.to, insert: ` ${name}=${value}` };
}

export function removeKey(text: string, statement: Statement, name: string): Change[] {
  const found = argument(statement, name);
  if (!found) return [];
  const from = statement.from + text.slice(statement.from, found.key.from).trimEnd().length;
  return [{ from, to: (found.value ?? found.key).to, insert: '' }];
}

export function movePoints(points: readonly Word[], by: Vec): Change[] {
  return points.flatMap(({ numerals }) => numerals.flatMap((numeral, axis) =>
    by[axis] ? { from: numeral.from, to: numeral.to, insert: writeShifted(numeral, by[axis]) } : []));
}

/** Quotes are always right. A plain word reads better without them. */
export const formatId = (id: string): string => /^\p{L}[\p{L}\d_-]*$/u.test(id) ? id : formatValue(id);

// These only tidy up: a rarer kind of space that they leave behind does no harm.
const filler = /[\p{Zs}\t;]/u;

/** Removes statements with their semicolons, and each line that this leaves empty. Comments stay. */
export function removeStatements(text: string, statements: readonly Statement[]): Change[] {
  const runs: Span[] = [];
  for (let { from, to } of [...statements].sort((a, b) => a.from - b.from)) {
    while (filler.test(text.charAt(to))) to++;
    if (runs.at(-1)?.to === from) from = runs.pop()!.from;
    runs.push({ from, to });
  }
  const isEdge = (at: number): boolean => at < 0 || at >= text.length || text[at] === '\n';
  return runs.map(({ from, to }) => {
    if (isEdge(to)) {
      while (filler.test(text.charAt(from - 1))) from--;
      if (isEdge(from - 1) && to < text.length) to++;
    }
    return { from, to, insert: '' };
  });
}
