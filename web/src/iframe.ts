/** The width that a new iframe asks for, in CSS pixels. It shrinks to fit a narrower page. */
export const frameWidth = 700;

/** Returns the tag that shows a scene through the embed.html beside this page. `link` is from encodeLink. */
export function frameTag(link: string, alt: string, height: number): string {
  const frame = document.createElement('iframe');
  frame.src = new URL(`embed.html#${link}&controls&${new URLSearchParams({ alt })}`, location.href).href;
  Object.assign(frame, { title: alt || 'Ballpit figure', width: frameWidth, height, allow: 'fullscreen' });
  frame.style.cssText = `max-width:100%;height:auto;aspect-ratio:${frameWidth}/${height};border:0`;
  return frame.outerHTML;
}
