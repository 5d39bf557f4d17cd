import { saveExactly } from '../persistence/index.ts';
import { type Bytes, fromBuffer } from '../protocol/bytes.ts';
import type { Server } from '../server/server.ts';
import { MAIN_PORT } from '../server/version.ts';
import type { Lab } from './lab.ts';
import type { Node } from './node.ts';
import type { Unit, Writes } from './units.ts';

/*
 * All of a lab that grows with its data is stored as piles: lists that mostly gain items at the end. An entry holds
 * only what each has gained, so a command costs the same to store however much the servers hold.
 */

/** A machine's piles. A file that it does not have is an empty one. */
export interface Piles {
  /** An RDB and the writes since. The workspace stores the main server's keys itself. */
  keys: [] | [Bytes, ...Writes[]];
  dump: Bytes[];
  /** The file that a child is writing. */
  forked: Bytes[];
  base: Bytes[];
  aof: Unit[];
  backlog: Unit[];
}

/** The pile is cut to its last `keep` items, if that is given, and then gains `add`. */
interface Addition {
  port: number;
  pile: keyof Piles;
  keep?: number;
  add: readonly unknown[];
}

/** A replica that is further behind than this gets a full resync. */
const MOST_BACKLOG_UNITS = 1000;

const hasOwnKeys = ({ port, isDown }: Node) => port !== MAIN_PORT && !isDown;

const keysOf = (node: Node): Piles['keys'] => (hasOwnKeys(node) ? [fromBuffer(saveExactly(node.server))] : []);

const filesOf = ({ state: { disk, replication, fork } }: Node): Omit<Piles, 'keys'> => ({
  dump: disk.rdb ? [disk.rdb.bytes] : [],
  forked: fork?.child ? [fork.child.file.bytes] : [],
  base: disk.aof ? [disk.aof.base] : [],
  aof: disk.aof?.units ?? [],
  backlog: replication.backlog?.units.slice(-MOST_BACKLOG_UNITS) ?? [],
});

const named = (piles: Partial<Piles>) => Object.entries(piles) as [keyof Piles, unknown[]][];

export const wholePiles = (lab: Lab): Addition[] =>
  lab.nodes.flatMap((node) =>
    named({ keys: keysOf(node), ...filesOf(node) }).map(([pile, add]) => ({ port: node.port, pile, keep: 0, add })),
  );

/** By port. Each text is the JSON of some additions, and the oldest comes first. */
export function pilesAfter(texts: readonly string[]): Map<number, Piles> {
  const machines = new Map<number, Piles>();
  for (const text of texts) {
    for (const { port, pile, keep = Infinity, add } of JSON.parse(text) as Addition[]) {
      if (!machines.has(port)) machines.set(port, { keys: [], dump: [], forked: [], base: [], aof: [], backlog: [] });
      const items: unknown[] = machines.get(port)![pile];
      items.splice(0, items.length - keep);
      for (const item of add) items.push(item);
    }
  }
  return machines;
}

/** Follows a lab, and tells what its piles have gained. At first that is all of them. */
export class PileFollower {
  private readonly ends = new WeakMap<Node, Partial<Record<keyof Piles, { length: number; last: unknown }>>>();
  private readonly unsaved = new WeakMap<Server, { loads: number; writes: Writes[] }>();

  constructor(private readonly lab: Lab) {}

  take(): Addition[] {
    return this.lab.nodes.flatMap((node) => [...this.takeKeys(node), ...this.takeFiles(node)]);
  }

  private takeKeys(node: Node): Addition[] {
    const { port, server, loads } = node;
    const known = this.unsaved.get(server);
    const writes = known?.writes ?? [];
    const add = writes.splice(0);
    this.unsaved.set(server, { loads, writes });
    if (!known && hasOwnKeys(node))
      server.effects.listeners.push((effects) => writes.push({ at: server.now, effects }));
    if (known?.loads !== loads) return [{ port, pile: 'keys', keep: 0, add: keysOf(node) }];
    return add.length > 0 ? [{ port, pile: 'keys', add }] : [];
  }

  private takeFiles(node: Node): Addition[] {
    const ends = this.ends.get(node) ?? {};
    this.ends.set(node, ends);
    return named(filesOf(node)).flatMap(([pile, items]) => {
      const before = ends[pile];
      ends[pile] = { length: items.length, last: items.at(-1) };
      if (before?.length === items.length && before.last === items.at(-1)) return [];
      const keep = items.lastIndexOf(before?.last) + 1;
      return { port: node.port, pile, keep, add: items.slice(keep) };
    });
  }
}
