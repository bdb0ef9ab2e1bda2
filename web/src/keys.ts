// Between objects of keys and the values of scene text.
import type { Keys, Value } from './types.ts';

// A string goes in quotes, with its own quotes escaped, so that it can only ever be one value.
export function formatValue(value: unknown): string {
  const list = Array.isArray(value) ? value : [value];
  const text = list.map(String).join(', ');
  if (!list.length) return 'none';
  return list.every((item) => typeof item === 'number') ? text : `"${text.replace(/[\\"“”„«»″]/g, '\\$&')}"`;
}

export function formatKeys(given: Keys | string): string {
  if (typeof given === 'string') return given;
  const { at, points = at ? [at] : [], ...keys } = given;
  let text = points.map((point) => `at=${formatValue(point)}`).join(' ');
  for (const [key, value] of Object.entries(keys)) {
    if (value !== undefined) text += ` ${key}=${formatValue(value)}`;
  }
  return text;
}

/** Reads a value of one of the types that table.describe in web/jsapi writes. */
export function readValue(type: string, text: string): Value {
  if (type === 'flag') return text === 'on';
  if (type === 'words') return text === 'none' ? [] : text.split(',');
  if (type === 'text' || text.includes('..')) return text;
  const numbers = text.split(',').map(Number);
  return type === 'angles' || numbers.length > 1 ? numbers : numbers[0];
}
