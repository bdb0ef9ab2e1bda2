// Opening and saving .pit files.
import type { Start } from './starts.ts';

/** The most bytes in a file that is opened. The editor scans all of the text at each change. */
const maxFile = 8 << 20;

const withoutEnding = (name: string): string => name.replace(/(?!^)\.(pit|txt)$/i, '');

export async function readScene(file: File): Promise<Start> {
  if (file.size > maxFile) throw new Error(`${file.name} is larger than the 8 MiB that the playground opens.`);
  const bytes = new Uint8Array(await file.arrayBuffer());
  // Notepad's "Unicode" is UTF-16, which starts with a mark that gives its byte order.
  const mark = bytes[0] << 8 | bytes[1];
  const encoding = mark === 0xfffe ? 'utf-16le' : mark === 0xfeff ? 'utf-16be' : 'utf-8';
  try {
    return { name: withoutEnding(file.name), text: new TextDecoder(encoding, { fatal: true }).decode(bytes) };
  } catch (cause) {
    throw new Error(`${file.name} is not text in UTF-8. Save it as UTF-8 and open it again.`, { cause });
  }
}

export function saveScene(text: string, name: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: 'application/octet-stream' }));
  Object.assign(document.createElement('a'), { href, download: `${withoutEnding(name)}.pit` }).click();
  URL.revokeObjectURL(href);
}
