import type { Bytes } from '../protocol/bytes.ts';

const EMPTY = 0;
const FEWEST_CELLS = 512;
/** About as many reads as a processor can wait for at once. */
const KEYS_PER_BLOCK = 32;
const blockHashes = new Int32Array(KEYS_PER_BLOCK);

/** FNV-1a, with its high bits folded into the low ones that pick a cell. */
function hashOf(key: string): number {
  let hash = 0x811c9dc5 | 0;
  for (let i = 0; i < key.length; i++) hash = Math.imul(hash ^ key.charCodeAt(i), 0x01000193);
  return hash ^ (hash >>> 15);
}

/** The power of two that leaves at least a third of the cells empty. */
const cellsFor = (count: number) => 2 << (31 - Math.clz32(count + (count >> 1) + 1));

/**
 * Finds a key's slot in a large dict, by open addressing. The hash alone says where a cell's numbers and its key are,
 * so a lookup waits for memory twice: for those, then for the key's bytes. A Map reads every key along a chain.
 */
export class SlotIndex {
  /** For each cell, a slot plus one, and a hash. */
  private numbers: Int32Array;
  private keys: (Bytes | undefined)[];
  private count = 0;
  /** What `cellOf` last worked out. */
  private lastHash = 0;
  private lastCell = 0;

  constructor(keysBySlot: readonly Bytes[]) {
    this.keys = new Array<undefined>(cellsFor(keysBySlot.length));
    this.numbers = new Int32Array(2 * this.keys.length);
    keysBySlot.forEach((key, slot) => this.set(key, slot));
  }

  reserve(count: number): void {
    if (3 * count > 2 * this.keys.length) this.resize(cellsFor(count));
  }

  get(key: Bytes): number | undefined {
    const taken = this.numbers[2 * this.cellOf(key)]!;
    return taken === EMPTY ? undefined : taken - 1;
  }

  /** As `get`, with -1 for undefined. A block's first cells are read together, so that their waits for memory overlap. */
  getAll(keys: readonly Bytes[]): Int32Array {
    const slots = new Int32Array(keys.length);
    for (let first = 0; first < keys.length; first += KEYS_PER_BLOCK) {
      const count = Math.min(KEYS_PER_BLOCK, keys.length - first);
      for (let i = 0; i < count; i++) blockHashes[i] = hashOf(keys[first + i]!);
      for (let i = 0; i < count; i++) slots[first + i] = this.likelySlot(blockHashes[i]!);
      for (let i = 0; i < count; i++) {
        if (slots[first + i]! >= 0)
          slots[first + i] = this.numbers[2 * this.cellOf(keys[first + i]!, blockHashes[i])]! - 1;
      }
    }
    return slots;
  }

  set(key: Bytes, slot: number): void {
    const { numbers } = this;
    const cell = this.cellOf(key);
    const isNew = numbers[2 * cell] === EMPTY;
    numbers[2 * cell] = slot + 1;
    if (!isNew) return;
    numbers[2 * cell + 1] = this.lastHash;
    this.keys[cell] = key;
    this.reserve(++this.count);
  }

  /** The key must be there. Later cells of its run move up, so that no marker is left behind. */
  delete(key: Bytes): void {
    const { numbers, keys } = this;
    const mask = keys.length - 1;
    // A key has nearly always just been looked up.
    let hole = keys[this.lastCell & mask] === key ? this.lastCell & mask : this.cellOf(key);
    for (let cell = (hole + 1) & mask; numbers[2 * cell] !== EMPTY; cell = (cell + 1) & mask) {
      const hash = numbers[2 * cell + 1]!;
      if (((cell - hash) & mask) < ((cell - hole) & mask)) continue;
      numbers[2 * hole] = numbers[2 * cell]!;
      numbers[2 * hole + 1] = hash;
      keys[hole] = keys[cell];
      hole = cell;
    }
    numbers[2 * hole] = EMPTY;
    keys[hole] = undefined;
    if (16 * --this.count < keys.length && keys.length > FEWEST_CELLS) this.resize(keys.length / 4);
  }

  /** The slot in each key's first cell, or 0. More often than not, that is the key's own. */
  likelySlots(keys: readonly Bytes[]): number[] {
    const slots = keys.map((key) => hashOf(key) & (this.keys.length - 1));
    for (let i = 0; i < slots.length; i++) slots[i] = Math.max(0, this.likelySlot(slots[i]!));
    return slots;
  }

  /** The slot in a hash's first cell, or -1. */
  private likelySlot(hash: number): number {
    const cell = hash & (this.keys.length - 1);
    return this.keys[cell] === undefined ? -1 : this.numbers[2 * cell]! - 1;
  }

  /** The key's cell, or the empty one where it would go. */
  private cellOf(key: Bytes, hash = hashOf(key)): number {
    const { numbers, keys } = this;
    const mask = keys.length - 1;
    let cell = hash & mask;
    while (keys[cell] !== undefined && (numbers[2 * cell + 1] !== hash || keys[cell] !== key)) cell = (cell + 1) & mask;
    this.lastHash = hash;
    return (this.lastCell = cell);
  }

  private resize(cells: number): void {
    const { numbers: oldNumbers, keys: oldKeys } = this;
    const numbers = (this.numbers = new Int32Array(2 * cells));
    this.keys = new Array<undefined>(cells);
    for (let from = 0; from < oldKeys.length; from++) {
      if (oldNumbers[2 * from] === EMPTY) continue;
      let cell = oldNumbers[2 * from + 1]! & (cells - 1);
      while (numbers[2 * cell] !== EMPTY) cell = (cell + 1) & (cells - 1);
      numbers[2 * cell] = oldNumbers[2 * from]!;
      numbers[2 * cell + 1] = oldNumbers[2 * from + 1]!;
      this.keys[cell] = oldKeys[from];
    }
  }
}
