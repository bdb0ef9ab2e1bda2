// What drawing costs the main thread, beside a plain JavaScript loop of Canvas 2D arcs, and
// whether garbage collection interrupts a figure that has warmed up.
//
//   node bench/draw.mjs [frames]
//
// Times come from Chromium's trace and are the main thread's own CPU time. "script" is the
// animation frame callback. "all" adds what the browser then does on that thread, such as filling
// the arcs that the callback only recorded. "blocked" is time spent in a task but not running:
// with no GPU that is mostly waiting for the software renderer, and says little about a real one.
import { start } from '../web/test/browser.mjs';

const frames = Number(process.argv[2] ?? 120);
const site = await start();

// Nothing touches or moves fast, so this serves to time drawing alone.
function grid(count) {
  const columns = count === 10_000 ? 125 : 400;
  const pitch = 700 / columns;
  return `world gravity=0; ball ${pitch / 2},${pitch / 2} repeat=${columns},${count / columns} `
    + `every=${pitch},${pitch} radius=${0.45 * pitch}`;
}

// Each of these runs in the page, and leaves in `tick` what is to be done at every frame.
const setUps = {
  'Ballpit': () => {
    window.figure.pause();
    window.tick = () => window.figure.world.step(0); // no physics, but the figure draws again
  },
  'Canvas 2D arcs': () => {
    const balls = window.figure.world.balls();
    const canvas = Object.assign(document.createElement('canvas'), { width: 700, height: 450 });
    window.figure.replaceWith(canvas);
    const context = canvas.getContext('2d');
    context.fillStyle = '#2f8fef';
    window.tick = () => {
      context.clearRect(0, 0, 700, 450);
      for (const { x, y, radius } of balls) {
        context.beginPath();
        context.arc(x, y, radius, 0, 2 * Math.PI);
        context.fill();
      }
    };
  },
};

/** Returns the main thread's trace events for `count` frames, after half as many to warm up. */
async function trace(properties, setUp, count) {
  const page = await site.open();
  await page.addScriptTag({ url: '/web/dist/ballpit.js' });
  await page.evaluate(async (p) => {
    window.figure = document.body.appendChild(Object.assign(document.createElement('ball-pit'), p));
    window.figure.style.width = '700px';
    await window.figure.ready;
  }, properties);
  await page.evaluate(setUp);
  const play = (n) => page.evaluate((left) => new Promise((done) => {
    requestAnimationFrame(function frame() {
      window.tick?.();
      if (--left > 0) requestAnimationFrame(frame);
      else requestAnimationFrame(() => setTimeout(done)); // the last picture's work belongs in the trace
    });
  }), n);
  await play(count / 2);
  await site.browser.startTracing(page, { categories: ['devtools.timeline', 'disabled-by-default-devtools.timeline'] });
  await play(count);
  const { traceEvents } = JSON.parse(await site.browser.stopTracing());
  await page.close();
  const { pid, tid } = traceEvents.find(({ name }) => name === 'FireAnimationFrame');
  return traceEvents.filter((event) => event.pid === pid && event.tid === tid && event.dur);
}

const named = (events, pattern) => events.filter(({ name }) => pattern.test(name));
const total = (events, key) => events.reduce((sum, event) => sum + (event[key] ?? 0), 0) / 1000;
const longest = (events) => events.reduce((most, { dur }) => Math.max(most, dur), 0) / 1000;
const round = (x) => Number(x.toFixed(2));

try {
  const drawing = {};
  for (const count of [10_000, 100_000]) {
    const n = count > 10_000 ? Math.ceil(frames / 4) : frames;
    for (const [name, setUp] of Object.entries(setUps)) {
      const events = await trace({ textContent: grid(count) }, setUp, n);
      const tasks = named(events, /^RunTask$/);
      drawing[`${count} balls, ${name}`] = {
        script: round(total(named(events, /^FireAnimationFrame$/), 'tdur') / n),
        all: round(total(tasks, 'tdur') / n),
        blocked: round((total(tasks, 'dur') - total(tasks, 'tdur')) / n),
      };
    }
    const [ours, theirs] = Object.values(drawing).slice(-2);
    drawing[`${count} balls, arcs / Ballpit`] = { script: round(theirs.script / ours.script), all: round(theirs.all / ours.all) };
  }
  console.log('Drawing, ms a frame');
  console.table(drawing);

  const pauses = {};
  for (const scene of ['original', 'elastic', 'pile']) {
    const events = await trace({ scene }, () => {}, 4 * frames);
    const collections = named(events, /^(Minor|Major)GC$/);
    pauses[scene] = {
      'JavaScript collections': collections.length,
      'longest, ms': round(longest(collections)),
      // Go collects inside the callback, where the trace cannot tell it from other work.
      'longest callback, ms': round(longest(named(events, /^FireAnimationFrame$/))),
    };
  }
  console.log(`Garbage collection in ${4 * frames} warmed-up frames`);
  console.table(pauses);
} finally {
  await site.stop();
}
