// Finds where the parts of scene text are, for colouring and editing it. What they mean, and
// whether they are right, is for the parser in physics/scene to say: this never fails.

/** A stretch of the text, in UTF-16 units. */
export interface Span {
  from: number;
  to: number;
}

export interface Word extends Span {
  text: string;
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

// The classes of character in physics/scene/scan.go.
export const spaces = ' \t\u00a0\u2000-\u200b\u202f\u205f\u2060\u3000\ufeff';
export const lineEnds = '\n\r\f\v\u0085\u2028\u2029';
export const dashes = '−–—‐‑‒﹣－';
const quotes = ['"“”„«»″', "'‘’‚′"];

const gap = `[${spaces}]*`;
const letter = `[^${spaces}${lineEnds};=,]`;
const glued = `[^${spaces}${lineEnds};]`;
const list = `${letter}+(?:${gap},${gap}(?!#)${letter}+(?!${letter}|${gap}=))*${glued}*`;
const inQuotes = `\\\\[^${lineEnds}]?|[^${lineEnds}\\\\]`;
// A quote closes at the end of a word. One that is left open takes the rest of its line.
const quoted = quotes.map((q) => `[${q}](?:${inQuotes})*?(?:[${q}](?!${glued})|(?![^${lineEnds}]))`);

const sticky = (source: string): RegExp => new RegExp(source, 'y');
const patterns = {
  filler: sticky(`[${spaces}=,]+`),
  end: sticky(`[${lineEnds};]`),
  comment: sticky(`#[^${lineEnds}]*`),
  point: sticky(`(?=[-+.\\d${dashes}])${list}`),
  word: sticky(`${letter}+`),
  equals: sticky(`${gap}=${gap}`),
  value: sticky([...quoted, list].join('|')),
};

export function scan(text: string): { statements: Statement[]; comments: Word[] } {
  const statements: Statement[] = [];
  const comments: Word[] = [];
  let at = 0;

  function take(pattern: RegExp): Word | undefined {
    pattern.lastIndex = at;
    const match = pattern.exec(text);
    return match ? { text: match[0], from: at, to: at = pattern.lastIndex } : undefined;
  }

  function readArgument(statement: Statement): void {
    const point = take(patterns.point);
    if (point) return void statement.points.push(point);
    const key = take(patterns.word)!;
    const name = key.text.toLowerCase();
    const value = take(patterns.equals) && take(patterns.value);
    if (name === 'at' && value) statement.points.push(value);
    else statement.arguments.push({ name, key, value });
  }

  for (let open: Statement | undefined; at < text.length;) {
    if (take(patterns.filler)) continue;
    const comment = take(patterns.comment);
    if (comment) {
      comments.push(comment);
    } else if (take(patterns.end)) {
      open = undefined;
    } else if (open) {
      readArgument(open);
      open.to = at;
    } else {
      const keyword = take(patterns.word)!;
      open = { name: keyword.text.toLowerCase(), keyword, points: [], arguments: [], from: keyword.from, to: at };
      statements.push(open);
    }
  }
  return { statements, comments };
}

export function argument(statement: Statement, name: string): Argument | undefined {
  return statement.arguments.find((a) => a.name === name);
}

/** Returns a value without its quotes. */
function unquote({ text }: Word): string {
  return quotes.join('').includes(text[0]) ? text.slice(1, -1).replace(/\\(["'\\])/g, '$1') : text;
}

/** Returns the value of a key, or `on` for a flag that stands alone. */
export function valueOf(statement: Statement, name: string): string | undefined {
  const found = argument(statement, name);
  return found && (found.value ? unquote(found.value) : 'on');
}

/** Returns the word that the parser means by a line and a column, which counts characters. */
export function wordAt(text: string, line: number, column: number): Span {
  const lineEnd = new RegExp(`\r\n|[${lineEnds}]`, 'g');
  let from = text.startsWith('\ufeff') ? 1 : 0;
  for (let n = 1; n < line && lineEnd.test(text); n++) from = lineEnd.lastIndex;
  for (let n = 1; n < column && from < text.length; n++) from += text.codePointAt(from)! > 0xffff ? 2 : 1;
  const word = sticky(`${glued}[^${spaces}${lineEnds};=]*`);
  word.lastIndex = from;
  return { from, to: word.test(text) ? word.lastIndex : from };
}
