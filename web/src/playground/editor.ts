// What the playground asks of a text editor. codemirror.ts and textbox.ts each give it.
import type { Change } from './edits.ts';
import type { Mistake } from './mistakes.ts';
import type { Scan, Span } from './syntax.ts';

export interface Editor {
  /** With `\n` for every line end. */
  readonly text: string;
  /** Starts on another text, with no history. This is not reported as a change. */
  load(text: string): void;
  /** Makes changes as one step of the history that typing also uses. */
  change(changes: readonly Change[]): void;
  undo(): void;
  redo(): void;
  readonly canUndo: boolean;
  readonly canRedo: boolean;
  mark(mistakes: readonly Mistake[]): void;
  /** Puts the cursor on part of the text. */
  select(span: Span): void;
}

/** `changed` is told whether the change was typed, in which case more is likely to follow. */
export type MakeEditor = (parent: HTMLElement, scan: Scan, changed: (typed: boolean) => void) => Editor;

export const editorLabel = 'Scene text';
