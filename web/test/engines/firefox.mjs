// Firefox as it is installed, over WebDriver BiDi, which needs no driver.
import { execSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { household, listen, retry } from './process.mjs';

async function connect(url) {
  const socket = new WebSocket(url);
  const waiting = new Map();
  let lastId = 0;
  socket.addEventListener('message', ({ data }) => {
    const { id, result, error, message } = JSON.parse(data);
    if (error) waiting.get(id)?.reject(new Error(`${error}: ${message}`));
    else waiting.get(id)?.resolve(result);
    waiting.delete(id);
  });
  await once(socket, 'open');
  return (method, params) => new Promise((resolve, reject) => {
    waiting.set(++lastId, { resolve, reject });
    socket.send(JSON.stringify({ id: lastId, method, params }));
  });
}

export async function startFirefox() {
  const { home, run, stop } = household();
  const proxy = await listen((_, response) => response.writeHead(204).end()); // where its calls home end
  const preferences = {
    'network.proxy.type': 1, 'network.proxy.http': '127.0.0.1', 'network.proxy.http_port': proxy.port,
    'network.proxy.ssl': '127.0.0.1', 'network.proxy.ssl_port': proxy.port, 'network.proxy.failover_direct': false,
    'network.captive-portal-service.enabled': false, 'network.connectivity-service.enabled': false,
    'network.dns.disablePrefetch': true, 'datareporting.policy.dataSubmissionEnabled': false,
    'dom.w3c_touch_events.enabled': 1, 'ui.useOverlayScrollbars': 1,
    'browser.download.folderList': 2, 'browser.download.dir': join(home, 'Downloads'), 'browser.download.alwaysOpenPanel': false,
  };
  writeFileSync(join(home, 'user.js'),
    Object.entries(preferences).map((pair) => `user_pref(${pair.map((x) => JSON.stringify(x))});\n`).join(''));
  const program = process.env.FIREFOX || execSync('command -v firefox-esr || command -v firefox', { encoding: 'utf8' }).trim();
  run(program, ['--headless', '--no-remote', '--profile', home, '--remote-debugging-port', '0']).stdout.resume();
  const server = await retry('Firefox to start', () => JSON.parse(readFileSync(join(home, 'WebDriverBiDiServer.json'), 'utf8')));
  const send = await connect(`ws://127.0.0.1:${server.ws_port}/session`);
  await send('session.new', { capabilities: {} });

  async function openWindow(viewport, devicePixelRatio) {
    const { context } = await send('browsingContext.create', { type: 'window' });
    const command = (method, params) => send(method, { context, ...params });
    await command('browsingContext.setViewport', { viewport, devicePixelRatio });
    return {
      setPixelRatio: (ratio) => command('browsingContext.setViewport', { devicePixelRatio: ratio }),
      goto: (url) => command('browsingContext.navigate', { url, wait: 'complete' }),
      reload: () => command('browsingContext.reload', { wait: 'complete' }),
      async evaluate(expression) {
        const { result, exceptionDetails } = await send('script.evaluate', { expression, target: { context }, awaitPromise: true });
        if (exceptionDetails) throw new Error(exceptionDetails.text);
        return result.value;
      },
      act: (actions) => command('input.performActions', { actions }),
      screenshot: async () => (await command('browsingContext.captureScreenshot')).data,
      close: () => command('browsingContext.close'),
    };
  }
  return { openWindow, downloads: preferences['browser.download.dir'], close: () => stop().finally(proxy.close) };
}
