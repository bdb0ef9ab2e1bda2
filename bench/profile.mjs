// node profile.mjs scene:n [--from 300] [--steps 300] [--project DIR]
// Where Ballpit's steps spend their time in Chromium. Build with `BALLPIT_DEBUG=1 go run . -build` first.
import { parseArgs } from 'node:util';
import { printTable, startBench } from './jobs.mjs';

const { values: flags, positionals: [spec] } = parseArgs({ allowPositionals: true, options: {
  from: { type: 'string', default: '300' }, steps: { type: 'string', default: '300' }, project: { type: 'string' } } });
const { open, stop } = await startBench(flags.project);
const page = await open(), devtools = await page.context().newCDPSession(page);
const run = (steps) => page.evaluate((n) => { for (let i = 0; i < n; i++) globalThis.sim.step(); }, steps);

await page.evaluate(async (name) => {
  const create = await (await import('/engines.mjs')).loadEngine('ballpit');
  globalThis.sim = await create((await import('/catalogue.mjs')).build(name), { divide: 1 });
}, spec);
await run(flags.from);
await devtools.send('Profiler.enable');
await devtools.send('Profiler.setSamplingInterval', { interval: 250 });
await devtools.send('Profiler.start');
await run(flags.steps);
const { profile } = await devtools.send('Profiler.stop');
await stop();

const msPerSample = (profile.endTime - profile.startTime) / 1000 / profile.samples.length / flags.steps;
const times = new Map([['all', profile.samples.length * msPerSample]]);
for (const { callFrame, hitCount } of profile.nodes) {
  const name = callFrame.functionName.replace(/^.*ballpit_/, '');
  times.set(name, (times.get(name) ?? 0) + hitCount * msPerSample);
}
printTable([spec, 'ms a step'], [...times].toSorted((a, b) => b[1] - a[1]).slice(0, 24));
