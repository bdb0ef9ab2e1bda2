// node scale.mjs
// Ballpit alone: how time and memory grow from 10,000 balls to 100,000, and what sleeping saves.
import { printTable, startBench } from './jobs.mjs';

const { open, stop } = await startBench();

/** Steps a scene in a fresh page. Gives the mean time of the last `timed` steps, and the wasm's growth. */
async function run(spec, { steps, timed, sleep = false }) {
  console.error(`${spec}${sleep ? ' with sleep' : ''} ...`);
  const page = await open();
  const result = await page.evaluate(async (job) => {
    let memory;
    const instantiate = WebAssembly.instantiateStreaming;
    WebAssembly.instantiateStreaming = async (...args) => {
      const source = await instantiate(...args);
      memory = source.instance.exports.mem;
      return source;
    };
    await (await import('/engines.mjs')).loadEngine('ballpit');
    const { sceneText } = await import('/adapters/ballpit.mjs');
    const scene = (await import('/catalogue.mjs')).build(job.spec), empty = memory.buffer.byteLength;
    const world = await globalThis.Ballpit.createWorld(sceneText(scene) + (job.sleep ? '\nworld sleep=on' : ''));
    world.step(job.steps - job.timed);
    const start = performance.now();
    world.step(job.timed);
    const ms = (performance.now() - start) / job.timed, n = scene.balls.length;
    return { ms, microseconds: 1000 * ms / n, bytes: (memory.buffer.byteLength - empty) / n };
  }, { spec, steps, timed, sleep });
  await page.close();
  return result;
}

try {
  const rows = [];
  for (const [kind, steps] of [['gas', 200], ['wide', 450]]) {
    const small = await run(`${kind}:10000`, { steps, timed: 100 }), large = await run(`${kind}:100000`, { steps, timed: 100 });
    rows.push([kind, small.ms, large.ms, `${(large.microseconds / small.microseconds).toFixed(2)}x`, large.bytes]);
  }
  printTable(['Scene', '10,000: ms', '100,000: ms', 'Time per ball', 'Wasm bytes per ball'], rows);

  const settled = { steps: 1200, timed: 200 };
  const awake = await run('pile:10000', settled), asleep = await run('pile:10000', { ...settled, sleep: true });
  printTable(['Settled', 'Awake ms', 'Asleep ms', 'Cheaper'], [['pile:10000', awake.ms, asleep.ms, `${Math.round(awake.ms / asleep.ms)}x`]]);
} finally {
  await stop();
}
