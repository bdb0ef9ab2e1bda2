// node shipping.mjs [--reps 5]
// What a reader downloads for each engine, and the time from asking for it to a first frame of
// 100 balls. The files come from loopback into an empty cache, so the time leaves out the network.
import { parseArgs } from 'node:util';
import { brotliCompressSync, gzipSync } from 'node:zlib';
import { printTable, startBench } from './jobs.mjs';
import { quantile } from './metrics.mjs';

const { values: flags } = parseArgs({ options: { reps: { type: 'string', default: '5' } } });
const engines = ['ballpit', 'ballpit-loader', 'box2d3', 'rapier-simd', 'rapier-0.21', 'matter'];

async function firstFrame(engine) {
  const [{ loadEngine }, { pile }, { profiles }] = await Promise.all(
    ['/engines.mjs', '/scenes.mjs', '/profiles.mjs'].map((path) => import(path)));
  const scene = pile(100), context = document.body.appendChild(document.createElement('canvas')).getContext('2d');
  const start = performance.now();
  const sim = await (await loadEngine(engine))(scene, profiles.default);
  sim.step();
  for (const [i, { x, y }] of sim.read().entries()) {
    context.beginPath();
    context.arc(x, y, scene.balls[i].r, 0, 2 * Math.PI);
    context.fill();
  }
  await new Promise(requestAnimationFrame);
  return performance.now() - start;
}

const { open, stop, version } = await startBench();
const results = engines.map((engine) => ({ engine, times: [], files: new Map() }));
try {
  for (let rep = 0; rep < flags.reps; rep++) {
    for (const { engine, times, files } of results) {
      const page = await open(), urls = [];
      page.on('request', (request) => urls.push(request.url()));
      times.push(await page.evaluate(firstFrame, engine));
      await page.close();
      for (const url of urls.filter((u) => /^http.*\/(node_modules|project)\//.test(u) && !files.has(u))) {
        files.set(url, Buffer.from(await (await fetch(url)).arrayBuffer()));
      }
    }
  }
} finally {
  await stop();
}

const kilobytes = (files, pack) =>
  String(Math.round([...files.values()].reduce((sum, data) => sum + pack(data).length, 0) / 1000));
console.log(`Chromium ${version}, median of ${flags.reps}.\n`);
printTable(['Engine', 'Files', 'gzip KB', 'Brotli KB', 'First frame ms'], results.map(({ engine, times, files }) =>
  [engine, files.size, kilobytes(files, gzipSync), kilobytes(files, brotliCompressSync), quantile(times, 0.5)]));
