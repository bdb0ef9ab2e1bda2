// The part of Playwright's Locator that the tests for every engine use.
import { retry } from './process.mjs';

/** Runs in the page. Each step narrows the search, which goes into shadow trees. */
function resolve(steps) {
  const inside = (node) => [...node.querySelectorAll('*'), ...node.shadowRoot?.querySelectorAll('*') ?? []]
    .flatMap((element) => [element, ...element.shadowRoot?.querySelectorAll('*') ?? []]);
  const roles = {
    button: 'button', radio: '[type=radio]', slider: '[type=range]', textbox: 'textarea,input:not([type])', row: 'tr', cell: 'td',
  };
  const labelOf = (element) => element.getAttribute('aria-label') ?? element.labels?.[0]?.textContent;
  const matches = (text, wanted, exact) => exact ? text?.trim() === wanted : text?.toLowerCase().includes(wanted.toLowerCase());
  function fits(element, { css, role, name, label, text, exact }) {
    if (css) return element.matches(css);
    if (label) return matches(labelOf(element), label, exact);
    if (text) return [element, ...element.children].findLast((e) => matches(e.textContent, text, exact)) === element;
    return element.matches(`[role=${role}],${roles[role] ?? 'none'}`) && element.checkVisibility()
      && (!name || matches(labelOf(element) ?? element.textContent, name, exact));
  }
  return steps.reduce((found, step) => 'at' in step ? [found.at(step.at)].filter(Boolean)
    : [...new Set(found.flatMap(inside))].filter((element) => fits(element, step)), [document]);
}

/** What a page and a locator both do. */
export class Searchable {
  constructor(page, steps = []) {
    Object.assign(this, { page: page ?? this, steps });
  }

  #then(step) { return new Locator(this.page, [...this.steps, step]); }
  locator(css) { return this.#then({ css }); }
  getByRole(role, options) { return this.#then({ role, ...options }); }
  getByLabel(label, options) { return this.#then({ label, ...options }); }
  getByText(text, options) { return this.#then({ text, ...options }); }
  first() { return this.#then({ at: 0 }); }
  last() { return this.#then({ at: -1 }); }
}

class Locator extends Searchable {
  evaluateAll(action, argument) {
    return this.page.evaluate(`(${action})((${resolve})(${JSON.stringify(this.steps)}), ${JSON.stringify(argument)})`);
  }

  async evaluate(action, argument) {
    await retry(JSON.stringify(this.steps), () => this.count());
    return this.evaluateAll(`([element], argument) => (${action})(element, argument)`, argument);
  }

  count() { return this.evaluateAll((all) => all.length); }
  allTextContents() { return this.evaluateAll((all) => all.map((element) => element.textContent)); }
  isVisible() { return this.evaluateAll(([element]) => !!element?.checkVisibility()); }
  isDisabled() { return this.evaluate((element) => element.disabled); }
  textContent() { return this.evaluate((element) => element.textContent); }
  getAttribute(name) { return this.evaluate((element, wanted) => element.getAttribute(wanted), name); }
  scrollIntoViewIfNeeded() { return this.evaluate((element) => element.scrollIntoView({ block: 'nearest' })); }
  inputValue() { return this.evaluate((element) => element.value); }
  boundingBox() { return this.evaluate((element) => element.getBoundingClientRect().toJSON()); }
  focus() { return this.evaluate((element) => element.focus()); }

  waitFor({ state = 'visible' } = {}) {
    return retry(`${JSON.stringify(this.steps)} to be ${state}`, async () => await this.isVisible() === (state === 'visible'));
  }

  async click() {
    await this.waitFor();
    await this.scrollIntoViewIfNeeded();
    const { x, y, width, height } = await this.boundingBox();
    await this.page.mouse.click(x + width / 2, y + height / 2);
  }

  check() { return this.click(); }

  async press(keys) {
    await this.focus();
    await this.page.keyboard.press(keys);
  }

  async fill(text) {
    if (await this.evaluate((element) => element.type === 'range')) return this.selectOption(text);
    await this.press('Control+a');
    return this.page.keyboard.insertText(text);
  }

  selectOption(value) {
    return this.evaluate((element, chosen) => {
      element.value = chosen;
      for (const type of ['input', 'change']) element.dispatchEvent(new Event(type, { bubbles: true }));
    }, value);
  }
}
