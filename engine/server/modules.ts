import { record, type Reply } from '../protocol/reply.ts';
import type { CommandGroup, CommandSpec } from '../protocol/spec.ts';

interface Module {
  /** As MODULE LIST gives it. */
  name: string;
  version: number;
  /** Its families of commands. Each is named after its ACL category. */
  groups: CommandGroup[];
  /** As INFO gives them. */
  options: string;
  /** It is part of the server's own program. Its commands are named in capitals, and are in no ACL category. */
  isInternal?: true;
}

/** The modules that ship with Redis 8.8, as far as they are built. Here they are part of the engine. */
export const modules: Module[] = [
  { name: 'ReJSON', version: 80800, groups: ['json'], options: 'handle-io-errors' },
  { name: 'bf', version: 80800, groups: ['bloom', 'cms', 'topk', 'cuckoo', 'tdigest'], options: 'handle-io-errors' },
  {
    name: 'vectorset',
    version: 1,
    groups: ['vectorset'],
    options: 'handle-io-errors|handle-repl-async-load',
    isInternal: true,
  },
  { name: 'timeseries', version: 80800, groups: ['timeseries'], options: 'handle-io-errors' },
];

export const moduleOf = (group: CommandGroup): Module | undefined =>
  modules.find(({ groups }) => groups.includes(group));

/** A command's name as Redis spells it in errors and reports, such as `get`, `VADD` or `timeseries.CLUSTERSET`. */
export const reportedName = ({ name, group }: CommandSpec): string =>
  moduleOf(group)?.isInternal ? name.toUpperCase() : name.replace(/\.\w*cluster.*/, (end) => end.toUpperCase());

/** For MODULE LIST and HELLO. A module that is built into the server has no path. */
export const moduleList = (): Reply =>
  modules.map(({ name, version }) => record({ name, ver: version, path: '', args: [] }));
