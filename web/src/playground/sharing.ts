// The dialog that gives the link and the embed code.
import { byId } from '../dom.ts';
import { frameTag, isLocal, measureScene } from '../iframe.ts';
import { encodeLink } from '../link.ts';
import { embedCode } from './embedding.ts';

const dialog = byId<HTMLDialogElement>('sharing');
const linkField = byId<HTMLInputElement>('link');
const altField = byId<HTMLInputElement>('alt');
const codeField = byId<HTMLTextAreaElement>('code');
const framed = byId<HTMLInputElement>('framed');
const status = byId('copied');

for (const [id, field, what] of [['copy-link', linkField, 'link'], ['copy-code', codeField, 'embed code']] as const) {
  byId(id).addEventListener('click', async () => {
    field.select();
    try {
      await navigator.clipboard.writeText(field.value);
      status.textContent = `Copied the ${what}.`;
    } catch {
      status.textContent = `The browser did not let this page copy. The ${what} is selected: copy it yourself.`;
    }
  });
}

byId('local').hidden = !isLocal();

/** Opens the dialog for a text that has no mistake. */
export async function share(text: string): Promise<void> {
  const [link, heights] = await Promise.all([encodeLink(text).catch((error: Error) => error), measureScene(text)]);
  const fits = typeof link === 'string';
  linkField.value = fits ? new URL(`#${link}`, location.href).href : '';
  status.textContent = fits ? '' : link.message;
  framed.disabled = byId<HTMLButtonElement>('copy-link').disabled = !fits;
  framed.checked &&= fits;
  function writeCode(): void {
    const alt = altField.value;
    codeField.value = fits && framed.checked ? frameTag(link, alt, heights) : embedCode(text, alt);
  }
  dialog.oninput = writeCode;
  writeCode();
  dialog.showModal();
}
