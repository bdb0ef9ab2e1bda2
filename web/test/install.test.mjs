// Ballpit as other projects get it: through npm and through Go, outside the checkout.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { after, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { root, start } from './browser.mjs';

const scratch = mkdtempSync(join(tmpdir(), 'ballpit-install-'));
after(() => rmSync(scratch, { recursive: true }));

const run = (cwd, [command, ...args], env = {}) =>
  execFileSync(command, args, { cwd, env: { ...process.env, ...env }, encoding: 'utf8', stdio: 'pipe' }).trim();
const tool = (name) => join(root, 'node_modules/.bin', name);

function project(name, files) {
  const folder = join(scratch, name);
  mkdirSync(folder);
  for (const [file, text] of Object.entries(files)) writeFileSync(join(folder, file), text);
  return folder;
}

// A repository of the files as they are now, committed or not, with nothing built.
const repository = join(scratch, 'repository');
cpSync(root, repository, {
  recursive: true,
  filter: (path) => !['.git', '.tools', 'node_modules', 'dist'].includes(basename(path)),
});
run(repository, ['git', 'init', '-q']);
run(repository, ['git', 'add', '.']);
run(repository, ['git', '-c', 'user.name=test', '-c', 'user.email=test@example.com', '-c', 'commit.gpgsign=false',
  'commit', '-qm', 'Test']);

const program = `import { createWorld } from 'ballpit';
const world = await createWorld('world gravity=0; ball 0,0 id=a velocity=60,0');
world.step(60);
const x = Math.round(world.ball('a').x);
`;

function npmProject(name, source) {
  const folder = project(name, {
    'package.json': '{ "type": "module" }',
    'run.js': `${program} console.log(x, typeof Ballpit, typeof Go, typeof fs);`,
  });
  run(folder, ['npm', 'install', '--prefer-offline', '--no-audit', '--no-fund', source]);
  assert.equal(run(folder, ['node', 'run.js']), '60 undefined undefined undefined');
  const shipped = readdirSync(join(folder, 'node_modules/ballpit/web/dist'));
  for (const file of ['ballpit.js', 'ballpit-loader.js', 'ballpit-engine.js', 'ballpit.wasm', 'types']) assert.ok(shipped.includes(file), file);
  return folder;
}

test('npm installs it from a git URL', () => {
  npmProject('from-git', `git+${pathToFileURL(repository)}`);
});

test('the tarball of npm pack', async (t) => {
  run(root, ['npm', 'pack', '--pack-destination', scratch]);
  const folder = npmProject('from-tarball', join(scratch, readdirSync(scratch).find((name) => name.endsWith('.tgz'))));

  const check = (file, ...flags) =>
    run(folder, [tool('tsc'), '--strict', '--noEmit', '--module', 'nodenext', '--target', 'es2022', ...flags, file]);

  await t.test('has types, with or without those of the DOM', () => {
    writeFileSync(join(folder, 'typed.ts'), `${program}
      const positions: Float64Array = world.positions();
      world.add('ball', { at: [x, positions[1]], radius: '4..6', fixed: true });
      world.add('line', { points: [[0, 0], [1, 1]] });
      // @ts-expect-error: a ball has no z
      world.balls()[0].z;`);
    check('typed.ts');
    check('typed.ts', '--lib', 'es2022');
  });

  await t.test('has types for the element, also in React', () => {
    for (const name of ['@types/react', 'csstype']) cpSync(join(root, 'node_modules', name), join(folder, 'node_modules', name), { recursive: true });
    writeFileSync(join(folder, 'typed.tsx'), `import type { BallPitElement } from 'ballpit';
      import { useRef } from 'react';
      const figure = document.body.appendChild(document.createElement('ball-pit'));
      figure.addEventListener('collision', ({ detail, target }) => detail.impulse.toFixed() + target);
      figure.addEventListener('click', ({ clientX }) => figure.seek(clientX));
      <ball-pit scene="elastic" controls speed={2} className="wide" ref={useRef<BallPitElement>(null)}>ball 1,1</ball-pit>;
      // @ts-expect-error: speed is a number
      <ball-pit speed="fast" />;`);
    check('typed.tsx', '--jsx', 'react-jsx');
  });

  await t.test('runs in a page that Vite built', async () => {
    writeFileSync(join(folder, 'index.html'), '<!doctype html><script type="module" src="./page.js"></script>');
    writeFileSync(join(folder, 'page.js'), `${program} document.title = x + ' ' + !!customElements.get('ball-pit');`);
    run(folder, [tool('vite'), 'build', '--base', './']);
    const { open, stop } = await start({ '/built/': join(folder, 'dist') });
    t.after(stop);
    const page = await open('/built/');
    await page.waitForFunction(() => document.title);
    assert.equal(await page.title(), '60 true');
  });
});

// Go takes Ballpit from the repository above and all else from its cache, into a cache of its own.
const module = 'github.com/ballpit/ballpit';
run(root, ['go', 'mod', 'graph']); // `go get` reads the go.mod of versions that a build never fetches
const goEnv = {
  GOPRIVATE: module, GOSUMDB: 'off', GOFLAGS: '-modcacherw -trimpath', GOBIN: scratch, GOMODCACHE: join(scratch, 'modules'),
  GOPROXY: pathToFileURL(join(run(root, ['go', 'env', 'GOMODCACHE']), 'cache/download')).href,
  GIT_ALLOW_PROTOCOL: 'file', GIT_CONFIG_COUNT: '1',
  GIT_CONFIG_KEY_0: `url.${pathToFileURL(repository)}.insteadOf`, GIT_CONFIG_VALUE_0: `https://${module}`,
};

test('another Go module imports physics', () => {
  const folder = project('go-user', {
    'go.mod': 'module user\n\ngo 1.27\n',
    'main.go': `package main
      import ("fmt"; "${module}/physics")
      func main() {
        w := physics.NewWorld(physics.Config{})
        id, _ := w.AddBall(physics.Ball{Radius: 1, Velocity: physics.Vec{X: 60}})
        for range 60 { w.Step(1.0 / 60) }
        b, _ := w.Ball(id)
        fmt.Printf("%.1f", b.Pos.X)
      }`,
  });
  run(folder, ['go', 'get', `${module}@latest`], goEnv);
  assert.equal(run(folder, ['go', 'run', '.'], goEnv), '60.0');
});

test('go install gives a command that serves the demos from any folder', async (t) => {
  run(scratch, ['go', 'install', `${module}@latest`], goEnv);
  rmSync(goEnv.GOMODCACHE, { recursive: true });
  const elsewhere = project('elsewhere', {});
  const server = spawn(join(scratch, 'ballpit'), ['-port', '0'], { cwd: elsewhere, stdio: ['ignore', 'pipe', 'inherit'] });
  const exited = once(server, 'exit');
  t.after(() => server.kill() && exited);
  const [line] = await Promise.race([once(server.stdout, 'data'), exited]);
  const [address] = String(line).match(/http:\/\/127\.0\.0\.1:\d+\//) ?? assert.fail(`no address in: ${line}`);

  const { browser, stop } = await start();
  t.after(stop);
  const page = await browser.newPage();
  await page.goto(address);
  const count = await page.evaluate(async () => {
    await customElements.whenDefined('ball-pit');
    const figure = document.querySelector('ball-pit');
    figure.scrollIntoView();
    await figure.ready;
    figure.reset();
    return figure.world.balls().length;
  });
  assert.equal(count, 3);
  assert.deepEqual(readdirSync(elsewhere), []);
});
