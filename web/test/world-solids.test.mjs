// Solids and joints through the headless API.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createWorld } from '../dist/ballpit.mjs';
import { near } from './figures.mjs';

const ids = (list) => list.map(({ id }) => id);
const corner = 'polygon 0,0 0,60 60,60 60,40 20,40 20,0 density=1 id=L';
const machine = `world ledger friction=0.4 restitution=0.5 walls=box
  box 100,100 id=bar size=100,8 angle=0.2; hinge 50,90 id=pin from=bar min=-1 max=1 motor=1 torque=5
  polygon 200,20 200,80 260,80 260,60 220,60 220,20 id=L spin=1; rod from=L start=200,20 to=180,5 id=rod
  path 300,100 solid d="M0 0h99v99h-99z M40 40h9v9h-9z" id=frame
  body 480,100 id=hammer free; box 480,100 body=hammer; ball 510,100 body=hammer
  box 600,100 id=cart velocity=30,0; rail 570,100 650,100 from=cart id=track; ball 600,60 id=load; weld from=load to=cart id=seam`;

test('solids are listed apart from balls, in the order of creation, about their centres of mass', async () => {
  const world = await createWorld(`box 200,9 id=a size=30,40 angle=0.5 velocity=3,4 spin=6 mass=12; ball 300,0 id=b; ${corner}`);
  const [{ inertia, ...box }, polygon] = world.solids();
  assert.deepEqual(box, { id: 'a', x: 200, y: 9, angle: 0.5, vx: 3, vy: 4, spin: 6, mass: 12 });
  for (const [got, want] of [[inertia, 2500], [polygon.mass, 2000], [polygon.x, 22], [polygon.y, 38]]) near(got, want, 1e-9);
  assert.deepEqual([world.solid('L'), ids(world.balls()), world.positions().length], [polygon, ['b'], 2]);
  world.remove('a');
  const [added] = world.add('box', { at: [400, 0] });
  assert.deepEqual([ids(world.balls()), ids(world.solids())], [['b'], ['L', added]]);
});

test('a blow, a force and a torque move a solid and a ball as in the textbook', async () => {
  for (const [shape, read, inertia] of [['box 50,50 size=30,40', 'solid', 2500], ['ball 50,50 radius=10', 'ball', 600]]) {
    for (const [push, vy, turning] of [
      [(world) => world.applyImpulse('a', [0, 24]), 2, 0],
      [(world) => world.applyImpulse('a', [0, 24], [60, 55]), 2, 240],
      [(world) => world.applyForce('a', [0, 24 * 60], [40, 50]), 2, -240],
      [(world) => [1, 2].forEach((torque) => world.applyTorque('a', 60 * torque)), 0, 3],
    ]) {
      const world = await createWorld(`world gravity=0; ${shape} id=a mass=12`);
      push(world);
      world.step(2);
      near(world[read]('a').vy, vy, 1e-9);
      near(world[read]('a').spin, turning / inertia, 1e-9);
      near(world.totals().kinetic, 6 * vy ** 2 + turning ** 2 / inertia / 2, 1e-9);
    }
  }
});

test('queries follow the outline of a solid into its hollow', async () => {
  const world = await createWorld(corner);
  assert.deepEqual([world.atPoint([10, 10]), world.atPoint([40, 20])], [['L'], []]);
  assert.deepEqual([world.inRect([5, 5], [6, 6]), world.inRect([25, 0], [90, 35])], [['L'], []]);
  const { id, distance, normal } = world.raycast([40, -10], [40, 99]);
  assert.equal(id, 'L');
  near(distance, 50, 1e-6);
  near(normal[1], -1, 1e-9);
});

test('the lists of a step name solids and joints', async () => {
  const world = await createWorld(`world restitution=0 outside=remove
    box 100,50 id=heavy mass=10; hinge 100,50 id=pin from=heavy breaks=1000; sensor 0,100 200,120 id=gate; line 0,200 200,200 id=floor
    box 400,400 id=stray`);
  const seen = [];
  for (let i = 0; i < 90; i++) {
    world.step();
    seen.push(...world.broken(), ...world.removed(), ...world.entries().map(({ sensor, ball }) => `${ball} in ${sensor}`),
      ...world.collisions().map(({ a, b }) => `${a} on ${b}`));
  }
  assert.deepEqual(new Set(seen), new Set(['pin', 'stray', 'heavy in gate', 'heavy on floor']));
  assert.deepEqual(ids(world.solids()), ['heavy']);
});

test('what get gives, set takes; and a solid takes its joints with it', async () => {
  const world = await createWorld(machine);
  world.step(20);
  const round = (part) => JSON.stringify(part, (_, value) => typeof value === 'number' ? Math.round(value * 1e6) : value);
  for (const id of world.ids().filter((name) => !name.startsWith('_'))) {
    const { type, id: _, ...keys } = world.get(id);
    world.set(id, keys);
    assert.equal(round(world.get(id)), round({ type, id, ...keys }));
  }
  world.remove(['cart', 'L', 'pin']);
  assert.deepEqual(world.ids().slice(4), ['bar', 'frame', 'hammer', 'load']);
});

test('a snapshot repeats a machine exactly, its text loads back, and its ledger adds up', async () => {
  const [world, other] = [await createWorld(machine), await createWorld()];
  world.step(30);
  const copy = await createWorld(world.toString());
  assert.deepEqual(ids(copy.solids()), ['bar', 'L', 'frame', 'hammer', 'cart']);
  for (const { id, x, y, spin, inertia } of world.solids()) {
    for (const [key, want] of Object.entries({ x, y, spin, inertia })) near(copy.solid(id)[key], want, 1e-4, `${id}.${key}`);
  }
  other.restore(world.snapshot());
  for (const each of [world, other]) each.step(120);
  assert.deepEqual([other.hash(), other.solids()], [world.hash(), world.solids()]);
  other.applyImpulse('hammer', [0, 1e-6], [0, 0]);
  assert.notEqual(other.hash(), world.hash());

  const { outside, lines, impacts, friction, contacts, drag, error } = world.ledger();
  near(outside + lines - impacts - friction - contacts - drag + error, world.totals().energy, 1e-6);
  assert.ok(Math.abs(error) < 0.01 * impacts, `${error} is unexplained, beside ${impacts}`);
});

test('a bad call on a solid or a joint throws and changes nothing', async () => {
  const world = await createWorld(machine);
  const before = [world.hash(), world.toString()];
  for (const [call, message] of [
    [() => world.solid('load'), /load is not a solid/],
    [() => world.solid('pin'), /pin is not a solid/],
    [() => world.ball('bar'), /bar is not a ball/],
    [() => world.applyImpulse('bar', [1, 1], [NaN, 0]), /two finite numbers/],
    [() => world.applyForce('bar', [1, 1], null), /two finite numbers/],
    ...[undefined, '1', [1], Infinity].map((torque) => [() => world.applyTorque('bar', torque), /finite number/]),
    [() => world.applyTorque('pin', 1), /^pin: .* joint/],
    [() => world.add('polygon', { points: [[0, 0], [9, 9], [9, 0], [0, 9]] }), /crosses itself at 4.5,4.5/],
    [() => world.add('hinge', { at: [0, 0], from: 'bar', to: 'bar' }), /to itself/],
    [() => world.set('pin', { min: 2 }), /min is more than max/],
  ]) assert.throws(call, { message });
  assert.deepEqual([world.hash(), world.toString()], before);
});

test('a fixed solid is listed, and no push moves it until it is let go', async () => {
  const world = await createWorld('box 50,50 id=a size=30,40 mass=12 angle=0.5 fixed; ball 200,0 id=peg fixed');
  world.applyImpulse('a', [9, 9], [0, 0]);
  world.step(5);
  const [{ inertia, ...box }, ...others] = world.solids();
  assert.deepEqual([box, others, ids(world.balls())], [{ id: 'a', x: 50, y: 50, angle: 0.5, vx: 0, vy: 0, spin: 0, mass: 12 }, [], ['peg']]);
  near(inertia, 2500, 1e-9);
  assert.deepEqual([world.solid('a'), world.positions().length], [world.solids()[0], 2]);
  world.set('a', { fixed: false });
  world.step(60);
  near(world.solid('a').vy, 300, 1e-9);
});
