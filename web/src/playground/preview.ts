// Runs text in the figure, but only text that the parser accepts, so a mistake leaves the last good scene running.
import type { BallPitElement } from '../element.ts';
import type { Ballpit } from '../page.ts';
import type { SceneError } from '../types.ts';
import type { Mistake } from './editor.ts';
import { type Sketch, survey } from './sketch.ts';
import { wordAt } from './syntax.ts';

declare const Ballpit: Ballpit;

export interface Verdict {
  /** Worked out when first asked for, which is only if a tool is picked. */
  sketch?: () => Sketch;
  mistake?: Mistake;
}

/** Returns nothing if `wanted` says, after a wait, that the text has been overtaken. */
export async function preview(figure: BallPitElement, text: string, wanted: () => boolean): Promise<Verdict | undefined> {
  try {
    (await Ballpit.createWorld(text)).dispose();
    if (!wanted()) return undefined;
    if (figure.textContent !== text) {
      figure.style.minHeight = `${figure.offsetHeight}px`; // or the page would jump while the figure is rebuilt
      figure.textContent = text;
    }
    await figure.ready.finally(() => figure.style.minHeight = '');
    const blank = await Ballpit.createWorld();
    let surveyed: Sketch | undefined;
    function sketch(): Sketch {
      surveyed ??= survey(text, blank);
      blank.dispose();
      return surveyed;
    }
    return wanted() ? { sketch } : undefined;
  } catch (error) {
    const { message, line = 1, column = 1 } = error as SceneError;
    return wanted() ? { mistake: { ...wordAt(text, line, column), message } } : undefined;
  }
}
