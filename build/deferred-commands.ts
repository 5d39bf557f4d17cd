import { basename } from 'node:path';
import { pathToFileURL } from 'node:url';
import { register } from 'tsx/esm/api';
import type { Plugin } from 'vite';
import { type CommandDefinition, type CommandOutline, flagsOf } from '../engine/server/command.ts';
import { filesOf } from './chunk-graph.ts';
import { inProject } from './in-project.ts';

const inCommands = (path: string) => inProject(`engine/commands/${path}`);

const TABLE = inCommands('index.ts');
const FURTHER = inCommands('further-families.ts');
const FETCH_FURTHER = '\0further-families';
const OUTLINES = '\0outlines:';

/** What a first command is most likely to need. */
const eager = ['string/set.ts', 'string/get.ts', 'transactions/index.ts', 'connection/basics.ts'].map(inCommands);

function outlineOf(definition: CommandDefinition): Record<keyof CommandOutline, unknown> {
  const { syntax, arity, keys, replacedBy, mayReplicate, isSubcommand } = definition;
  return { syntax, flags: flagsOf(definition), arity, keys, replacedBy, mayReplicate, isSubcommand };
}

/** Commands that differ only in their syntax share the rest, which keeps the first download small. See `unpacked`. */
function packed(outlines: ReturnType<typeof outlineOf>[]): unknown[] {
  const alike = new Map<string, unknown[]>();
  for (const { syntax, ...rest } of outlines) {
    const shared = JSON.stringify({ ...rest, flags: (rest.flags as string[]).join(' ') });
    alike.set(shared, [...(alike.get(shared) ?? []), syntax]);
  }
  return [...alike].map(([shared, syntaxes]) => [JSON.parse(shared), syntaxes.sort().join(';')]);
}

/**
 * The worker needs many commands' outlines at once, and few commands' code. So in the site's build, each module of
 * commands has a stand-in, made from its exports, which fetches it on first use. The further families' stand-ins are
 * one more download.
 */
export function deferredCommands(): Plugin {
  const sources = register({ namespace: 'commands' });
  const modules: string[] = [];
  return {
    name: 'keyspace-deferred-commands',
    enforce: 'pre',
    async resolveId(source, importer) {
      const id = (importer === TABLE || importer === FURTHER) && (await this.resolve(source, importer))!.id;
      if (id === FURTHER) return FETCH_FURTHER;
      return id && id.startsWith(inCommands('.')) && !eager.includes(id) ? OUTLINES + id : undefined;
    },
    async load(id) {
      if (id === FETCH_FURTHER) {
        return `import { downloaded } from ${JSON.stringify(inProject('engine/server/on-demand.ts'))};
          export const furtherFamilies = async () => (await downloaded(import(${JSON.stringify(FURTHER)}))).furtherFamilies;`;
      }
      if (!id.startsWith(OUTLINES)) return undefined;
      const path = id.slice(OUTLINES.length);
      const exported = await sources.import(pathToFileURL(path).href, import.meta.url);
      const outlines = Object.values<CommandDefinition>(exported).flat().map(outlineOf);
      modules.push(path);
      return `import { deferred, unpacked } from ${JSON.stringify(inProject('app/worker/deferred-command.ts'))};
        export default deferred(() => (fetchImportsOf(${modules.length - 1}), import(${JSON.stringify(path)})), unpacked(${JSON.stringify(packed(outlines))}));`;
    },
    // A module's imports are asked for together with it. Vite saves those round trips for the page alone.
    renderChunk(code, { moduleIds }, _, { chunks }) {
      if (!moduleIds.some((id) => id.startsWith(OUTLINES))) return undefined;
      const here = filesOf(
        moduleIds.find((id) => id.startsWith(OUTLINES))!,
        Object.values(chunks),
      );
      const lists = modules.map((id) => {
        if (!moduleIds.includes(OUTLINES + id)) return 0;
        const [own, ...imports] = filesOf(id, Object.values(chunks));
        if (here.includes(own!)) this.error(`${id} is to load on demand, but it comes with its own stand-in`);
        return imports.filter((file) => !here.includes(file)).map((file) => `./${basename(file)}`);
      });
      // A failure of theirs is also that of the module that imports them.
      const fetching = `for (const file of ${JSON.stringify(lists)}[index]) import(file).catch(() => {});`;
      return { code: `${code}\nfunction fetchImportsOf(index) { ${fetching} }`, map: null };
    },
  };
}
