// The writer's scenes, in the browser's storage. Each has a key of its own, so that tabs which work
// on different scenes never write over each other. What is stored stays readable for ever:
//
//   ballpit-scene:ID           JSON of a Saved
//   ballpit-heavy:ID           present from the start of a run until the page is seen to bear it
//   ballpit-playground-draft   the text of the one draft that the first version kept

export interface Saved {
  name: string;
  text: string;
  /** When it was made or its text last changed, as from `Date.now`. */
  changed: number;
  /** It can still be restored. */
  deleted?: boolean;
}

const scenePrefix = 'ballpit-scene:';
const heavyPrefix = 'ballpit-heavy:';
const draftKey = 'ballpit-playground-draft';

/** What the storage has refused. It lasts as long as the page. */
const unsaved = new Map<string, Saved>();

/** Has a `change` event when this tab or another has changed the scenes. */
export const changes = new EventTarget();
const announce = (): void => void changes.dispatchEvent(new Event('change'));
addEventListener('storage', ({ key }) => key?.startsWith(heavyPrefix) || announce());
addEventListener('pageshow', announce); // a page that Back brings out of the cache has missed the events

/** Gives undefined where the storage is blocked or full. */
function attempt<T>(action: (storage: Storage) => T): T | undefined {
  try {
    return action(localStorage);
  } catch {
    return undefined;
  }
}

const stored = (key: string): string | undefined => attempt((storage) => storage.getItem(key)) ?? undefined;

/** Returns whether it worked. Given no value, it removes the key. */
function store(key: string, value?: string): boolean {
  return attempt((storage) => {
    if (value === undefined) storage.removeItem(key);
    else storage.setItem(key, value);
    return true;
  }) ?? false;
}

export function read(id: string): Saved | undefined {
  const json = stored(scenePrefix + id);
  if (unsaved.has(id) || json === undefined) return unsaved.get(id);
  const scene = attempt((): Partial<Saved> | null => JSON.parse(json));
  const isWhole = typeof scene?.text === 'string' && typeof scene.name === 'string';
  return isWhole ? scene as Saved : { name: 'damaged scene', text: json, changed: 0 };
}

/** The last one changed comes first. */
export function list(): (Saved & { id: string })[] {
  const keys = attempt((storage) => Object.keys(storage)) ?? [];
  const ids = keys.filter((key) => key.startsWith(scenePrefix)).map((key) => key.slice(scenePrefix.length));
  return [...new Set([...ids, ...unsaved.keys()])].map((id) => ({ ...read(id)!, id })).sort((a, b) => b.changed - a.changed);
}

/** Stores all that is waiting, since one change may have made room for another. */
function flush(): void {
  for (const [id, scene] of unsaved) {
    const kept = store(scenePrefix + id, JSON.stringify(scene));
    if (kept) unsaved.delete(id);
  }
  announce();
}

export function write(id: string, scene: Saved): void {
  unsaved.set(id, scene);
  flush();
}

/** Changes a scene as it is stored now, which may be as another tab has left it. */
export function update(id: string, change: Partial<Saved>): void {
  const scene = read(id);
  if (scene) write(id, { ...scene, ...change });
}

/** Adds a scene, with a number after its name if that is taken, and returns its id. */
export function create(wanted: string, text: string): string {
  const taken = new Set(list().map(({ name }) => name));
  let name = wanted;
  for (let n = 2; taken.has(name); n++) name = `${wanted.replace(/ \d+$/, '')} ${n}`;
  const id = crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);
  write(id, { name, text, changed: Date.now() });
  return id;
}

export function purge(id: string): void {
  unsaved.delete(id);
  store(scenePrefix + id);
  setHeavy(id, false);
  flush();
}

export const unsavedNames = (): string[] => [...unsaved.values()].filter(({ deleted }) => !deleted).map(({ name }) => name);

export const isHeavy = (id: string): boolean => stored(heavyPrefix + id) !== undefined;
export const setHeavy = (id: string, heavy: boolean): void => void store(heavyPrefix + id, heavy ? '' : undefined);

/** Turns the first version's draft into a scene. */
export function migrateDraft(): void {
  const text = stored(draftKey);
  if (text === undefined) return;
  store(draftKey); // first, as there may be no room for two copies
  const id = create('my draft', text);
  if (unsaved.has(id)) store(draftKey, text);
}
