// speed.html: scenes of any number of balls, and what they cost on the reader's machine.
import { byId } from './dom.ts';
import type { BallPitElement } from './element-types.ts';

const counts = [100, 300, 1000, 3000, 10_000, 20_000, 30_000, 50_000, 100_000];
const colors = ['#F43F5E', '#F59E0B', '#22C55E', '#38BDF8'];
const width = 1400;
const height = 900;

/** Exactly `count` balls in a grid over the top of the view, in bands of colour. */
function balls(count: number, depth: number, size: number, keys: (radius: number) => string): string[] {
  const pitch = Math.sqrt(width * depth / count);
  const columns = Math.floor(width / pitch) - 1;
  const rows = Math.ceil(count / columns);
  const radius = size * pitch;
  const lines = [];
  for (let row = 0; row < rows; row++) {
    const x = pitch * (row % 2 ? 0.75 : 1.25);
    const color = colors[Math.floor(colors.length * row / rows)];
    lines.push(`ball ${x},${pitch * (row + 0.5)} repeat=${Math.min(columns, count - row * columns)} every=${pitch},0 `
      + `radius=${0.8 * radius}..${radius} color=${color} ${keys(radius)}`);
  }
  return lines;
}

// Speeds and gravity are in proportion to the radius, so that a ball meets the same number of
// others in a second whatever the count.
const scenes: Record<string, (count: number) => string[]> = {
  pile: (count) => [
    `world gravity=${Math.min(600, 30_000 / Math.sqrt(count))} restitution=0.2 friction=0.3`,
    ...balls(count, 0.7 * height, 0.45, () => ''),
  ],
  gas: (count) => [
    'world gravity=0 restitution=1',
    ...balls(count, 0.75 * height, 0.28, (r) => `velocity=${-20 * r}..${20 * r},${-20 * r}..${20 * r}`),
  ],
};

const figure = byId<BallPitElement>('figure');
const form = byId<HTMLFormElement>('choices');
const slider = byId<HTMLInputElement>('count');

function showCount(): void {
  const text = counts[slider.valueAsNumber].toLocaleString('en');
  byId('count-value').textContent = slider.ariaValueText = text;
}

function load(): void {
  const choices = new FormData(form);
  showCount();
  figure.textContent = [
    `world size=${width},${height} walls=box sleep=${choices.has('sleep') ? 'on' : 'off'}`,
    ...scenes[choices.get('kind') as string](counts[slider.valueAsNumber]),
    'show count cost',
  ].join('\n');
}

// Once a second: how many frames the page managed, and how much of real time the physics kept.
let since = { now: 0, time: 0, world: figure.world };
let frames = 0;

function watch(now: number): void {
  frames++;
  const seconds = (now - since.now) / 1000;
  const world = figure.world;
  if (seconds >= 1 || world !== since.world) {
    const time = world?.time ?? 0;
    const valid = world && world === since.world && time > since.time;
    byId('rate').textContent = valid ? (frames / seconds).toFixed(0) : '–';
    byId('pace').textContent = valid ? `${(100 * (time - since.time) / seconds).toFixed(0)}%` : '–';
    since = { now, time, world };
    frames = 0;
  }
  requestAnimationFrame(watch);
}

slider.addEventListener('input', showCount);
form.addEventListener('change', load);
load();
requestAnimationFrame(watch);
