// Links, bodies, sensors, queries, snapshots and the bulk path, through the ES module in Node.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { createWorld } from '../dist/ballpit.mjs';

const near = (got, want) => assert.ok(Math.abs(got - want) < 1e-9, `${got} is not ${want}`);
const fixture = (name) => readFileSync(new URL(`../../physics/scene/testdata/v1/${name}.pit`, import.meta.url), 'utf8');

test('get gives the keys that add takes, for every kind of part', async () => {
  for (const name of ['balls', 'lines', 'machines', 'pulleys']) {
    const [world, copy] = [await createWorld(fixture(name)), await createWorld()];
    const { type: _, id: __, ...laws } = world.get('world');
    copy.set('world', laws);
    for (const { type, id, ...keys } of world.ids().filter((id) => !/^_[a-z]/.test(id)).map((id) => world.get(id))) {
      copy.add(type, id.startsWith('_') ? keys : { id, ...keys });
    }
    assert.equal(copy.toString(), world.toString());
  }
});

test('get gives numbers, flags, lists and ids as such', async () => {
  const world = await createWorld('ball 0,50 id=7 group=a,b; rod from=0,0 to=7 id=r; sensor 0,0 9,9 id=s round label="a b"');
  assert.deepEqual(world.get('r'), { type: 'rod', id: 'r', from: [0, 0], to: '7', length: 50, damping: 0 });
  assert.deepEqual(world.get('s'), {
    type: 'sensor', id: 's', points: [[0, 0], [9, 9]], round: true, remove: false, regroup: [], ignore: [], count: 0, label: 'a b',
  });
  assert.deepEqual([world.get('7').at, world.get('7').group], [[0, 50], ['a', 'b']]);
});

test('speed, heading and density can be read back, and stay out of a copy', async () => {
  const world = await createWorld('ball 1,1 id=a speed=10 heading=45deg density=10');
  const ball = world.get('a');
  near(ball.speed, 10);
  near(ball.heading, Math.PI / 4);
  near(ball.density, 10);
  const { type, ...keys } = ball;
  world.add(type, { ...keys, id: 'b', velocity: [1, 0] });
  assert.deepEqual([world.get('b').speed, world.get('b').mass], [1, ball.mass]);
});

test('both balls can be removed, twice, while their collision is handled', async () => {
  const world = await createWorld('world gravity=0 restitution=1; ball 0,0 id=a velocity=60,0; ball 40.5,0 id=b; rope from=a to=0,99 length=999 id=r');
  world.step();
  const [hit] = world.collisions();
  assert.deepEqual([[hit.a, hit.b].toSorted(), world.collisions().length], [['a', 'b'], 1]);
  near(hit.impulse, 60);
  near(hit.time, 0.5 / 60);
  near(hit.point[0], 20.5);
  world.remove([hit.a, hit.b, hit.a]);
  for (const stale of [() => world.remove(hit.a), () => world.applyImpulse(hit.b, [1, 0]), () => world.get('r')]) {
    assert.throws(stale, /no shape has the id/);
  }
  world.remove(world.add('ball 0,0 repeat=3 every=50,0'));
  assert.deepEqual(world.collisions(), [hit]);
  world.step();
  assert.deepEqual([world.ids(), world.collisions()], [[], []]);
});

test('each ball is reported as it is emitted, enters and is removed', async () => {
  const world = await createWorld('emitter 50,0 id=tap radius=1 limit=5 velocity=0,99; sensor 0,50 99,60 id=drain remove');
  const [emitted, entries, removed] = [[], [], []];
  for (let i = 0; i < 120; i++) {
    world.step();
    emitted.push(...world.emitted());
    entries.push(...world.entries());
    removed.push(...world.removed());
  }
  assert.equal(new Set(removed).size, 5);
  assert.deepEqual(emitted, removed.map((ball) => ({ emitter: 'tap', ball })));
  assert.deepEqual(entries, removed.map((ball) => ({ sensor: 'drain', ball })));
});

test('a rope over pulleys is edited by its points, and reported once when it breaks', async () => {
  const world = await createWorld('ball 0,900 id=a mass=3; ball 99,900 id=b mass=2');
  world.add('rope', { id: 'r', points: [[0, 0], [99, 0]], from: 'a', to: 'b' });
  world.set('r', { points: [[0, 0], [50, -9], [99, 0]], length: 1800 + Math.hypot(50, 9) + Math.hypot(49, 9), breaks: 730 });
  world.step(30);
  assert.deepEqual([Math.round(world.ball('a').vy), world.get('r').points.length, world.broken()], [30, 3, []]);
  world.set('r', { breaks: 700 });
  world.step();
  assert.deepEqual([world.broken(), world.ids()], [['r'], ['a', 'b']]);
  world.step();
  assert.deepEqual(world.broken(), []);
  assert.throws(() => world.add('rope 0,0 99,0 from=a to=b length=50'), /length must be at least the way from the first pulley/);
  assert.throws(() => world.add('rod 0,0 from=a to=b'), /rod takes no points/);
});

test('forces and impulses change momentum, and the ledger has their work', async () => {
  const world = await createWorld('world gravity=0 ledger; ball 3,4 id=a mass=2');
  assert.deepEqual(world.totals().centreOfMass, [3, 4]);
  world.applyImpulse('a', [6, 0]);
  world.applyForce('a', [0, 480]);
  world.step(2);
  const { momentum, energy, mass } = world.totals();
  [...momentum, energy, mass, world.ledger().outside].forEach((got, i) => near(got, [6, 8, 25, 2, 25][i]));
});

test('queries find balls and lines', async () => {
  const world = await createWorld('ball 50,0 id=a radius=10; line 100,-50 100,50 id=l');
  assert.deepEqual([world.atPoint([55, 0]), world.atPoint([75, 0]), world.inRect([120, 9], [70, 0])], [['a'], [], ['l']]);
  const { point, normal, distance } = world.raycast([0, 0], [200, 0]);
  [...point, ...normal, distance].forEach((got, i) => near(got, [40, 0, -1, 0, 40][i]));
  assert.deepEqual([world.raycast([50, 0], [200, 0]).id, world.raycast([0, 0], [0, 9])], ['l', null]);
});

test('a snapshot runs on as the world did, in any world', async () => {
  const world = await createWorld('world walls=box friction=0.3; emitter 99,99 rate=30 radius=4..8 spread=1 velocity=99,0');
  const runOn = (w) => [w.add('ball 0..700,50 group=g'), w.step(60), w.hash(), w.balls(), w.toString()];
  world.step(90);
  const snapshot = world.snapshot();
  const expected = runOn(world);
  const other = await createWorld('ball 1,1');
  other.balls();
  world.restore(snapshot);
  other.restore(snapshot.buffer);
  assert.deepEqual([runOn(world), runOn(other)], [expected, expected]);
});

test('path data may run over several lines', async () => {
  const world = await createWorld();
  const [id] = world.add('path', { d: 'M 0,0\n\th 9' });
  assert.deepEqual(world.get(id).points, [[0, 0], [9, 0]]);
});

test('a bad call on a machine throws and changes nothing', async () => {
  const world = await createWorld('ball 0,0 id=a; body 0,0 id=w; body 0,0 id=free inertia=1');
  const gone = world.addBalls({ positions: [50, 0, 99, 0] });
  world.remove(gone.ids()[1]);
  const before = [world.hash(), world.toString()];
  for (const [call, message] of [
    [() => world.applyForce('w', [1, 0]), /^w: .* a body, not of a ball/],
    [() => world.applyImpulse('a', [NaN, 0]), /two finite numbers/],
    [() => world.applyImpulse('a', 'up'), /two finite numbers/],
    [() => world.atPoint(1, 2), /two finite numbers/],
    [() => world.steer('a', { angle: 1 }), /not of a body/],
    [() => world.steer('free', { angle: 1 }), /cannot be steered/],
    [() => world.steer('w', { seconds: 0 }), /must be positive/],
    [() => world.ledger(), /keeps no ledger/],
    [() => world.restore(new Uint8Array(99)), /not a snapshot/],
    [() => world.restore(undefined), /not a snapshot/],
    [() => world.addBalls({}), /must be arrays/],
    [() => world.addBalls({ positions: [1, 2], radii: 5 }), /must be arrays/],
    [() => world.addBalls({ positions: [1, 2, 3, undefined] }), /index 1: .* finite/],
    [() => world.addBalls({ positions: [1, 2] }, { id: 'x' }), /^id cannot be given/],
    [() => world.remove(gone), /removed already/],
  ]) assert.throws(call, { message });
  assert.deepEqual([world.hash(), world.toString()], before);
});
