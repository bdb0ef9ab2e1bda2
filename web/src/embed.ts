// embed.html: a figure for an iframe, or with no fragment a form that writes the iframe's tag.
// A fragment is someone else's text, so it sets only attributes that cannot make a request.
import { byId } from './dom.ts';
import { frameTag } from './iframe.ts';
import { decodeLink, encodeLink } from './link.ts';

const passedOn = ['scene', 'alt', 'controls', 'paused', 'speed'];

const problem = byId('problem');
const maker = byId('maker');
const sceneField = byId<HTMLTextAreaElement>('scene');
const altField = byId<HTMLInputElement>('alt');
const tagField = byId<HTMLTextAreaElement>('tag');

async function showFragment(): Promise<void> {
  const fragment = location.hash;
  const parameters = new URLSearchParams(fragment.slice(1));
  const text = await decodeLink(fragment).catch((error: Error) => error);
  if (fragment !== location.hash) return;

  document.querySelector('ball-pit')?.remove();
  maker.hidden = fragment !== '';
  problem.textContent = text instanceof Error ? text.message
    : fragment && text === null && !parameters.get('scene') ? 'This link holds no scene.' : '';
  if (problem.textContent) return;
  if (!fragment) return writeTag();

  const figure = document.createElement('ball-pit');
  figure.textContent = text as string | null;
  for (const [name, value] of parameters) {
    if (passedOn.includes(name)) figure.setAttribute(name, value);
  }
  byId('main').append(figure);
}

async function writeTag(): Promise<void> {
  const text = sceneField.value;
  const link = await encodeLink(text).catch((error: Error) => error);
  if (text !== sceneField.value) return;
  problem.textContent = link instanceof Error ? link.message : '';
  tagField.value = link instanceof Error ? '' : frameTag(link, altField.value, 494);
}

maker.addEventListener('input', writeTag);
addEventListener('hashchange', showFragment);
void showFragment();
