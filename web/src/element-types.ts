// The types of <ball-pit>. A project for Node has none of the DOM's, so those are looked up, not named.
import type { Collision } from './types.ts';
import type { World } from './world.ts';

type Instance<Class extends string> = typeof globalThis extends Record<Class, { prototype: infer T }> ? T : object;

export type CollisionEvent = Instance<'Event'> & { readonly detail: Collision };

export interface BallPitAttributes {
  /** The name of a built-in scene. */
  scene: string;
  /** The URL of a scene file. */
  src: string;
  alt: string;
  /** The URL of an image to show until the figure runs, or if it cannot. */
  poster: string;
  /** `lazy`, the default, or `eager`. */
  loading: string;
  controls: boolean;
  paused: boolean;
  /** Send no `collision` events, which cost time in a scene of thousands of balls. */
  quiet: boolean;
  /** 1 is real time. */
  speed: number;
}

interface BallPitMembers extends BallPitAttributes {
  /** Settles when the present scene has loaded or failed. Reading it loads a lazy figure now. */
  readonly ready: Promise<World>;
  /** Null until the scene has loaded. */
  readonly world: World | null;
  play(): void;
  pause(): void;
  /** Advances by `n` steps of 1/60 s. */
  step(n?: number): void;
  /** Goes back to the start of the scene. */
  reset(): void;
  /** Goes to the step nearest to a time, with the edits that had been made by then. */
  seek(seconds: number): void;
  addEventListener(type: 'collision', listener: (event: CollisionEvent) => void, options?: boolean | object): void;
  removeEventListener(type: 'collision', listener: (event: CollisionEvent) => void, options?: boolean | object): void;
}

export type BallPitElement = BallPitMembers & Instance<'HTMLElement'>;

/** What React takes for a div, with the attributes of a figure. */
type Props<Tags> = (Tags extends { div: infer Div } ? Omit<Div, 'ref'> : unknown) & Partial<BallPitAttributes> & {
  ref?: { current: BallPitElement | null } | ((figure: BallPitElement | null) => void) | null;
  oncollision?: (event: CollisionEvent) => void;
};

declare global {
  interface HTMLElementTagNameMap {
    'ball-pit': BallPitElement;
  }
}

// @ts-expect-error: React is not in this project. One that uses the declarations needs none either.
declare module 'react' {
  namespace JSX {
    interface IntrinsicElements {
      'ball-pit': Props<IntrinsicElements>;
    }
  }
}
