import assert from 'node:assert/strict';
import { test } from 'node:test';
import { find, near, settle, until, useBrowser } from './figures.mjs';

const site = useBrowser();

// Counts calls to both kinds of context. Those that the Canvas 2D painter's own loop makes for
// each shape never cross into Go, and `arcs` stands for them.
function countDrawing() {
  window.drawn = { gl: 0, arcs: 0 };
  const count = (prototype, name, key) => {
    const { value } = Object.getOwnPropertyDescriptor(prototype, name);
    if (typeof value !== 'function') return;
    prototype[name] = function (...args) {
      window.drawn[key]++;
      return value.apply(this, args);
    };
  };
  for (const name of Object.keys(WebGL2RenderingContext.prototype)) count(WebGL2RenderingContext.prototype, name, 'gl');
  count(CanvasRenderingContext2D.prototype, 'arc', 'arcs');
}

test('displays of 30, 60 and 144 Hz show the same states at the same speed', async () => {
  const page = await site.show(`<ball-pit id=f style="width: 700px">
    world walls=box background=white; ball 100,50 velocity=300,0 color=red; ball 600,50 velocity=-90,0</ball-pit>`);
  const places = [];
  for (const hertz of [30, 60, 144]) {
    const [taken, wrong] = await page.evaluate(async (rate) => {
      f.reset();
      const twin = await Ballpit.createWorld(f.textContent);
      let differing = 0;
      for (let frame = 0; frame < rate; frame++) {
        clock.run(1, rate);
        twin.step(steps(f) - steps({ world: twin }));
        differing += twin.hash() !== f.world.hash();
      }
      return [steps(f), differing];
    }, hertz);
    assert.deepEqual([taken, wrong], [60, 0]);
    places.push((await find(page, [255, 0, 0])).x);
  }
  for (const x of places) near(x, 397.5, 0.5, 'the ball, half a step behind the world,');
});

test('a hidden tab does no work, and a stall is caught up by at most 0.1 s', async () => {
  const page = await site.show('<ball-pit id=f scene=elastic></ball-pit>');
  assert.deepEqual(await page.evaluate(() => {
    const hide = (hidden) => {
      Object.defineProperty(document, 'hidden', { value: hidden, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    };
    hide(true);
    const waiting = clock.waiting.size;
    clock.run(120, 1);
    hide(false);
    clock.run(2);
    const afterHiding = steps(f);
    clock.spend(120_000);
    clock.run(1);
    return [waiting, afterHiding, steps(f) - afterHiding];
  }), [0, 1, 6]);
});

test('a figure that is off screen, hidden or paused asks for no frames', async () => {
  const page = await site.show('<ball-pit id=f scene=elastic></ball-pit><p style="height: 3000px">');
  async function change(action) {
    await page.evaluate(action);
    await until(page, () => f.shadowRoot.getAnimations().length === 0);
    await settle(page);
  }
  for (const [stop, go] of [
    [() => scrollTo(0, 1000), () => scrollTo(0, 0)],
    [() => f.hidden = true, () => f.hidden = false],
    [() => f.style.visibility = 'hidden', () => f.style.visibility = ''],
    [() => f.pause(), () => f.play()],
  ]) {
    const work = () => page.evaluate(() => [clock.waiting.size, -steps(f) + (clock.run(5), steps(f))]);
    await change(stop);
    assert.deepEqual(await work(), [0, 0], `${stop}`);
    await change(go);
    assert.deepEqual(await work(), [1, 5], `${go}`);
  }
});

test('an overloaded figure slows down, and its neighbour does not', async () => {
  const page = await site.show(`<style>ball-pit { width: 300px }</style><ball-pit id=heavy>
    world size=100,100 gravity=0 restitution=1 walls=box; ball 50,50 velocity=3600,0</ball-pit>
    <ball-pit id=light scene=elastic></ball-pit>`);
  const [heavy, light] = await page.evaluate(() => {
    heavy.addEventListener('collision', () => clock.spend(40)); // once a step
    const start = performance.now();
    clock.run(200);
    const seconds = (performance.now() - start) / 1000;
    return [heavy.world.time / seconds, light.world.time / seconds];
  });
  near(light, 1, 0.02, 'the light figure’s pace');
  near(heavy * 60 * 0.04, 0.75, 0.05, 'the heavy figure’s share of the time');
});

test('a world that is asleep is not drawn until it wakes', async () => {
  const page = await site.show('<ball-pit id=f>world walls=box restitution=0; ball 100,400 id=a</ball-pit>', { init: countDrawing });
  assert.deepEqual(await page.evaluate(() => {
    const arcs = () => -window.drawn.arcs + (clock.run(10), window.drawn.arcs);
    clock.run(300);
    const asleep = arcs();
    f.world.set('a', { velocity: [0, -200] });
    return [asleep, arcs()];
  }), [0, 10]);
});

test('a frame makes the same few calls for 1,000 balls as for 100,000', async () => {
  const calls = [];
  for (const rows of [2, 200]) {
    const page = await site.show(`<ball-pit id=f paused>
      world size=1400,900 gravity=0; ball 2,2 repeat=500,${rows} every=2.7,4 radius=1 color=red</ball-pit>`, { init: countDrawing });
    calls.push(await page.evaluate(() => {
      window.drawn = { gl: 0, arcs: 0 };
      f.step();
      clock.run();
      return window.drawn;
    }));
  }
  assert.deepEqual(calls, [{ gl: 4, arcs: 0 }, { gl: 4, arcs: 0 }]);
});

test('and one more for 5,000 solids', async () => {
  const page = await site.show(`<ball-pit id=f paused>
    world size=1400,900 gravity=0; box 9,9 repeat=100,50 every=14,17 size=9,7 round=1 angle=0..3</ball-pit>`, { init: countDrawing });
  assert.deepEqual(await page.evaluate(() => {
    window.drawn = { gl: 0, arcs: 0 };
    f.step();
    clock.run();
    return window.drawn;
  }), { gl: 5, arcs: 0 });
});

test('a figure keeps its state when it is moved, or taken out and put back', async () => {
  const page = await site.show('<ball-pit id=f scene=elastic></ball-pit><div id=elsewhere></div>');
  assert.deepEqual(await page.evaluate(async () => {
    const figure = f;
    const { world } = figure;
    clock.run(10);
    window.elsewhere.append(figure);
    clock.run(10);
    const moved = steps(figure);
    figure.remove();
    await clock.settle();
    window.elsewhere.before(figure);
    await clock.settle();
    clock.run(10);
    return [moved, steps(figure), figure.world === world, figure.shadowRoot.querySelectorAll('canvas').length];
  }), [20, 30, true, 1]);
});

test('mounting and removing figures leaves no memory, listener, node or frame behind', async () => {
  const init = () => {
    const instantiate = WebAssembly.instantiateStreaming;
    WebAssembly.instantiateStreaming = async (...args) => window.wasm = await instantiate(...args);
  };
  const page = await site.show('', { init });
  const session = await page.context().newCDPSession(page);
  async function churn(times) {
    const counted = await page.evaluate(async (n) => {
      for (let i = 0; i < n; i++) {
        const figure = document.body.appendChild(document.createElement('ball-pit'));
        figure.textContent = 'ball 9,9 repeat=30,10 every=20,20 radius=8';
        await figure.ready;
        figure.step();
        figure.remove();
        window.first ??= figure;
      }
      await clock.settle();
      return { memory: window.wasm.instance.exports.mem.buffer.byteLength, frames: clock.waiting.size };
    }, times);
    await session.send('HeapProfiler.collectGarbage');
    return { ...counted, ...await session.send('Memory.getDOMCounters') };
  }
  const early = await churn(100);
  const late = await churn(200);
  assert.equal(late.frames, 0);
  assert.ok(late.memory <= 1.25 * early.memory, `wasm memory went from ${early.memory} to ${late.memory}`);
  assert.ok(late.jsEventListeners <= early.jsEventListeners, `${late.jsEventListeners} listeners`);
  assert.ok(late.nodes <= early.nodes, `nodes went from ${early.nodes} to ${late.nodes}`);

  await page.evaluate(() => document.body.append(window.first));
  await until(page, () => window.first.shadowRoot.querySelector('canvas'));
  assert.equal(await page.evaluate(() => steps(window.first)), 0, 'one that was removed long ago starts afresh');
});
