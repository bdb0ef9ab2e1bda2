// Starting and ending the programs that are the other browsers.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

/** Serves on a free port of loopback. */
export async function listen(handler) {
  const server = createServer(handler).listen(0, '127.0.0.1').unref();
  await once(server, 'listening');
  return { port: server.address().port, close: () => server.close().closeAllConnections() };
}

/** Returns the first truthy result of an action. If there is none in time, it throws the last error. */
export async function retry(what, action) {
  let cause;
  for (const deadline = Date.now() + 60_000; Date.now() < deadline; await sleep(20)) {
    const result = await (async () => action())().catch((error) => void (cause = error));
    if (result) return result;
  }
  throw new Error(`Timed out waiting for ${what}`, { cause });
}

/** Makes a home folder for programs, which goes when they are stopped. */
export function household() {
  const home = mkdtempSync(join(tmpdir(), 'ballpit-browser-'));
  const running = [];
  return {
    home,
    run(program, args, env) {
      const child = spawn(program, args, { stdio: ['ignore', 'pipe', 'ignore'], env: { ...process.env, HOME: home, ...env } });
      running.unshift([child, once(child, 'exit')]);
      return child;
    },
    async stop() {
      for (const [child, exited] of running) {
        child.kill();
        await exited;
      }
      rmSync(home, { recursive: true, maxRetries: 10 });
    },
  };
}
