/** The bytes that RedisTimeSeries allocates for each part of a series. */
import type { Int } from '../../protocol/integer.ts';
import type { Aggregator } from '../../structures/timeseries/aggregators.ts';
import { allocation, sdsBytes } from '../memory.ts';
import type { Label } from './label-index.ts';

/**
 * How a series got its labels, which decides how they are allocated. `ts-compaction-policy` prints three texts of the
 * last two labels into strings with room to spare, and COPY copies those without it.
 */
export type LabelOrigin = 'typed' | 'loaded' | 'printed' | 'copied';

/** With the header of its tree of chunks. */
export const HEADER_BYTES = 208;
/** What each chunk adds to that tree when their times are close. */
export const TREE_BYTES_PER_CHUNK = 24;

const RULE_BYTES = 80;
const OBJECT_BYTES = 16;
const WORD_BYTES = 8;
const LONGEST_EMBEDDED = 44;
const EMBEDDED_HEADER_BYTES = 4;
const TREE_NODE_HEADER_BYTES = 4;
const TIME_BYTES = 8;

export const chunkMemory = (bytes: number, isCompressed: boolean): number =>
  (isCompressed ? 80 : 32) + allocation(bytes);

const TALLY_BYTES: Record<Aggregator, number> = {
  ...{ sum: 8, count: 8, last: 8, countnan: 8, countall: 8 },
  ...{ min: 16, max: 16, range: 16, first: 16 },
  ...{ avg: 24, 'std.p': 24, 'std.s': 24, 'var.p': 24, 'var.s': 24 },
  twa: 80,
};

export const ruleMemory = (aggregator: Aggregator): number => RULE_BYTES + TALLY_BYTES[aggregator];

const apart = (length: number) => OBJECT_BYTES + allocation(sdsBytes(length));

function textMemory({ length }: string, origin: LabelOrigin): number {
  if (origin === 'printed')
    return OBJECT_BYTES + allocation(EMBEDDED_HEADER_BYTES + (length > 4 ? 2 * length : length));
  if (origin === 'copied' || length > LONGEST_EMBEDDED) return apart(length);
  return allocation(OBJECT_BYTES + EMBEDDED_HEADER_BYTES + length);
}

export function labelsMemory(labels: readonly Label[], origin: LabelOrigin): number {
  if (labels.length === 0 && origin !== 'loaded') return 0;
  const texts = labels.flat();
  const wasPrinted = (at: number) => [1, 2, 4].includes(texts.length - at);
  const bytes = texts.reduce((sum, text, at) => sum + textMemory(text, wasPrinted(at) ? origin : 'typed'), 0);
  return allocation(WORD_BYTES * texts.length) + bytes;
}

/** Its bytes are padded to whole words, and its pointers follow. */
const nodeMemory = (bytes: number, pointers: number) =>
  allocation(WORD_BYTES * (Math.ceil((TREE_NODE_HEADER_BYTES + bytes) / WORD_BYTES) + pointers));

/** A radix tree of these times, which are in order, by their bytes from the highest. */
export function treeMemory(times: readonly Int[]): number {
  const keys = new DataView(new ArrayBuffer(TIME_BYTES * times.length));
  times.forEach((time, index) => keys.setBigUint64(TIME_BYTES * index, BigInt(time)));
  const byteAt = (index: number, depth: number) => keys.getUint8(TIME_BYTES * index + depth);

  function branch(first: number, last: number, depth: number): number {
    let fork = depth;
    while (fork < TIME_BYTES && byteAt(first, fork) === byteAt(last, fork)) fork++;
    let bytes = fork > depth ? nodeMemory(fork - depth, 1) : 0;
    if (fork === TIME_BYTES) return bytes + nodeMemory(0, 1);
    let children = 0;
    for (let start = first, end = first; end <= last; end++) {
      if (end < last && byteAt(end, fork) === byteAt(end + 1, fork)) continue;
      bytes += branch(start, end, fork + 1);
      children++;
      start = end + 1;
    }
    return bytes + nodeMemory(children, children);
  }

  return branch(0, times.length - 1, 0);
}
