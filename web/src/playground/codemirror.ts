// The playground's script where npm has installed CodeMirror.
import {
  defaultKeymap, history, historyKeymap, isolateHistory, redo, redoDepth, undo, undoDepth,
} from '@codemirror/commands';
import { setDiagnostics } from '@codemirror/lint';
import { EditorState } from '@codemirror/state';
import { EditorView, keymap, lineNumbers } from '@codemirror/view';
import { completion, help, highlighting } from './assistance.ts';
import { editorLabel, type MakeEditor } from './editor.ts';
import { startPlayground } from './page.ts';

const makeEditor: MakeEditor = (parent, scan, changed) => {
  const extensions = [
    lineNumbers(), history(), highlighting(scan), help(scan), completion(scan), EditorView.lineWrapping,
    keymap.of([...defaultKeymap, ...historyKeymap]),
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
    mark: (mistakes) => view.dispatch(setDiagnostics(view.state, mistakes.map((mistake) => ({ ...mistake, severity: 'error' })))),
    select({ from, to }) {
      view.dispatch({ selection: { anchor: from, head: to }, scrollIntoView: true });
      view.focus();
    },
  };
};

void startPlayground(makeEditor);
