// The room that a figure will take, worked out before there is an engine so that the page does not
// shift when it loads. This knows just enough of the scene language: the parser has the last word.

/** A panel's height in CSS pixels, as web/figure/panels.css gives it, and whether it has a row to itself. */
type Panel = [height: number, wide?: boolean];

/** Lays the stand-ins out as panels.css does the panels. */
export const roomCSS = 'aside{direction:ltr;display:flex;flex-wrap:wrap;gap:4px 24px;padding:2px 4px 6px;overflow:hidden}'
  + 'aside>*{flex:1 1 280px}';

const withoutComments = (text: string): string => text.replace(/(^|\s)#.*/g, '$1');

/** Returns the picture's width over its height, for CSS. */
export function ratioOf(text: string): string {
  const size = [...withoutComments(text).matchAll(/(?:^|;)\s*world\b[^;\r\n]*\bsize\s*=\s*([\d.e]+)\s*,\s*([\d.e]+)/gim)].pop();
  return size ? `${size[1]}/${size[2]}` : '14/9';
}

function panelsOf(text: string): Panel[] {
  const statements = withoutComments(text).toLowerCase().match(/(?:^|;)\s*(?:show|slider)\b[^;\r\n]*/gm) ?? [];
  const shown: Record<string, string> = {};
  let sliders = 0;
  for (const statement of statements) {
    const [keyword, ...keys] = statement.replace(/\s*([=,])\s*/g, '$1').match(/[^\s;]+/g)!;
    if (keyword === 'slider') sliders++;
    else for (const [key, value = 'on'] of keys.map((pair) => pair.split('='))) shown[key] = value.replace(/^(off|none)$/, '');
  }
  const count = (...keys: string[]): number => keys.filter((key) => shown[key]).length;
  const times = (n: number, ...panel: Panel): Panel[] => Array(Math.min(n, 16)).fill(panel);
  return [
    ...times(count('timeline'), 44, true),
    ...times(sliders, 36),
    ...times(Math.sign(count('impulse', 'save')), 40, true),
    ...times((shown.plot ? shown.plot.split(',').length : 0) + count('histogram', 'bars'), 176),
    ...times(count('ledger'), 157.5),
    ...times(count('ledger'), 253.5),
  ];
}

/** Returns an empty box as tall as the scene's sliders, tools, charts and tables, or nothing if it has none. */
export function standIn(text: string): HTMLElement | undefined {
  const box = document.createElement('aside');
  for (const [height, wide] of panelsOf(text)) {
    Object.assign(box.appendChild(document.createElement('span')).style, { height: `${height}px`, flexBasis: wide ? '100%' : '' });
  }
  box.ariaHidden = 'true';
  return box.firstChild ? box : undefined;
}
