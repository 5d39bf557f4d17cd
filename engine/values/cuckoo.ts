/**
 * A Cuckoo filter that can grow, as RedisBloom's does. When kicking finds no room in the newest table, another table
 * is added, and a lookup asks them all. After enough deletions, fingerprints move back to the older tables.
 */
import { type Bytes, detached } from '../protocol/bytes.ts';
import { EMPTY, isPowerOfTwo, powerOfTwoFrom, Table, type Tag, tagOf } from '../structures/cuckoo/table.ts';
import { type SnapshotOf, StoredObject } from './stored-object.ts';

export interface CuckooShape {
  /** In the first table. */
  readonly buckets: number;
  readonly bucketSize: number;
  readonly mostKicks: number;
  /** Each table has this many times the buckets of the one before. With 0, the filter does not grow. */
  readonly expansion: number;
}

export interface CuckooTally {
  /** It falls below 0 if fingerprints that came by CF.LOADCHUNK, and were not counted, are deleted. */
  items: number;
  /** Since the last compaction. */
  deletes: number;
}

/** One item's way through the filter. */
export interface Visit {
  op: 'cuckoo.add' | 'cuckoo.check' | 'cuckoo.delete';
  item: Bytes;
  /** Where it was found or put, or else the newest. */
  table: number;
  /** The slot where it was found or put, if any. Then those to which the fingerprints that it kicked out went. */
  path: number[];
  /** Whether it had really been added, and not deleted since, if the guest list can tell. */
  wasGiven: boolean | undefined;
  /** For CF.COUNT. */
  copies?: number;
}

export type CuckooEvent =
  | Visit
  | { op: 'cuckoo.create'; buckets: number; bucketSize: number }
  | { op: 'cuckoo.grow'; table: number }
  | { op: 'cuckoo.compact'; tables: number };

export const MOST_BUCKET_SIZE = 255;
export const MOST_KICKS = 65_535;
export const MOST_EXPANSION = 32_768;
export const MOST_TABLES = 65_535;
const HEADER_BYTES = 40;
const TABLE_HEADER_BYTES = 16;
const DELETED_SHARE = 0.1;

const MOST_GUESTS = 128;
const LONGEST_GUEST = 64;

export const shapeFor = (capacity: number, asked: Omit<CuckooShape, 'buckets'>): CuckooShape => ({
  buckets: powerOfTwoFrom(Math.floor(capacity / asked.bucketSize)),
  bucketSize: asked.bucketSize,
  mostKicks: asked.mostKicks,
  expansion: asked.expansion && powerOfTwoFrom(asked.expansion),
});

/** Whether a filter from outside is one that RedisBloom could have made. */
export const isSound = (
  { buckets, bucketSize, mostKicks, expansion }: CuckooShape,
  tally: CuckooTally,
  tables: number,
) =>
  isPowerOfTwo(buckets) &&
  Number.isSafeInteger(buckets) &&
  [bucketSize, mostKicks, tables].every((count) => count >= 1) &&
  bucketSize <= MOST_BUCKET_SIZE &&
  mostKicks <= MOST_KICKS &&
  tables <= MOST_TABLES &&
  (expansion === 0 ? tables === 1 : isPowerOfTwo(expansion) && expansion <= MOST_EXPANSION) &&
  Number.isSafeInteger(tally.items) &&
  Number.isSafeInteger(tally.deletes) &&
  tally.deletes >= 0;

/** `**` need not be exact, and a shift has only 32 bits. */
export const bucketsIn = ({ buckets, expansion }: CuckooShape, table: number): number =>
  expansion <= 1 ? buckets : Number(BigInt(buckets) * BigInt(expansion) ** BigInt(Math.min(table, 64)));

export const tableMemory = (shape: CuckooShape, table: number): number =>
  TABLE_HEADER_BYTES + bucketsIn(shape, table) * shape.bucketSize;

export class CuckooFilter extends StoredObject<CuckooEvent> {
  readonly type = 'cuckoo';
  /** The tables, oldest first. */
  readonly chain: Table[] = [];
  /** Rises with each pair of buckets that adding looks at, for the limit on one command's work. */
  steps = 0;
  private bytes = HEADER_BYTES;

  constructor(
    readonly shape: CuckooShape,
    readonly tally: CuckooTally,
    tables: (Uint8Array | undefined)[],
    /**
     * How often each item is in it, while they are few and short. Redis keeps no such list, and no reply depends on it.
     * It lets the picture name the fingerprints, and tell a false answer from a true one.
     */
    public guests?: Map<Bytes, number>,
  ) {
    super();
    for (const slots of tables) this.stack(slots);
  }

  static create(shape: CuckooShape): CuckooFilter {
    return new CuckooFilter(shape, { items: 0, deletes: 0 }, [undefined], new Map());
  }

  static restore({ shape, tally, tables, guests }: SnapshotOf<CuckooFilter>): CuckooFilter {
    const copies = tables.map((slots) => new Uint8Array(slots));
    return new CuckooFilter(shape, { ...tally }, copies, guests && new Map(guests));
  }

  snapshot() {
    const { shape, tally, chain, guests } = this;
    return {
      shape,
      tally: { ...tally },
      tables: chain.map(({ slots }) => slots.slice()),
      guests: guests && [...guests],
    };
  }

  get encoding(): string {
    return 'raw';
  }

  get size(): number {
    return Math.max(0, this.tally.items);
  }

  get memory(): number {
    return this.bytes;
  }

  override get overhead(): number {
    return 3 * this.chain.length + (this.guests?.size ?? 0) - this.size;
  }

  /** The steps of looking for one item in one table. */
  get stepsPerTable(): number {
    return Math.ceil(this.shape.bucketSize / 4);
  }

  /** At most. */
  get stepsToCompact(): number {
    return this.stepsPerTable * this.chain.reduce((sum, { filled }, older) => sum + filled * older, 0);
  }

  /** Whether one more deletion would set off a compaction. */
  get isNearCompaction(): boolean {
    const { items, deletes } = this.tally;
    return this.chain.length > 1 && items > 0 && deletes + 1 > (items - 1) * DELETED_SHARE;
  }

  has(item: Bytes): boolean {
    const tag = tagOf(item);
    const table = this.tableWith(tag, tag.fingerprint);
    this.tracer?.(this.sighting('cuckoo.check', item, tag, table));
    return table >= 0;
  }

  count(item: Bytes): number {
    const tag = tagOf(item);
    const copies = this.chain.reduce((sum, table) => sum + table.count(tag), 0);
    this.tracer?.({ ...this.sighting('cuckoo.check', item, tag, this.tableWith(tag, tag.fingerprint)), copies });
    return copies;
  }

  /** Whether it went in, or why not. `admit` may refuse a new table of so many bytes, by throwing. */
  add(item: Bytes, onlyIfNew: boolean, admit: (bytes: number) => void): boolean | 'full' {
    const tag = tagOf(item);
    const found = onlyIfNew ? this.tableWith(tag, tag.fingerprint) : -1;
    if (found >= 0) {
      this.tracer?.(this.sighting('cuckoo.check', item, tag, found));
      return false;
    }
    const roomy = this.tableWith(tag, EMPTY);
    const path = roomy >= 0 ? [this.chain[roomy]!.settle(tag)] : this.force(tag, admit);
    this.tracer?.(this.visit('cuckoo.add', item, roomy >= 0 ? roomy : this.chain.length - 1, path));
    if (path.length === 0) return 'full';
    this.tally.items++;
    this.noteGuest(item, 1);
    return true;
  }

  /** Takes out one copy of the item's fingerprint, whoever put it there. */
  delete(item: Bytes): boolean {
    const tag = tagOf(item);
    const table = this.tableWith(tag, tag.fingerprint);
    this.tracer?.(this.sighting('cuckoo.delete', item, tag, table));
    if (table < 0) return false;
    const compacts = this.isNearCompaction;
    this.chain[table]!.put(this.chain[table]!.seek(tag, tag.fingerprint), EMPTY);
    this.tally.items--;
    this.tally.deletes++;
    if (this.guests?.has(item)) this.noteGuest(item, -1);
    if (compacts) this.compact(false);
    return true;
  }

  /** Empties the newest tables into older ones, and drops them. Unless it is thorough, it stops at one that stays. */
  compact(isThorough: boolean): void {
    for (let index = this.chain.length - 1; index > 0; index--) {
      const table = this.chain[index]!;
      this.drain(index);
      if (table.filled > 0 && !isThorough) break;
      if (table.filled > 0 || table !== this.chain.at(-1)) continue;
      this.chain.pop();
      this.bytes -= tableMemory(this.shape, index);
    }
    this.tally.deletes = 0;
    this.tracer?.({ op: 'cuckoo.compact', tables: this.chain.length });
  }

  /** Which table holds a byte, counting through all of them, and where. */
  locate(byte: number): { table: Table; offset: number } | undefined {
    let offset = byte;
    for (const table of this.chain) {
      if (offset < table.slots.length) return { table, offset };
      offset -= table.slots.length;
    }
    return undefined;
  }

  /** The newest table in which one of the homes holds `wanted`, or -1. */
  private tableWith(tag: Tag, wanted: number): number {
    let index = this.chain.length - 1;
    while (index >= 0 && this.chain[index]!.seek(tag, wanted) < 0) index--;
    this.steps += this.stepsPerTable * (this.chain.length - index);
    return index;
  }

  /** An older table is no larger, so a bucket's number has all the bits of the hash that it needs. */
  private drain(index: number): void {
    const table = this.chain[index]!;
    for (let slot = 0, left = table.filled; left > 0; slot++) {
      const fingerprint = table.slots[slot]!;
      if (fingerprint === EMPTY) continue;
      left--;
      const tag = { fingerprint, hash: table.bucketOf(slot) };
      const older = this.chain.find((each) => each === table || each.seek(tag, EMPTY) >= 0)!;
      if (older === table) continue;
      older.settle(tag);
      table.put(slot, EMPTY);
    }
  }

  /** Kicks a way into the newest table, or else adds one. Returns the slots that changed. */
  private force(tag: Tag, admit: (bytes: number) => void): number[] {
    const { shape, chain } = this;
    const path = chain.at(-1)!.kickIn(tag, shape.mostKicks);
    this.steps += this.stepsPerTable * (path?.length ?? 2 * shape.mostKicks);
    if (path || shape.expansion === 0 || chain.length === MOST_TABLES) return path ?? [];
    admit(tableMemory(shape, chain.length));
    this.stack();
    this.tracer?.({ op: 'cuckoo.grow', table: chain.length - 1 });
    return [chain.at(-1)!.settle(tag)];
  }

  private stack(slots?: Uint8Array): void {
    const { shape, chain } = this;
    this.bytes += tableMemory(shape, chain.length);
    chain.push(new Table(bucketsIn(shape, chain.length), shape.bucketSize, slots));
  }

  private noteGuest(item: Bytes, change: 1 | -1): void {
    const { guests } = this;
    if (!guests) return;
    const copies = (guests.get(item) ?? 0) + change;
    if (copies === 0) guests.delete(item);
    else if (item.length > LONGEST_GUEST || guests.set(detached(item), copies).size > MOST_GUESTS)
      this.guests = undefined;
  }

  private visit(op: Visit['op'], item: Bytes, table: number, path: number[]): Visit {
    return { op, item, table, path, wasGiven: this.guests?.has(item) };
  }

  private sighting(op: Visit['op'], item: Bytes, tag: Tag, table: number): Visit {
    return table < 0
      ? this.visit(op, item, this.chain.length - 1, [])
      : this.visit(op, item, table, [this.chain[table]!.seek(tag, tag.fingerprint)]);
  }
}
