// What the page has to say to the writer.
import { byId } from '../dom.ts';

export function tell(message: string): void {
  byId('notice').textContent = message;
}

/** Listens for an event, and shows what goes wrong in handling it. */
export function on(id: string, type: string, action: () => unknown): void {
  byId(id).addEventListener(type, () => void (async () => action())().catch((error: Error) => tell(error.message)));
}
