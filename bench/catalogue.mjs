import * as usual from './scenes.mjs';
import * as solids from './solids.mjs';
import * as unlike from './unlike.mjs';

export const hasSolids = (spec) => spec.split(':')[0] in solids;

/** Builds the scene that a spec such as 'pile:10000' names. */
export function build(spec) {
  const [kind, n] = spec.split(':');
  return { ...usual, ...unlike, ...solids }[kind](Number(n));
}
