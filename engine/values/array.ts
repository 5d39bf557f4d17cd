/**
 * An array: values at 64-bit indexes, with any gaps between them. The indexes are cut into slices of one size. It also
 * has a cursor, where ARINSERT and ARRING write next.
 */
import { type Bytes, detached } from '../protocol/bytes.ts';
import type { Int } from '../protocol/integer.ts';
import { Directory } from '../structures/array/directory.ts';
import { before, inOrder, minus, modulo, plus } from '../structures/array/indexes.ts';
import { textMemory } from '../structures/array/inline.ts';
import * as layouts from '../structures/array/layout.ts';
import { Slice } from '../structures/array/slice.ts';
import { HEAP_BYTES_PER_ELEMENT } from './memory.ts';
import { type SnapshotOf, StoredObject, type ValueEnvironment } from './stored-object.ts';

export type ArrayEvent =
  | { op: 'array.set'; index: Int; old: Bytes | undefined }
  | { op: 'array.delete'; index: Int; old: Bytes }
  | { op: 'array.get'; index: Int; value: Bytes | undefined }
  | { op: 'array.match'; index: Int }
  /** The indexes that a command went through, and how many elements it took from them. */
  | { op: 'array.range'; low: Int; high: Int; found: number }
  | { op: 'array.repack'; kept: number; lost: number };

const HEADER_BYTES = 80;
/** What a slice takes on our own heap, in elements' worth. */
const SLICE_OVERHEAD = 4;
/** The trace is bounded, and must have room left for the total. */
const MOST_TRACED_MATCHES = 900;

export class RedisArray extends StoredObject<ArrayEvent> {
  readonly type = 'array';
  directory: Directory;
  /** One past the index that was last inserted at. */
  cursor: Int = 0;
  /** What ARRING last gave, while all elements lie within it. Redis keeps no such thing: it is for the picture alone. */
  ringSize: Int | undefined;
  private count = 0;
  private textBytes = 0;
  private sliceBytes = 0;

  constructor(private readonly environment: ValueEnvironment) {
    super();
    this.directory = new Directory(environment.config['array-slice-size']);
  }

  static restore(state: SnapshotOf<RedisArray>, environment: ValueEnvironment): RedisArray {
    const { sliceSize, blockRoom, slices, cursor, ringSize } = state;
    const array = Object.assign(new RedisArray(environment), { cursor, ringSize });
    array.directory = new Directory(sliceSize, blockRoom);
    for (const { base, layout, offsets, values } of slices) {
      array.addSlice(new Slice(base, layout, offsets.slice(), values.slice()));
      array.count += values.length;
      for (const value of values) array.textBytes += textMemory(value);
    }
    return array;
  }

  snapshot() {
    const { cursor, ringSize, directory } = this;
    const slices = [...directory.slices.from()].map((slice) => ({
      base: slice.base,
      layout: slice.layout,
      ...slice.elements(),
    }));
    return { sliceSize: directory.sliceSize, blockRoom: directory.blockRoom, slices, cursor, ringSize };
  }

  get encoding(): string {
    return 'sliced-array';
  }

  get size(): number {
    return this.count;
  }

  /** One past its highest index. */
  get length(): Int {
    const { last } = this.directory.slices;
    return last ? plus(last.base, last.lastOffset + 1) : 0;
  }

  get memory(): number {
    return HEADER_BYTES + this.directory.memory + this.sliceBytes + this.textBytes;
  }

  /** The empty slots of Redis's windows and blocks take no heap here. */
  override get overhead(): number {
    const modelled = Math.floor((this.directory.memory + this.sliceBytes) / HEAP_BYTES_PER_ELEMENT);
    return SLICE_OVERHEAD * this.directory.slices.size - modelled;
  }

  /** Where the latest insertion went or, if the cursor does not tell, the last element. */
  get newest(): Int {
    return minus(this.cursor === 0 ? this.length : this.cursor, 1);
  }

  peek(index: Int): Bytes | undefined {
    return this.directory.sliceFor(index)?.get(this.directory.offsetOf(index));
  }

  get(index: Int): Bytes | undefined {
    const value = this.peek(index);
    this.tracer?.({ op: 'array.get', index, value });
    return value;
  }

  /** Visits the elements from one index to another, either way, until `visit` returns false. It must change nothing. */
  each(from: Int, to: Int, visit: (value: Bytes, index: Int) => unknown): void {
    const { directory } = this;
    const [low, high] = inOrder(from, to);
    const [lowBase, highBase] = [directory.baseOf(low), directory.baseOf(high)];
    const isBackwards = from > to;
    const slices = isBackwards
      ? directory.slices.downFrom({ base: highBase })
      : directory.slices.from({ base: lowBase });
    for (const slice of slices) {
      const { base } = slice;
      if (base < lowBase || base > highBase) return;
      const first = base === lowBase ? directory.offsetOf(low) : 0;
      const last = base === highBase ? directory.offsetOf(high) : directory.sliceSize;
      if (!slice.each(first, last, isBackwards, (value, offset) => visit(value, plus(base, offset)))) return;
    }
  }

  /** As `each`, for a command: it goes on until `takes` has accepted `limit` elements, and the trace sees which. */
  select(from: Int, to: Int, takes: (value: Bytes, index: Int) => boolean, limit = Infinity): void {
    let [found, reached] = [0, to];
    this.each(from, to, (value, index) => {
      if (!takes(value, index)) return true;
      if (++found <= MOST_TRACED_MATCHES) this.tracer?.({ op: 'array.match', index });
      if (found === limit) reached = index;
      return found < limit;
    });
    const [low, high] = inOrder(from, reached);
    this.tracer?.({ op: 'array.range', low, high, found });
  }

  /** Returns whether the slot was empty. */
  set(index: Int, value: Bytes): boolean {
    const offset = this.directory.offsetOf(index);
    const slice = this.directory.sliceFor(index) ?? this.newSlice(index, this.mostListed === 0);
    const old = slice.get(offset);
    if (old === undefined) {
      this.makeRoom(slice, offset);
      this.count++;
      if (this.ringSize !== undefined && index >= this.ringSize) this.ringSize = undefined;
    }
    this.textBytes += textMemory(value) - (old === undefined ? 0 : textMemory(old));
    slice.set(offset, detached(value));
    this.tracer?.({ op: 'array.set', index, old });
    return old === undefined;
  }

  /** Fills neighbouring slots, and returns how many of them were empty. */
  setRun(start: Int, values: readonly Bytes[]): number {
    const { count, directory } = this;
    let index = start;
    for (let at = 0; at < values.length; at++, index = plus(index, 1)) {
      if (values.length > 1 && (at === 0 || directory.offsetOf(index) === 0)) this.expectRun(index, values.length - at);
      this.set(index, values[at]!);
    }
    return this.count - count;
  }

  /** Writes at the cursor, which goes back to 0 at `size`. Returns the last index written. */
  ring(size: Int, values: readonly Bytes[]): Int {
    const { length, cursor } = this;
    const hasWrapped = cursor > 0 && cursor < length;
    if (size < length || (size > length && hasWrapped)) this.repack(size < length ? size : length);
    for (const value of values) {
      const index = modulo(this.cursor, size);
      this.set(index, value);
      this.cursor = plus(index, 1);
    }
    this.ringSize = size;
    return this.newest;
  }

  delete(index: Int): boolean {
    const slice = this.directory.sliceFor(index);
    if (!slice || !this.take(slice, index)) return false;
    this.settle(slice);
    return true;
  }

  /** Returns how many elements there were. */
  deleteRange(low: Int, high: Int): number {
    const { directory } = this;
    const indexes: Int[] = [];
    this.each(low, high, (_, index) => indexes.push(index));
    // Redis reconsiders the slices at both ends, even if they lose nothing.
    const touched = new Set([directory.sliceFor(low), directory.sliceFor(high)]);
    for (const index of indexes) {
      const slice = directory.sliceFor(index)!;
      this.take(slice, index);
      touched.add(slice);
    }
    for (const slice of touched) if (slice) this.settle(slice);
    return indexes.length;
  }

  private get mostListed(): number {
    return this.environment.config['array-sparse-kmax'];
  }

  /** For a ring's new size: the newest elements, back to the first gap, move to the front in order of age. */
  private repack(most: Int): void {
    const { length, count, tracer } = this;
    const kept: Bytes[] = [];
    for (let index = modulo(this.newest, length); kept.length < most; index = before(index, length)) {
      const value = this.peek(index);
      if (value === undefined) break;
      kept.push(value);
    }
    this.directory = new Directory(this.environment.config['array-slice-size']);
    this.count = this.textBytes = this.sliceBytes = 0;
    this.tracer = undefined;
    kept.reverse().forEach((value, index) => this.set(index, value));
    this.tracer = tracer;
    this.cursor = kept.length;
    tracer?.({ op: 'array.repack', kept: kept.length, lost: count - kept.length });
  }

  private newSlice(index: Int, isDense: boolean): Slice {
    const { directory } = this;
    const offset = directory.offsetOf(index);
    const layout = isDense
      ? layouts.windowOver(offset, offset, directory.sliceSize)
      : layouts.firstList(this.mostListed);
    return this.addSlice(new Slice(directory.baseOf(index), layout));
  }

  private addSlice(slice: Slice): Slice {
    this.directory.add(slice);
    this.sliceBytes += layouts.layoutMemory(slice.layout);
    return slice;
  }

  private layOut(slice: Slice, layout: layouts.Layout): void {
    if (layout !== slice.layout) this.sliceBytes += layouts.layoutMemory(layout) - layouts.layoutMemory(slice.layout);
    slice.layout = layout;
  }

  private makeDense(slice: Slice): void {
    this.layOut(slice, layouts.windowOver(slice.firstOffset, slice.lastOffset, this.directory.sliceSize));
  }

  private makeRoom(slice: Slice, offset: number): void {
    if (!slice.layout.isDense && slice.count >= this.mostListed) this.makeDense(slice);
    const { layout } = slice;
    if (layout.isDense) this.layOut(slice, layouts.widened(layout, offset, this.directory.sliceSize));
    else if (slice.count >= layout.room) this.layOut(slice, layouts.longerList(layout, this.mostListed));
  }

  /** A slice that a run would overfill turns dense before the run starts, which gives it a different window. */
  private expectRun(index: Int, left: number): void {
    const { directory, mostListed } = this;
    const slice = directory.sliceFor(index);
    if (slice?.layout.isDense || mostListed === 0) return;
    const offset = directory.offsetOf(index);
    const run = Math.min(left, directory.sliceSize - offset);
    let count = (slice?.count ?? 0) + run;
    slice?.each(offset, offset + run - 1, false, () => count--);
    if (count <= mostListed) return;
    if (slice) this.makeDense(slice);
    else this.newSlice(index, true);
  }

  private take(slice: Slice, index: Int): boolean {
    const offset = this.directory.offsetOf(index);
    const old = slice.get(offset);
    if (old === undefined) return false;
    slice.delete(offset);
    this.count--;
    this.textBytes -= textMemory(old);
    this.tracer?.({ op: 'array.delete', index, old });
    return true;
  }

  /** After a deletion: an empty slice goes, and a thin one may turn sparse. */
  private settle(slice: Slice): void {
    const fewest = this.environment.config['array-sparse-kmin'];
    if (slice.count > 0) return this.layOut(slice, layouts.thinned(slice.layout, slice.count, fewest, this.mostListed));
    this.directory.remove(slice);
    this.sliceBytes -= layouts.layoutMemory(slice.layout);
  }
}
