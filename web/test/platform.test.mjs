// Corners of the browser's own rules: pointer capture, moves in the DOM, upgrades and writing modes.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { everywhere, find, near, run, settle, until, useBrowser } from './figures.mjs';
import { visitor } from './playground.mjs';

const site = useBrowser();
const red = [255, 0, 0];
const figure = (text, more = '') => `<ball-pit id=f style="width: 700px" ${more}>${text}</ball-pit>`;
const count = (page) => page.evaluate(() => f.world.balls().length);

for (const [name, before, during] of [
  ['its button goes up while another is down', () => {}, async ({ mouse }) => {
    await mouse.down({ button: 'middle' });
    await mouse.up();
  }],
  ['an ancestor takes the capture first', () => {
    document.body.addEventListener('pointerdown', ({ pointerId }) => document.body.setPointerCapture(pointerId));
  }, ({ mouse }) => mouse.up()],
  ['the figure is moved, and the button goes up outside it', () => {}, async (page) => {
    await page.mouse.move(301, 100);
    await page.evaluate(() => document.body.prepend(f));
    await page.mouse.move(780, 100);
    await page.mouse.up();
  }],
]) {
  test(`a pointer does not go on pouring after ${name}`, async () => {
    const page = await site.show(figure('world gravity=3000'));
    await page.evaluate(before);
    await page.mouse.move(300, 100);
    await page.mouse.down();
    await during(page);
    await run(page, 90);
    assert.equal(await count(page), 1);
  });
}

test('Enter does not go on pouring after a move has taken the focus', async () => {
  const page = await site.show(figure('world gravity=3000'));
  await page.focus('canvas');
  await page.keyboard.down('Enter');
  await page.evaluate(() => document.body.prepend(f));
  await page.keyboard.up('Enter');
  await run(page, 90);
  assert.equal(await count(page), 1);
});

test('a stroke in the playground ends when its button goes up while another is down', async () => {
  const page = await visitor(site)();
  await page.getByRole('radio', { name: 'Line' }).check();
  const { x, y } = await page.locator('#board[data-state=ready]').boundingBox();
  const lines = () => page.evaluate(() => window.figure.textContent.match(/^line/gm)?.length ?? 0);
  const before = await lines();
  await page.mouse.move(x + 50, y + 50);
  await page.mouse.down();
  await page.mouse.move(x + 200, y + 60);
  await page.mouse.down({ button: 'middle' });
  const text = await page.evaluate(() => window.figure.textContent);
  await page.mouse.up();
  await until(page, (old) => window.figure.textContent !== old, text);
  assert.equal(await lines(), before + 1);
});

test('under CSS zoom the pointer is right, and the picture sharp', everywhere, async () => {
  for (const [outer, inner] of [[0.5, 1], [3, 0.5]]) {
    const zoom = outer * inner;
    const page = await site.show(`<div style="zoom: ${outer}"><div style="zoom: ${inner}">${figure('world gravity=0', 'paused')}</div></div>`);
    await page.mouse.click(300, 150);
    const [{ x, y }] = await page.evaluate(() => f.world.balls());
    near(Math.hypot(x - 300 / zoom, y - 150 / zoom), 0, 2, 'the miss');
    assert.equal(await page.$eval('canvas', (canvas) => canvas.width), 700 * Math.max(1, zoom));
  }
});

for (const move of ['insertBefore', 'moveBefore']) {
  test(`a figure takes on the colours and visibility of where ${move} puts it`, async () => {
    const page = await site.show(`<div style="visibility: hidden">${figure('world gravity=0; ball 99,99')}</div>
      <div id=there style="position: absolute; top: 0; --ballpit-ball: red"></div>`);
    await page.evaluate((method) => window.there[method](f, null), move);
    await settle(page);
    await run(page, 5);
    assert.equal(await page.evaluate(() => steps(f)), 5);
    near((await find(page, red)).width, 39, 1);
  });
}

test('a figure that is removed before it hears of being connected stays at rest', async () => {
  const page = await site.show(figure('ball 99,99'));
  assert.deepEqual(await page.evaluate(async () => {
    const moved = f;
    customElements.define('x-remover', class extends HTMLElement { connectedCallback() { moved.remove(); } });
    document.body.append(document.createElement('x-remover'), moved);
    await clock.settle();
    return [clock.waiting.size, moved.shadowRoot.querySelectorAll('canvas').length];
  }), [0, 0]);
});

test('a report that an observer has queued does not reach a figure that has been removed', async () => {
  // Chromium drops the queue on disconnect. The standard does not, and neither does Firefox.
  const init = () => {
    window.observers = [];
    window.IntersectionObserver = class extends IntersectionObserver {
      queue = [];
      constructor(callback, options) {
        super(callback, options);
        this.deliver = () => this.queue.length && callback(this.takeRecords());
        window.observers.push(this);
      }
      takeRecords() { return this.queue.splice(0); }
    };
  };
  const page = await site.show(figure('ball 99,99'), { init });
  assert.equal(await page.evaluate(() => {
    const errors = [];
    console.error = (message) => errors.push(message);
    for (const { queue } of window.observers) queue.push({ isIntersecting: true });
    f.remove();
    for (const { deliver } of window.observers) deliver();
    return errors.join();
  }), '');
});

test('a property that was set before the script ran need not be a string', async () => {
  const page = await site.show(`<ball-pit id=f controls></ball-pit>
    <script>f.src = new URL('data:,ball 1,1 repeat=2 every=50,0')</script>`);
  assert.equal(await count(page), 2);
});

test('step and seek act on text that has only just been changed', async () => {
  const page = await site.show(figure('ball 1,1', 'paused'));
  assert.deepEqual(await page.evaluate(async () => {
    const after = async (text, action) => {
      f.textContent = text;
      action();
      await f.ready;
      return steps(f);
    };
    return [await after('ball 2,2', () => f.step(5)), await after('ball 3,3', () => f.seek(1))];
  }), [5, 60]);
});

test('a figure looks the same in a page of any writing mode or direction', async () => {
  const text = 'world size=700,200; ball 99,99 label=-1!; show grid time plot=y; slider key=drag';
  const page = await site.show(`<div id=around style="position: absolute; left: 0; width: 700px; height: 600px">
    ${figure(text, 'paused controls')}</div>`);
  const look = async (style) => {
    await page.evaluate((properties) => Object.assign(window.around.style, properties), style);
    await page.evaluate(() => f.reset());
    await settle(page);
    return page.evaluate(() => [...f.shadowRoot.querySelectorAll('[part],canvas,input')].map((element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      return [x, y, width, height, element.toDataURL?.()].join();
    }));
  };
  const usual = await look({});
  for (const style of [{ direction: 'rtl' }, { direction: 'ltr', writingMode: 'vertical-rl' }]) {
    const differing = (await look(style)).filter((line, i) => line !== usual[i]);
    assert.equal(differing.length, 0, JSON.stringify(style));
  }
});

test('a chart whose canvas has been lost and restored is drawn again', async () => {
  const page = await site.show(figure('ball 99,99; show plot=y', 'paused'));
  assert.ok(await page.evaluate(() => {
    const canvas = part(f, 'chart').firstChild;
    const drawn = canvas.toDataURL();
    canvas.getContext('2d').reset();
    canvas.dispatchEvent(new Event('contextrestored'));
    clock.run();
    return canvas.toDataURL() === drawn;
  }));
});

test('no canvas is more than 4,096 pixels wide', async () => {
  const page = await site.show('<ball-pit style="width: 9000px">world size=90,1; ball 1,1; show plot=y</ball-pit>');
  assert.deepEqual(await page.$$eval('canvas', (all) => all.map((canvas) => canvas.width)), [4096, 4096]);
});

for (const [what, sabotage] of [
  ['gets no context', () => HTMLCanvasElement.prototype.getContext = () => null],
  ['fails in its first picture', () => CanvasRenderingContext2D.prototype.fillText = () => { throw new Error('ink'); }],
]) {
  test(`a figure that ${what} says so, and leaves nothing running`, async () => {
    const page = await site.show(figure('ball 9,9') + '<ball-pit id=parked>ball 9,9 label=a</ball-pit>');
    await page.evaluate(() => (window.old = window.parked).remove());
    await page.evaluate(sabotage);
    assert.deepEqual(await page.evaluate(async () => {
      const fresh = Object.assign(document.createElement('ball-pit'), { textContent: 'ball 9,9 label=a' });
      f.after(fresh, window.old);
      const rejected = await fresh.ready.then(() => false, () => true);
      await clock.settle();
      const taken = -steps(f) + (clock.run(5), steps(f));
      f.pause();
      clock.run(2);
      return [rejected, fresh.world, !!part(fresh, 'error'), !!part(window.old, 'error'), taken, clock.waiting.size];
    }), [true, null, true, true, 5, 0]);
  });
}

for (const [painter, crowd] of [['Canvas 2D', ''], ['WebGL', 'ball 5,9 repeat=100,5 every=7,7 radius=2 color=blue']]) {
  test(`${painter} puts the edge of a ball of any size in its place`, async () => {
    for (const radius of [1e6, 1e9, 1e11]) {
      const text = `world background=white; ball 350,${radius + 300} radius=${radius} color=red; ${crowd}`;
      const { width, height } = await find(await site.show(figure(text, 'paused')), red);
      assert.equal(width, 700, `at a radius of ${radius}`);
      near(height, 150, 1, `at a radius of ${radius}, the height`);
    }
  });
}

test('a figure that is slow to draw is drawn less often, and its neighbour keeps most of its pace', async () => {
  const page = await site.show(`<style>ball-pit { width: 300px }</style>
    <ball-pit id=slow>ball 9,9 velocity=1,0; world gravity=0 sleep=off</ball-pit>
    <ball-pit id=f scene=elastic></ball-pit>`);
  const [pace, pictures] = await page.evaluate(() => {
    let drawn = 0;
    window.slow.shadowRoot.querySelector('canvas').getContext('2d').arc = () => [drawn++, clock.spend(1000)];
    const start = performance.now();
    while (performance.now() - start < 60_000) clock.run();
    return [f.world.time / (performance.now() - start) * 1000, drawn];
  });
  assert.ok(pace > 0.7 && pictures > 3, `a pace of ${pace} beside ${pictures} pictures`);
});
