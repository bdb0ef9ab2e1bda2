// The playground's logic that needs no page: reading scene text, and the tools that change it.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { applyChanges } from '../src/playground/edits.ts';
import { embedCode } from '../src/playground/embedding.ts';
import { explain, suggest } from '../src/playground/language.ts';
import { findMistakes, mostMistakes } from '../src/playground/mistakes.ts';
import { survey } from '../src/playground/survey.ts';
import { scanner } from '../src/playground/syntax.ts';
import { tools } from '../src/playground/tools.ts';
import { root } from './browser.mjs';
import { near } from './figures.mjs';
import { seeded } from './random.mjs';

await import('../dist/playground-engine.js');
const { createWorld } = Ballpit;
const scan = scanner(await Ballpit.loadTokenizer());

async function sketchOf(text) {
  const world = await createWorld();
  const sketch = survey(text, scan(text).statements, world);
  world.dispose();
  return sketch;
}

/** Returns the text after a stroke, having checked that the engine takes it. */
async function stroke(text, tool, path, shift = false) {
  const sketch = await sketchOf(text);
  const after = applyChanges(text, tools[tool](sketch, { path, reach: sketch.size[0] / 70, shift }).changes);
  (await createWorld(after).catch((error) => assert.fail(`${error.message}, after ${tool} ${path} in\n${after}`))).dispose();
  return after;
}

const cases = {
  'a ball goes on a line of its own': [
    ['', 'ball', [[10.2, 20.7]], 'ball 10,21 radius=15\n'],
    ['world # end', 'ball', [[10, 20], [40, 20]], 'world # end\nball 10,20 radius=15 velocity=100,0'],
    ['world size=2.8,1.8\n', 'ball', [[0.3012, 0.7]], 'world size=2.8,1.8\nball 0.3,0.7 radius=0.06\n'],
  ],
  'velocity and size change one key': [
    ['ball 50,50   Velocity = 1, 2   mass=2 # v', 'velocity', [[55, 50], [80, 20]], 'ball 50,50   Velocity = 100,-100   mass=2 # v'],
    ['ball 50,50 ; ball 200,50', 'velocity', [[50, 50], [80, 50]], 'ball 50,50 velocity=100,0 ; ball 200,50'],
    ['ball 50,50 velocity=9,9', 'velocity', [[50, 50], [80, 50], [51, 51]], 'ball 50,50 velocity=0,0'],
    ['ball 50,50 speed=5 heading=1', 'velocity', [[50, 50], [80, 50]], 'ball 50,50 velocity=100,0'],
    ['ball 50,50 rotate=90deg', 'velocity', [[50, 50], [80, 50]], 'ball 50,50 rotate=90deg velocity=0,-100'],
    ['ball 50,50 label="radius=1; #" # c', 'size', [[50, 50], [80, 90]], 'ball 50,50 label="radius=1; #" radius=50 # c'],
  ],
  'lines are simplified, and join at their ends': [
    ['line 0,0 100.5,100\n', 'line', [[102, 101], [150, 0], [200, 200]], 'line 0,0 100.5,100\nline 100.5,100 200,200\n'],
    ['', 'curve', [[0, 0], [50, 50.3], [100, 100], [150, 100], [200, 100]], 'line 0,0 100,100 200,100\n'],
  ],
  'links name their balls': [
    ['ball 50,50 # one\nball 150,50', 'rod', [[52, 50], [150, 55]], 'ball 50,50 id=a # one\nball 150,50 id=b\nrod from=a to=b'],
    ['ball 0,0 id=a2\nball 50,50 repeat=3 every=50,0\n', 'rope', [[50, 50], [150, 50]],
      'ball 0,0 id=a2\nball 50,50 repeat=3 every=50,0 id=b\nrope from=b1 to=b3\n'],
    ['ball 50,50 id="my ball" mass=3\n', 'spring', [[200, 9], [50, 50]],
      'ball 50,50 id="my ball" mass=3\nspring from=200,9 to="my ball" stiffness=60\n'],
  ],
  'moving keeps how a point was written': [
    ['BALL  49..51, −0.1\t# here', 'move', [[50, 0], [60, 1]], 'BALL  59..61, 0.9\t# here'],
    ['ball at="50,50" repeat=2 every=100,0', 'move', [[150, 50], [150, 70]], 'ball at="50,70" repeat=2 every=100,0'],
    ['world size=3,2; ball 1.01,1 radius=0.1', 'move', [[1, 1], [0, 1]], 'world size=3,2; ball 0.01,1 radius=0.1'],
    ['line 0,0 100,0 pivot=0,0 velocity=1,1', 'move', [[50, 2], [60, 22]], 'line 10,20 110,20 pivot=10,20 velocity=1,1'],
    ['line 0,0 100,0 100,100', 'move', [[98, 1], [118, 1]], 'line 0,0 120,0 100,100'],
    ['ball 0,99 id=a; rod from=0,0 to=a', 'move', [[0, 0], [30, 0]], 'ball 0,99 id=a; rod from=30,0 to=a'],
    ['line 0,0 200,0 width=60', 'move', [[99, 25], [99, 45]], 'line 0,20 200,20 width=60'],
    ['body 0,0 id=w; line 0,0 90,0 body=w repeat=4 turn=90deg', 'move', [[0, 50], [20, 50]],
      'body 20,0 id=w; line 20,0 110,0 body=w repeat=4 turn=90deg'],
    ['arc 0,0 radius=100 from=0 to=90deg', 'move', [[71, 71], [91, 71]], 'arc 20,0 radius=100 from=0 to=90deg'],
    ['path 0,0 d="M 0,0\n  L 90,0" # c', 'move', [[40, 0], [40, 30]], 'path 0,30 d="M 0,0\n  L 90,0" # c'],
    ['path d="M 0,0 L 90,0"', 'move', [[40, 0], [40, 30]], 'path 0,30 d="M 0,0 L 90,0"'],
  ],
  'a box is dragged from corner to corner': [
    ['', 'box', [[100, 80], [40, 45]], 'box 70,62.5 size=60,35\n'],
    ['', 'box', [[100, 80]], 'box 100,80 size=30,30\n'],
    ['', 'box', [[0, 80], [200, 80]], 'box 100,80 size=200,4\n'],
    ['world size=2.8,1.8\n', 'box', [[0.1, 0.2], [0.7, 0.4]], 'world size=2.8,1.8\nbox 0.4,0.3 size=0.6,0.2\n'],
  ],
  'a freehand solid is the largest loop of the stroke': [
    ['', 'solid', [[0, 0], [50, 0.2], [100, 0], [100, 80], [0, 80]], 'polygon 0,0 100,0 100,80 0,80\n'],
    ['', 'solid', [[-20, 0], [100, 0], [100, 80], [0, 80], [0, -20]], 'polygon 0,0 100,0 100,80 0,80\n'],
    ['', 'solid', [[0, -20], [120, 100], [120, -100], [0, 20]], 'polygon 20,0 120,100 120,-100\n'],
  ],
  'velocity and size know solids': [
    ['polygon 0,0 90,0 0,90', 'velocity', [[10, 10], [60, 30]], 'polygon 0,0 90,0 0,90 velocity=100,0'],
    ['body 0,0 id=h free; box 50,50 body=h', 'velocity', [[50, 50], [80, 50]], 'body 0,0 id=h free velocity=100,0; box 50,50 body=h'],
    ['box 50,50 angle=90deg', 'size', [[50, 50], [60, 100]], 'box 50,50 angle=90deg size=100,20'],
  ],
  'a link is fastened to a solid where it is pressed': [
    ['box 100,100 size=80,80\n', 'rod', [[0, 0], [70, 70]], 'box 100,100 size=80,80 id=a\nrod from=0,0 to=a end=70,70\n'],
    ['box 100,100 size=80,80\n', 'rope', [[103, 99], [0, 0]], 'box 100,100 size=80,80 id=a\nrope from=a to=0,0\n'],
    ['body 0,0 id=h free; box 50,0 body=h; ball 150,0 body=h\n', 'spring', [[150, 0], [150, 99]],
      'body 0,0 id=h free; box 50,0 body=h; ball 150,0 body=h\nspring from=h to=150,99 start=150,0 stiffness=40\n'],
  ],
  'a hinge joins what is under it': [
    ['box 50,0 size=100,8\n', 'hinge', [[5, 1]], 'box 50,0 size=100,8 id=a\nhinge 5,1 from=a\n'],
    ['box 50,0 size=100,20\nball 90,10.5\n', 'hinge', [[92, 9]], 'box 50,0 size=100,20 id=b\nball 90,10.5 id=a\nhinge 90,10.5 from=a to=b\n'],
    ['box 0,0 repeat=3 every=60,0\n', 'hinge', [[75, 0], [120, 0]], 'box 0,0 repeat=3 every=60,0 id=a\nhinge 75,0 from=a2 to=a3\n'],
    ['ball 90,0 radius=5\nbody 0,0 id=w spin=1\nline 0,0 99,0 body=w width=30\n', 'hinge', [[90, 0]],
      'ball 90,0 radius=5 id=a\nbody 0,0 id=w spin=1\nline 0,0 99,0 body=w width=30\nhinge 90,0 from=a to=w\n'],
    ['ball 0,99\n', 'hinge', [[0, 0], [0, 99]], 'ball 0,99 id=a\nhinge 0,0 from=a\n'],
  ],
  'what is joined moves as one, and a joint or a corner alone': [
    ['box 50,0 id=a size=100,20; box 140,0 id=b size=100,20; hinge 95,0 from=b to=a; rod from=a start=5,0 to=5,-50', 'move', [[160, 0], [170, 30]],
      'box 60,30 id=a size=100,20; box 150,30 id=b size=100,20; hinge 105,30 from=b to=a; rod from=a start=15,30 to=5,-50'],
    ['box 50,0 id=a size=100,20; hinge 20,0 from=a', 'move', [[21, 0], [41, 0]], 'box 50,0 id=a size=100,20; hinge 40,0 from=a'],
    ['box 50,0 id=a; rail 0,0 200,0 from=a', 'move', [[200, 0], [300, 0]], 'box 50,0 id=a; rail 0,0 300,0 from=a'],
    ['polygon 0,0 0,90 90,0', 'move', [[1, 88], [11, 108]], 'polygon 0,0 10,110 90,0'],
    ['polygon 0,0 0,90 90,0', 'move', [[30, 30], [40, 50]], 'polygon 10,20 10,110 100,20'],
    ['body 0,0 id=h free; box 50,0 body=h; line 70,0 150,0 body=h mass=2', 'move', [[50, 0], [50, 20]],
      'body 0,20 id=h free; box 50,20 body=h; line 70,20 150,20 body=h mass=2'],
    ['path solid d="M0 0h99v99h-99z M40 40h9v9h-9z"', 'move', [[20, 20], [30, 20]], 'path 10,0 solid d="M0 0h99v99h-99z M40 40h9v9h-9z"'],
  ],
  'a shape turns about its centre or its hinge': [
    ['box 50,50 size=80,20 angle=10deg', 'turn', [[80, 50], [80, 80]], 'box 50,50 size=80,20 angle=55deg'],
    ['box 50,0 id=a size=100,8; hinge 0,0 from=a', 'turn', [[90, 0], [0, 90]], 'box 0,50 id=a size=100,8 angle=90deg; hinge 0,0 from=a'],
    ['polygon 0,0 90,0 0,90', 'turn', [[50, 30], [30, 50]], 'polygon 60,0 60,90 -30,0'],
    ['line 0,0 200,0', 'turn', [[190, 0], [100, 50]], 'line 100,-100 100,100'],
  ],
  'erasing a solid takes its joints, and a free body goes with its last piece': [
    ['box 0,0 id=a\nbox 99,0 id=b\nweld from=b to=a\nhinge 99,9 from=b\n', 'erase', [[9, 9]], 'box 99,0 id=b\nhinge 99,9 from=b\n'],
    ['box 0,0 id=a\nhinge 9,9 from=a\n', 'erase', [[9, 9]], 'box 0,0 id=a\n'],
    ['body 0,0 id=h free\nbox 0,0 body=h\nbox 99,0 body=h\n', 'erase', [[9, 9]], 'body 0,0 id=h free\nbox 99,0 body=h\n'],
    ['body 0,0 id=h free\nbox 0,0 body=h\nrod from=h to=0,99\n', 'erase', [[15, -15]], ''],
  ],
  'erasing leaves comments and neighbours': [
    ['# a\n  ball 0,0\n\nball 99,0\n', 'erase', [[0, 0]], '# a\n\nball 99,0\n'],
    ['ball 0,0 color=#f00 # red\n', 'erase', [[0, 0]], '# red\n'],
    ['ball 0,0; ball 99,0; ball 200,0', 'erase', [[99, 0]], 'ball 0,0; ball 200,0'],
    ['ball 0,0; ball 99,0; ball 200,0\n', 'erase', [[99, 0], [200, 0]], 'ball 0,0\n'],
    ['line 50,0 50,99\nline 90,0 90,99\nworld', 'erase', [[0, 50], [200, 50]], 'world'],
    ['ball 0,0 id=a\nball 99,0 id=b\nrod from=a to=b\nrod from=b to=99,99\n', 'erase', [[-9, 0]], 'ball 99,0 id=b\nrod from=b to=99,99\n'],
    ['ball 0,0 id=a\nball 99,0 id=b\nshow trail=a,b', 'erase', [[0, 0]], 'ball 99,0 id=b\nshow trail=b'],
    ['ball 0,0 id=a\nshow trail=a grid', 'erase', [[0, 0]], 'show grid'],
    ['ball 0,0 id=a\nslider key=mass of=a min=1 max=2\n', 'erase', [[0, 0]], ''],
    ['body 0,0 id=w\nline 50,0 99,0 body=w\n', 'erase', [[0, 0]], ''],
  ],
};
for (const [name, rows] of Object.entries(cases)) {
  test(name, async () => {
    for (const [before, tool, path, after] of rows) assert.equal(await stroke(before, tool, path), after);
  });
}

test('a stroke that misses, or says too little, changes nothing', async () => {
  const text = 'ball 50,50';
  for (const tool of ['velocity', 'size', 'move', 'erase', 'rod']) assert.equal(await stroke(text, tool, [[200, 200], [300, 200]]), text);
  for (const tool of ['velocity', 'size', 'move', 'line', 'curve', 'rod']) assert.equal(await stroke(text, tool, [[50, 50], [51, 51]]), text);
});

test('a stroke that cannot do what it is meant to says why', async () => {
  for (const [text, tool, path, why] of [
    ['', 'solid', [[50, 50]], /too small/],
    ['', 'solid', [[50, 50], [54, 50], [54, 54], [50, 54]], /too small/],
    ['', 'solid', [[0, 0], [200, 100], [100, 52]], /too thin/],
    ['line 0,0 99,0', 'hinge', [[50, 0]], /needs a ball or a solid/],
    ['ball 0,0 fixed', 'hinge', [[5, 0]], /fixed or has a pivot/],
    ['polygon 0,0 90,0 90,90 0,90', 'move', [[0, 0], [150, 40]], /cross itself/],
    ['polygon 0,0 90,0 90,90 0,90', 'size', [[40, 40], [150, 40]], /balls and boxes/],
  ]) {
    const { changes, refusal } = tools[tool](await sketchOf(text), { path, reach: 10 });
    assert.deepEqual(changes, []);
    assert.match(refusal, why);
  }
});

test('a polygon is finished on its first corner or its last, unless it would be no solid', async () => {
  const sketch = await sketchOf('');
  const click = (...points) => points.reduce(({ corners }, p) => tools.polygon(sketch, { path: [p], reach: 10, corners }), {});
  const square = [[0, 0], [90, 0], [90, 90], [0, 90]];
  assert.deepEqual([click(...square).changes, click(...square).corners], [[], square]);
  for (const last of [[4, 4], [1, 91]]) assert.equal(applyChanges('', click(...square, last).changes), 'polygon 0,0 90,0 90,90 0,90\n');
  for (const [corners, why] of [
    [square.slice(0, 2), /three corners/], [[[0, 0], [90, 0], [0, 90], [90, 90]], /cross itself/], [[[0, 0], [90, 0], [200, 0]], /too thin/],
  ]) {
    const outcome = click(...corners, [0, 0]);
    assert.deepEqual([outcome.changes, outcome.corners], [[], corners]);
    assert.match(outcome.refusal, why);
  }
});

test('any scribble is refused, or is a solid that the engine takes', async () => {
  const [random, sketch, world] = [seeded(3), await sketchOf(''), await createWorld()];
  for (let i = 0; i < 600; i++) {
    const step = [1, 3, 40][i % 3]; // the coarser ones often go back over themselves exactly
    const path = Array.from({ length: 3 + random(40) }, () => [step * random(120 / step), step * random(120 / step)]);
    world.add(applyChanges('', tools.solid(sketch, { path, reach: 10 }).changes));
  }
  assert.ok(world.solids().length > 500);
});

test('Turn and Move do to every kind of shape what their outlines show', async () => {
  for (const [text, start] of [
    ['box 100,100 size=80,20 repeat=3 every=0,40', [130, 100]],
    ['box 100,100 size=80,20 rotate=0.1 about=90,90', [130, 104]],
    ['polygon 60,60 160,60 160,90 90,90 90,160 60,160 angle=0.1', [135, 78]],
    ['path 50,50 solid d="M0 0h99v99h-99z M40 40h9v9h-9z" angle=0.1', [130, 80]],
    ['arc 100,100 radius=50 to=180deg', [135, 135]],
    ['body 0,0 id=h free; box 130,100 body=h; ball 50,100 body=h; line 50,100 110,100 body=h width=4', [140, 110]],
    ['body 100,100 id=w spin=1; box 140,100 body=w repeat=2 turn=180deg about=100,100', [140, 110]],
    ['box 100,100 id=b size=60,20 repeat=3 every=60,0; hinge 130,100 from=b1 to=b3 chain; hinge 70,100 from=b1', [110, 104]],
    ['box 100,100 id=a size=90,30; ball 70,120 id=w radius=9; hinge 70,120 from=w to=a; box 100,70 id=c; weld from=c to=a', [135, 100]],
  ]) {
    for (const tool of ['turn', 'move']) {
      const path = [start, [start[0] - 30, start[1] + 70]];
      const shown = tools[tool](await sketchOf(text), { path, reach: 10 }).outlines.flatMap(({ points }) => points);
      const after = await stroke(text, tool, path);
      assert.notEqual(after, text);
      for (const [x, y] of (await sketchOf(after)).shapes.flatMap(({ points }) => points)) {
        assert.ok(shown.some((p) => Math.hypot(p[0] - x, p[1] - y) < 0.02), `${x},${y} was not shown by ${tool}, which made ${after}`);
      }
    }
  }
});

test('Move carries a drawn curve wherever it is held, and with Shift bends it', async () => {
  for (const radius of [25, 80, 300]) {
    const arc = Array.from({ length: 60 }, (_, i) => [300 + radius * Math.cos(i / 20), 50 + radius * Math.sin(i / 20)]);
    const text = await stroke('', 'curve', arc);
    const pointsOf = async (scene) => (await sketchOf(scene)).shapes[0].points;
    const points = await pointsOf(text);
    for (const [x, y] of points) {
      const drag = [[x, y], [x + 20, y + 30]];
      assert.deepEqual(await pointsOf(await stroke(text, 'move', drag)), points.map(([px, py]) => [px + 20, py + 30]));
      assert.deepEqual(await pointsOf(await stroke(text, 'move', drag, true)), points.map((p) => p[0] === x && p[1] === y ? drag[1] : p));
    }
  }
});

test('a rope is held anywhere on its way, and a pulley is moved alone', async () => {
  const balls = 'ball 0,200 id=a; ball 300,200 id=b;';
  for (const [rope, tool, path, after] of [
    ['rope 0,0 300,0', 'move', [[300, 0], [320, 30]], ' rope 0,0 320,30 from=a to=b'],
    ['rope 0,0 300,0', 'move', [[150, 0], [170, 30]], ' rope 20,30 320,30 from=a to=b'],
    ['rope 150,0', 'move', [[150, 0], [170, 30]], ' rope 170,30 from=a to=b'],
    ['rope 0,0 300,0', 'erase', [[0, 100]], ''],
  ]) assert.equal(await stroke(`${balls} ${rope} from=a to=b`, tool, path), after ? balls + after : balls.slice(0, -1));
});

test('an arc is outlined along its circle', async () => {
  const { shapes: [{ points }] } = await sketchOf('arc 10,20 radius=100 from=200deg to=-30deg');
  assert.ok(points.length > 30);
  for (const [x, y] of points) near(Math.hypot(x - 10, y - 20), 100, 1e-9);
});

const builtIn = join(root, 'physics/scene/builtin');
for (const file of readdirSync(builtIn)) {
  test(`random strokes on ${file} leave a valid scene with all its comments`, async () => {
    const text = readFileSync(join(builtIn, file), 'utf8');
    const comments = (scene) => scan(scene).comments.map((comment) => comment.text);
    const sketch = await sketchOf(text);
    const world = await createWorld(text);
    assert.deepEqual(sketch.shapes.filter(({ part }) => part.type === 'ball' && !part.body).flatMap(({ points }) => points[0]), [...world.positions()]);
    world.dispose();

    const random = seeded(text.length);
    const somewhere = () => sketch.shapes[random(sketch.shapes.length)].points.at(-random(2));
    for (let round = 0; round < (sketch.shapes.length > 2000 ? 1 : 4); round++) {
      for (const [name, tool] of Object.entries(tools)) {
        // Beside a shape, not on it: the engine rightly refuses a rod whose ends are moved into one place.
        const reach = sketch.size[0] / 70;
        const path = [somewhere(), somewhere().map((x) => x + reach / 3)];
        const after = applyChanges(text, tool(sketch, { path, reach }).changes);
        (await createWorld(after).catch((error) => assert.fail(`${error.message}, after ${name} in\n${after}`))).dispose();
        assert.deepEqual(comments(after), comments(text));
      }
    }
  });
}

test('any text scans into spans that are in order', () => {
  const random = seeded(1);
  const pieces = ['ball', 'at', ' ', ' ', '=', ',', ';', '#', '"', '“', "'", '\\', '\n', '\u00a0', '1', '-', '..', '🎱', '\0'];
  for (let i = 0; i < 3000; i++) {
    const text = Array.from({ length: random(30) }, () => pieces[random(pieces.length)]).join('');
    let end = 0;
    for (const { from, to, keyword, points } of scan(text).statements) {
      assert.ok(end <= from && from < to && !text.slice(from, to).includes('\n'), text);
      for (const word of [keyword, ...points]) assert.equal(text.slice(word.from, word.to), word.text);
      end = to;
    }
  }
});

test('every mistake is found at its word, and none that only follows from another', async () => {
  for (const [text, words] of [
    ['oops', ['oops']],
    ['\ufeffball 1,1 oops=2', ['oops']],
    ['#\nball 1,1 label=🎱🎱\u00a0oops; ball 2,2 color=nope', ['oops', 'nope']],
    ['ball 1,1 raduis=8 mass=-1 fixd\nlne 0,0 1,1\nball 2,2', ['raduis', '-1', 'fixd', 'lne']],
    ['ball 1 id=a\nrod from=a to=9,9\nrod from=b to=9,9', ['1', 'from']],
    ['path d="M0 0\n  h9" oops\nball 1,1 id=a\nball 2,2 id=a', ['oops', 'id']],
    ['body 0,0 id=h free repeat=2\nbox 0,0 body=h repeat=2\nhinge 0,0 from=h1\noops', ['oops']],
    ['body 0,0 id=h free oops\nbox 0,0 body=h\nbox 0,0 sise=1,1', ['oops', 'sise']],
    ['oops\n'.repeat(99), Array(mostMistakes).fill('oops')],
  ]) {
    const mistakes = findMistakes(text, scan(text).statements, await createWorld());
    assert.deepEqual(mistakes.map(({ from, to }) => text.slice(from, to)), words, text);
    const { message } = await createWorld(text).catch((error) => error);
    assert.equal(mistakes[0].message, message);
  }
});

const key = (name, more) => ({ name, help: `About ${name}`, initial: '', flag: false, choices: [], names: [], ...more });
const language = [
  { name: 'world', help: 'Laws', keys: [key('walls', { choices: ['left', 'top'], initial: 'top' }), key('calm', { flag: true })] },
  { name: 'rod', help: 'Rigid', keys: [key('to', { names: ['ball'] })] },
];

test('suggestions fit the place, and take the place of the whole word', () => {
  for (const [marked, replaced, offered] of [
    ['|', '', ['world ', 'rod ']], ['world; W|', 'W', ['world ', 'rod ']], ['w|rld calm', 'wrld', ['world', 'rod']],
    ['World |', '', ['walls=', 'calm']], ['world calm wa|', 'wa', ['walls=']], ['world wa|sll=top', 'wasll', ['walls', 'calm']],
    ['world walls=|', '', ['left', 'top']], ['world walls = left, t|pp calm', 'tpp', ['left', 'top']],
    ['world # wa|', '', []], ['world 1,|', '', []],
    ['ball 1,1 id=a; line 0,0 1,1 id=l; ball 2,2 id="b c"\nrod to=|', '', ['a', '"b c"']],
    ['ball 1,1 id=a repeat=2; rod to=a|', 'a', ['a', 'a1', 'a2']],
  ]) {
    const text = marked.replace('|', '');
    const { from, to, options } = suggest(language, scan, text, marked.indexOf('|'));
    assert.deepEqual([text.slice(from, to), options.map((option) => option.apply)], [replaced, offered], marked);
  }
});

test('keywords and keys are explained', () => {
  const helps = [1, 8, 14].map((at) => explain(language, scan('world walls=left').statements, at)?.help);
  assert.deepEqual(helps, ['Laws', 'About walls (default top)', undefined]);
});

test('embed code has no blank line to end it in Markdown, and no markup from the scene', () => {
  assert.equal(embedCode('# <a> & "b"\n \n\nworld\n', '"<&'), `<script src="ballpit.js" defer></script>
<ball-pit controls alt="&quot;&lt;&amp;">
  # &lt;a&gt; &amp; "b"
  world
</ball-pit>`);
});
