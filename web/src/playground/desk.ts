// The scene that this tab has open. Its id is in the tab's history, so a reload and Back find it again.
import { readLink } from './address.ts';
import * as library from './library.ts';
import { tell } from './notice.ts';
import { firstScene, type Start } from './starts.ts';

const withoutFragment = (): string => location.href.split('#')[0];

export class Desk {
  id = '';
  name = '';
  #text = ''; // as this tab last read or wrote it
  readonly #show: (text: string) => void;

  /** `show` is given each text that did not come from `save`. */
  constructor(show: (text: string) => void) {
    this.#show = show;
  }

  async start(): Promise<void> {
    library.migrateDraft();
    library.changes.addEventListener('change', () => this.#follow());
    addEventListener('popstate', () => void this.#openAddress());
    await this.#openAddress();
  }

  open(id: string): void {
    if (id !== this.id) history.pushState({ scene: id }, '', withoutFragment());
    this.#take(id);
  }

  /** Whatever is opened becomes a scene of its own, and so replaces nothing. */
  openNew({ name, text }: Start): void {
    this.open(library.create(name, text));
  }

  save(text: string): void {
    const stored = library.read(this.id);
    const wasOvertaken = stored && stored.text !== this.#text;
    this.#text = text;
    if (wasOvertaken) {
      this.id = ''; // so that the other tab's text is not followed
      this.id = library.create(stored.name, text);
    }
    library.write(this.id, { name: library.read(this.id)?.name ?? this.name, text, changed: Date.now() });
    if (wasOvertaken) tell(`Another tab has changed "${stored.name}", so your version is kept as "${this.name}".`);
    // The link in the address is no longer this scene. Browsers ration replaceState, so this is done once.
    if (wasOvertaken || location.hash) history.replaceState({ scene: this.id }, '', withoutFragment());
  }

  /** If the scene is the open one, the page goes on with another. */
  delete(id: string): void {
    library.update(id, { deleted: true });
    if (id === this.id) this.open(latest());
  }

  #take(id: string): void {
    const { name, text } = library.read(id)!;
    [this.id, this.name, this.#text] = [id, name, text];
    this.#show(text);
  }

  /** Keeps up with another tab that has the same scene open. */
  #follow(): void {
    const stored = library.read(this.id);
    this.name = stored?.name ?? this.name;
    if (stored && stored.text !== this.#text) this.#take(this.id);
  }

  async #openAddress(): Promise<void> {
    const known: string | undefined = history.state?.scene;
    if (known && library.read(known)) return this.#take(known);
    const fragment = location.hash;
    const linked = await readLink(fragment).catch((error: Error) => error);
    if (fragment !== location.hash) return;
    const isBad = linked instanceof Error;
    const id = linked && !isBad ? library.create(linked.name, linked.text) : this.id || latest();
    this.#take(id);
    if (isBad) tell(`${linked.message} Your scene "${this.name}" is shown instead.`);
    else history.replaceState({ scene: id }, '');
  }
}

function latest(): string {
  return library.list().find(({ deleted }) => !deleted)?.id ?? library.create(firstScene.name, firstScene.text);
}
