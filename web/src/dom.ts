// For the scripts of the site's own pages.
import type {} from './element-types.ts';

/** Returns the element with the given id, which the page is known to have. */
export function byId<T extends HTMLElement = HTMLElement>(id: string): T {
  return document.getElementById(id) as T;
}
