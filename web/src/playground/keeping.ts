// Where the text lives between visits. The writer's own draft is in the browser's storage. A scene
// that came in a link lives in the address, with any edits to it, and so never touches the draft.
import scenes from 'ballpit:scenes';
import { decodeLink } from '../link.ts';

export const draftKey = 'ballpit-playground-draft';

export const firstScene = `# Edit this text, or draw on the picture
world walls=box friction=0.3

line 30,110 420,180
line 670,250 230,330
ball 60,60 radius=15 repeat=4 every=40,0
`;

export function readDraft(): string {
  try {
    return localStorage.getItem(draftKey) ?? firstScene;
  } catch {
    return firstScene; // storage is blocked, which writeDraft will report
  }
}

export function writeDraft(text: string): void {
  try {
    localStorage.setItem(draftKey, text);
  } catch (cause) {
    throw new Error('This browser is not keeping your draft: its storage is full or blocked. Use Save.', { cause });
  }
}

/** Returns the scene in a fragment, or null if it has none. Nothing else is taken from a link. */
export async function readLink(fragment: string): Promise<string | null> {
  const text = await decodeLink(fragment);
  const name = new URLSearchParams(fragment.slice(1)).get('scene');
  if (text !== null || name === null) return text;
  const scene = scenes.find((candidate) => candidate.name === name.toLowerCase());
  if (!scene) throw new Error(`There is no scene called "${name.slice(0, 40)}".`);
  return scene.text;
}
