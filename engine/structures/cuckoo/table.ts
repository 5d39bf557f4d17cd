/**
 * One plain Cuckoo filter: a row of buckets, each with a few one-byte slots. An item leaves only its fingerprint, in
 * either of two buckets, its homes. The second is the first XOR a hash of the fingerprint, so a fingerprint can be
 * moved to its other home though the item is long gone. That is how a newcomer makes room: it kicks one out.
 *
 * The hashes and the choice of victim are RedisBloom's, so the slots and the false positives are too.
 */
import { type Hash64, murmurHash64 } from '../murmur.ts';

/** All that a filter knows of an item. */
export interface Tag {
  /** From 1 to 255, as 0 is an empty slot. */
  readonly fingerprint: number;
  /** Its lowest bits are the first home, in a table of any size. */
  readonly hash: number;
}

export const EMPTY = 0;
export const FINGERPRINTS = 255;
const SEED: Hash64 = { high: 0, low: 0 };
const SCATTER = 0x5bd1e995;

export function tagOf(item: string): Tag {
  const { high, low } = murmurHash64(item, SEED);
  // 2^32 leaves 1 when it is divided by 255, so the halves can simply be added.
  return { fingerprint: ((high + low) % FINGERPRINTS) + 1, hash: low | 0 };
}

export const isPowerOfTwo = (value: number): boolean => value >= 1 && value === powerOfTwoFrom(value);

export function powerOfTwoFrom(least: number): number {
  let power = 1;
  while (power < least) power *= 2;
  return power;
}

function countFilled(slots: Uint8Array): number {
  let count = 0;
  for (let slot = 0; slot < slots.length; slot++) if (slots[slot] !== EMPTY) count++;
  return count;
}

export class Table {
  /** Bucket after bucket. */
  readonly slots: Uint8Array;
  /** How many slots hold a fingerprint. */
  filled: number;

  constructor(
    /** A power of two. */
    readonly buckets: number,
    readonly bucketSize: number,
    slots?: Uint8Array,
  ) {
    this.slots = slots ?? new Uint8Array(buckets * bucketSize);
    this.filled = slots ? countFilled(slots) : 0;
  }

  firstHome({ hash }: Tag): number {
    return hash & (this.buckets - 1);
  }

  otherHome(bucket: number, fingerprint: number): number {
    return (bucket ^ Math.imul(fingerprint, SCATTER)) & (this.buckets - 1);
  }

  /** They may be one bucket. */
  homesOf(tag: Tag): [number, number] {
    return [this.firstHome(tag), this.otherHome(tag.hash, tag.fingerprint)];
  }

  bucketOf(slot: number): number {
    return Math.floor(slot / this.bucketSize);
  }

  /** The first slot of the two homes that holds `wanted`, or -1. */
  seek(tag: Tag, wanted: number): number {
    const slot = this.seekIn(this.firstHome(tag), wanted);
    return slot >= 0 ? slot : this.seekIn(this.otherHome(tag.hash, tag.fingerprint), wanted);
  }

  /** If both homes are one bucket, RedisBloom counts each copy twice. */
  count(tag: Tag): number {
    let copies = 0;
    for (const home of this.homesOf(tag))
      for (let slot = home * this.bucketSize, end = slot + this.bucketSize; slot < end; slot++)
        if (this.slots[slot] === tag.fingerprint) copies++;
    return copies;
  }

  /** Returns what the slot held. */
  put(slot: number, fingerprint: number): number {
    const old = this.slots[slot]!;
    this.slots[slot] = fingerprint;
    this.filled += Math.sign(fingerprint) - Math.sign(old);
    return old;
  }

  /** For an item that has a free slot at home, which it returns. */
  settle(tag: Tag): number {
    const slot = this.seek(tag, EMPTY);
    this.put(slot, tag.fingerprint);
    return slot;
  }

  /**
   * For an item whose homes are full. Returns the slots that changed: the item is in the first, and what each held
   * is in the next. If no free slot comes within `mostKicks`, all go back to where they were.
   */
  kickIn(tag: Tag, mostKicks: number): number[] | undefined {
    const path: number[] = [];
    let homeless = tag.fingerprint;
    let bucket = this.firstHome(tag);
    while (path.length < mostKicks) {
      const victim = bucket * this.bucketSize + (path.length % this.bucketSize);
      path.push(victim);
      homeless = this.put(victim, homeless);
      bucket = this.otherHome(bucket, homeless);
      const free = this.seekIn(bucket, EMPTY);
      if (free < 0) continue;
      this.put(free, homeless);
      path.push(free);
      return path;
    }
    for (const slot of path.reverse()) homeless = this.put(slot, homeless);
    return undefined;
  }

  overwrite(offset: number, bytes: Uint8Array): void {
    this.filled += countFilled(bytes) - countFilled(this.slots.subarray(offset, offset + bytes.length));
    this.slots.set(bytes, offset);
  }

  private seekIn(bucket: number, wanted: number): number {
    for (let slot = bucket * this.bucketSize, end = slot + this.bucketSize; slot < end; slot++)
      if (this.slots[slot] === wanted) return slot;
    return -1;
  }
}
