/**
 * Finds a key's slot in a large dict, by open addressing. A lookup there mostly waits for memory, so each cell holds
 * a slot and, on the same cache line, a print of its key. A short key is its own print, and is found in one wait. A
 * long key's is its hash, and only the key that matches is then read. A Map reads every key along a chain.
 */
import type { Bytes } from '../protocol/bytes.ts';

/** A cell is a slot plus one, and three words of print. */
const CELL = 4;
const EMPTY = 0;
/** Its key has gone. It keeps its run unbroken until the table is rebuilt, or the same short key returns. */
const VACATED = -1;
const FEWEST_CELLS = 512;
/** The print's twelfth byte is the key's length. */
const LONGEST_PRINTED = 11;
const HASHED = -1;
/** About as many reads as a processor can wait for at once. */
const KEYS_PER_BLOCK = 32;

/** Cells for the keys being looked for. */
const sought = new Int32Array(CELL * KEYS_PER_BLOCK);

/** FNV-1a. */
function hashOf(key: string): number {
  let hash = 0x811c9dc5 | 0;
  for (let at = 0; at < key.length; at++) hash = Math.imul(hash ^ key.charCodeAt(at), 0x01000193);
  return hash;
}

function seek(key: string, at: number): void {
  const { length } = key;
  let first = 0;
  let second = 0;
  let third = 0;
  if (length > LONGEST_PRINTED) {
    first = hashOf(key);
    third = HASHED;
  } else {
    let i = 0;
    for (; i < length && i < 4; i++) first = (first << 8) | key.charCodeAt(i);
    for (; i < length && i < 8; i++) second = (second << 8) | key.charCodeAt(i);
    for (; i < length; i++) third = (third << 8) | key.charCodeAt(i);
    third |= length << 24;
  }
  sought[at + 1] = first;
  sought[at + 2] = second;
  sought[at + 3] = third;
}

const stirred = (word: number, factor: number) => Math.imul(word ^ (word >>> 15), factor);

/** Where a cell's run starts, before it is cut to the table's size. */
function homeOf(cells: Int32Array, at: number): number {
  const sum =
    stirred(cells[at + 1]!, 0x9e3779b1) + stirred(cells[at + 2]!, 0x85ebca6b) + stirred(cells[at + 3]!, 0xc2b2ae35);
  const mixed = stirred(sum | 0, 0x27d4eb2f);
  return Math.imul(mixed ^ (mixed >>> 15), CELL);
}

function copyCell(source: Int32Array, from: number, target: Int32Array, to: number): void {
  target[to] = source[from]!;
  target[to + 1] = source[from + 1]!;
  target[to + 2] = source[from + 2]!;
  target[to + 3] = source[from + 3]!;
}

/** The power of two that leaves a third of the cells empty, or more. */
const lengthFor = (count: number) => (2 * CELL) << (31 - Math.clz32(count + (count >> 1) + 1));

export class SlotIndex {
  private cells: Int32Array;
  private count = 0;
  /** The cells that are not empty. */
  private taken = 0;
  private lastFound = 0;

  /** `keys` is the dict's own array, by slot. */
  constructor(private readonly keys: readonly Bytes[]) {
    this.cells = new Int32Array(lengthFor(keys.length));
    keys.forEach((key, slot) => this.set(key, slot));
  }

  reserve(count: number): void {
    if (!this.hasRoomFor(count)) this.rebuild(count);
  }

  get(key: Bytes): number | undefined {
    seek(key, 0);
    const found = this.cells[(this.lastFound = this.cellOf(0, key))]!;
    return found > 0 ? found - 1 : undefined;
  }

  /** Each key's slot, or less than 0. The waits for a block's cells overlap. Unless `isExact`, a long key's may be another's. */
  getAll(keys: readonly Bytes[], isExact: boolean): number[] {
    const { cells } = this;
    const slots = new Array<number>(keys.length);
    for (let first = 0; first < keys.length; first += KEYS_PER_BLOCK) {
      const count = Math.min(KEYS_PER_BLOCK, keys.length - first);
      for (let i = 0; i < count; i++) seek(keys[first + i]!, i * CELL);
      for (let i = 0; i < count; i++) slots[first + i] = cells[homeOf(sought, i * CELL) & (cells.length - 1)]!;
      for (let i = 0; i < count; i++)
        slots[first + i] = cells[this.cellOf(i * CELL, isExact ? keys[first + i] : undefined)]! - 1;
    }
    return slots;
  }

  set(key: Bytes, slot: number): void {
    const { cells } = this;
    if (this.get(key) === undefined) this.count++;
    const wasEmpty = cells[this.lastFound] === EMPTY;
    if (wasEmpty) copyCell(sought, 0, cells, this.lastFound);
    cells[this.lastFound] = slot + 1;
    // With room to spare, or a table that is nearly full of keys would be swept again and again.
    if (wasEmpty && !this.hasRoomFor(++this.taken)) this.rebuild(this.count + (this.count >> 2));
  }

  /** The key must be in that slot. */
  delete(key: Bytes, slot: number): void {
    const { cells } = this;
    // It has nearly always just been looked up.
    if (cells[this.lastFound] !== slot + 1) this.get(key);
    cells[this.lastFound] = VACATED;
    if (16 * CELL * --this.count < cells.length && cells.length > FEWEST_CELLS * CELL) this.rebuild(2 * this.count);
  }

  private hasRoomFor(count: number): boolean {
    return 3 * CELL * count <= 2 * this.cells.length;
  }

  /** The cell of a key that is sought, or the empty one where it would go. Without `key`, the print decides. */
  private cellOf(at: number, key: Bytes | undefined): number {
    const { cells } = this;
    const mask = cells.length - 1;
    let cell = homeOf(sought, at) & mask;
    for (; cells[cell] !== EMPTY; cell = (cell + CELL) & mask) {
      const last = sought[at + 3];
      if (cells[cell + 1] !== sought[at + 1] || cells[cell + 2] !== sought[at + 2] || cells[cell + 3] !== last)
        continue;
      if (last !== HASHED) break;
      if (cells[cell] !== VACATED && (key === undefined || this.keys[cells[cell]! - 1] === key)) break;
    }
    return cell;
  }

  private rebuild(count: number): void {
    const old = this.cells;
    const length = lengthFor(count);
    this.taken = this.count;
    this.lastFound = 0;
    const cells = (this.cells = new Int32Array(length));
    for (let from = 0; from < old.length; from += CELL) {
      if (old[from]! <= 0) continue;
      let cell = homeOf(old, from) & (length - 1);
      while (cells[cell] !== EMPTY) cell = (cell + CELL) & (length - 1);
      copyCell(old, from, cells, cell);
    }
  }
}
