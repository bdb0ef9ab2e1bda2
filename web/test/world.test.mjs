// The headless API, through the ES module in Node.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { createWorld } from '../dist/ballpit.mjs';

const near = (got, want) => assert.ok(Math.abs(got - want) < 1e-9, `${got} is not ${want}`);
const twoDiscs = `world gravity=0 restitution=1
  ball 150,225 id=m1 radius=30 mass=1 velocity=120,0
  ball 550,225 id=m2 radius=20 mass=0.5 velocity=-80,0`;

test('two discs exchange momentum as in the textbook', async () => {
  const world = await createWorld(twoDiscs);
  world.step(119);
  world.step();
  near(world.time, 2);
  near(world.ball('m1').vx, -40 / 3);
  near(world.ball('m2').vx, 560 / 3);
  const { kinetic, momentum, collisions } = world.totals();
  near(kinetic, 8800);
  near(momentum[0], 80);
  assert.equal(collisions, 1);
});

test('balls and positions are copies, in the order of creation', async () => {
  const world = await createWorld('ball 1,2 id=a velocity=3,4 angle=0.5 spin=6 radius=7 mass=8; ball 90,10 id=b');
  const positions = world.positions();
  assert.deepEqual(world.balls()[0], { id: 'a', x: 1, y: 2, vx: 3, vy: 4, angle: 0.5, spin: 6, radius: 7, mass: 8 });
  world.remove('a');
  const [added] = world.add('ball 200,20');
  assert.deepEqual(world.balls().map((b) => [b.id, b.x]), [['b', 90], [added, 200]]);
  assert.deepEqual(world.positions(), Float64Array.of(90, 10, 200, 20));
  assert.deepEqual(positions, Float64Array.of(1, 2, 90, 10));
});

test('the ids in balls() follow balls that fall out', async () => {
  const world = await createWorld('world outside=remove; ball 50,440 id=a; ball 300,50 id=b fixed');
  assert.equal(world.balls().length, 2);
  world.step(120);
  assert.deepEqual(world.balls().map((b) => b.id), ['b']);
});

test('an empty world has empty lists', async () => {
  const world = await createWorld();
  world.remove([]);
  assert.deepEqual([world.balls(), world.positions().length, world.add('# nothing')], [[], 0, []]);
});

test('an object of keys means what the same keys mean in text', async () => {
  const [fromObjects, fromText] = [await createWorld(), await createWorld(`
    world gravity=9.0,81 walls=left,right
    line 0,0 9,0 9,9 closed spin=30deg
    ball 1e-7,2 radius=4..6 velocity=0,-100 color=#4af label="a b" id=x`)];
  fromObjects.set('world', { gravity: [9, 81], walls: ['left', 'right'] });
  fromObjects.add('line', { points: [[0, 0], [9, 0], [9, 9]], closed: true, spin: '30deg' });
  fromObjects.add('ball', { at: [5, 5], radius: '4..6', fixed: false, color: '#4af', label: 'a b', id: 'x', mass: undefined });
  fromObjects.set('x', { at: [1e-7, 2], velocity: [0, -100] });
  assert.equal(fromObjects.toString(), fromText.toString());
});

test('a string given for a key stays one value', async () => {
  const world = await createWorld();
  const ids = ['"; ball 9,9 label="', 'a” ; ball 9,9 #', 'back\\', 'x mass=5', '球 😀'];
  for (const id of ids) world.add('ball', { at: [0, 0], id });
  assert.throws(() => world.add('ball', { at: [0, 0], label: 'a\nball 9,9' }));
  assert.throws(() => world.add('ball', { at: [0, 0], radius: '5; ball 9,9' }));
  assert.deepEqual(world.balls().map((b) => b.id), ids);
  assert.deepEqual((await createWorld(world.toString())).balls(), world.balls());
});

test('a bad scene rejects with its place', async () => {
  await assert.rejects(createWorld('world\nball 1,2 raduis=3'), { line: 2, column: 10, message: /did you mean radius/ });
  await assert.rejects(createWorld(' '.repeat(2 ** 28)), /at most 64 MB/);
  await assert.rejects(createWorld(null), /must be a string/);
});

test('a bad call throws and changes nothing', async () => {
  const world = await createWorld(`${twoDiscs}; line 0,0 9,0 id=floor`);
  const before = [world.hash(), world.toString()];
  for (const [call, message] of [
    [() => world.add('ball 1,1; ball 2,2 mass=0'), /column 25: mass must be positive/],
    [() => world.add('ball', { at: [NaN, 0] }), /^at needs a finite number/],
    [() => world.add('ball', { at: [null, 0] }), /^at needs a finite number/],
    [() => world.add('ball', { radius: 5 }), /takes one point/],
    [() => world.add(5), /unknown statement "5"/],
    [() => world.add(' '.repeat(2 ** 26 + 1)), /at most 64 MB/],
    [() => world.add(' '.repeat(2 ** 28)), /at most 64 MB/],
    [() => world.set('m1', { radius: 5, velocity: [Infinity, 0] }), /^velocity needs a finite number/],
    [() => world.set('m1', { velocty: [0, 0] }), /did you mean velocity/],
    [() => world.set('m3', { radius: 5 }), /no shape has the id "m3"/],
    [() => world.remove(['m1', 'm3']), /no shape has the id "m3"/],
    [() => world.ball('floor'), /not a ball/],
    ...[-1, 0.5, NaN, Infinity, '2', null].map((n) => [() => world.step(n), /whole number/]),
  ]) assert.throws(call, { message });
  assert.deepEqual([world.hash(), world.toString()], before);
});

test('worlds are apart, and a disposed one says so', async () => {
  const [a, b] = await Promise.all([createWorld(twoDiscs), createWorld(twoDiscs)]);
  a.step(10);
  assert.notEqual(a.hash(), b.hash());
  b.step(10);
  assert.equal(a.hash(), b.hash());
  a.dispose();
  a.dispose();
  assert.throws(() => a.step(), /disposed/);
  assert.equal(b.balls().length, 2);
});

test('a long run of calls, through many of Go\'s collections, gives every reply in full', async () => {
  const world = await createWorld('world gravity=0; ball 0,100 radius=1 repeat=50,20 every=5,5');
  const still = world.toString();
  for (let round = 0; round < 60; round++) {
    const ids = Array.from({ length: 100 }, (_, i) => world.add('ball', { at: [5 * i, 0], radius: 1, id: `b${i}` })[0]);
    world.step();
    assert.equal(world.balls().at(-1).id, 'b99');
    for (const id of ids) world.remove(id);
    assert.equal(world.toString(), still);
    if (round % 10 === 0) (await createWorld(still)).dispose();
  }
});

test("the manual's examples give the results beside them", async () => {
  const manual = readFileSync(new URL('../../docs/javascript.md', import.meta.url), 'utf8');
  const examples = [...manual.matchAll(/```js\n(.*?)```/gs)].map(([, code]) => code);
  assert.ok(examples.length > 0);
  const AsyncFunction = (async () => {}).constructor;
  for (const code of examples) {
    const checked = code.replace(/^(.*); *\/\/ → (.*)$/gm, 'assert.equal($1, $2);');
    assert.notEqual(checked, code);
    await new AsyncFunction('Ballpit', 'assert', checked)({ createWorld }, assert);
  }
});
