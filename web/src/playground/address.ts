// The scene that the page's address holds.
import scenes from 'ballpit:scenes';
import { decodeLink } from '../link.ts';
import type { Start } from './starts.ts';

/** Returns the scene in a fragment, or null if it has none. Nothing else is taken from a link. */
export async function readLink(fragment: string): Promise<Start | null> {
  const text = await decodeLink(fragment);
  if (text !== null) return { name: 'from a link', text };
  const name = new URLSearchParams(fragment.slice(1)).get('scene');
  if (name === null) return null;
  const scene = scenes.find((candidate) => candidate.name === name.toLowerCase());
  if (!scene) throw new Error(`There is no scene called "${name.slice(0, 40)}".`);
  return scene;
}
