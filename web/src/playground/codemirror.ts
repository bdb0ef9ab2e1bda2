// The playground's script where npm has installed CodeMirror.
import language from 'ballpit:language';
import { acceptCompletion, autocompletion, type CompletionSource } from '@codemirror/autocomplete';
import {
  defaultKeymap, history, historyKeymap, isolateHistory, redo, redoDepth, undo, undoDepth,
} from '@codemirror/commands';
import { setDiagnostics } from '@codemirror/lint';
import { EditorState, type Range } from '@codemirror/state';
import { Decoration, type DecorationSet, EditorView, hoverTooltip, keymap, lineNumbers, ViewPlugin } from '@codemirror/view';
import { editorLabel, type MakeEditor } from './editor.ts';
import { explain, suggest } from './language.ts';
import { startPlayground } from './page.ts';
import { scan, type Span } from './syntax.ts';

// No statement spans lines, so only those in view need to be scanned.
function colour(view: EditorView): DecorationSet {
  const { from: start, to: end } = view.viewport;
  const { statements, comments } = scan(view.state.sliceDoc(start, end));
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

const highlighting = ViewPlugin.define((view) => ({
  marks: colour(view),
  update({ docChanged, viewportChanged }) {
    if (docChanged || viewportChanged) this.marks = colour(view);
  },
}), { decorations: (plugin) => plugin.marks });

const complete: CompletionSource = ({ state, pos, explicit }) => {
  const line = state.doc.lineAt(pos);
  const before = state.sliceDoc(line.from, pos);
  const { from, options } = suggest(language, before);
  // An offer after every space would take the Enter that was meant to end the line.
  const wanted = explicit || from < before.length || before.endsWith('=');
  return wanted ? { from: line.from + from, options } : null;
};

const help = hoverTooltip(({ state }, pos) => {
  const line = state.doc.lineAt(pos);
  const found = explain(language, line.text, pos - line.from);
  if (!found) return null;
  const dom = Object.assign(document.createElement('div'), { className: 'pit-help', textContent: found.help });
  return { pos: line.from + found.from, end: line.from + found.to, create: () => ({ dom }) };
});

const makeEditor: MakeEditor = (parent, changed) => {
  const extensions = [
    lineNumbers(), history(), highlighting, help, EditorView.lineWrapping,
    autocompletion({ override: [complete], icons: false, activateOnCompletion: ({ apply }) => `${apply}`.endsWith('=') }),
    keymap.of([{ key: 'Tab', run: acceptCompletion }, ...defaultKeymap, ...historyKeymap]),
    EditorState.languageData.of(() => [{ commentTokens: { line: '#' } }]),
    EditorView.contentAttributes.of({ 'aria-label': editorLabel, tabindex: '0' }),
    EditorView.updateListener.of(({ docChanged, transactions }) => {
      if (docChanged) changed(transactions.some((t) => t.isUserEvent('input') || t.isUserEvent('delete')));
    }),
  ];
  const view = new EditorView({ parent });
  return {
    get text() { return view.state.doc.toString(); },
    get canUndo() { return undoDepth(view.state) > 0; },
    get canRedo() { return redoDepth(view.state) > 0; },
    load: (doc) => view.setState(EditorState.create({ doc, extensions })),
    change(changes) {
      view.dispatch({ changes, annotations: isolateHistory.of('full') });
      // Not scrollIntoView, which on a phone would scroll the picture from under the finger.
      view.scrollDOM.scrollTop = view.lineBlockAt(Math.min(changes[0].from, view.state.doc.length)).top - 60;
    },
    undo: () => void undo(view),
    redo: () => void redo(view),
    mark: (mistake) => view.dispatch(setDiagnostics(view.state, mistake ? [{ ...mistake, severity: 'error' }] : [])),
    select({ from, to }) {
      view.dispatch({ selection: { anchor: from, head: to }, scrollIntoView: true });
      view.focus();
    },
  };
};

startPlayground(makeEditor);
