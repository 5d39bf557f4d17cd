/**
 * An array's slices, in order. Only those that hold something exist, which is why a gap costs nothing.
 * Redis finds them through one table of pointers, or past 2,048 slices through a sorted list of such tables, called
 * blocks. Their sizes are tracked here, for ARINFO and MEMORY USAGE.
 */
import type { Int } from '../../protocol/integer.ts';
import { allocation } from '../allocation.ts';
import { SortedList } from '../sorted-list.ts';
import { compareIndexes, minus, modulo } from './indexes.ts';
import { powerOfTwoFor } from './layout.ts';
import type { Slice } from './slice.ts';

const SLICES_PER_BLOCK = 2048;
const FEWEST_BLOCKS = 4;
const POINTER_BYTES = 8;
const BLOCK_ENTRY_BYTES = 24;

export class Directory {
  readonly slices = new SortedList<Slice, { base: Int }>((a, b) => compareIndexes(a.base, b.base));
  private usedBlocks = 0;
  /** Most commands come back to the slice of the one before. */
  private recent: Slice | undefined;

  constructor(
    readonly sliceSize: number,
    /** 0 while one table does. It never shrinks. */
    public blockRoom = 0,
  ) {}

  get blocks(): number {
    return this.blockRoom > 0 ? this.usedBlocks : 0;
  }

  /** The entries of the top level, used or not. */
  get room(): number {
    return this.blockRoom || powerOfTwoFor(Number(this.slices.last?.base ?? 0) / this.sliceSize + 1);
  }

  get memory(): number {
    const top = allocation(this.room * (this.blockRoom > 0 ? BLOCK_ENTRY_BYTES : POINTER_BYTES));
    return top + this.blocks * SLICES_PER_BLOCK * POINTER_BYTES;
  }

  offsetOf(index: Int): number {
    return Number(modulo(index, this.sliceSize));
  }

  baseOf(index: Int): Int {
    return minus(index, this.offsetOf(index));
  }

  sliceFor(index: Int): Slice | undefined {
    const base = this.baseOf(index);
    return this.recent?.base === base ? this.recent : (this.recent = this.slices.find({ base }));
  }

  add(slice: Slice): void {
    if (!this.hasBlockFor(slice)) this.usedBlocks++;
    this.slices.insert(slice);
    if (this.blockRoom > 0 || slice.base >= SLICES_PER_BLOCK * this.sliceSize)
      this.blockRoom = Math.max(this.blockRoom, FEWEST_BLOCKS, powerOfTwoFor(this.usedBlocks));
  }

  remove(slice: Slice): void {
    this.slices.remove(slice);
    this.recent = undefined;
    if (!this.hasBlockFor(slice)) this.usedBlocks--;
  }

  private hasBlockFor(slice: Slice): boolean {
    const span = SLICES_PER_BLOCK * this.sliceSize;
    const base = minus(slice.base, modulo(slice.base, span));
    const [next] = this.slices.from({ base });
    return next !== undefined && minus(next.base, base) < span;
  }
}
