// playground.html: joins the editor, the figure and the tools. The text is the only state: the
// tools change it, and all else follows from it.
import { byId } from '../dom.ts';
import type { BallPitElement } from '../element-types.ts';
import { Board } from './board.ts';
import { Desk } from './desk.ts';
import type { Editor, MakeEditor } from './editor.ts';
import type { PlaygroundEngine } from './engine.ts';
import { readScene, saveScene } from './files.ts';
import { listenToFullScreen } from './fullscreen.ts';
import { isHeavy, setHeavy } from './library.ts';
import { on, tell } from './notice.ts';
import { preview, type Verdict } from './preview.ts';
import { share } from './sharing.ts';
import { listenToShelf, showName } from './shelf.ts';
import type { Outcome } from './stroke.ts';
import { forgiving, type Scan, scanner } from './syntax.ts';
import { tools } from './tools.ts';
import { Watchdog } from './watchdog.ts';

declare const Ballpit: PlaygroundEngine;

/** Milliseconds without a key before typed text runs. Half a word is not yet a mistake. */
const typingPause = 300;

const figure = byId<BallPitElement>('figure');
const toolbar = byId<HTMLFormElement>('tools');
const board = new Board(document.querySelector('#board')!, figure, carryOut);
const desk = new Desk(show);
const watchdog = new Watchdog(figure, () => hold(editor.text));

let editor: Editor;
let scan: Scan;
let verdict: Verdict = {}; // on the present text; empty while that is not known
let held: string | undefined; // the text that was too heavy. Nothing runs until the writer asks
let timer = 0;

const chosenButton = (): HTMLInputElement => toolbar.querySelector(':checked')!;

/** `refusal` is why the last stroke did nothing. */
function showState(refusal?: string): void {
  const { value, dataset } = chosenButton();
  board.use(tools[value], tools[value] && verdict.sketch?.());
  const obstacle = held !== undefined ? 'Run the scene to draw again.'
    : verdict.mistakes && 'Fix the mistake in the text, or undo, to draw again.';
  byId('hint').textContent = refusal || tools[value] && obstacle || dataset.hint!;
  byId('hint').classList.toggle('refusal', !!refusal);
  byId('heavy').hidden = held === undefined;
  byId<HTMLButtonElement>('undo').disabled = !editor.canUndo && !board.isUnfinished;
  byId<HTMLButtonElement>('redo').disabled = !editor.canRedo;
}

function carryOut({ changes, refusal }: Outcome): void {
  if (changes.length) editor.change(changes);
  else if (tools[chosenButton().value]) showState(refusal);
}

function undo(): void {
  if (board.isUnfinished) board.takeCornerBack();
  else editor.undo();
}

function judge(found: Verdict): void {
  verdict = found;
  const { mistakes = [] } = found;
  editor.mark(mistakes);
  byId('mistakes').replaceChildren(...mistakes.map((mistake) => Object.assign(document.createElement('button'), {
    textContent: mistake.message, title: 'Go to the mistake', onclick: () => editor.select(mistake),
  })));
  showState();
}

/** Runs the text, unless the scene is held. */
async function run(watched = true): Promise<void> {
  clearTimeout(timer);
  if (held !== undefined) return;
  const { text } = editor;
  const load = (): Promise<Verdict | undefined> => preview(figure, text, scan, () => editor.text === text && held === undefined);
  try {
    const found = await (watched ? watchdog.watch(desk.id, load) : load());
    if (found) judge(found);
  } catch (error) {
    tell(`The engine is not running, but you can still edit and save. Reload the page to start it. (${(error as Error).message})`);
  }
}

function hold(text: string): void {
  held = text;
  watchdog.stop();
  figure.textContent = '';
  judge({});
}

/** To ask for the very text that was too heavy is to accept that it is. */
function release(): Promise<void> {
  const insisted = held === editor.text;
  held = undefined;
  if (insisted) setHeavy(desk.id, false);
  return run(!insisted);
}

function changed(typed: boolean): void {
  verdict = {};
  tell('');
  desk.save(editor.text);
  showState();
  clearTimeout(timer);
  if (typed) timer = setTimeout(run, typingPause);
  else void run();
}

/** Shows a text with no history, so that undo cannot mix scenes, or take back what another tab did. */
function show(text: string): void {
  const wasHeavy = isHeavy(desk.id) && !watchdog.watches(desk.id);
  tell('');
  showName(desk);
  editor.load(text);
  held = undefined;
  if (wasHeavy) hold(editor.text);
  else judge({});
  void run();
}

function listenToTools(): void {
  // Drawing is done on the start of the scene, since that is what the text describes.
  toolbar.addEventListener('change', () => {
    figure.reset();
    if (tools[chosenButton().value]) figure.pause();
    showState();
    byId('picture').scrollIntoView({ block: 'nearest' });
  });
  on('play', 'click', () => figure.play()); // also when it is the chosen tool already
  new MutationObserver(() => {
    if (figure.paused) return;
    watchdog.wake();
    toolbar.reset();
    showState();
  }).observe(figure, { attributeFilter: ['paused'] });

  on('restart', 'click', () => {
    figure.reset();
    figure.play();
  });
  on('run', 'click', release);
  on('undo', 'click', undo);
  on('redo', 'click', () => editor.redo());
  addEventListener('keydown', (event) => {
    const key = event.key.toLowerCase();
    if (event.defaultPrevented || !(event.ctrlKey || event.metaKey) || document.querySelector('dialog[open]')) return;
    if (key === 's') saveScene(editor.text, desk.name);
    else if (event.target === byId('name')) return; // it has an undo of its own
    else if (key === 'y' || key === 'z' && event.shiftKey) editor.redo();
    else if (key === 'z') undo();
    else return;
    event.preventDefault();
  });
}

function listenToMenu(): void {
  const picker = byId<HTMLInputElement>('file');
  on('open', 'click', () => picker.click());
  on('file', 'change', async () => {
    const [file] = picker.files!;
    picker.value = ''; // so that the same file can be opened again
    if (file) desk.openNew(await readScene(file));
  });
  on('save', 'click', () => saveScene(editor.text, desk.name));
  on('share', 'click', async () => {
    if (!verdict.sketch) await run();
    if (held !== undefined) tell('Run the scene before you share it, or use Save.');
    else if (verdict.mistakes) tell('Fix the mistake in the text before you share it.');
    else await share(editor.text);
  });
}

export async function startPlayground(makeEditor: MakeEditor): Promise<void> {
  document.body.inert = true; // until there is something behind the buttons
  scan = forgiving(scanner(await Ballpit.loadTokenizer()));
  editor = makeEditor(byId('editor'), scan, changed);
  toolbar.reset(); // Firefox restores the chosen tool on a reload
  await desk.start();
  listenToShelf(desk);
  listenToTools();
  listenToMenu();
  listenToFullScreen(figure);
  document.body.inert = false;
}
