// The tag that shows a scene through the embed.html beside this page.
import type {} from './element-types.ts';
import { escapeAttribute } from './html.ts';

/** In CSS pixels: the width that a new iframe asks for, and that of a phone's column, to which it may shrink. */
const [wide, narrow] = [700, 340];

export interface Heights {
  wide: number;
  narrow: number;
}

/** Lays a scene out, unseen, to find the room that it and its panels take. Rejects if it has a mistake. */
export async function measureScene(text: string): Promise<Heights> {
  const figure = Object.assign(document.createElement('ball-pit'), { textContent: text, controls: true, paused: true });
  figure.style.cssText = 'position:fixed;top:0;left:0;visibility:hidden';
  document.body.append(figure);
  const heightAt = (width: number): number => {
    figure.style.width = `${width}px`;
    return Math.ceil(figure.getBoundingClientRect().height - 0.1); // less the error of layout
  };
  try {
    await figure.ready;
    return { wide: heightAt(wide), narrow: heightAt(narrow) };
  } finally {
    figure.remove();
    figure.textContent = ''; // frees its world
  }
}

/** `link` is from encodeLink. */
export function frameTag(link: string, alt: string, heights: Heights): string {
  const src = new URL(`embed.html#${link}&controls&${new URLSearchParams({ alt })}`, location.href).href;
  // Only the picture shrinks with the width. The least height keeps room for the rest.
  const style = `max-width:100%;height:auto;aspect-ratio:${wide}/${heights.wide};min-height:${heights.narrow}px;border:0`;
  const attributes = { src, title: alt || 'Ballpit figure', width: wide, height: heights.wide, allow: 'fullscreen', style };
  return `<iframe ${Object.entries(attributes).map(([name, value]) => `${name}="${escapeAttribute(`${value}`)}"`).join(' ')}></iframe>`;
}

/** Whether this page's address means nothing on another machine. */
export const isLocal = (): boolean =>
  location.protocol === 'file:' || /^((.+\.)?localhost\.?|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/.test(location.hostname);
