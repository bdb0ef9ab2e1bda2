// The code that judges every engine in bench/, on states whose answers are known.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { build } from '../../bench/catalogue.mjs';
import { solidQuality } from '../../bench/metrics.mjs';
import { near } from './figures.mjs';

const still = (solid) => ({ angle: 0, vx: 0, vy: 0, ...solid });

test('scenes of solids start with nothing overlapping and nothing lost', () => {
  for (const [spec, count] of [['pyramid:100', 5050], ['rubble:5000', 5000], ['tumbler:2000', 2000]]) {
    const scene = build(spec), { overlapMax, escaped } = solidQuality(scene, scene.solids.map(still), 0);
    assert.deepEqual([scene.solids.length, overlapMax, escaped], [count, 0, 0]);
  }
});

test('overlap is the shortest move that parts two solids', () => {
  const state = [{ x: 100, y: 50 }, { x: 129, y: 60 }, { x: 90, y: 35 - 15 * Math.SQRT2 + 3, angle: Math.PI / 4 }];
  const { overlapMean, overlapMax } = solidQuality(build('pyramid:2'), state.map(still), 0);
  near(overlapMax, 3, 1e-9);
  near(overlapMean, 2, 1e-9);
});

test('a solid is lost if it is outside the drum as that has turned', () => {
  const scene = build('tumbler:1'), inCorner = [still({ x: 11, y: 11 })];
  assert.deepEqual([0, Math.PI / 4 / 0.4].map((seconds) => solidQuality(scene, inCorner, seconds).escaped), [0, 1]);
});
