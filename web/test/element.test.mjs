import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { test } from 'node:test';
import { everywhere, loaded, near, script, settle, until, useBrowser } from './figures.mjs';

const scenes = new URL('../../physics/scene/builtin', import.meta.url).pathname;
const site = useBrowser({ '/scenes/': scenes });
const loader = '<script src="/web/dist/ballpit-loader.js"></script>';
const counts = (page) => page.$$eval('ball-pit', (all) => all.map((figure) => figure.world?.balls().length));

test('a scene comes from a name, a file, the text, a script child or a fenced block', everywhere, async () => {
  const page = await site.show(`
    <ball-pit scene=original></ball-pit>
    <ball-pit src=/scenes/elastic.pit></ball-pit>
    <ball-pit>world walls=box; ball 100,50</ball-pit>
    <ball-pit><script type="text/ballpit">ball 50,50 repeat=4 every=50,0</script><p id=fallback>Four balls</p></ball-pit>
    <pre><code class="language-ballpit">ball 50,50 repeat=5 every=50,0</code></pre>
    <div class="language-ballpit"><pre><code>ball 50,50 repeat=6 every=50,0</code></pre></div>
    <pre><code class="language-go">ball := 1</code></pre>`);
  assert.deepEqual(await counts(page), [3, 2, 1, 4, 5, 6]);
  assert.equal(await page.locator('pre').count(), 1);
  assert.equal(await page.isVisible('#fallback'), false);
});

test('line ends that a blog editor made into tags are still line ends', async () => {
  const page = await site.show(`<ball-pit># two balls<br>ball 50,50<div>ball 100,50</div></ball-pit>
    <ball-pit><p>ball 50,50</p><p>ball 100,50</p></ball-pit>
    <ball-pit id=f style="width: 100px">world size=0,0<br>\nball</ball-pit>
    <ball-pit>ball 1,1<br>\nball</ball-pit>`);
  assert.deepEqual(await counts(page), [2, 2, undefined, undefined]);
  assert.match(await page.getByRole('alert').last().textContent(), /^line 2,/);
  assert.ok(await page.evaluate(() => f.offsetHeight >= part(f, 'error').offsetHeight), 'the message has room');
});

test('changing the source reloads, and the last change wins', async () => {
  const page = await site.show('<ball-pit id=f scene=original></ball-pit>');
  assert.deepEqual(await page.evaluate(async () => {
    const seen = [];
    const note = async () => seen.push((await f.ready).balls().length);
    f.addEventListener('load', () => seen.push('load'));
    f.src = '/scenes/missing.pit';
    const overtaken = f.ready;
    f.src = '/scenes/elastic.pit';
    await note();
    seen.push(await overtaken === f.world);
    f.src = f.scene = '';
    f.textContent = 'ball 1,1';
    await note();
    f.alt = 'Only the description changes';
    await note();
    return seen;
  }), ['load', 2, true, 'load', 1, 1]);
});

test('a source that fails is named in the figure, the event and the promise', everywhere, async () => {
  const page = await site.show('');
  // The same server under another name is another origin, and sends no CORS header.
  const foreign = `${site.origin.replace('127.0.0.1', 'localhost')}/scenes/elastic.pit`;
  for (const [key, value, message] of [
    ['src', '/scenes/missing.pit', /missing\.pit did not load \(404\)/],
    ['src', foreign, /elastic\.pit did not load .*CORS/],
    ['scene', '<b>', /no built-in scene "<b>".*original/],
    ['textContent', 'ball 1,1\nball 2,2 radios=3', /line 2, column 10.*radius/],
  ]) {
    const told = await page.evaluate(async (properties) => {
      const figure = document.body.appendChild(Object.assign(document.createElement('ball-pit'), properties));
      const event = new Promise((heard) => figure.addEventListener('error', heard));
      const rejection = await figure.ready.catch((error) => error.message);
      return [rejection, (await event).error.message, part(figure, 'error').textContent];
    }, { [key]: value });
    for (const text of told) assert.match(text, message);
  }
});

test('properties match attributes, even if set before the script ran', async () => {
  const page = await site.show(`<ball-pit id=f></ball-pit>
    <script>Object.assign(f, { scene: 'elastic', paused: true, speed: 0.3, controls: true, alt: 'Two' })</script>`);
  assert.equal(await page.evaluate(() => f.outerHTML),
    '<ball-pit id="f" scene="elastic" alt="Two" speed="0.3" controls="" paused=""></ball-pit>');
  assert.equal(await page.getByLabel('Speed').inputValue(), '0.3');
  assert.deepEqual(await page.evaluate(() => ['fast', '-1', '', '2'].map((speed) => {
    f.setAttribute('speed', speed);
    return f.speed;
  })), [1, 1, 1, 2]);
});

test('play, pause, step, speed and reset', everywhere, async () => {
  const page = await site.show('<ball-pit id=f scene=original paused></ball-pit>');
  assert.deepEqual(await page.evaluate(() => {
    const { world } = f;
    const start = world.hash();
    const after = (action) => {
      action();
      clock.run(11); // after a rest, the first frame only starts the clock
      return steps(f);
    };
    return [
      after(() => {}), after(() => f.step(5)), after(() => f.play()), after(() => f.speed = 2),
      after(() => f.pause()), after(() => f.reset()), world === f.world && world.hash() === start,
    ];
  }), [0, 5, 15, 37, 37, 0, true]);
});

test('a collision event says who, when, where and how hard', everywhere, async () => {
  const page = await site.show('<ball-pit id=f scene=elastic></ball-pit>');
  const [hit, ...others] = await page.evaluate(() => {
    const hits = [];
    f.addEventListener('collision', (event) => hits.push(event.detail));
    clock.run(120);
    return hits;
  });
  assert.deepEqual([[hit.a, hit.b].toSorted(), others], [['m1', 'm2'], []]);
  assert.deepEqual(hit.normal.map((n) => n + 0), [hit.a === 'm1' ? 1 : -1, 0]);
  near(hit.time, 1.75, 1e-9);
  near(hit.point[0], 390, 1e-9);
  near(hit.impulse, 400 / 3, 1e-9);
});

test('a figure tells of a solid’s impact, and seeks through a script’s pushes on it', async () => {
  const page = await site.show('<ball-pit id=f paused>world gravity=0; box 100,100 id=a; box 300,100 id=b; show timeline</ball-pit>');
  const [hits, first, again] = await page.evaluate(() => {
    const heard = [];
    f.addEventListener('collision', ({ detail }) => heard.push([detail.a, detail.b].toSorted().join()));
    f.step(5);
    f.world.applyImpulse('a', [200, 0], [100, 101]);
    f.step(5);
    f.world.applyTorque('b', 500);
    f.step(80);
    const states = [[...new Set(heard)], f.world.solids()];
    f.seek(0);
    f.seek(1.5);
    return [...states, f.world.solids()];
  });
  assert.deepEqual([hits, again], [['a,b'], first]);
  assert.ok(first[1].vx > 50 && first[1].spin !== 0);
});

test('every impact of a busy step is an event, wherever the listener is, unless the figure is quiet', async () => {
  const gas = 'world gravity=0 restitution=1 walls=box; ball 20,20 repeat=22,14 every=30,30 radius=8 velocity=-600..600,-600..600';
  const figures = ['id=early', 'id=late', 'id=inner', 'id=hushed quiet'].map((keys) => `<ball-pit ${keys} paused>${gas}</ball-pit>`);
  const page = await site.show(`${figures.join('')}
    <script>heard = [0, 0, 0, 0]; early.addEventListener('collision', () => heard[0]++)</script>`);
  const [heard, total] = await page.evaluate(() => {
    window.late.addEventListener('collision', () => window.heard[1]++);
    document.addEventListener('collision', ({ target }) => window.heard[2] += target.id === 'inner', true);
    window.hushed.addEventListener('collision', () => window.heard[3]++);
    for (const figure of document.querySelectorAll('ball-pit')) figure.step(30);
    return [window.heard, window.late.world.totals().collisions];
  });
  assert.ok(total > 300);
  assert.deepEqual(heard, [total, total, total, 0]);
});

test('a collision listener may remove the balls, reset, or remove the figure', async () => {
  const page = await site.show(`<style>ball-pit { width: 200px }</style>${'<ball-pit scene=elastic></ball-pit>'.repeat(4)}`);
  assert.deepEqual(await page.evaluate(() => {
    const [a, b, c, d] = document.querySelectorAll('ball-pit');
    a.addEventListener('collision', ({ detail }) => a.world.remove([detail.a, detail.b]));
    b.addEventListener('collision', () => b.reset());
    c.addEventListener('collision', () => c.remove());
    clock.run(120);
    return [a.world.balls().length, steps(b) < 20, steps(c) < 110, steps(d)];
  }), [0, true, true, 120]);
});

test('a collision listener may change the scene in the middle of a script’s steps', async () => {
  const page = await site.show('<ball-pit id=f scene=elastic paused></ball-pit>');
  assert.equal(await page.evaluate(async () => {
    f.addEventListener('collision', () => f.scene = 'original');
    f.step(120);
    return (await f.ready).balls().length;
  }), 3);
});

test('a failure inside one figure leaves the others running', async () => {
  const page = await site.show(`<style>ball-pit { width: 200px }</style>
    <ball-pit id=f scene=elastic></ball-pit><ball-pit scene=elastic></ball-pit>`);
  const [message, taken] = await page.evaluate(() => {
    f.shadowRoot.querySelector('canvas').getContext('2d').arc = () => { throw new Error('out of ink'); };
    clock.run(10);
    return [part(f, 'error').textContent, steps(f.nextElementSibling)];
  });
  assert.match(message, /out of ink/);
  assert.equal(taken, 10);
});

test('twenty figures share one wasm, wherever and however often the script is included', async () => {
  const figures = Array.from({ length: 20 }, (_, i) =>
    `<ball-pit>world size=200,100\nball 50,50 ${i === 7 ? 'mass=-1' : ''}</ball-pit>`).join('');
  const style = '<style>main { display: grid; grid-template-columns: repeat(5, 1fr) }</style>';
  const blocking = script.replace(' defer', '');
  const init = () => {
    const instantiate = WebAssembly.instantiateStreaming;
    WebAssembly.instantiateStreaming = (...args) => (clock.instances = (clock.instances ?? 0) + 1) && instantiate(...args);
    clock.globals = Object.keys(window);
  };
  for (const [head, last] of [[blocking, ''], [script, ''], ['', blocking], [loader + script + blocking, blocking + loader + script]]) {
    const page = await site.show(figures + last, { head: style + head, init });
    const seen = await page.evaluate(() => {
      clock.run(10);
      const all = [...document.querySelectorAll('ball-pit')];
      return {
        instances: clock.instances, loops: clock.waiting.size,
        running: all.filter((figure) => figure.world && steps(figure) === 10).length,
        error: part(all[7], 'error').textContent.slice(0, 7),
        globals: Object.keys(window).filter((name) => !clock.globals.includes(name)),
      };
    });
    assert.deepEqual(seen, { instances: 1, loops: 1, running: 19, error: 'line 2,', globals: ['Ballpit'] });
  }
});

test('the loader waits until a figure nears the viewport, and nothing shifts when it loads', async () => {
  const page = await site.show(`<p style="height: 3000px"></p>
    <ball-pit id=f controls poster=/web/icon.svg>world size=400,100 # not size=1,1</ball-pit>
    <ball-pit scene=original></ball-pit>`, { head: loader, wait: false });
  const boxes = () => page.$$eval('ball-pit', (all) => all.map((figure) => [figure.offsetTop, figure.offsetHeight]));
  await settle(page);
  const before = await boxes();
  assert.deepEqual(before.map(([, height]) => height), [244, 514]);
  assert.equal(await page.locator('img').count(), 1);
  assert.equal(await page.evaluate(() => f.world), null);

  await Promise.all([page.waitForRequest('**/ballpit.wasm'), page.evaluate(() => scrollTo(0, 2300))]);
  await until(page, () => f.world);
  await loaded(page);
  assert.deepEqual(await boxes(), before);
  assert.equal(await page.locator('img').count(), 0);
});

test('the room for sliders, tools, charts and tables is kept before the engine loads', everywhere, async () => {
  const builtIn = readdirSync(scenes).filter((file) => file !== 'pile.pit').map((file) => `<ball-pit paused scene=${file.slice(0, -4)}></ball-pit>`);
  const written = [
    'slider key=drag label="Drag of the thin air"',
    '# slider\nball 1,1 id=a; Slider key=mass of=a min=1 max=2\nslider key=drag\nslider key=friction # show bars',
    'show timeline impulse; slider key=drag', 'show plot = x, y histogram bars', 'show ledger plot=x', 'show bars; show bars=off',
  ].map((text) => `<ball-pit paused controls>${text}</ball-pit>`);
  for (const width of [800, 360]) {
    const page = await site.show(`<p style="height: 3000px"></p>${[...builtIn, ...written].join('')}`,
      { head: loader, wait: false, viewport: { width, height: 600 } });
    const heights = () => page.$$eval('ball-pit', (all) => all.map((f) => [f.scene || f.textContent, f.getBoundingClientRect().height]));
    const before = await heights();
    assert.ok((await counts(page)).every((count) => count === undefined));
    await loaded(page);
    (await heights()).forEach(([what, height], i) => near(height, before[i][1], 1, `at ${width} px, the height of ${what}`));
  }
});

test('a figure keeps within its max-height', everywhere, async () => {
  const page = await site.show(['>ball 1,1', 'controls>ball 1,1', 'controls>slider key=drag']
    .map((rest) => `<ball-pit style="max-height: 300px" ${rest}</ball-pit>`).join(''));
  assert.deepEqual(await page.$$eval('ball-pit', (all) => all.map((f) => [f.scrollHeight, part(f, 'picture').offsetHeight])),
    [[300, 300], [300, 256], [300, 212]]);
});

test('text that was made in another window is read', everywhere, async () => {
  const page = await site.show('<iframe></iframe><ball-pit id=f></ball-pit>');
  assert.equal(await page.evaluate(async () => {
    const { body } = frames[0].document;
    body.innerHTML = 'ball 1,1<div>ball 50,1</div>';
    f.append(...body.childNodes);
    return (await f.ready).balls().length;
  }), 2);
});

test('a browser that is too old is told so, under the poster', async () => {
  // Each takes away what Safari gained in 16.4.
  for (const [head, init] of [[script, () => delete window.DecompressionStream], [loader, () => {
    WebAssembly.validate = () => false;
    WebAssembly.instantiateStreaming = () => Promise.reject(new WebAssembly.CompileError('invalid opcode 253'));
    delete Document.prototype.adoptedStyleSheets;
    window.CSSStyleSheet = undefined;
  }]]) {
    const page = await site.show('<ball-pit scene=elastic poster=/web/icon.svg alt=Balls></ball-pit>', { head, init });
    assert.match(await page.getByRole('alert').textContent(), /^Ballpit cannot run here: this browser is too old.*Safari 16/);
    assert.ok(await page.getByRole('img', { name: 'Balls' }).isVisible());
  }
});

test('loading=eager loads a figure far down the page', async () => {
  const page = await site.show('<p style="height: 9000px"></p><ball-pit id=f loading=eager scene=elastic></ball-pit>', { wait: false });
  await until(page, () => f.world);
  assert.deepEqual(await counts(page), [2]);
});

for (const head of [script, loader]) {
  const name = head.match(/ballpit[\w-]*\.js/)[0];
  const strict = "default-src 'none'; img-src 'self'; connect-src 'self'; require-trusted-types-for 'script'; script-src 'self'";
  const figure = '<ball-pit id=f controls poster=/web/icon.svg alt=Balls>ball 9,9 repeat=30,20 every=20,20 radius=8</ball-pit>';

  test(`${name} runs under a strict Content-Security-Policy`, async () => {
    const init = () => addEventListener('securitypolicyviolation', (event) => reportError(new Error(event.violatedDirective)));
    const page = await site.show(figure, { head, init, headers: { 'Content-Security-Policy': `${strict} 'wasm-unsafe-eval'` } });
    assert.deepEqual(await page.evaluate(() => (clock.run(5), [steps(f), part(f, 'play').offsetWidth])), [5, 44]);
  });

  test(`${name} keeps the poster and says so where wasm is forbidden`, async () => {
    const page = await site.show(figure, { head, headers: { 'Content-Security-Policy': strict } });
    assert.match(await page.getByRole('alert').textContent(), /^Ballpit cannot run here/);
    assert.ok(await page.getByRole('img', { name: 'Balls' }).isVisible());
  });
}

test('a figure has its shape in a page with no doctype, and in another document', everywhere, async () => {
  const page = await site.newPage();
  await page.route('**/quirks.html', (route) => route.fulfill({ contentType: 'text/html', body:
    `${script}<iframe width=720></iframe><ball-pit id=f scene=original controls style="width:700px"></ball-pit>` }));
  await page.goto(`${site.origin}/quirks.html`);
  assert.deepEqual(await page.evaluate(async () => {
    const figure = f;
    await figure.ready;
    return [document.body, frames[0].document.body, document.body].map((body) => {
      body.append(figure);
      return [figure.offsetHeight, part(figure, 'picture').offsetHeight];
    });
  }), [[494, 450], [494, 450], [494, 450]]);
});

test('a lazy figure loads as it nears the edge of a scrolling box', everywhere, async () => {
  const page = await site.show(`<div style="height:300px;overflow:auto"><div style="height:320px"></div>
    <ball-pit id=f scene=original></ball-pit></div>`, { wait: false });
  await until(page, () => f.world);
  assert.deepEqual(await counts(page), [3]);
});
