// Keeps a heavy scene from locking its writer out. It notices a run that freezes the page, and it
// marks each run as it starts, so that one which the writer had to kill does not start again by itself.
import type { BallPitElement } from '../element-types.ts';
import { setHeavy } from './library.ts';

/** Milliseconds. A slower frame is part of a stall. */
const slowFrame = 250;

/** Milliseconds of slow frames in a row, past which the scene is too heavy. */
const longestStall = 3000;

/** How many quick frames in a row, once the scene has loaded, show that the page bears it. */
const trialFrames = 3;

export class Watchdog {
  readonly #figure: BallPitElement;
  readonly #onHeavy: () => void;
  #id = ''; // of the scene that is watched
  #trial = 0; // quick frames still to come before its mark goes
  #loading = false;
  #request = 0;
  #lastFrame = 0;
  #stall: number[] = [];

  constructor(figure: BallPitElement, onHeavy: () => void) {
    this.#figure = figure;
    this.#onHeavy = onHeavy;
    // A page that is hidden or left has no frames, through no fault of the scene.
    document.addEventListener('visibilitychange', () => {
      if (document.hidden) this.#leave();
      this.wake();
    });
  }

  /** Watches a scene from before it loads. */
  async watch<T>(id: string, load: () => Promise<T>): Promise<T> {
    if (id !== this.#id) this.stop();
    [this.#id, this.#trial, this.#loading] = [id, trialFrames, true];
    setHeavy(id, true);
    this.wake();
    await new Promise((next) => setTimeout(next)); // a browser may store the mark only at the end of a task
    const result = await load();
    this.#loading = false;
    if (document.hidden) this.#acquit();
    return result;
  }

  /** If so, a mark on the scene is this page's or another open tab's, and not left by one that was killed. */
  watches(id: string): boolean {
    return id === this.#id;
  }

  stop(): void {
    this.#leave();
    cancelAnimationFrame(this.#request);
    [this.#id, this.#trial] = ['', 0];
  }

  /** For when the figure starts to play. */
  wake(): void {
    cancelAnimationFrame(this.#request);
    this.#stall = [];
    this.#await();
  }

  #await(): void {
    this.#lastFrame = performance.now();
    if (this.#id && (this.#trial || !this.#figure.paused)) this.#request = requestAnimationFrame(() => this.#frame());
  }

  #acquit(): void {
    if (this.#trial) setHeavy(this.#id, false);
    this.#trial = 0;
  }

  #leave(): void {
    const stalled = sum(this.#stall) + performance.now() - this.#lastFrame;
    if (stalled < longestStall) this.#acquit();
  }

  #frame(): void {
    const took = performance.now() - this.#lastFrame;
    this.#stall = took > slowFrame ? [...this.#stall, took] : [];
    // One long wait in a scene that has run well may be the machine's sleep.
    if (sum(this.#stall) > longestStall && (this.#trial || this.#stall.length > 1)) {
      setHeavy(this.#id, true);
      [this.#id, this.#trial] = ['', 0];
      return this.#onHeavy();
    }
    if (this.#trial && !this.#loading && !this.#stall.length) {
      if (this.#trial === 1) this.#acquit();
      else this.#trial--;
    }
    this.#await();
  }
}

const sum = (times: number[]): number => times.reduce((a, b) => a + b, 0);
