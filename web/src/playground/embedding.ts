// The HTML that puts a scene in someone's page.

const entities: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };
const escape = (text: string, special: RegExp): string => text.replace(special, (c) => entities[c]);

/** Blank lines are left out, because in Markdown one would end the HTML. */
export function embedCode(text: string, alt: string): string {
  const lines = text.split('\n').filter((line) => line.trim()).map((line) => `  ${escape(line, /[&<>]/g)}`);
  const description = alt ? ` alt="${escape(alt, /[&<>"]/g)}"` : '';
  const script = '<script src="ballpit.js" defer></script>';
  return [script, `<ball-pit controls${description}>`, ...lines, '</ball-pit>'].join('\n');
}
