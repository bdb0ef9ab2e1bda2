// What CodeMirror does with its knowledge of scene text: colours, help and completion.
import language from 'ballpit:language';
import {
  acceptCompletion, autocompletion, type Completion, type CompletionSource, moveCompletionSelection, pickedCompletion,
  selectedCompletion,
} from '@codemirror/autocomplete';
import type { EditorState, Extension, Range } from '@codemirror/state';
import { type Command, Decoration, type DecorationSet, type EditorView, hoverTooltip, keymap, ViewPlugin } from '@codemirror/view';
import { explain, suggest } from './language.ts';
import type { Scan, Span, Syntax } from './syntax.ts';

/** How many characters on each side of a place are scanned, for the ends of path data that wraps. */
const margin = 20_000;

/** The spans count from `start`. A long text would be slow to scan whole at each key. */
function scanAround(scan: Scan, { doc }: EditorState, { from, to }: Span): Syntax & { start: number } {
  const start = doc.lineAt(Math.max(0, from - margin)).from;
  return { start, ...scan(doc.sliceString(start, to + margin)) };
}

function colour(scan: Scan, view: EditorView): DecorationSet {
  const { start, statements, comments } = scanAround(scan, view.state, view.viewport);
  const marks: Range<Decoration>[] = [];
  const mark = (kind: string, { from, to }: Span): void =>
    void marks.push(Decoration.mark({ class: `pit-${kind}` }).range(start + from, start + to));
  for (const comment of comments) mark('comment', comment);
  for (const statement of statements) {
    mark('keyword', statement.keyword);
    for (const point of statement.points) mark('value', point);
    for (const { key, value } of statement.arguments) {
      mark('key', key);
      if (value) mark('value', value);
    }
  }
  return Decoration.set(marks, true);
}

export const highlighting = (scan: Scan): Extension => ViewPlugin.define((view) => ({
  marks: colour(scan, view),
  update({ docChanged, viewportChanged }) {
    if (docChanged || viewportChanged) this.marks = colour(scan, view);
  },
}), { decorations: (plugin) => plugin.marks });

export const help = (scan: Scan): Extension => hoverTooltip(({ state }, pos) => {
  const { start, statements } = scanAround(scan, state, { from: pos, to: pos });
  const found = explain(language, statements, pos - start);
  if (!found) return null;
  const dom = Object.assign(document.createElement('div'), { className: 'pit-help', textContent: found.help });
  return { pos: start + found.from, end: start + found.to, create: () => ({ dom }) };
});

const source = (scan: Scan): CompletionSource => ({ state, pos, explicit }) => {
  const { from, to, options } = suggest(language, scan, state.doc.toString(), pos);
  const begun = state.sliceDoc(from, pos).toLowerCase();
  const isWhole = options.some(({ apply }) => apply === begun);
  if (!explicit && (isWhole || !begun && state.sliceDoc(pos - 1, pos) !== '=')) return null;

  // The list is matched against what is before the cursor, and a choice replaces the rest of the word too.
  const replace = (insert: string) => (view: EditorView, picked: Completion, start: number, cursor: number) => view.dispatch({
    changes: { from: start, to: cursor + to - pos, insert }, selection: { anchor: start + insert.length },
    annotations: pickedCompletion.of(picked), userEvent: 'input.complete', scrollIntoView: true,
  });
  return {
    from,
    options: options.map((option) => ({ ...option, apply: replace(option.apply), type: option.apply.endsWith('=') ? 'key' : '' })),
    filter: !explicit || options.some(({ label }) => label.toLowerCase().startsWith(begun)), // a misspelt word gets them all
  };
};

const takeFirst: Command = (view) => {
  if (!selectedCompletion(view.state)) moveCompletionSelection(true)(view);
  return acceptCompletion(view);
};

/** Nothing is selected until the writer selects it, so Enter ends the line even while the list is open. */
export const completion = (scan: Scan): Extension => [
  autocompletion({
    override: [source(scan)], icons: false, selectOnOpen: false, interactionDelay: 0,
    activateOnCompletion: ({ type }) => type === 'key',
  }),
  keymap.of([{ key: 'Tab', run: takeFirst }]),
];
