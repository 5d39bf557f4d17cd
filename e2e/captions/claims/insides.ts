import { dumpValue } from '../../../engine/persistence/dump.ts';
import { readIntset, readListpack } from '../../../engine/persistence/rdb/packed.ts';
import { RdbReader } from '../../../engine/persistence/rdb/reader.ts';
import { ZiplistModel } from '../../../engine/structures/ziplist-model.ts';
import { encodingOf, memoryOf, typeOf } from '../../../engine/values/value.ts';
import { same } from './common.ts';

/** How a key is stored. `block` is its one listpack or intset, as its DUMP has it. */
export function storageOf(db, key) {
  const value = db.peek(key);
  if (value === undefined) return undefined;
  const [encoding, parts] = [encodingOf(key, value), new Map()];
  const memory = memoryOf(key, value, (part, bytes) => parts.set(part, bytes).get(part));
  const storage = { encoding, memory, parts, nodes: value.chain?.nodes?.length };
  if (!/^(listpack|intset)/.test(encoding)) return storage;
  const input = new RdbReader(dumpValue(value));
  // The type, then a list's count and kind of nodes, or the first deadline of a hash.
  input.skip(1 + (typeOf(value) === 'list' ? 2 : encoding === 'listpackex' ? 8 : 0));
  const block = input.string();
  return { ...storage, block, items: (encoding === 'intset' ? readIntset : readListpack)(block) };
}

const prevlensOf = (items) => new ZiplistModel(items).entries.map(({ prevlen }) => prevlen);

/** For each place at which one item may have been put in: how many others have a longer prevlen, if packed afresh. */
function growthsByInsertion(before, after) {
  const [old, fresh] = [before, after].map(prevlensOf);
  return [...after.keys()]
    .filter((at) => same(after.toSpliced(at, 1), before))
    .map((at) => fresh.toSpliced(at, 1).filter((prevlen, index) => prevlen > old[index]).length);
}

/** Each takes a fact, and how the key was stored before and after the input. */
export const insideClaims = {
  'packed.holds': ({ isIntset, bytes, entries }, _, { encoding, block, items }) =>
    isIntset === (encoding === 'intset') && bytes === block.length && entries === items.length,
  'packed.chained': ({ nodes }, _, after) => after.encoding === 'quicklist' && nodes === after.nodes,
  'packed.widened': ({ from, to }, before, after) =>
    from < to && to === after.block.charCodeAt(0) && from === before.block.charCodeAt(0),
  'packed.inserted'({ at, bytes, moved }, before, { block, encoding }) {
    const header = encoding === 'intset' ? 8 : 6;
    return (
      block.slice(header, at) + block.slice(at + bytes) === before.block.slice(header) &&
      moved === block.length - at - bytes
    );
  },
  // Other edits are judged by Redis 6.2 itself, in e2e/redis/packed.test.ts.
  'ziplist.edited'({ grown }, before, after, writes) {
    const growths = writes === 1 && before.items ? growthsByInsertion(before.items, after.items) : [];
    return writes > 0 && (growths.length === 0 ? grown <= after.items.length : growths.includes(grown));
  },
  'ziplist.holds': ({ ziplistBytes, listpackBytes }, _, { block, items }) =>
    listpackBytes === block.length && ziplistBytes >= new ZiplistModel(items).bytes,
  'memory.takes': ({ bytes }, _, { memory }) => bytes === memory,
  'memory.changed': ({ by }, before, after) => by !== 0 && by === after.memory - before.memory,
  'memory.largest': ({ part, bytes }, _, { parts }) =>
    parts.get(part) === bytes && bytes === Math.max(...parts.values()),
  converted: ({ encoding, memory }, before, after) =>
    encoding === before.encoding && memory === before.memory && encoding !== after.encoding,
};
