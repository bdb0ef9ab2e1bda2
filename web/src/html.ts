// Text in the HTML that people paste into their pages.

const entities: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

// The result is ASCII, which means the same whatever charset a page has or lacks. HTML would read
// the number of U+0085, a line end, as an ellipsis.
function escape(text: string, special: RegExp): string {
  return text.replaceAll('\u0085', '\n').replace(special, (c) => entities[c])
    .replace(/\P{ASCII}/gu, (c) => `&#${c.codePointAt(0)};`);
}

export const escapeText = (text: string): string => escape(text, /[&<>]/g);
export const escapeAttribute = (text: string): string => escape(text, /[&<>"]/g);
