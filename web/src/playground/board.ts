// A sheet over the figure's picture. It takes the pointer for a tool, and shows what the tool would do.
import type { BallPitElement } from '../element-types.ts';
import type { Vec } from './geometry.ts';
import type { Outline, Sketch } from './sketch.ts';
import { nothing, type Outcome, type Tool, unfinished } from './stroke.ts';

/** How near a shape, in CSS pixels, counts as on it. */
const reaches = { mouse: 10, finger: 16 };

/** More outlines than this would slow a drag, and show nothing more. */
const mostOutlines = 3000;

/** `dot` is the radius for a point that has none, such as a pivot. */
function pathData({ points, radius }: Outline, dot: number): string {
  if (points.length > 1) return `M${points.join('L')}`;
  const r = radius || dot;
  return `M${points[0]}m${-r},0a${r},${r} 0 0 0 ${2 * r},0a${r},${r} 0 0 0 ${-2 * r},0`;
}

export class Board {
  readonly #sheet: SVGSVGElement;
  readonly #ink: SVGPathElement;
  readonly #figure: BallPitElement;
  #work?: { tool: Tool; sketch: Sketch };
  #held?: { pointer: number; path: Vec[] };
  #corners: Vec[] = []; // of a shape that is not finished
  readonly #report: (outcome: Outcome) => void;

  /** `report` is told the outcome of each stroke, and of each corner that is taken back. */
  constructor(sheet: SVGSVGElement, figure: BallPitElement, report: (outcome: Outcome) => void) {
    this.#report = report;
    this.#sheet = sheet;
    this.#ink = sheet.querySelector('path')!;
    this.#figure = figure;
    new ResizeObserver(() => this.#cover()).observe(figure);

    sheet.addEventListener('pointerdown', (event) => {
      if (event.button !== 0 || this.#held) return;
      if (figure.world?.time) figure.reset(); // it was stepped, and the text is about time zero
      sheet.setPointerCapture(event.pointerId);
      this.#held = { pointer: event.pointerId, path: [] };
      this.#follow(event);
    });
    const finish = (event: PointerEvent): void => {
      if (event.pointerId !== this.#held?.pointer) return;
      this.#settle(this.#follow(event) ?? nothing);
    };
    sheet.addEventListener('pointerup', finish);
    sheet.addEventListener('pointermove', (event) => {
      // pointerup waits for the last button. One that goes up before it comes as a move.
      if (event.button === 0 && !(event.buttons & 1)) finish(event);
      else this.#follow(event);
    });
    for (const type of ['pointercancel', 'pointerleave'] as const) {
      sheet.addEventListener(type, ({ pointerId }) => {
        if (!this.#held || this.#held.pointer === pointerId) this.#drop();
      });
    }
    addEventListener('keydown', ({ key }) => key === 'Escape' && this.#settle(nothing));
  }

  get isUnfinished(): boolean {
    return this.#corners.length > 0;
  }

  takeCornerBack(): void {
    this.#settle({ ...nothing, corners: this.#corners.slice(0, -1) });
  }

  /** Without a tool the pointer is the figure's. Without a sketch, as while the text has a mistake, it does nothing. */
  use(tool: Tool | undefined, sketch: Sketch | undefined): void {
    if (tool !== this.#work?.tool || sketch !== this.#work?.sketch) this.#corners = [];
    this.#drop();
    this.#work = tool && sketch && { tool, sketch };
    this.#sheet.dataset.state = this.#work ? 'ready' : tool ? 'blocked' : 'off';
    this.#cover();
    if (!sketch) return;
    const [width, height] = sketch.size;
    this.#sheet.setAttribute('viewBox', `0 0 ${width} ${height}`);
    this.#ink.setAttribute('transform', sketch.yUp ? `matrix(1 0 0 -1 0 ${height})` : 'scale(1)');
  }

  #cover(): void {
    const picture = this.#figure.shadowRoot?.querySelector('[part~=picture]')?.getBoundingClientRect();
    if (!picture) return;
    const { left, top } = this.#sheet.parentElement!.getBoundingClientRect();
    this.#sheet.style.cssText =
      `left:${picture.left - left}px;top:${picture.top - top}px;width:${picture.width}px;height:${picture.height}px`;
  }

  /** Shows what the stroke so far would do or, with no button down, a tap. */
  #follow(event: PointerEvent): Outcome | undefined {
    if (!this.#work || this.#held && this.#held.pointer !== event.pointerId) return undefined;
    const { tool, sketch } = this.#work;
    const box = this.#sheet.getBoundingClientRect();
    const pixel = sketch.size[0] / box.width;
    const down = (event.clientY - box.top) * pixel;
    const path = this.#held?.path ?? [];
    path.push([(event.clientX - box.left) * pixel, sketch.yUp ? sketch.size[1] - down : down]);
    const reach = pixel * reaches[event.pointerType === 'touch' ? 'finger' : 'mouse'];
    const outcome = tool(sketch, { path, reach, shift: event.shiftKey, corners: this.#corners });
    this.#show(outcome.outlines);
    return outcome;
  }

  #show(outlines: Outline[]): void {
    const dot = 6 * (this.#work?.sketch.size[0] ?? 0) / this.#sheet.getBoundingClientRect().width;
    this.#ink.setAttribute('d', outlines.slice(0, mostOutlines).map((outline) => pathData(outline, dot)).join(''));
  }

  #settle(outcome: Outcome): void {
    this.#corners = outcome.corners ?? [];
    this.#drop();
    this.#report(outcome);
  }

  #drop(): void {
    this.#held = undefined;
    this.#show(unfinished(this.#corners));
  }
}
