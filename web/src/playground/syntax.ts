// Where the parts of scene text are, for colouring and editing it. The tokens, and what their
// numbers come to, are those of the parser in physics/scene; this only groups them.
import type { Vec } from './geometry.ts';

/** A stretch of the text, in UTF-16 units. */
export interface Span {
  from: number;
  to: number;
}

/** A number, whose ends are equal, or a range. Angles are in radians. */
export interface Numeral extends Span {
  low: number;
  high: number;
}

export interface Word extends Span {
  /** As it is written. */
  text: string;
  /** Of a value that is text: without its quotes and escapes. */
  meaning: string;
  /** Of a point, or a value that is one or two valid numbers. */
  numerals: Numeral[];
}

export interface Argument {
  /** In lower case. */
  name: string;
  key: Word;
  value?: Word;
}

export interface Statement extends Span {
  /** In lower case. */
  name: string;
  keyword: Word;
  points: Word[];
  arguments: Argument[];
}

export interface Syntax {
  statements: Statement[];
  comments: Word[];
}

/** The function `tokens` in web/playground. */
export type Tokenize = (text: string) => [numbers: Uint8Array, meanings: string];

/** It goes on past a mistake. */
export type Scan = (text: string) => Syntax;

/** In the order of scene.TokenKind. */
const kinds = ['comment', 'keyword', 'point', 'key', 'value', 'number'] as const;
const numbersPerToken = 5;

export const scanner = (tokenize: Tokenize): Scan => (text) => {
  const [bytes, lines] = tokenize(text);
  const [numbers, meanings] = [new Float64Array(bytes.buffer), lines.split('\n')];
  const { statements, comments }: Syntax = { statements: [], comments: [] };
  let word!: Word;
  for (let at = 0; at < numbers.length; at += numbersPerToken) {
    const [kind, from, to] = [kinds[numbers[at]], numbers[at + 1], numbers[at + 2]];
    if (kind === 'number') {
      word.numerals.push({ from, to, low: numbers[at + 3], high: numbers[at + 4] });
      continue;
    }
    word = { from, to, text: text.slice(from, to), meaning: meanings[at / numbersPerToken], numerals: [] };
    if (kind === 'comment') comments.push(word);
    else if (kind === 'keyword') statements.push({ name: word.text.toLowerCase(), keyword: word, points: [], arguments: [], from, to });
    else extend(statements.at(-1)!, kind, word);
  }
  return { statements, comments };
};

/** The engine may not have started, or have run out of memory. The text can then be edited without its help. */
export const forgiving = (scan: Scan): Scan => (text) => {
  try {
    return scan(text);
  } catch {
    return { statements: [], comments: [] };
  }
};

function extend(statement: Statement, kind: 'point' | 'key' | 'value', word: Word): void {
  const last = statement.arguments.at(-1);
  statement.to = word.to;
  if (kind === 'key') statement.arguments.push({ name: word.text.toLowerCase(), key: word });
  else if (kind === 'value') last!.value = word;
  else statement.points.push(word);
}

export function argument(statement: Statement, name: string): Argument | undefined {
  return statement.arguments.find((a) => a.name === name);
}

/** Returns what a key that takes text has been given. */
export function textOf(statement: Statement, name: string): string | undefined {
  return argument(statement, name)?.value?.meaning;
}

const middleOf = (numeral?: Numeral): number => numeral ? (numeral.low + numeral.high) / 2 : 0;

/** Returns the number that a key has been given, or 0. A range counts as its middle. */
export const numberOf = (statement: Statement, name: string): number => middleOf(argument(statement, name)?.value?.numerals[0]);

export const vecOf = ({ numerals: [x, y] }: Word): Vec => [middleOf(x), middleOf(y)];

/** Whether a flag has been given, and not as off. */
export function isOn(statement: Statement, name: string): boolean {
  const given = argument(statement, name);
  return !!given && !/off|false/i.test(given.value?.text ?? '');
}

export const isFreeBody = (statement: Statement): boolean => statement.name === 'body' && isOn(statement, 'free');

/** Returns the text of a statement with spaces in place of the arguments that are not kept. */
export function restate(text: string, { from, to, arguments: given }: Statement, keeps: (name: string) => boolean): string {
  return given.filter(({ name }) => !keeps(name)).reduce((source, a) => blankOut(source, from, a), text.slice(from, to));
}

/** Puts spaces in place of an argument, in a stretch of the text that starts at `from`. */
export function blankOut(source: string, from: number, { key, value }: Argument): string {
  const [start, end] = [key.from - from, (value ?? key).to - from];
  return source.slice(0, start) + ' '.repeat(end - start) + source.slice(end);
}
