// WebKitGTK on a screen of its own, over plain WebDriver.
import { once } from 'node:events';
import { household, listen, retry } from './process.mjs';

export async function startWebKit() {
  const { run, stop } = household();
  const screen = run('Xvfb', ['-displayfd', '1', '-nolisten', 'tcp', '-screen', '0', '1400x1000x24']);
  const display = `${await once(screen.stdout, 'data')}`.trim();
  const { port, close } = await listen(); // the driver cannot pick a free port
  close();
  run('WebKitWebDriver', [`--port=${port}`], { DISPLAY: `:${display}`, GDK_BACKEND: 'x11' }).stdout.resume();

  async function request(method, path, body) {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body), signal: AbortSignal.timeout(120_000) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
    return value;
  }
  await retry('WebKitWebDriver to start', () => request('GET', '/status'));
  const { sessionId } = await request('POST', '/session', { capabilities: {} });
  const send = (method, path, body) => request(method, `/session/${sessionId}${path}`, body);
  const first = await send('GET', '/window');

  // The driver has one window at a time, so commands wait their turn.
  let current = first;
  let last = Promise.resolve();
  const commandsFor = (handle) => (method, path, body) => last = Promise.allSettled([last]).then(async () => {
    if (current !== handle) await send('POST', '/window', { handle });
    current = handle;
    return send(method, path, body);
  });

  async function openWindow({ width, height }) {
    const { handle } = await commandsFor(first)('POST', '/window/new', { type: 'window' });
    const command = commandsFor(handle);
    // The driver's own variables are in scope, and one of them is `f`.
    const evaluate = (expression) => command('POST', '/execute/sync', { script: `with (window) return ${expression}`, args: [] });
    const [frameWidth, frameHeight] = await evaluate('[outerWidth - innerWidth, outerHeight - innerHeight]');
    await command('POST', '/window/rect', { x: 0, y: 0, width: width + frameWidth, height: height + frameHeight });
    // The driver may answer before deferred scripts have run.
    const loaded = () => retry('the page to load', () => evaluate("document.readyState === 'complete' && location.host"));
    return {
      goto: (url) => command('POST', '/url', { url }).then(loaded),
      reload: () => command('POST', '/refresh', {}).then(loaded),
      evaluate,
      act: (actions) => command('POST', '/actions', { actions }),
      screenshot: () => command('GET', '/screenshot'),
      close: () => command('DELETE', '/window'),
    };
  }
  return { openWindow, close: () => send('DELETE', '').finally(stop) };
}
