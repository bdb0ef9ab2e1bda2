// Runs text in the figure, but only text that the parser accepts, so a mistake leaves the last good scene running.
import type { BallPitElement } from '../element-types.ts';
import type { Ballpit, SceneError } from '../types.ts';
import { findMistakes, type Mistake, wholeMistake } from './mistakes.ts';
import type { Sketch } from './sketch.ts';
import { survey } from './survey.ts';
import type { Scan } from './syntax.ts';

declare const Ballpit: Ballpit;

export interface Verdict {
  /** Worked out when first asked for, which is only if a tool is picked. */
  sketch?: () => Sketch;
  mistakes?: Mistake[];
}

/** Returns nothing if `wanted` says, after a wait, that the text has been overtaken. Rejects if the fault is not the text's. */
export async function preview(figure: BallPitElement, text: string, scan: Scan, wanted: () => boolean): Promise<Verdict | undefined> {
  const blank = await Ballpit.createWorld();
  try {
    (await Ballpit.createWorld(text)).dispose();
    if (!wanted()) return undefined;
    if (figure.textContent !== text) {
      figure.style.minHeight = `${figure.offsetHeight}px`; // or the page would jump while the figure is rebuilt
      figure.textContent = text;
    }
    await figure.ready.finally(() => figure.style.minHeight = '');
    let surveyed: Sketch | undefined;
    function sketch(): Sketch {
      surveyed ??= survey(text, scan(text).statements, blank);
      blank.dispose();
      return surveyed;
    }
    return wanted() ? { sketch } : undefined;
  } catch (error) {
    if (!wanted()) return undefined;
    if (!(error as SceneError).line) throw error;
    const mistakes = findMistakes(text, scan(text).statements, blank);
    blank.dispose();
    return { mistakes: mistakes.length ? mistakes : [wholeMistake(text, error as SceneError)] };
  }
}
