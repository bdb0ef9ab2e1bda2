// The HTML that puts a scene in someone's page.
import { escapeAttribute, escapeText } from '../html.ts';

/** Blank lines are left out, because in Markdown one would end the HTML. */
export function embedCode(text: string, alt: string): string {
  const lines = text.split('\n').filter((line) => line.trim()).map((line) => `  ${escapeText(line)}`);
  const description = alt ? ` alt="${escapeAttribute(alt)}"` : '';
  const script = '<script src="ballpit.js" defer></script>';
  return [script, `<ball-pit controls${description}>`, ...lines, '</ball-pit>'].join('\n');
}
