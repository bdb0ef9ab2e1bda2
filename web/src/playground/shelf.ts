// The open scene's name, and the dialog that lists the writer's scenes and those to start from.
import { byId } from '../dom.ts';
import type { Desk } from './desk.ts';
import * as library from './library.ts';
import { starts } from './starts.ts';

const dialog = byId<HTMLDialogElement>('shelf');
const nameField = byId<HTMLInputElement>('name');
const dates = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

function button(textContent: string, onclick: () => void, more?: object): HTMLButtonElement {
  return Object.assign(document.createElement('button'), { textContent, onclick }, more);
}

function row(id: string, ...cells: HTMLElement[]): HTMLElement {
  const item = Object.assign(document.createElement('li'), { id: `scene-${id}` });
  item.append(...cells);
  return item;
}

/** The lists are rebuilt after each change, so the focus has to be put back. */
const focusRow = (id: string): void => byId(`scene-${id}`).querySelector('button')!.focus();

function showLists(desk: Desk): void {
  const [kept, deleted]: HTMLElement[][] = [[], []];
  for (const { id, name, text, changed, deleted: isDeleted } of library.list()) {
    const action = (verb: string, act: () => string): HTMLElement =>
      button(verb, () => focusRow(act()), { ariaLabel: `${verb}: ${name}` });
    const title = Object.assign(document.createElement('span'), { textContent: name });
    if (isDeleted) {
      deleted.push(row(id, title,
        action('Restore', () => (library.update(id, { deleted: false }), id)),
        action('Delete for good', () => (library.purge(id), desk.id))));
      continue;
    }
    const opener = button('', () => (desk.open(id), dialog.close()), { ariaCurrent: `${id === desk.id}` });
    opener.append(title, ' ', Object.assign(document.createElement('small'), { textContent: dates.format(changed) }));
    kept.push(row(id, opener,
      action('Duplicate', () => library.create(name, text)),
      action('Delete', () => (desk.delete(id), showLists(desk), id))));
  }
  byId('kept').replaceChildren(...kept);
  byId('deleted').replaceChildren(...deleted);
}

export function showName({ name }: Desk): void {
  if (document.activeElement !== nameField) nameField.value = name;
  document.title = `${name} · Ballpit playground`;
}

function showUnsaved(): void {
  const names = library.unsavedNames().map((name) => `"${name}"`);
  byId('unsaved').textContent = names.length ? `This browser is not keeping ${names.join(', ')}: its storage is full `
    + 'or blocked. Use Save, or make room by deleting scenes for good.' : '';
}

export function listenToShelf(desk: Desk): void {
  byId('starts').append(...starts.map((start) => button(start.name, () => (desk.openNew(start), dialog.close()))));
  byId('scenes').addEventListener('click', () => {
    showLists(desk);
    dialog.showModal();
  });
  nameField.addEventListener('input', () => library.update(desk.id, { name: nameField.value.trim() || 'untitled' }));
  nameField.addEventListener('blur', () => showName(desk));
  nameField.addEventListener('keydown', ({ key }) => key === 'Enter' && nameField.blur());

  library.changes.addEventListener('change', () => {
    showName(desk);
    showUnsaved();
    if (dialog.open) showLists(desk);
  });
  showUnsaved();
  addEventListener('beforeunload', (event) => library.unsavedNames().length && event.preventDefault());
}
