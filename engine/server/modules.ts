import { record, type Reply } from '../protocol/reply.ts';
import type { CommandGroup } from '../protocol/spec.ts';

interface Module {
  /** As MODULE LIST gives it. */
  name: string;
  version: number;
  /** Its families of commands. Each is named after its ACL category. */
  groups: CommandGroup[];
  /** As INFO gives them. */
  options: string;
}

/** The modules that ship with Redis 8.8, as far as they are built. Here they are part of the engine. */
export const modules: Module[] = [
  { name: 'bf', version: 80800, groups: ['bloom', 'cms', 'topk', 'cuckoo', 'tdigest'], options: 'handle-io-errors' },
];

export const moduleOf = (group: CommandGroup): Module | undefined =>
  modules.find(({ groups }) => groups.includes(group));

/** For MODULE LIST and HELLO. A module that is built into the server has no path. */
export const moduleList = (): Reply =>
  modules.map(({ name, version }) => record({ name, ver: version, path: '', args: [] }));
