// The playground's script where Go alone built it: a plain text box stands in for CodeMirror.
import { byId } from '../dom.ts';
import { editorLabel, type MakeEditor } from './editor.ts';
import { applyChanges } from './edits.ts';
import { startPlayground } from './page.ts';

/** Keys that come closer together than this, in milliseconds, are undone together. */
const typingPause = 500;

// A text box forgets its own history when a script sets its value, so the history is kept here.
const makeEditor: MakeEditor = (parent, _scan, changed) => {
  const box = Object.assign(document.createElement('textarea'), { spellcheck: false, autocapitalize: 'off' });
  box.setAttribute('aria-label', editorLabel);
  parent.append(box);
  let versions = [''];
  let present = 0;
  let typedAt = -Infinity;

  function record(typed: boolean): void {
    const now = performance.now();
    if (!typed || now - typedAt > typingPause) present++;
    versions = [...versions.slice(0, present), box.value];
    typedAt = typed ? now : -Infinity;
    changed(typed);
  }

  function go(version: number): void {
    if (!(version in versions)) return;
    box.value = versions[present = version];
    typedAt = -Infinity;
    changed(false);
  }

  box.addEventListener('input', () => record(true));
  return {
    get text() { return box.value; },
    get canUndo() { return present > 0; },
    get canRedo() { return present < versions.length - 1; },
    load(text) {
      box.value = text;
      [versions, present, typedAt] = [[box.value], 0, -Infinity];
    },
    change(changes) {
      box.value = applyChanges(box.value, changes);
      record(false);
    },
    undo: () => go(present - 1),
    redo: () => go(present + 1),
    mark: (mistakes) => box.setAttribute('aria-invalid', `${mistakes.length > 0}`),
    select({ from, to }) {
      box.setSelectionRange(from, to);
      box.focus();
    },
  };
};

byId('plain').hidden = false;
void startPlayground(makeEditor);
