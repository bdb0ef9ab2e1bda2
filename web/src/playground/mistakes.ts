// Finds all the mistakes in a text. The parser stops at its first, so it is given one statement
// at a time, and then the same statement again without the key that it refused.
import type { SceneError } from '../types.ts';
import type { World } from '../world.ts';
import { argument, blankOut, isFreeBody, type Span, type Statement, textOf, type Word } from './syntax.ts';

export interface Mistake extends Span {
  /** Starts with the line and the column. */
  message: string;
}

/** More than this many are most likely one cause, such as a file that is not a scene. */
export const mostMistakes = 20;

/** Returns the place in a text that the parser means by a line and a column, which counts characters. */
function placeOf(text: string, { line, column }: SceneError): number {
  let at = 0;
  for (let n = 1; n < line && text.includes('\n', at); n++) at = text.indexOf('\n', at) + 1;
  for (let n = 1; n < column && at < text.length; n++) at += text.codePointAt(at)! > 0xffff ? 2 : 1;
  return at;
}

function describe(text: string, span: Span, { message }: Error): Mistake {
  const lines = text.slice(0, span.from).replace(/^\ufeff/, '').split('\n');
  const place = `line ${lines.length}, column ${Array.from(lines.at(-1)!).length + 1}`;
  return { ...span, message: message.replace(/^line \d+, column \d+/, place) };
}

/** For an error in all of a text, such as one that no single statement gives. */
export function wholeMistake(text: string, error: SceneError): Mistake {
  const from = placeOf(text, error);
  return { from, to: Math.min(from + 1, text.length), message: error.message };
}

function refusal(world: World, source: string): SceneError | undefined {
  try {
    world.add(source);
    return undefined;
  } catch (error) {
    return error as SceneError;
  }
}

/** A free body cannot be added without a piece, and its own are still to come. */
function firstPiece(statement: Statement): string {
  const given = (key: string, name = key): string => {
    const value = argument(statement, key)?.value;
    return value ? ` ${name}=${value.text}` : '';
  };
  return isFreeBody(statement) ? `\nball 0,0${given('id', 'body')}${given('repeat')}${given('grid')}` : '';
}

/** Adds what it can of a statement to a world. */
function check(text: string, statement: Statement, world: World): { found: Mistake[]; made: boolean } {
  const { keyword, points, arguments: given } = statement;
  const words = [keyword, ...points, ...given.flatMap(({ key, value }): Word[] => value ? [key, value] : [key])];
  const found: Mistake[] = [];
  // A comma or an equals sign that belongs to no word may trail the statement.
  let source = text.slice(statement.from, statement.to) + /^[\s,=]*[,=]|/.exec(text.slice(statement.to).split('\n', 1)[0])![0];
  for (;;) {
    const error = refusal(world, source + firstPiece(statement));
    if (!error) return { found, made: true };
    if (error.line > source.split('\n').length) return { found, made: false };
    const from = statement.from + placeOf(source, error);
    const word = words.find((w) => w.from <= from && from < w.to);
    const refused = given.find(({ key, value }) => key.from <= from && from < (value ?? key).to);
    // What is wrong with the statement as a whole may be only that a key has been taken out.
    if (refused || !found.length) found.push(describe(text, { from, to: word?.to ?? from + 1 }, error));
    if (!refused || found.length >= mostMistakes) return { found, made: false };
    source = blankOut(source, statement.from, refused);
  }
}

/** `world` is an empty one, to try the statements in. */
export function findMistakes(text: string, statements: readonly Statement[], world: World): Mistake[] {
  const mistakes: Mistake[] = [];
  const missing: string[] = []; // the ids of what could not be made: naming one is no further mistake
  for (const statement of statements) {
    if (mistakes.length >= mostMistakes) break;
    const namesMissing = ['from', 'to', 'body', 'of']
      .some((key) => missing.some((id) => textOf(statement, key)?.replace(/\d+$/, '') === id));
    const { found, made } = namesMissing ? { found: [], made: false } : check(text, statement, world);
    mistakes.push(...found.sort((a, b) => a.from - b.from));
    const id = textOf(statement, 'id');
    if (!made && id) missing.push(id.replace(/\d+$/, ''));
  }
  return mistakes.slice(0, mostMistakes);
}
