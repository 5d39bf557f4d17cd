import type { Bytes } from '../protocol/bytes.ts';

const EMPTY = 0;
const FEWEST_CELLS = 1024;
/** About as many reads as a processor can wait for at once. */
const KEYS_PER_BLOCK = 32;
const blockHashes = new Int32Array(KEYS_PER_BLOCK);

/** FNV-1a, with its high bits folded into the low ones that pick a cell. */
function hashOf(key: string): number {
  let hash = 0x811c9dc5 | 0;
  for (let i = 0; i < key.length; i++) hash = Math.imul(hash ^ key.charCodeAt(i), 0x01000193);
  return hash ^ (hash >>> 15);
}

const lengthFor = (count: number) => 4 << (32 - Math.clz32(count));

/**
 * Finds a key's slot in a large dict, by open addressing. Each cell holds a slot and its key's hash side by side,
 * so a lookup reads one cache line and then the one key that matches. A Map follows a chain and reads every key on it.
 */
export class SlotIndex {
  /** Pairs of a slot plus one, and a hash. At most half of them are taken. */
  private cells: Int32Array;
  private count = 0;
  /** What `cellOf` last worked out. */
  private lastHash = 0;
  private lastCell = 0;

  /** `keys` is the dict's own array, by slot. */
  constructor(private readonly keys: readonly Bytes[]) {
    this.cells = new Int32Array(lengthFor(keys.length));
    keys.forEach((key, slot) => this.set(key, slot));
  }

  reserve(count: number): void {
    if (4 * count > this.cells.length) this.resize(lengthFor(count));
  }

  get(key: Bytes): number | undefined {
    const taken = this.cells[this.cellOf(key)]!;
    return taken === EMPTY ? undefined : taken - 1;
  }

  set(key: Bytes, slot: number): void {
    const { cells } = this;
    const cell = this.cellOf(key);
    if (cells[cell] === EMPTY) this.count++;
    cells[cell] = slot + 1;
    cells[cell + 1] = this.lastHash;
    if (4 * this.count > cells.length) this.resize(2 * cells.length);
  }

  /** The key must be there. Later cells of its run move up, so that no marker is left behind. */
  delete(key: Bytes): void {
    const { cells } = this;
    const mask = cells.length - 1;
    // A key has nearly always just been looked up.
    const lastTaken = cells[this.lastCell & mask]!;
    let hole = lastTaken !== EMPTY && this.keys[lastTaken - 1] === key ? this.lastCell & mask : this.cellOf(key);
    for (let cell = (hole + 2) & mask; cells[cell] !== EMPTY; cell = (cell + 2) & mask) {
      const home = cells[cell + 1]! << 1;
      if (((cell - home) & mask) < ((cell - hole) & mask)) continue;
      cells[hole] = cells[cell]!;
      cells[hole + 1] = cells[cell + 1]!;
      hole = cell;
    }
    cells[hole] = EMPTY;
    if (32 * --this.count < cells.length && cells.length > FEWEST_CELLS) this.resize(cells.length / 4);
  }

  /** For each key, the first slot with its hash, or -1. No key is read, and the waits for the cells overlap. */
  likelySlots(keys: readonly Bytes[]): number[] {
    const { cells } = this;
    const slots = new Array<number>(keys.length);
    const mask = cells.length - 1;
    for (let first = 0; first < keys.length; first += KEYS_PER_BLOCK) {
      const count = Math.min(KEYS_PER_BLOCK, keys.length - first);
      for (let i = 0; i < count; i++) blockHashes[i] = hashOf(keys[first + i]!);
      for (let i = 0; i < count; i++) slots[first + i] = cells[(blockHashes[i]! << 1) & mask]!;
      for (let i = 0; i < count; i++) {
        let cell = (blockHashes[i]! << 1) & mask;
        while (cells[cell] !== EMPTY && cells[cell + 1] !== blockHashes[i]) cell = (cell + 2) & mask;
        slots[first + i] = cells[cell]! - 1;
      }
    }
    return slots;
  }

  /** The key's cell, or the empty one where it would go. */
  private cellOf(key: Bytes): number {
    const { cells, keys } = this;
    const mask = cells.length - 1;
    const hash = (this.lastHash = hashOf(key));
    let cell = (hash << 1) & mask;
    while (cells[cell] !== EMPTY && (cells[cell + 1] !== hash || keys[cells[cell]! - 1] !== key))
      cell = (cell + 2) & mask;
    return (this.lastCell = cell);
  }

  private resize(length: number): void {
    const old = this.cells;
    const cells = (this.cells = new Int32Array(length));
    const mask = length - 1;
    for (let from = 0; from < old.length; from += 2) {
      if (old[from] === EMPTY) continue;
      let cell = (old[from + 1]! << 1) & mask;
      while (cells[cell] !== EMPTY) cell = (cell + 2) & mask;
      cells[cell] = old[from]!;
      cells[cell + 1] = old[from + 1]!;
    }
  }
}
