import { fromBuffer } from '../../engine/protocol/bytes.ts';
import { printJson } from '../../engine/structures/json/print.ts';
import { formatId, MAX_ID, MIN_ID } from '../../engine/structures/stream-id.ts';
import { Option } from '../../engine/values/bloom.ts';
import { holdsHyperLogLog, RawString, stringBytes, stringCapacity } from '../../engine/values/string.ts';
import { encodingOf, sizeOf, typeOf } from '../../engine/values/value.ts';
import { cuckooContents } from './claims/cuckoo.ts';
import { digestContents } from './claims/tdigest.ts';
import { arrayContents } from './claims/array.ts';
import { seriesContents } from './claims/timeseries.ts';

const groupOf = ({ name, lastDelivered, pending, consumers }) => ({
  name,
  cursor: formatId(lastDelivered),
  consumers: [...consumers.from()].map((each) => each.name),
  // `turn` rises whenever an entry is handed out.
  pending: [...pending.from()].map((each) => ({ id: formatId(each), consumer: each.consumer?.name, turn: each.turn })),
});

const readers = {
  string: (value) => stringBytes(value),
  list: (list) => list.chain.slice(0, list.size),
  set: (set) => set.members().sort(),
  hash: (hash) => hash.fields().map((field) => ({ field, value: hash.peek(field), ttl: hash.deadline(field) })),
  zset: (set) => set.entries(),
  array: arrayContents,
  bloom: ({ layers, options }) =>
    layers.map(({ bytes, shape, length }) => ({
      length,
      isWide: Boolean(options & Option.wideHashes),
      bits: fromBuffer(bytes),
      hashes: shape.hashCount,
    })),
  cms: (sketch) => ({ ...sketch.snapshot(), counters: [...sketch.counters], total: String(sketch.total) }),
  topk: (topK) => ({ places: topK.snapshot().places, words: [...topK.keepers.words] }),
  cuckoo: cuckooContents,
  tdigest: digestContents,
  vectorset: (set) => ({
    dimensions: set.shape.dimensions,
    elements: set.elements.valuesBySlot.map(({ name, id, attributes }) => ({ name, id, attributes })),
  }),
  timeseries: seriesContents,
  json(document) {
    const { root } = document.snapshot();
    return { root, size: document.size, toJSON: () => printJson(root) };
  },
  stream: ({ log, groups }) => ({
    ids: log.range(MIN_ID, MAX_ID).map(formatId),
    groups: [...groups.from()].map(groupOf),
  }),
};

/** All that a key holds, as plain data. Two contents with the same `signature` hold the same. */
export function contentsOf(db, key) {
  const value = db.peek(key);
  if (value === undefined) return undefined;
  const type = typeOf(value);
  const data = readers[type](value);
  const ttl = db.deadline(key);
  // PFCOUNT keeps its answer in bytes 8 to 15.
  const lasting = type === 'string' && holdsHyperLogLog(value) ? data.slice(0, 8) + data.slice(16) : data;
  return {
    type,
    data,
    ttl,
    size: sizeOf(value),
    encoding: encodingOf(key, value),
    signature: `${type} ${ttl} ${JSON.stringify(lasting, (_, each) => (each === Infinity ? 'inf' : each))}`,
    capacity: type === 'string' ? stringCapacity(key, value) : undefined,
    isBuffer: value instanceof RawString,
    guests: type === 'bloom' ? value.guests && [...value.guests] : undefined,
    heights: type === 'zset' ? value.list.snapshot().heights : undefined,
  };
}

export const differ = (before, after) => before?.signature !== after?.signature;
