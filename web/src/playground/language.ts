// What can be written at a place in scene text, and what a word there means.
import { scan, type Span } from './syntax.ts';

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
}

export type Language = (Entry & { keys: KeyEntry[] })[];

export interface Suggestion {
  label: string;
  /** What is written in place of the word being typed. */
  apply: string;
  detail?: string;
  info?: string;
}

const keysOf = (language: Language, name: string): KeyEntry[] => language.find((s) => s.name === name)?.keys ?? [];

/** Returns what could finish the word that `before`, the start of a line, ends in. */
export function suggest(language: Language, before: string): { from: number; options: Suggestion[] } {
  // With one more letter there is a word to find, also where none has been begun.
  const statement = scan(`${before}x`).statements.at(-1);
  const end = before.length + 1;
  const last = statement?.arguments.at(-1);
  if (statement?.keyword.to === end) {
    const options = language.map(({ name, help }) => ({ label: name, apply: `${name} `, info: help }));
    return { from: statement.from, options };
  }
  if (statement && last?.key.to === end) {
    const given = new Set(statement.arguments.slice(0, -1).map((a) => a.name));
    const options = keysOf(language, statement.name).filter((key) => !given.has(key.name)).map((key) => ({
      label: key.name, apply: key.flag ? key.name : `${key.name}=`, detail: key.flag ? '' : key.initial, info: key.help,
    }));
    return { from: last.key.from, options };
  }
  if (statement && last?.value?.to === end) {
    const choices = keysOf(language, statement.name).find((key) => key.name === last.name)?.choices ?? [];
    const begun = last.value.text.split(',').at(-1)!.trimStart();
    return { from: end - begun.length, options: choices.map((label) => ({ label, apply: label })) };
  }
  return { from: before.length, options: [] };
}

/** Returns the help for the keyword or key at a place in a line. */
export function explain(language: Language, line: string, at: number): (Span & { help: string }) | undefined {
  const holds = ({ from, to }: Span): boolean => from <= at && at <= to;
  const statement = scan(line).statements.find(holds);
  const entry = language.find(({ name }) => name === statement?.name);
  if (!statement || !entry) return undefined;
  if (holds(statement.keyword)) return { ...statement.keyword, help: entry.help };
  const given = statement.arguments.find(({ key }) => holds(key));
  const key = entry.keys.find(({ name }) => name === given?.name);
  return given && key && { ...given.key, help: key.initial ? `${key.help} (default ${key.initial})` : key.help };
}
