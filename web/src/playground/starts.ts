// The scenes that a new one can start from.
import scenes from 'ballpit:scenes';

export interface Start {
  name: string;
  text: string;
}

/** What a first visit shows. */
export const firstScene: Start = {
  name: 'ramps',
  text: `# Edit this text, or draw on the picture
world walls=box friction=0.3

line 30,110 420,180
line 670,250 230,330
ball 60,60 radius=15 repeat=4 every=40,0
`,
};

export const starts: Start[] = [{ name: 'empty box', text: 'world walls=box\n' }, firstScene, ...scenes];
