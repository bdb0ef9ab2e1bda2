// embed.html: a figure for an iframe, or with no fragment a form that writes the iframe's tag.
// A fragment is someone else's text, so it sets only attributes that cannot make a request.
import { byId } from './dom.ts';
import { frameTag, isLocal, measureScene } from './iframe.ts';
import { decodeLink, encodeLink } from './link.ts';

const passedOn = ['scene', 'alt', 'controls', 'paused', 'speed'];

const problem = byId('problem');
const maker = byId('maker');
const preview = Object.assign(document.createElement('ball-pit'), { id: 'preview', controls: true, alt: 'A preview of the scene' });
const sceneField = byId<HTMLTextAreaElement>('scene');
const altField = byId<HTMLInputElement>('alt');
const tagField = byId<HTMLTextAreaElement>('tag');

async function showFragment(): Promise<void> {
  const fragment = location.hash;
  const parameters = new URLSearchParams(fragment.slice(1));
  const text = await decodeLink(fragment).catch((error: Error) => error);
  if (fragment !== location.hash) return;

  document.querySelector('main ball-pit')?.remove();
  maker.hidden = fragment !== '';
  problem.textContent = text instanceof Error ? text.message
    : fragment && text === null && !parameters.get('scene') ? 'This link holds no scene.' : '';
  if (problem.textContent) return;
  if (!fragment) {
    sceneField.parentElement!.after(preview); // not before, so that a frame has one figure only
    return writeTag();
  }

  const figure = document.createElement('ball-pit');
  figure.textContent = text as string | null;
  for (const [name, value] of parameters) {
    if (passedOn.includes(name)) figure.setAttribute(name, value);
  }
  byId('main').append(figure);
}

/** While the text has a mistake there is no tag, and the preview keeps the last good scene. */
async function writeTag(): Promise<void> {
  const text = sceneField.value;
  const made = await Promise.all([encodeLink(text), measureScene(text)]).catch((error: Error) => error);
  if (text !== sceneField.value) return;
  const failed = made instanceof Error;
  byId('mistake').textContent = failed ? made.message : '';
  tagField.value = failed ? '' : frameTag(made[0], altField.value, made[1]);
  if (!failed) preview.textContent = text;
}

byId('local').hidden = !isLocal();
maker.addEventListener('input', writeTag);
addEventListener('pageshow', () => location.hash || writeTag()); // after Back, the fields are filled in late
addEventListener('hashchange', showFragment);
void showFragment();
