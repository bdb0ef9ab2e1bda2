// Declares <ball-pit>. This is what has to exist before the wasm does: the box that the figure
// will fill, the search for its scene, and the message if it cannot run. The rest is web/figure.
import builtinPanels from 'ballpit:panels';
import { download } from './download.ts';
import type { Boot, Engine } from './engine.ts';
import { ratioOf, roomCSS, standIn } from './room.ts';
import type { World } from './world.ts';

const flags = ['controls', 'paused', 'quiet'];
const attributes = ['scene', 'src', 'alt', 'poster', 'loading', 'speed', ...flags];

// The frame keeps the page's colour and drops all else that it would inherit. Its bottom border
// is the room for the controls. In a page with no doctype, only a flex parent stops its height
// from being the viewport's. `all` leaves out the direction, which would turn -1 into 1-.
const css = ':host{display:flex;flex-direction:column;writing-mode:horizontal-tb;width:100%;box-sizing:border-box}'
  + ':host([hidden]){display:none}'
  + 'div{all:initial;direction:ltr;display:block;position:relative;container-type:size;width:100%;height:100%;'
  + 'min-height:0;aspect-ratio:var(--ballpit-ratio,var(--ratio));font:14px/1.4 system-ui;'
  + 'color:inherit;color-scheme:inherit;visibility:inherit;pointer-events:inherit}'
  + ':host([controls]) div{height:calc(100% - 44px);border-bottom:44px solid #0000}'
  + 'img{position:absolute;width:100%;height:100%;object-fit:contain}'
  + 'div:has(p){container-type:normal;min-height:auto}' // a message may need more room than the picture
  + 'p{position:relative;margin:0;padding:1em;background:#fee;color:#811;overflow-wrap:anywhere}'
  + roomCSS;

function create<K extends keyof HTMLElementTagNameMap>(tag: K, properties?: object): HTMLElementTagNameMap[K] {
  return Object.assign(document.createElement(tag), properties);
}

// A node from another window is no instance of this one's Text.
const isText = (node: Node | null): node is Text => node?.nodeType === Node.TEXT_NODE;

// Blog editors turn line ends into tags. With a newline that is left after one, \r is still one line end.
function textOf(node: Node): string {
  if (isText(node)) return node.data;
  const text = [...node.childNodes].map(textOf).join('');
  if (!/^(BR|P|DIV)$/.test(node.nodeName)) return text;
  return `${text && isText(node.previousSibling) ? '\r' : ''}${text}\r`;
}

/** The product of CSS `zoom` on an element and all around it. WebKit has no `currentCSSZoom`. */
function zoomOf(element?: Element): number {
  if (!element) return 1;
  const around = element.assignedSlot ?? element.parentElement ?? (element.parentNode as ShadowRoot | null)?.host;
  return (Number(getComputedStyle(element).zoom) || 1) * zoomOf(around);
}

const sheets = new WeakMap<Document, Record<string, CSSStyleSheet>>();

/** Figures share their style sheets, but a sheet works only in the document that made it. */
function sheetFor(view: Window & typeof globalThis, text: string): CSSStyleSheet {
  const made = sheets.get(view.document) ?? {};
  sheets.set(view.document, made);
  if (!made[text]) (made[text] = new view.CSSStyleSheet()).replaceSync(text);
  return made[text];
}

/** Defines the element, and turns the page's fenced `ballpit` code blocks into figures. */
export function defineElement(boot: Boot): void {
  // An element is connected before the parser has read the text inside it.
  const parsed = new Promise<unknown>((resolve) => {
    if (document.readyState === 'loading') document.addEventListener('DOMContentLoaded', resolve, { once: true });
    else resolve(0);
  });

  class BallPit extends HTMLElement {
    static observedAttributes = attributes;

    declare scene: string;
    declare src: string;
    declare alt: string;
    declare poster: string;
    declare loading: string;
    declare paused: boolean;

    #frame = create('div');
    #standIn?: HTMLElement; // for the panels, until they are there
    // The second margin reaches into scrolling boxes. Given to one observer, the two would add up.
    #nearing = ['rootMargin', 'scrollMargin'].map((margin) => new IntersectionObserver((entries) => {
      if (entries.some((entry) => entry.isIntersecting)) void this.ready;
    }, { [margin]: '50%' }));
    #edits = new MutationObserver(() => this.#update());

    #source?: string; // tells one scene from the next
    #ready?: Promise<World>; // set once that scene is wanted
    #attempts = 0; // tells a load that a later scene has overtaken it
    #world: World | null = null;
    #figure?: (entry: string, ...args: unknown[]) => boolean; // calls web/figure
    #mayMove?: boolean; // the reader's wish for less motion has been met, or overruled by play()

    #styles = [css];

    #hooks = {
      style: (...texts: string[]) => {
        this.#styles = [css, ...texts];
        this.adoptedCallback();
      },
      fail: (error: Error) => this.#fail(error),
      zoom: () => zoomOf(this),
      collided: () => {
        if (this.hasAttribute('quiet')) return;
        for (const detail of this.#world!.collisions()) this.dispatchEvent(new CustomEvent('collision', { detail }));
      },
    };

    constructor() {
      super();
      this.attachShadow({ mode: 'open' }).append(this.#frame);
      this.adoptedCallback();
      this.#edits.observe(this, { childList: true, characterData: true, subtree: true });
    }

    connectedCallback(): void {
      // A property that was set before the element was defined hides the class's own.
      const self = this as Record<string, unknown>;
      for (const name of attributes) {
        if (!Object.hasOwn(self, name)) continue;
        const value = self[name];
        delete self[name];
        self[name] = value;
      }
      try {
        const exists = this.#figure?.('mount', this, this.#frame, this.#hooks);
        if (exists === false) this.#source = undefined;
      } catch (error) {
        this.#fail(error as Error);
      }
      for (const observer of this.#nearing) observer.observe(this);
      this.#update();
    }

    disconnectedCallback(): void {
      for (const observer of this.#nearing) observer.disconnect();
      if (!this.isConnected) this.#figure?.('park');
    }

    adoptedCallback(): void {
      const view = this.ownerDocument.defaultView;
      // Safari before 16.4 has no such sheets, and must get as far as saying that it is too old.
      if (view?.document.adoptedStyleSheets) this.shadowRoot!.adoptedStyleSheets = this.#styles.map((text) => sheetFor(view, text));
    }

    attributeChangedCallback(): void {
      this.#update();
    }

    get speed(): number {
      const speed = Number(this.getAttribute('speed') || NaN);
      return speed >= 0 ? speed : 1;
    }

    set speed(speed: number) {
      this.setAttribute('speed', `${speed}`);
    }

    get world(): World | null {
      return this.#world;
    }

    get ready(): Promise<World> {
      this.#findScene();
      if (!this.#ready) {
        this.#ready = this.#load();
        this.#ready.catch(() => {}); // the figure shows it, whether or not anyone waits
      }
      return this.#ready;
    }

    play(): void {
      this.#mayMove = true;
      this.paused = false;
    }

    pause(): void {
      this.paused = true;
    }

    step(n?: number): void {
      if (this.#loaded) this.#world!.step(n);
      else void this.ready.then((world) => world.step(n));
    }

    reset(): void {
      this.#figure?.('reset');
    }

    seek(seconds: number): void {
      if (this.#loaded) this.#figure?.('seek', seconds);
      else void this.ready.then(() => this.#figure?.('seek', seconds));
    }

    /** The observer reports in a microtask, too late for a script that changes the text and then steps. */
    get #loaded(): boolean {
      const edits = this.#edits.takeRecords();
      if (edits.length) this.#update();
      return !!this.#world;
    }

    get #text(): string {
      return textOf(this.querySelector('script[type="text/ballpit"]') ?? this);
    }

    #update(): void {
      const wanted = this.#ready;
      this.#findScene();
      if (this.isConnected && (wanted || this.loading === 'eager')) void this.ready;
      this.#figure?.('update');
      if (!this.#ready) this.#showPlaceholder();
    }

    /** Drops the figure if its scene is no longer the element's. */
    #findScene(): void {
      const source = `${this.src || this.scene || this.#text}`; // before connectedCallback, src may be any object
      if (source === this.#source) return;
      this.#source = source;
      this.#attempts++;
      this.#figure?.('close');
      this.#figure = this.#ready = undefined;
      this.#world = null;
      this.#showPlaceholder();
      const text = builtinPanels.get(source) ?? source;
      this.#frame.style.setProperty('--ratio', ratioOf(text));
      this.#standIn?.remove();
      this.#standIn = standIn(text);
      if (this.#standIn) this.#frame.after(this.#standIn);
    }

    #showPlaceholder(): void {
      this.#frame.replaceChildren(this.poster && create('img', { src: this.poster, alt: this.alt, part: 'poster' }));
    }

    async #load(): Promise<World> {
      const attempt = this.#attempts;
      await parsed;
      try {
        const reading = this.src ? download(this.src).then((response) => response.text()) : this.#text;
        const [engine, text] = await Promise.all([boot(), reading]);
        if (attempt === this.#attempts) this.#open(engine, text);
      } catch (error) {
        if (attempt === this.#attempts) {
          this.#world = null;
          this.#fail(error as Error);
          throw error;
        }
      }
      return this.#world ?? this.ready;
    }

    #open(engine: Engine, text: string): void {
      const handle: number = engine('figure.open', this.src ? '' : this.scene, text);
      if (!this.#mayMove && matchMedia('(prefers-reduced-motion)').matches) this.pause();
      this.#mayMove = true;
      this.#world = engine.world(handle);
      Object.assign(this.#hooks, { paint: engine.paint });
      this.#figure = (entry, ...args) => engine(`figure.${entry}`, handle, ...args);
      this.#frame.replaceChildren();
      this.#standIn?.remove();
      this.#figure(this.isConnected ? 'mount' : 'park', this, this.#frame, this.#hooks);
      this.dispatchEvent(new Event('load'));
    }

    #fail(error: Error): void {
      this.#showPlaceholder();
      this.#standIn?.remove();
      this.#frame.append(create('p', { textContent: error.message, role: 'alert', part: 'error' }));
      this.dispatchEvent(new ErrorEvent('error', { error, message: error.message }));
    }
  }

  for (const name of attributes) {
    if (name === 'speed') continue;
    const flag = flags.includes(name);
    Object.defineProperty(BallPit.prototype, name, {
      get(this: BallPit) {
        return flag ? this.hasAttribute(name) : this.getAttribute(name) ?? '';
      },
      set(this: BallPit, value: string | null) {
        if (!flag && value) this.setAttribute(name, value);
        else this.toggleAttribute(name, !!value);
      },
    });
  }
  customElements.define('ball-pit', BallPit);

  void parsed.then(() => {
    // Where Markdown tools put the language: on the code, on the pre, or on a wrapper.
    for (const code of document.querySelectorAll('code.language-ballpit,.language-ballpit code,.ballpit>code')) {
      code.closest('pre')?.replaceWith(create('ball-pit', { textContent: textOf(code), controls: true }));
    }
  });
}
