import { execFileSync, spawn } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'vite';
import { Connection } from '../../cli/testing/connection.ts';
import { printed } from '../redis/servers/real-redis.ts';
import { expect, test } from '../support/playground.ts';

// The package as a user gets it, in an empty folder outside the project.

const project = resolve(import.meta.dirname, '../..');

/** Without what `npm run` adds, which points at this project. */
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_(package|lifecycle|command|config_local)|INIT_CWD|FORCE_COLOR)/.test(name),
  ),
);

const sources = {
  // The present build is packed as it is. The install from git shows that `prepare` makes one.
  tarball(folder: string) {
    const args = ['pack', '--ignore-scripts', '--silent', '--pack-destination', folder];
    return `./${execFileSync('npm', args, { cwd: project, env, encoding: 'utf8' }).trim()}`;
  },
  git: () => `git+${pathToFileURL(project)}`,
};

const [, example] = /```ts\n([^`]+)/.exec(readFileSync(join(project, 'docs/contributors/library.md'), 'utf8'));
const exampleOutput = [...example.matchAll(/; \/\/ (.*\n)/g)].map(([, line]) => line).join('');

const LUA = ['EVAL', 'return _VERSION', '0'];

for (const [source, locate] of Object.entries(sources)) {
  test.describe(`from ${source}`, { tag: `@${source}` }, () => {
    let cwd: string;
    const servers = [];
    const run = (program: string, args: string[], input?: string) =>
      execFileSync(program, args, { cwd, env, input, encoding: 'utf8' });
    const keyspace = (args: string[], input?: string) => run('npx', ['--no', '--', 'keyspace', ...args], input);

    function start(args: string[], ready: RegExp) {
      // What npx runs. Stopping npx itself would leave the server behind.
      servers.push(spawn(join(cwd, 'node_modules/.bin/keyspace'), args, { cwd, env }));
      return printed(servers.at(-1), ready);
    }

    test.beforeAll(() => {
      test.setTimeout(900_000);
      cwd = mkdtempSync(join(tmpdir(), 'keyspace-user-'));
      writeFileSync(join(cwd, 'package.json'), '{ "type": "module" }');
      run('npm', ['install', '--no-audit', '--no-fund', locate(cwd)]);
    });
    test.afterEach(() => servers.splice(0).forEach((server) => server.kill()));
    test.afterAll(() => rmSync(cwd, { recursive: true }));

    test('it brings no other package, and has the licences of what it bundles', () => {
      expect(readdirSync(join(cwd, 'node_modules')).filter((name) => name[0] !== '.')).toEqual(['keyspace']);
      const licenses = (part) => readFileSync(join(cwd, 'node_modules/keyspace/dist', part, 'licenses.txt'), 'utf8');
      expect(licenses('site')).toContain('GeoNames');
      expect(licenses('cli')).toContain('\ncommander ');
      expect(licenses('library')).toContain('PUC-Rio');
    });

    test('keyspace serves the playground', async ({ app, page }) => {
      const [site] = await start(['--port', '0'], /http:\S+/);
      await page.goto(`${site}?lesson=none`);
      expect(await app.run('EVAL "return _VERSION" 0')).toBe('"Lua 5.1"');
      await app.run('RPUSH orders latte');
      await expect(page.getByRole('figure')).toContainText('latte');
    });

    test('serve --resp relays a client to the tab', async ({ page }) => {
      const [, site, port] = await start(['serve', '--port', '0', '--resp', '0'], /(http:\S+)[^]*-p (\d+)\n/);
      await page.goto(`${site}?lesson=none`);
      await page.getByText('now reach this tab').waitFor();
      expect(await (await Connection.open(Number(port))).call(...LUA)).toBe('Lua 5.1');
    });

    test('resp, run and check', async () => {
      const [, port] = await start(['resp', '--port', '0'], /-p (\d+)\n/);
      expect(await (await Connection.open(Number(port))).call(...LUA)).toBe('Lua 5.1');
      expect(keyspace(['run', '-'], 'EVAL "return 6*7" 0')).toBe('A> EVAL "return 6*7" 0\n(integer) 42\n');
      expect(keyspace(['check', 'node_modules/keyspace/dist/site/example-lesson.md'])).toContain(': ok');
    });

    test('the library’s documented example runs, in Node and once bundled for a browser', async () => {
      writeFileSync(join(cwd, 'example.js'), example);
      expect(run('node', ['example.js'])).toBe(exampleOutput);
      const lib = { entry: 'example.js', formats: ['es'], fileName: 'bundled' };
      await build({ root: cwd, configFile: false, logLevel: 'error', build: { lib } });
      expect(run('node', ['dist/bundled.js'])).toBe(exampleOutput);
    });

    for (const [module, resolution] of [
      ['nodenext', 'nodenext'],
      ['esnext', 'bundler'],
    ]) {
      test(`the library has types under ${resolution} resolution`, () => {
        const misuse = "// @ts-expect-error\nawait redis.call('SET', 'k', {});";
        writeFileSync(
          join(cwd, 'typed.ts'),
          `declare const console: { log(value: unknown): void };\n${example}${misuse}`,
        );
        const options = `--noEmit --strict --lib es2022 --module ${module} --moduleResolution ${resolution}`;
        expect(run('node', [join(project, 'node_modules/typescript/bin/tsc'), ...options.split(' '), 'typed.ts'])).toBe(
          '',
        );
      });
    }
  });
}
