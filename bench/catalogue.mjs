import * as usual from './scenes.mjs';
import * as unlike from './unlike.mjs';

/** Builds the scene that a spec such as 'pile:10000' names. */
export function build(spec) {
  const [kind, n] = spec.split(':');
  return { ...usual, ...unlike }[kind](Number(n));
}
