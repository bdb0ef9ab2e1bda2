// What can be written at a place in scene text, and what a word there means.
import { formatId } from './edits.ts';
import { argument, type Scan, type Span, type Statement, textOf } from './syntax.ts';

export interface Entry {
  name: string;
  help: string;
}

export interface KeyEntry extends Entry {
  /** The default, as scene text. */
  initial: string;
  /** Whether the key can stand alone. */
  flag: boolean;
  /** The words that its value is made of, if it is made of words. */
  choices: string[];
  /** The statements whose ids it takes, if it takes ids. */
  names: string[];
}

export type Language = (Entry & { keys: KeyEntry[] })[];

export interface Suggestion {
  label: string;
  /** What is written in place of the word. */
  apply: string;
  detail?: string;
  info?: string;
}

/** The span is that of the whole word, which may go on past the cursor. */
export interface Suggestions extends Span {
  options: Suggestion[];
}

const keysOf = (language: Language, name: string): KeyEntry[] => language.find((s) => s.name === name)?.keys ?? [];

/** Of the ids that `repeat` numbers, how many are offered. */
const mostCopies = 20;

function idsFor(key: KeyEntry, statements: readonly Statement[]): Suggestion[] {
  return statements.filter(({ name }) => key.names.includes(name)).flatMap((statement) => {
    const id = textOf(statement, 'id');
    if (!id) return [];
    const copies = argument(statement, 'repeat')?.value?.numerals.reduce((product, { low }) => product * low, 1) ?? 0;
    const numbered = Array.from({ length: Math.min(copies, mostCopies) }, (_, i) => `${id}${i + 1}`);
    return [id, ...numbered].map((label) => ({ label, apply: formatId(label), detail: statement.name }));
  });
}

/** Returns what could take the place of the word at the cursor. */
export function suggest(language: Language, scan: Scan, text: string, cursor: number): Suggestions {
  // With one more letter there is a word to find, also where none has been begun.
  const { statements } = scan(`${text.slice(0, cursor)}x${text.slice(cursor)}`);
  const holds = (span?: Span): boolean => !!span && span.from <= cursor && cursor < span.to;
  const statement = statements.find(holds);
  const here = statement?.arguments.find(({ key, value }) => holds(key) || holds(value));

  if (statement && holds(statement.keyword)) {
    const { from, to } = statement.keyword;
    const space = text[to - 1] === ' ' ? '' : ' ';
    return { from, to: to - 1, options: language.map(({ name, help }) => ({ label: name, apply: name + space, info: help })) };
  }
  if (!statement || !here) return { from: cursor, to: cursor, options: [] };

  const keys = keysOf(language, statement.name);
  if (holds(here.key)) {
    const { from, to } = here.key;
    const hasEquals = /^ *=/.test(text.slice(to - 1));
    const given = new Set(statement.arguments.filter((a) => a !== here).map((a) => a.name));
    const options = keys.filter(({ name }) => !given.has(name)).map(({ name, flag, initial, help }) => ({
      label: name, apply: flag || hasEquals ? name : `${name}=`, detail: flag ? '' : initial, info: help,
    }));
    return { from, to: to - 1, options };
  }

  // Of a list, only the item at the cursor is replaced.
  const { from, to } = here.value!;
  const begun = text.slice(from, cursor).split(',').at(-1)!.trimStart();
  const rest = text.slice(cursor, to - 1).split(',')[0].trimEnd();
  const key = keys.find(({ name }) => name === here.name);
  const options = key ? [...key.choices.map((label) => ({ label, apply: label })), ...idsFor(key, statements)] : [];
  return { from: cursor - begun.length, to: cursor + rest.length, options };
}

/** Returns the help for the keyword or key at a place. */
export function explain(language: Language, statements: readonly Statement[], at: number): (Span & { help: string }) | undefined {
  const holds = ({ from, to }: Span): boolean => from <= at && at <= to;
  const statement = statements.find(holds);
  const entry = language.find(({ name }) => name === statement?.name);
  if (!statement || !entry) return undefined;
  if (holds(statement.keyword)) return { ...statement.keyword, help: entry.help };
  const given = statement.arguments.find(({ key }) => holds(key));
  const key = entry.keys.find(({ name }) => name === given?.name);
  return given && key && { ...given.key, help: key.initial ? `${key.help} (default ${key.initial})` : key.help };
}
