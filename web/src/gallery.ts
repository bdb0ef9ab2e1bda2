// gallery.html: puts each scene's text beside its figure.
import texts from 'ballpit:gallery';

function create(tag: string, properties: object, ...children: (Node | string)[]): HTMLElement {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

for (const figure of document.querySelectorAll('ball-pit')) {
  const name = figure.getAttribute('scene')!;
  // Each line is a block, so that one that wraps can hang.
  const lines = texts[name].trimEnd().split('\n').map((line) =>
    create('span', { className: line.startsWith('#') ? 'comment' : '' }, `${line}\n`));
  figure.after(create('div', {},
    create('pre', {}, create('code', {}, ...lines)),
    create('a', { href: `playground.html#scene=${name}` }, `Edit ${name}.pit in the playground`)));
}
