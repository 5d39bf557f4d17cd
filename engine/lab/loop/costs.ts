import type { Bytes } from '../../protocol/bytes.ts';
import { isArray, isTagged, type Reply } from '../../protocol/reply.ts';
import type { Command, Context } from '../../server/command.ts';
import type { Database } from '../../server/database.ts';
import { List } from '../../values/list.ts';
import { Stream } from '../../values/stream.ts';
import { encodingOf, isString, typeOf, type Value } from '../../values/value.ts';
import type { Node } from '../node.ts';

/** About a thousand times a real server's, so that read as microseconds they are of the right size. */
export const MS = { read: 2, run: 1, write: 2 };
/** How many elements a command gets through in a millisecond. */
export const ELEMENTS_PER_MS = 5;
/** Redis frees a smaller value on the spot, since handing it over would cost more. */
const MOST_FREED_AT_ONCE = 64;
const ENTRIES_PER_STREAM_NODE = 100;

/** They go through every element of their keys, however little they answer. */
const walksValues = /^(sort|copy|dump|lrem|lpos|linsert|[sz](inter|union|diff)|zrangestore)/;

/** In elements. */
export interface Work {
  main: number;
  background: number;
  /** How many values went to the background thread. */
  handedOver: number;
}

const elementsOf = (value: Value | undefined) => (value === undefined || isString(value) ? 0 : value.size);

/** How many allocations there are to free. A listpack or an intset is one, however much it holds. */
function allocationsOf(key: Bytes, value: Value): number {
  if (value instanceof List) return value.encoding === 'quicklist' ? value.chain.nodes.length : 1;
  if (value instanceof Stream) return Math.ceil(value.size / ENTRIES_PER_STREAM_NODE);
  return /^(hashtable|skiplist)$/.test(encodingOf(key, value)) ? elementsOf(value) : 1;
}

function itemsIn(reply: Reply | undefined): number {
  const items = isTagged(reply) && 'items' in reply ? reply.items : reply;
  return isArray(items) ? items.reduce((sum: number, item) => sum + Math.max(1, itemsIn(item)), 0) : 0;
}

const sumOver = ({ table: { dict } }: Database, amount: (key: Bytes, value: Value) => number) =>
  dict.keysBySlot.reduce((sum, key, slot) => sum + amount(key, dict.valueAt(slot)), 0);

function freesLazily(node: Node, name: string): boolean {
  if (name === 'unlink') return true;
  const occasion = name === 'del' ? 'user-del' : /^p?expire/.test(name) ? 'expire' : 'server-del';
  return node.setting(`lazyfree-lazy-${occasion}`) === 'yes';
}

const isHandedOver = (node: Node, name: string, allocations: number) =>
  allocations > MOST_FREED_AT_ONCE && freesLazily(node, name);

/** Since Redis 8 even a SYNC flush is left to the background thread, unless its client cannot be made to wait. */
function flushWork(node: Node, { server, db }: Context, name: string, mode = ''): Work {
  const dbs = name === 'flushall' ? server.dbs : [db];
  const elements = dbs.reduce((sum, each) => sum + sumOver(each, allocationsOf), 0);
  const isAsync = mode ? mode.toUpperCase() === 'ASYNC' : node.setting('lazyfree-lazy-user-flush') === 'yes';
  return isAsync || server.depth === 1
    ? { main: 0, background: elements, handedOver: dbs.reduce((sum, { size }) => sum + size, 0) }
    : { main: elements, background: 0, handedOver: 0 };
}

function elementsWalked({ server, db }: Context, name: string, argv: readonly Bytes[], values: Value[]): number {
  if (name === 'keys') return db.size;
  if (name === 'save') return Math.max(db.size, server.budget.elements);
  if (/^[hsz]?scan$/.test(name)) {
    const at = argv.findLastIndex((word) => word.toUpperCase() === 'COUNT');
    return Math.min((at > 0 && Number(argv[at + 1])) || 10, name === 'scan' ? db.size : elementsOf(values[0]));
  }
  return walksValues.test(name) ? values.reduce((sum: number, value) => sum + elementsOf(value), 0) : 0;
}

/** What it would take the main thread to read or delete a key in each way. The milliseconds are SLOWLOG's. */
export function costsOf(node: Node, key: Bytes, value: Value, batch: number) {
  const msFor = (elements: number) => MS.run + Math.floor(elements / ELEMENTS_PER_MS);
  const allocations = typeof value === 'object' ? allocationsOf(key, value) : 0;
  const freeing = (name: string) => msFor(isHandedOver(node, name, allocations) ? 0 : allocations);
  // A hash gives a field and a value for each element.
  const reading = (elements: number) => msFor(typeOf(value) === 'hash' ? 2 * elements : elements);
  // A scan gives all of a packed value at once. Lists and sorted sets are read by range instead.
  const isScannedWhole = /^(hash|set)$/.test(typeOf(value)) && /^(listpack|intset)/.test(encodingOf(key, value));
  const size = elementsOf(value);
  return {
    whole: reading(size),
    batch: reading(isScannedWhole ? size : Math.min(batch, size)),
    del: freeing('del'),
    unlink: freeing('unlink'),
  };
}

/** Call it before a command runs, and what it returns once that has succeeded. */
export function weigh(node: Node, context: Context, command: Command, argv: readonly Bytes[]) {
  const { name } = command.spec;
  if (/^flush(all|db)$/.test(name)) {
    const work = flushWork(node, context, name, argv[1]);
    return () => work;
  }
  // A script's or a transaction's commands are weighed one by one.
  if (/^(eval|fcall|exec)/.test(name)) return (): Work => ({ main: 0, background: 0, handedOver: 0 });
  const keys = [...new Set(command.keyPositions(argv).map((position) => argv[position]!))];
  const held = () => keys.flatMap((key) => context.db.table.dict.get(key) ?? []);
  const before = new Map(keys.map((key) => [key, context.db.table.dict.get(key)]));
  const walked = elementsWalked(context, name, argv, held());
  return (reply: Reply | undefined): Work => {
    const work = { main: Math.max(walked, itemsIn(reply), argv.length - 3), background: 0, handedOver: 0 };
    const kept = new Set(held());
    for (const [key, value] of before) {
      if (typeof value !== 'object' || kept.has(value) || name === 'move') continue;
      const allocations = allocationsOf(key, value);
      if (isHandedOver(node, name, allocations)) {
        work.background += allocations;
        work.handedOver++;
      } else work.main += allocations;
    }
    return work;
  };
}
