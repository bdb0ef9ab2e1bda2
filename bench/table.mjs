// node table.mjs [scene:n,...] [--reps 3] [--budget 30] [--edits scene:n,...]
// Ballpit beside Box2D v3 SIMD, with solids also beside Rapier, and its API beside the others'.
// Each figure is a median over the repeats.
import { parseArgs } from 'node:util';
import { hasSolids } from './catalogue.mjs';
import { printTable, startBench } from './jobs.mjs';
import { quantile } from './metrics.mjs';

const scenes = [
  'pile:100,gas:100,pile:1000,gas:1000,pile:10000,gas:10000,mixer:5000',
  'shuffled:10000,slippery:3000,tower:3000,boulders:5000,plinko:3000,bowl:3000,cooling:5000,liquid:5000,sparse:5000',
  'pyramid:100,rubble:5000,tumbler:2000',
].join();

const { values: flags, positionals: [specs = scenes] } = parseArgs({ allowPositionals: true, options: {
  reps: { type: 'string', default: '3' }, budget: { type: 'string', default: '30' },
  edits: { type: 'string', default: 'gas:10000,bulk:gas:10000' } } });
const { ofBalls = [], ofSolids = [] } = Object.groupBy(specs.split(','), (spec) => hasSolids(spec) ? 'ofSolids' : 'ofBalls');
const { job, stop, version } = await startBench();

/** Lets the engines take turns, and gives each one's medians. */
async function medians(mode, engines, spec) {
  console.error(`${mode} ${spec} ...`);
  const runs = engines.map(() => []);
  for (let rep = 0; rep < flags.reps; rep++) {
    for (const [i, engine] of engines.entries()) {
      const result = await job(mode, engine, spec, 1000 * flags.budget);
      if (result.error) throw new Error(`${engine} on ${spec}: ${result.error}`);
      runs[i].push(result);
    }
  }
  return runs.map((all) => Object.fromEntries(Object.keys(all[0]).map((key) => [key, quantile(all.map((r) => r[key]), 0.5)])));
}

const ratio = (theirs, ours) => `${(theirs / ours).toFixed(1)}x`;
const both = (results, format) => results.map(format).join(' / ');

try {
  const rows = [];
  for (const spec of ofBalls) {
    const pair = await medians('speed', ['ballpit', 'box2d3'], spec), [ours, theirs] = pair;
    rows.push([
      spec, ours.mean, theirs.mean, ratio(theirs.mean, ours.mean),
      both(pair, (r) => r.slowest.toPrecision(3)),
      both(pair, (r) => r.overlapMean.toFixed(1)), both(pair, (r) => r.overlapMax.toFixed(0)),
      both(pair, (r) => r.energy === undefined ? '-' : Math.abs(r.energy - 1).toExponential(0)),
      both(pair, (r) => r.escaped),
    ]);
  }
  console.log(`\nChromium ${version}, one thread, sleeping off. Pairs are Ballpit / Box2D v3 SIMD.\n`);
  if (rows.length) printTable(['Scene', 'Ballpit ms', 'Box2D ms', 'Speed', 'Slowest 1% ms', 'Mean overlap %', 'Max overlap %',
    'Energy error', 'Escaped'], rows);

  for (const spec of ofSolids) {
    const engines = ['ballpit', 'box2d3', 'rapier-simd', 'rapier-0.21'], results = await medians('speed', engines, spec);
    printTable([spec, 'ms', "Ballpit's speed", 'Slowest 1% ms', 'Mean overlap px', 'Max overlap px', 'Lost', 'Mean px/s', 'Steps'],
      results.map((r, i) => [engines[i], r.mean, ratio(r.mean, results[0].mean), r.slowest, r.overlapMean, r.overlapMax,
        `${r.escaped}`, r.speed, r.steps]));
  }

  const all = ['ballpit', 'box2d3', 'rapier-simd', 'rapier-0.21', 'matter', 'planck'], smallest = [];
  for (const spec of ofBalls.filter((name) => name.endsWith(':100'))) {
    smallest.push([spec, ...(await medians('speed', all, spec)).map((r) => r.mean)]);
  }
  if (smallest.length) printTable(['ms a step', ...all], smallest);

  for (const spec of flags.edits.split(',').filter(Boolean)) {
    const engines = ['ballpit', 'box2d3', 'rapier-simd', 'matter'];
    const results = await medians('edits', engines, spec), [ours, ...others] = results;
    const work = { load: 'Load', positions: 'Read positions', churn: 'Add and remove 100', churnAndStep: 'The same, and step' };
    printTable([`${spec}, ms`, ...engines, 'Against the best'], Object.entries(work).map(([key, name]) =>
      [name, ...results.map((r) => r[key]), ratio(Math.min(...others.map((r) => r[key])), ours[key])]));
  }
} finally {
  await stop();
}
