import { type Bytes, detached } from '../protocol/bytes.ts';
import { SlotIndex } from './slot-index.ts';

export interface DictSnapshot<Value> {
  keys: Bytes[];
  values: Value[];
  /** The slots, in the order that their keys were added. A dict that has dropped its order has none. */
  order: number[] | undefined;
}

interface OrderedIndex extends Map<Bytes, number> {
  delete(key: Bytes, slot?: number): boolean;
}

/** Far above the sizes at which Redis's replies keep insertion order. */
const MOST_ORDERED = 4096;

/**
 * A hash table with what Redis needs of one: a Map finds a key's slot and remembers insertion order, and dense
 * arrays give a random pick or a window in O(1). Removal moves the last entry into the hole, so entries only
 * ever move down, and a cursor that walks downwards cannot miss one. A large dict swaps its Map for a
 * faster index, which has no order.
 */
export class Dict<Value> {
  private slots: OrderedIndex | SlotIndex = new Map();
  private keyList: Bytes[] = [];
  private valueList: Value[] = [];

  get size(): number {
    return this.keyList.length;
  }

  has(key: Bytes): boolean {
    return this.slots.get(key) !== undefined;
  }

  get(key: Bytes): Value | undefined {
    const slot = this.slots.get(key);
    return slot === undefined ? undefined : this.valueList[slot];
  }

  slotOf(key: Bytes): number | undefined {
    return this.slots.get(key);
  }

  /** Each key's slot, or less than 0. On a large dict it is several times faster than asking for one at a time. */
  slotsOf(keys: readonly Bytes[]): number[] {
    const { slots } = this;
    return slots instanceof Map ? keys.map((key) => slots.get(key) ?? -1) : slots.getAll(keys, true);
  }

  /**
   * Pulls these keys' entries into the processor's cache. One lookup waits for memory several times in a row; in
   * these short loops the waits of many keys overlap. The result only keeps the reads from being optimized away.
   */
  prefetch(keys: readonly Bytes[], alongside: readonly number[] = []): number {
    if (this.slots instanceof Map) return 0;
    const { keyList, valueList } = this;
    let sum = 0;
    const slots = this.slots.getAll(keys, false).filter((slot) => slot >= 0);
    for (const slot of slots) {
      sum += keyList[slot]!.length + (typeof valueList[slot] === 'string' ? 1 : 0) + (alongside[slot] ?? 0);
    }
    // A key may end on another cache line.
    for (const slot of slots) sum += keyList[slot]!.charCodeAt(keyList[slot]!.length - 1) | 0;
    return sum;
  }

  keyAt(slot: number): Bytes {
    return this.keyList[slot]!;
  }

  valueAt(slot: number): Value {
    return this.valueList[slot]!;
  }

  setAt(slot: number, value: Value): void {
    this.valueList[slot] = value;
  }

  /** Adds a key that is known to be absent, and returns its slot. */
  add(key: Bytes, value: Value): number {
    const slot = this.keyList.length;
    const stored = detached(key);
    this.slots.set(stored, slot);
    this.keyList.push(stored);
    this.valueList.push(value);
    if (slot === MOST_ORDERED) this.reserve(slot + 1);
    return slot;
  }

  /** Drops insertion order for good, in return for a faster index with room for this many keys. */
  reserve(count: number): void {
    if (this.slots instanceof Map) this.slots = new SlotIndex(this.keyList);
    this.slots.reserve(count);
  }

  /** Returns whether the key is new. */
  set(key: Bytes, value: Value): boolean {
    const slot = this.slots.get(key);
    if (slot === undefined) this.add(key, value);
    else this.valueList[slot] = value;
    return slot === undefined;
  }

  delete(key: Bytes): boolean {
    const slot = this.slots.get(key);
    if (slot !== undefined) this.deleteAt(slot, key);
    return slot !== undefined;
  }

  /** A caller that has the key at hand saves a wait for the stored one. */
  deleteAt(slot: number, key = this.keyList[slot]!): void {
    this.slots.delete(key, slot);
    const last = this.size - 1;
    if (slot < last) {
      this.slots.set((this.keyList[slot] = this.keyList[last]!), slot);
      this.valueList[slot] = this.valueList[last]!;
    }
    this.keyList.pop();
    this.valueList.pop();
  }

  /** Gives a slot's entry a key that is known to be absent. It counts as the newest. */
  renameAt(slot: number, key: Bytes, newKey: Bytes): void {
    this.slots.delete(key, slot);
    this.slots.set((this.keyList[slot] = detached(newKey)), slot);
  }

  /** The keys by slot. This is the dict's own array: copy it before keeping it or changing the dict. */
  get keysBySlot(): readonly Bytes[] {
    return this.keyList;
  }

  /** The values by slot, with the same caution. */
  get valuesBySlot(): readonly Value[] {
    return this.valueList;
  }

  /** In insertion order, unless that was dropped. The caution of `keysBySlot` holds. */
  get keysInOrder(): readonly Bytes[] {
    return this.slots instanceof Map ? [...this.slots.keys()] : this.keyList;
  }

  /** In the same order. */
  forEach(visit: (value: Value, key: Bytes) => void): void {
    if (this.slots instanceof Map) this.slots.forEach((slot, key) => visit(this.valueList[slot]!, key));
    else this.keyList.forEach((key, slot) => visit(this.valueList[slot]!, key));
  }

  /** Visits up to `count` entries and returns the next cursor. Cursor 0 starts an iteration, and ends it. */
  scan(cursor: number, count: number, visit: (key: Bytes, value: Value) => void): number {
    const end = cursor === 0 ? this.size : Math.min(cursor, this.size);
    const start = Math.max(0, end - count);
    for (let slot = start; slot < end; slot++) visit(this.keyList[slot]!, this.valueList[slot]!);
    return start;
  }

  snapshot<Plain>(toPlain: (value: Value) => Plain): DictSnapshot<Plain> {
    return {
      keys: this.keyList.slice(),
      values: this.valueList.map(toPlain),
      order: this.slots instanceof Map ? [...this.slots.values()] : undefined,
    };
  }

  static restore<Plain, Value>(snapshot: DictSnapshot<Plain>, fromPlain: (plain: Plain) => Value): Dict<Value> {
    const dict = new Dict<Value>();
    dict.keyList = snapshot.keys.slice();
    dict.valueList = snapshot.values.map(fromPlain);
    if (!snapshot.order) dict.slots = new SlotIndex(dict.keyList);
    for (const slot of snapshot.order ?? []) dict.slots.set(dict.keyList[slot]!, slot);
    return dict;
  }
}
