/**
 * A count-min sketch: a grid of counters. An item adds to one counter in each row, which other items may share.
 * Sharing only ever raises a counter, so the smallest of an item's is the nearest to the truth.
 */
import { type Bytes, detached } from '../protocol/bytes.ts';
import { addInt64, type Int, multiplyInt64, toInt } from '../protocol/integer.ts';
import { cellOf, type Grid } from '../structures/sketch/grid.ts';
import { type SnapshotOf, StoredObject } from './stored-object.ts';

/** One item's way through the sketch. */
export interface Reading {
  op: 'cms.add' | 'cms.ask';
  item: Bytes;
  /** 0 for a question. */
  by: number;
  estimate: number;
  /** What it was really given, if the guest list can tell. */
  truth: number | undefined;
}

export type CmsEvent = Reading | ({ op: 'cms.create' } & Grid) | { op: 'cms.merge'; sources: number };

export interface Weighted {
  sketch: CountMinSketch;
  weight: Int;
}

/** A counter stops here. */
export const FULL_COUNTER = 2 ** 32 - 1;
const HEADER_BYTES = 32;
const MOST_GUESTS = 128;
const LONGEST_GUEST = 64;

export const cmsMemory = ({ width, depth }: Grid): number => HEADER_BYTES + 4 * width * depth;

/** Undefined if any step needs more than 64 bits. */
function weightedSum(sources: readonly Weighted[], termOf: (sketch: CountMinSketch) => Int): Int | undefined {
  let sum: Int | undefined = 0;
  for (const { sketch, weight } of sources) {
    const term = multiplyInt64(termOf(sketch), weight);
    sum = term === undefined ? undefined : addInt64(sum, term);
    if (sum === undefined) break;
  }
  return sum;
}

export class CountMinSketch extends StoredObject<CmsEvent> implements Grid {
  readonly type = 'cms';

  constructor(
    readonly width: number,
    readonly depth: number,
    /** Row by row. */
    public counters: Uint32Array,
    /** The sum of all increments, in 64 bits without a sign. */
    public total: Int,
    /**
     * The true counts, while the items are few and short. Redis keeps no such list, and no reply depends on it.
     * It lets the picture show how far off an estimate is.
     */
    public guests?: Map<Bytes, number>,
  ) {
    super();
  }

  static create({ width, depth }: Grid): CountMinSketch {
    return new CountMinSketch(width, depth, new Uint32Array(width * depth), 0, new Map());
  }

  static restore({ width, depth, counters, total, guests }: SnapshotOf<CountMinSketch>): CountMinSketch {
    return new CountMinSketch(width, depth, new Uint32Array(counters), total, guests && new Map(guests));
  }

  snapshot() {
    const { width, depth, counters, total, guests } = this;
    return { width, depth, counters: counters.slice(), total, guests: guests && [...guests] };
  }

  get encoding(): string {
    return 'raw';
  }

  /** Its counters. It cannot tell how many items it has met. */
  get size(): number {
    return this.counters.length;
  }

  get memory(): number {
    return cmsMemory(this);
  }

  override get overhead(): number {
    return 2 + (this.guests?.size ?? 0) - this.size;
  }

  estimate(item: Bytes): number {
    let estimate = FULL_COUNTER;
    for (let row = 0; row < this.depth; row++) estimate = Math.min(estimate, this.counters[cellOf(this, item, row)]!);
    this.tracer?.({ op: 'cms.ask', item, by: 0, estimate, truth: this.truthOf(item) });
    return estimate;
  }

  /** Returns the new estimate. */
  add(item: Bytes, increment: Int): number {
    const { counters } = this;
    const by = Number(increment);
    let estimate = FULL_COUNTER;
    for (let row = 0; row < this.depth; row++) {
      const cell = cellOf(this, item, row);
      counters[cell] = Math.min(counters[cell]! + by, FULL_COUNTER);
      estimate = Math.min(estimate, counters[cell]);
    }
    this.total = addInt64(this.total, increment) ?? toInt(BigInt.asUintN(64, BigInt(this.total) + BigInt(increment)));
    this.noteGuest(item, by);
    this.tracer?.({ op: 'cms.add', item, by, estimate, truth: this.truthOf(item) });
    return estimate;
  }

  /** Becomes the sum of sketches of its own shape, among which it may be. False, with no change, if that does not fit. */
  merge(sources: readonly Weighted[]): boolean {
    const total = weightedSum(sources, (sketch) => sketch.total);
    if (total === undefined || total < 0) return false;
    const counters = new Uint32Array(this.size);
    let cell = 0;
    const counterOf = (sketch: CountMinSketch) => sketch.counters[cell]!;
    for (; cell < counters.length; cell++) {
      const sum = weightedSum(sources, counterOf) ?? -1;
      if (sum < 0 || sum > FULL_COUNTER) return false;
      counters[cell] = Number(sum);
    }
    const lists = sources.map(({ sketch, weight }) => ({ guests: sketch.guests, weight: Number(weight) }));
    this.counters = counters;
    this.total = total;
    this.guests = lists.every(({ guests, weight }) => guests && weight >= 0) ? new Map() : undefined;
    for (const { guests, weight } of lists)
      if (this.guests) for (const [item, count] of guests!) this.noteGuest(item, count * weight);
    this.tracer?.({ op: 'cms.merge', sources: sources.length });
    return true;
  }

  private truthOf(item: Bytes): number | undefined {
    return this.guests && (this.guests.get(item) ?? 0);
  }

  private noteGuest(item: Bytes, by: number): void {
    const { guests } = this;
    if (!guests || by === 0) return;
    const count = (guests.get(item) ?? 0) + by;
    if (item.length > LONGEST_GUEST || count >= FULL_COUNTER || guests.set(detached(item), count).size > MOST_GUESTS)
      this.guests = undefined;
  }
}
