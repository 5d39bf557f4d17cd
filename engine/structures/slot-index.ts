/**
 * Finds a key's slot in a large dict. A key's hash picks a bucket, and its slot is in that one or in the first free one
 * after it. A bucket also holds the hash, so a search passes other keys without reading them:
 *
 *   buckets   0  hash 0x…4, slot 2
 *             1  hash 0x…8, slot 0     (bucket 0 was taken)
 *             2  free
 *             3  hash 0x…7, slot 1
 *
 * A Map would do the same in less code. This index and its `prefetch` are here for speed alone, and each is kept because
 * it is worth over 20% of some commands: see docs/contributors/performance.md.
 */
import type { Bytes } from '../protocol/bytes.ts';

const FREE = -1;
const FEWEST_BUCKETS = 8;
/** The table doubles when this share of its buckets is taken, and shrinks below the other. */
const FULL = 0.75;
const SPARSE = 0.1;

/** FNV-1a, with its high bits folded into the low ones that pick a bucket. */
export function hashOf(key: Bytes): number {
  let hash = 0x811c9dc5 | 0;
  for (let at = 0; at < key.length; at++) hash = Math.imul(hash ^ key.charCodeAt(at), 0x01000193);
  return hash ^ (hash >>> 15);
}

export class SlotIndex {
  /** Two words for each bucket: a hash and a slot. */
  private words = new Int32Array();
  /** The number of buckets, a power of two, less one. */
  private mask = -1;
  /** Written only so that the reads of `prefetch` are not optimized away. */
  prefetched = 0;

  /** `keys` is the dict's own array, by slot. */
  constructor(private readonly keys: readonly Bytes[]) {
    this.resize();
    keys.forEach((key, slot) => this.set(key, slot));
  }

  get(key: Bytes, hash = hashOf(key)): number | undefined {
    for (let bucket = hash & this.mask; this.slotIn(bucket) !== FREE; bucket = this.after(bucket)) {
      if (this.hashIn(bucket) === hash && this.keys[this.slotIn(bucket)] === key) return this.slotIn(bucket);
    }
    return undefined;
  }

  /**
   * Pulls these keys' entries into the processor's cache. One lookup waits for memory at each of its steps. Here all
   * the keys take a step together, so their waits overlap.
   */
  prefetch(keys: readonly Bytes[], values: readonly unknown[]): void {
    const hashes = keys.map(hashOf);
    for (const hash of hashes) this.prefetched ^= this.slotIn(hash & this.mask);
    const slots = hashes.map((hash) => {
      let bucket = hash & this.mask;
      while (this.slotIn(bucket) !== FREE && this.hashIn(bucket) !== hash) bucket = this.after(bucket);
      return this.slotIn(bucket);
    });
    for (const slot of slots) {
      if (slot !== FREE) this.prefetched ^= this.keys[slot]!.length + Number(typeof values[slot] === 'string');
    }
  }

  /** The key must not be in the index. */
  set(key: Bytes, slot: number, hash = hashOf(key)): void {
    if (this.keys.length > FULL * this.mask) this.resize();
    this.place(hash, slot);
  }

  /** The key must be in the index, with this slot. */
  delete(key: Bytes, slot: number): void {
    let hole = this.bucketOf(key, slot);
    // A search stops at a free bucket, so whatever had to pass this one moves back into it.
    for (let bucket = this.after(hole); this.slotIn(bucket) !== FREE; bucket = this.after(bucket)) {
      const passed = (bucket - this.hashIn(bucket)) & this.mask;
      if (passed < ((bucket - hole) & this.mask)) continue;
      this.fill(hole, this.hashIn(bucket), this.slotIn(bucket));
      hole = bucket;
    }
    this.fill(hole, 0, FREE);
    if (this.mask > FEWEST_BUCKETS && this.keys.length < SPARSE * this.mask) this.resize();
  }

  /** Follows a key that the dict has moved to another slot. */
  move(key: Bytes, from: number, to: number): void {
    const bucket = this.bucketOf(key, from);
    this.fill(bucket, this.hashIn(bucket), to);
  }

  forEachHash(visit: (hash: number) => void): void {
    const { words } = this;
    for (let at = 0; at < words.length; at += 2) if (words[at + 1] !== FREE) visit(words[at]!);
  }

  /** The slots of the keys whose hashes leave this remainder by `size`, a power of two. It costs about their number. */
  slotsWith(remainder: number, size: number): number[] {
    const slots: number[] = [];
    for (let home = remainder & this.mask; home <= this.mask; home += size) {
      for (let bucket = home; this.slotIn(bucket) !== FREE; bucket = this.after(bucket)) {
        const hash = this.hashIn(bucket);
        if ((hash & this.mask) === home && (hash & (size - 1)) === remainder) slots.push(this.slotIn(bucket));
      }
    }
    return slots;
  }

  private hashIn(bucket: number): number {
    return this.words[2 * bucket]!;
  }

  private slotIn(bucket: number): number {
    return this.words[2 * bucket + 1]!;
  }

  private fill(bucket: number, hash: number, slot: number): void {
    this.words[2 * bucket] = hash;
    this.words[2 * bucket + 1] = slot;
  }

  private after(bucket: number): number {
    return (bucket + 1) & this.mask;
  }

  private bucketOf(key: Bytes, slot: number): number {
    let bucket = hashOf(key) & this.mask;
    while (this.slotIn(bucket) !== slot) bucket = this.after(bucket);
    return bucket;
  }

  private place(hash: number, slot: number): void {
    let bucket = hash & this.mask;
    while (this.slotIn(bucket) !== FREE) bucket = this.after(bucket);
    this.fill(bucket, hash, slot);
  }

  /** Moves everything, at once, to the smallest table that has room for more. */
  private resize(): void {
    const old = this.words;
    let buckets = FEWEST_BUCKETS;
    while (this.keys.length > FULL * (buckets - 1)) buckets *= 2;
    this.mask = buckets - 1;
    this.words = new Int32Array(2 * buckets).fill(FREE);
    for (let at = 0; at < old.length; at += 2) if (old[at + 1] !== FREE) this.place(old[at]!, old[at + 1]!);
  }
}
