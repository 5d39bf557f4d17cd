import { type Bytes, detached } from '../protocol/bytes.ts';
import { Deadlines, type DeadlinesSnapshot } from '../structures/deadlines.ts';
import { Dict, type DictSnapshot } from '../structures/dict.ts';
import { DictTables, type TablesSnapshot } from '../structures/dict-tables.ts';
import type { ValueEnvironment } from '../values/stored-object.ts';
import { memoryOf, snapshotValue, type Value, type ValueSnapshot } from '../values/value.ts';
import type { Budget } from './limits.ts';
import { OnDemand } from './on-demand.ts';

/** Restoring needs every type's code, which the first screen does not. */
export const valueRestorer = new OnDemand(() => import('../values/restore.ts'));

export interface KeyTableSnapshot {
  dict: DictSnapshot<ValueSnapshot>;
  usage: number[];
  deadlines: DeadlinesSnapshot;
  fieldDeadlines: DeadlinesSnapshot;
  expiryTables?: TablesSnapshot;
}

const MOST_NAMES_NOTED = 32;
/** Redis lists keys in no order. That of their arrival is easier to read, while there are few enough to read. */
const MOST_ORDERED_KEYS = 256;

/** A database's contents, which SWAPDB moves. It keeps the accounts, and tells nobody. */
export class KeyTable {
  dict = new Dict<Value>().useTables();
  /** By slot: when the key was last used. */
  usage: number[] = [];
  readonly deadlines: Deadlines = new Deadlines(this);
  /** For each hash with expiring fields, the earliest. */
  readonly fieldDeadlines: Deadlines = new Deadlines(this);
  /** Rises whenever a key comes or goes. */
  namesVersion = 0;
  /** The first of the keys that came or went since a view set this, so that it need not search them all again. */
  namesChanged: Bytes[] | undefined;
  /** Its share of the budget's totals. */
  private memory = 0;
  private elements = 0;
  private foundKey: Bytes | undefined;
  private foundSlot: number | undefined;

  constructor(private budget: Budget) {
    this.deadlines.tables = new DictTables(this.deadlines);
  }

  get tables(): DictTables {
    return this.dict.tables!;
  }

  get expiryTables(): DictTables {
    return this.deadlines.tables!;
  }

  /** Keeps its accounts in another budget from now on. The caller carries the totals over. */
  bookedTo(budget: Budget): this {
    this.budget = budget;
    return this;
  }

  get size(): number {
    return this.dict.size;
  }

  keyAt(slot: number): Bytes {
    return this.dict.keyAt(slot);
  }

  /** As `lookUp`, for a key that was probably just looked up, as in most writes. This is worth over 20% of a SET. */
  slotOf(key: Bytes): number | undefined {
    return key === this.foundKey ? this.foundSlot : this.lookUp(key);
  }

  /** A key's slot, which is remembered until a key goes. */
  private lookUp(key: Bytes): number | undefined {
    this.foundKey = key;
    return (this.foundSlot = this.dict.slotOf(key));
  }

  /** As `lookUp`, for a command's own search: see `Dict.seek`. */
  seek(key: Bytes): number | undefined {
    this.foundKey = key;
    return (this.foundSlot = this.dict.seek(key));
  }

  add(key: Bytes, value: Value, usage: number): void {
    this.foundSlot = this.dict.add(key, value);
    this.foundKey = key;
    if (this.foundSlot === MOST_ORDERED_KEYS) this.dict.dropOrder();
    this.noteName(key);
    this.usage.push(usage);
    this.book(key, value);
  }

  /** The key must exist, here and in `rename` and `delete`. */
  replace(key: Bytes, value: Value): void {
    const slot = this.slotOf(key)!;
    this.unbook(key, this.dict.valueAt(slot));
    this.dict.setAt(slot, value);
    this.book(key, value);
  }

  /** The new name must be free. The key keeps its slot, and so its usage. */
  rename(key: Bytes, newKey: Bytes, value: Value): void {
    const slot = this.slotOf(key)!;
    const deadline = this.deadlines.get(key);
    this.unbook(key, this.dict.valueAt(slot));
    this.deadlines.delete(key);
    this.dict.renameAt(slot, newKey);
    this.dict.setAt(slot, value);
    this.foundKey = newKey;
    this.noteName(key);
    this.noteName(newKey);
    this.book(newKey, value);
    if (deadline !== undefined) this.deadlines.set(newKey, deadline);
  }

  delete(key: Bytes): void {
    const slot = this.slotOf(key)!;
    this.unbook(key, this.dict.valueAt(slot));
    this.deadlines.delete(key);
    this.dict.deleteAt(slot);
    this.deadlines.close(slot);
    this.fieldDeadlines.close(slot);
    this.foundKey = undefined;
    this.noteName(key);
    const lastUsage = this.usage.pop()!;
    if (slot < this.usage.length) this.usage[slot] = lastUsage;
  }

  /** Brings the accounts up to date after a value was edited in place. */
  rebook(key: Bytes, value: Value): void {
    if (typeof value !== 'object') return;
    const memory = memoryOf(key, value);
    const { nextDeadline } = value;
    const size = value.size + value.overhead;
    this.account(memory - value.bookedMemory, size - value.bookedSize);
    value.bookedMemory = memory;
    value.bookedSize = size;
    if (nextDeadline === undefined) this.fieldDeadlines.delete(key);
    else if (this.slotOf(key) !== undefined) this.fieldDeadlines.set(key, nextDeadline);
  }

  /** Takes all of it out of the accounts, before it is dropped. */
  release(): void {
    this.account(-this.memory, -this.elements);
  }

  clear(): void {
    this.release();
    this.dict = new Dict<Value>().useTables();
    this.usage = [];
    this.deadlines.clear();
    this.expiryTables.fit();
    this.fieldDeadlines.clear();
    this.foundKey = undefined;
    this.namesVersion++;
  }

  /** Of all its keys, or `only` of these. */
  snapshot(only?: ReadonlySet<Bytes>): KeyTableSnapshot {
    if (only) return this.excerpt(only);
    return {
      dict: this.dict.snapshot(snapshotValue),
      usage: this.usage.slice(),
      deadlines: this.deadlines.snapshot(),
      fieldDeadlines: this.fieldDeadlines.snapshot(),
      expiryTables: this.expiryTables.snapshot(),
    };
  }

  static restore(snapshot: KeyTableSnapshot, budget: Budget, environment: ValueEnvironment): KeyTable {
    const table = new KeyTable(budget);
    table.dict = Dict.restore(snapshot.dict, (value) => valueRestorer.value.restoreValue(value, environment));
    table.usage = snapshot.usage.slice();
    if (!table.dict.tables) table.dict.useTables();
    table.expiryTables.fit(snapshot.deadlines.length);
    table.deadlines.load(snapshot.deadlines);
    if (snapshot.expiryTables) table.expiryTables.load(snapshot.expiryTables);
    table.fieldDeadlines.load(snapshot.fieldDeadlines);
    table.dict.valuesBySlot.forEach((value, slot) => table.book(table.dict.keyAt(slot), value));
    return table;
  }

  private excerpt(names: ReadonlySet<Bytes>): KeyTableSnapshot {
    const keys = [...names].filter((key) => this.dict.has(key));
    const slots = keys.map((key) => this.dict.slotOf(key)!);
    const among = (deadlines: Deadlines) =>
      keys.flatMap((key): DeadlinesSnapshot => (deadlines.get(key) === undefined ? [] : [[key, deadlines.get(key)!]]));
    return {
      dict: { keys, values: slots.map((slot) => snapshotValue(this.dict.valueAt(slot))), order: [...keys.keys()] },
      usage: slots.map((slot) => this.usage[slot]!),
      deadlines: among(this.deadlines),
      fieldDeadlines: among(this.fieldDeadlines),
    };
  }

  private noteName(key: Bytes): void {
    this.namesVersion++;
    if (this.namesChanged && this.namesChanged.length < MOST_NAMES_NOTED) this.namesChanged.push(detached(key));
  }

  private account(memory: number, elements: number): void {
    this.memory += memory;
    this.elements += elements;
    this.budget.memory += memory;
    this.budget.elements += elements;
  }

  private book(key: Bytes, value: Value): void {
    this.account(typeof value === 'object' ? 0 : memoryOf(key, value), 1);
    this.rebook(key, value);
    if (typeof value === 'object') value.enter?.(this.dict, key);
  }

  private unbook(key: Bytes, value: Value): void {
    if (typeof value !== 'object') return this.account(-memoryOf(key, value), -1);
    this.account(-value.bookedMemory, -value.bookedSize - 1);
    value.bookedMemory = value.bookedSize = 0;
    value.leave?.();
    this.fieldDeadlines.delete(key);
  }
}
