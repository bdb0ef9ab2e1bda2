// The part of Playwright's Browser and Page that the tests for every engine use. Playwright drives
// only its own builds of Firefox and WebKit; these are the ones that people install.
import { readdirSync, renameSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { keyboardOf, mouseOf, touchOf } from './input.mjs';
import { Searchable } from './locator.mjs';
import { listen, retry } from './process.mjs';

// Runs in the page. Session storage outlasts a reload.
function recordErrors() {
  const record = (error) => sessionStorage.errors = `${sessionStorage.errors ?? ''}${error}\n`;
  addEventListener('error', ({ message }) => record(message));
  addEventListener('unhandledrejection', ({ reason }) => record(reason));
}

/** A page reaches the site through a port of its own, which gives it its scripts, its routes and a storage of its own. */
class Page extends Searchable {
  #driver;
  #window;
  #relay;
  #site;
  #scripts = [recordErrors];
  #routes = new Map();
  #onError;

  static async open(driver, { viewport, deviceScaleFactor }) {
    const page = new Page();
    page.#driver = driver;
    page.#window = await driver.openWindow(viewport, deviceScaleFactor);
    page.#relay = await listen((request, response) => page.#serve(request, response).catch(() => response.destroy()));
    return Object.assign(page, { mouse: mouseOf(page.#window), keyboard: keyboardOf(page.#window) });
  }

  async #serve({ url }, response) {
    const send = ({ body, contentType, headers, status = 200 }) => response.writeHead(status, { 'Content-Type': contentType, ...headers })
      .end(contentType === 'text/html' ? `${body}`.replace(/^(<!doctype html>)?/, '$&<script src=/init.js></script>') : body);
    if (url === '/init.js') return send({ body: this.#scripts.map((script) => `(${script})();`).join(''), contentType: 'text/javascript' });
    const route = this.#routes.get(`**${url}`);
    if (route) return route({ fulfill: send });
    const answer = await fetch(this.#site + url);
    return send({ body: Buffer.from(await answer.arrayBuffer()), contentType: answer.headers.get('Content-Type'), status: answer.status });
  }

  on(event, listener) { this.#onError = { pageerror: listener }[event]; }
  addInitScript(script) { this.#scripts.push(script); }
  route(pattern, handler) { this.#routes.set(pattern, handler); }
  reload() { return this.#window.reload(); }
  goBack() { return this.evaluate(() => void setTimeout(() => history.back())); }
  focus(css) { return this.locator(css).focus(); }
  isVisible(css) { return this.locator(css).isVisible(); }
  $eval(css, action, argument) { return this.locator(css).evaluate(action, argument); }
  $$eval(css, action, argument) { return this.locator(css).evaluateAll(action, argument); }
  waitForFunction(condition, argument) { return retry(condition, () => this.evaluate(`!!(${condition})(${JSON.stringify(argument)})`)); }
  async screenshot() { return Buffer.from(await this.#window.screenshot(), 'base64'); }

  context() {
    const commands = {
      'Input.dispatchTouchEvent': touchOf(this.#window),
      'Emulation.setDeviceMetricsOverride': ({ deviceScaleFactor }) => this.#window.setPixelRatio(deviceScaleFactor),
    };
    return { newCDPSession: () => ({ send: (method, parameters) => commands[method](parameters) }) };
  }

  goto(address) {
    this.#site = new URL(address).origin;
    return this.#window.goto(address.replace(this.#site, `http://127.0.0.1:${this.#relay.port}`));
  }

  async evaluate(action, argument) {
    const call = typeof action === 'string' ? action : `(${action})(${JSON.stringify(argument)})`;
    const json = await this.#window.evaluate(`(async () => JSON.stringify(await (${call}), (_, x) => x === undefined ? '\\0' : x))()`);
    const revive = (x) => x === '\0' ? undefined : Array.isArray(x) ? x.map(revive) : x;
    return revive(JSON.parse(json));
  }

  /** The only event is a download. */
  async waitForEvent() {
    const folder = this.#driver.downloads;
    const name = await retry('a download', () => {
      const [only, ...others] = readdirSync(folder); // one that is not done has a second file
      return !others.length && statSync(join(folder, only)).size && only;
    });
    const path = join(folder, '..', name);
    renameSync(join(folder, name), path);
    return { suggestedFilename: () => name, path: () => path };
  }

  async close() {
    const errors = await this.evaluate(() => location.origin === 'null' ? '' : sessionStorage.errors);
    if (errors) this.#onError(new Error(errors));
    await this.#window.close();
    this.#relay.close();
  }
}

export const browserOf = (driver) => ({ newPage: (options) => Page.open(driver, options), close: driver.close });
