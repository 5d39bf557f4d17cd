import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { normalizePath, type Plugin, runnerImport } from 'vite';
import type { Families } from '../engine/server/command-table.ts';

type Family = NonNullable<Families[keyof Families]>;

const inProject = (path: string) => normalizePath(resolve(import.meta.dirname, '..', path));

const TABLE = inProject('engine/commands/index.ts');

/** What a first command is most likely to need, by family. */
const eagerFiles: Partial<Record<keyof Families, string[]>> = {
  string: ['set', 'get'],
  transactions: ['index'],
  connection: ['basics'],
};

const asOutline = (name: string, value: unknown) =>
  name === 'run' || name === 'needs' ? undefined : typeof value === 'function' || value;

/** Code that stands in for `import * as variable from` a family's index. */
function familyCode(variable: string, group: keyof Families, family: Family): string {
  const files = eagerFiles[group] ?? [];
  if (files.includes('index')) return `import * as ${variable} from './${group}/index.ts';`;
  const imports = files.map((file) => `import * as ${variable}_${file} from './${group}/${file}.ts';`);
  const sources = files.map((file) => readFileSync(inProject(`engine/commands/${group}/${file}.ts`), 'utf8'));
  const entries = Object.entries(family).map(([name, definition]) => {
    const file = files[sources.findIndex((source) => source.includes(`export const ${name} `))];
    return file ? `${variable}_${file}.${name}` : JSON.stringify(definition, asOutline);
  });
  return `${imports.join('')}const ${variable} = deferredFamily(() => import('./${group}/index.ts'), [${entries.join()}]);`;
}

/**
 * A command's spec stands beside its handler, but the worker needs every spec at once and few handlers. So in the
 * site's build, the table holds most commands' specs alone, and fetches a family's handlers on first use.
 */
export const deferredCommands = (): Plugin => ({
  name: 'keyspace-deferred-commands',
  enforce: 'pre',
  async transform(source, id) {
    if (id !== TABLE) return undefined;
    const { families } = (await runnerImport<{ families: Families }>(TABLE)).module;
    const code = source.replace(
      /^import \* as (\w+) from '\.\/([\w-]+)\/index\.ts';$/gm,
      (_, variable, group: keyof Families) => familyCode(variable, group, families[group]!),
    );
    return {
      code: `import { deferredFamily } from ${JSON.stringify(inProject('app/worker/deferred-command.ts'))};${code}`,
      map: null,
    };
  },
});
