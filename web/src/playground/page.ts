// playground.html: joins the editor, the figure and the tools. The text is the only state: the
// tools change it, and all else follows from it.
import scenes from 'ballpit:scenes';
import { byId } from '../dom.ts';
import type { BallPitElement } from '../element.ts';
import { encodeLink } from '../link.ts';
import { Board } from './board.ts';
import type { Editor, MakeEditor } from './editor.ts';
import { readScene, saveScene } from './files.ts';
import { draftKey, firstScene, readDraft, readLink, writeDraft } from './keeping.ts';
import { preview, type Verdict } from './preview.ts';
import { share } from './sharing.ts';
import { tools } from './tools.ts';

/** Milliseconds without a key before typed text runs. Half a word is not yet a mistake. */
const typingPause = 300;

const figure = byId<BallPitElement>('figure');
const toolbar = byId<HTMLFormElement>('tools');
const board = new Board(document.querySelector('#board')!, figure, (changes) => editor.change(changes));

let editor: Editor;
let verdict: Verdict = {}; // on the present text; empty while that is not known
let visiting = false; // the text came in a link, and is not the draft
let following = false; // the text is being set to another tab's draft
let fileName = 'scene.pit';
let timer = 0;

function tell(message: string): void {
  byId('notice').textContent = message;
}

/** Listens for an event, and shows what goes wrong in handling it. */
function on(id: string, type: string, action: () => unknown): void {
  byId(id).addEventListener(type, () => void (async () => action())().catch((error: Error) => tell(error.message)));
}

const chosenButton = (): HTMLInputElement => toolbar.querySelector(':checked')!;

function showState(): void {
  const { value, dataset } = chosenButton();
  board.use(tools[value], tools[value] && verdict.sketch?.());
  byId('hint').textContent = tools[value] && verdict.mistake
    ? 'Fix the mistake in the text, or undo, to draw again.' : dataset.hint!;
  byId<HTMLButtonElement>('undo').disabled = !editor.canUndo;
  byId<HTMLButtonElement>('redo').disabled = !editor.canRedo;
}

async function run(): Promise<void> {
  clearTimeout(timer);
  const { text } = editor;
  const found = await preview(figure, text, () => editor.text === text);
  if (!found) return;
  verdict = found;
  editor.mark(found.mistake);
  byId('mistake').textContent = found.mistake?.message ?? '';
  byId('mistake').hidden = !found.mistake;
  showState();
}

async function keep(): Promise<void> {
  const { text } = editor;
  if (!visiting) return writeDraft(text);
  const link = await encodeLink(text);
  if (visiting && editor.text === text) history.replaceState(null, '', `#${link}`);
}

function changed(typed: boolean): void {
  verdict = {};
  tell('');
  showState();
  if (!following) keep().catch((error: Error) => tell(error.message));
  clearTimeout(timer);
  if (typed) timer = setTimeout(run, typingPause);
  else void run();
}

function replaceText(text: string): void {
  editor.change([{ from: 0, to: editor.text.length, insert: text }]);
}

function startFrom(text: string, name: string): void {
  fileName = `${name.replace(/\.(pit|txt)$/i, '')}.pit`;
  replaceText(text);
  tell(`Opened ${fileName}. Undo brings back what was here.`);
}

/** Shows a link's scene or, given null, the draft. Each has its own history, so undo cannot mix them. */
function show(linked: string | null): void {
  visiting = linked !== null;
  byId('visiting').hidden = !visiting;
  editor.load(linked ?? readDraft());
  verdict = {};
  showState();
  void run();
}

async function openAddress(): Promise<void> {
  const fragment = location.hash;
  const linked = await readLink(fragment).catch((error: Error) => error);
  if (fragment !== location.hash) return;
  tell(linked instanceof Error ? `${linked.message} Your own draft is shown instead.` : '');
  show(linked instanceof Error ? null : linked);
}

function leaveLink(): void {
  history.pushState(null, '', location.href.split('#')[0]);
  show(null);
}

function listenToTools(): void {
  // Drawing is done on the start of the scene, since that is what the text describes.
  toolbar.addEventListener('change', () => {
    figure.reset();
    if (tools[chosenButton().value]) figure.pause();
    else figure.play();
    showState();
  });
  new MutationObserver(() => {
    if (figure.paused) return;
    toolbar.reset();
    showState();
  }).observe(figure, { attributeFilter: ['paused'] });

  on('restart', 'click', () => {
    figure.reset();
    figure.play();
  });
  on('undo', 'click', () => editor.undo());
  on('redo', 'click', () => editor.redo());
  on('mistake', 'click', () => verdict.mistake && editor.select(verdict.mistake));
  addEventListener('keydown', (event) => {
    const key = event.key.toLowerCase();
    if (event.defaultPrevented || !(event.ctrlKey || event.metaKey) || document.querySelector('dialog[open]')) return;
    if (key === 's') saveScene(editor.text, fileName);
    else if (key === 'y' || key === 'z' && event.shiftKey) editor.redo();
    else if (key === 'z') editor.undo();
    else return;
    event.preventDefault();
  });
}

function listenToMenu(): void {
  const starts = [{ name: 'empty box', text: 'world walls=box\n' }, { name: 'ramps', text: firstScene }, ...scenes];
  const menu = byId<HTMLSelectElement>('start');
  menu.append(...starts.map(({ name }) => new Option(name)));
  on('start', 'change', () => {
    const { name, text } = starts[menu.selectedIndex - 1];
    menu.selectedIndex = 0;
    startFrom(text, name);
  });

  const picker = byId<HTMLInputElement>('file');
  on('open', 'click', () => picker.click());
  on('file', 'change', async () => {
    const [file] = picker.files!;
    picker.value = ''; // so that the same file can be opened again
    if (file) startFrom(await readScene(file), file.name);
  });
  on('save', 'click', () => saveScene(editor.text, fileName));
  on('share', 'click', async () => {
    await run();
    if (verdict.mistake) tell('Fix the mistake in the text before you share it.');
    else await share(editor.text, figure);
  });

  on('back', 'click', leaveLink);
  on('adopt', 'click', () => {
    const { text } = editor;
    leaveLink();
    startFrom(text, 'scene');
  });
}

export function startPlayground(makeEditor: MakeEditor): void {
  editor = makeEditor(byId('editor'), changed);
  toolbar.reset(); // Firefox restores the chosen tool on a reload
  listenToTools();
  listenToMenu();
  addEventListener('hashchange', openAddress);
  // Tabs share one draft. Each follows the others, or its next edit would wipe out theirs.
  addEventListener('storage', ({ key, newValue }) => {
    if (key !== draftKey || newValue === null || visiting || readDraft() === editor.text) return;
    following = true;
    replaceText(readDraft());
    following = false;
  });
  void openAddress();
}
