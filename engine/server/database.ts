import type { Bytes } from '../protocol/bytes.ts';
import { errors, fail } from '../protocol/errors.ts';
import type { Int } from '../protocol/integer.ts';
import type { DictTables } from '../structures/dict-tables.ts';
import type { TraceEvent, Tracer } from '../structures/tracer.ts';
import type { ClassOf, Kind, StoredObject } from '../values/stored-object.ts';
import { RawString, type StringValue } from '../values/string.ts';
import { keepingEncoding, typeOf, type Value } from '../values/value.ts';
import type { ClientIndex } from './client-index.ts';
import { KeyTable, type KeyTableSnapshot } from './key-table.ts';
import { notifyKeyspace } from './notifications.ts';
import type { Server } from './server.ts';
import { recorderFor } from './trace.ts';
import { invalidate } from './tracking.ts';
import { initialUsage, noteModified, noteUse } from './usage.ts';
import { touchWatchers } from './watch.ts';

export interface DatabaseSnapshot {
  table: KeyTableSnapshot;
  watchers: ClientIndex;
  waiters: ClientIndex;
}

/**
 * One numbered database, and the only way that commands reach keys. A handler looks a value up (`read`, `write`,
 * `ensure`), edits it and calls `changed`; or it calls `store` or `remove`. Expiry, type checks, statistics,
 * emptied keys, WATCH, blocked clients and keyspace events all follow from those.
 */
export class Database {
  table: KeyTable;
  watchers: ClientIndex = new Map();
  waiters: ClientIndex = new Map();

  constructor(
    private readonly server: Server,
    readonly index: number,
  ) {
    this.table = new KeyTable(server.budget);
  }

  get size(): number {
    return this.table.dict.size;
  }

  /** When the key was last used, or under an LFU policy how often: see `usage.ts`. */
  usageOf(key: Bytes): number {
    return this.table.usage[this.table.dict.slotOf(key)!]!;
  }

  setUsage(key: Bytes, usage: number): void {
    this.table.usage[this.table.slotOf(key)!] = usage;
  }

  /** Looks and leaves no trace. */
  peek(key: Bytes): Value | undefined {
    return this.isDue(key) ? undefined : this.table.dict.get(key);
  }

  /** A lookup for reading, of any type. TYPE, TTL and their like do not count as a use of the key. */
  find(key: Bytes, countsAsUse = true, announcesMiss = true): Value | undefined {
    const { stats, pause, isReplica } = this.server.state;
    // Nothing is deleted during a pause or by a replica, so a key that is due only looks gone.
    const value = (pause || isReplica) && this.isDue(key) ? undefined : this.findToWrite(key, countsAsUse);
    if (value !== undefined) {
      stats.hits++;
    } else {
      stats.misses++;
      if (announcesMiss) this.notify('keymiss', key);
    }
    return value;
  }

  /** A lookup for writing, of any type: it is neither a hit nor a miss. */
  findToWrite(key: Bytes, countsAsUse = true): Value | undefined {
    const { table, server } = this;
    if (this.nextDeadline <= server.now) this.expireIfDue(key);
    if (server.trace) this.tracedTables();
    const slot = table.seek(key);
    const value = slot === undefined ? undefined : table.dict.valueAt(slot);
    if (slot !== undefined && countsAsUse && server.countsUse) noteUse(server, table, slot);
    server.trace?.touch(this.index, key, value, this.deadline(key));
    return value;
  }

  /** For a command that names a key and needs nothing of it. The key expires if it is due, and the trace sees it. */
  glance(key: Bytes): void {
    const { server, table } = this;
    if (server.trace || table.tables.rehash || this.nextDeadline <= server.now) this.findToWrite(key, false);
  }

  read<Collection extends StoredObject>(key: Bytes, kind: ClassOf<Collection>): Collection | undefined {
    return expectKind(this.find(key), kind);
  }

  write<Collection extends StoredObject>(key: Bytes, kind: ClassOf<Collection>): Collection | undefined {
    return expectKind(this.findToWrite(key), kind);
  }

  /** As `write`, for a module's command. Redis tells those who watch the key, even if the command then fails. */
  open<Stored extends StoredObject>(key: Bytes, kind: ClassOf<Stored>): Stored | undefined {
    return expectKind(this.openAny(key), kind);
  }

  openAny(key: Bytes): Value | undefined {
    const value = this.findToWrite(key);
    this.signal(key);
    if (value !== undefined && this.server.config['maxmemory-policy'] !== 'noeviction')
      noteModified(this.server, this.table, key);
    return value;
  }

  /** As `write`, but a missing key is created. Call it after every check that can fail. */
  ensure<Collection extends StoredObject>(key: Bytes, kind: Kind<Collection>): Collection {
    return this.write(key, kind) ?? this.put(key, new kind(this.server));
  }

  readString(key: Bytes): StringValue | undefined {
    return expectString(this.find(key));
  }

  writeString(key: Bytes): StringValue | undefined {
    return expectString(this.findToWrite(key));
  }

  /** Sets a key's value and keeps its TTL, as an edit in place does. `changed` must follow. */
  put<Stored extends Value>(key: Bytes, value: Stored): Stored {
    const { table, server } = this;
    const slot = table.slotOf(key);
    if (slot === undefined) {
      table.add(key, value, initialUsage(server));
      this.noteArrival(key);
    } else {
      if (this.waiters.size > 0 && typeOf(table.dict.valueAt(slot)) === 'stream') this.wakeForLoss(key);
      table.replace(key, value);
    }
    server.trace?.touch(this.index, key, value);
    return value;
  }

  /** Replaces whatever the key held. An empty collection deletes it instead, as the STORE commands do. */
  store(key: Bytes, value: Value, event: string, keepTtl = false, count = 1): void {
    if (typeof value === 'object' && value.isSpent) return void this.remove(key);
    const old = this.findToWrite(key);
    this.put(key, value);
    if (old !== undefined && !keepTtl) this.table.deadlines.delete(key);
    this.noteReplaced(key, old, value);
    this.changed(key, value, event, count);
  }

  /** Announces an edit, under the name of its keyspace event. `count` is how many elements changed; a hash names them. */
  changed(key: Bytes, value: Value, event: string, count = 1, fields?: readonly Bytes[]): void {
    this.server.state.changes += count;
    this.settle(key, value, event, fields);
  }

  /** As `changed`, for an edit that has no keyspace event, such as PFCOUNT's to its cached count. */
  changedSilently(key: Bytes, value: Value): void {
    this.server.state.changes++;
    this.table.rebook(key, value);
    this.signal(key);
  }

  /** As `changed`, but WATCH and blocked clients take no notice: for a stream's groups and settings, and after `open`. */
  amended(key: Bytes, value: Value, change: string, count = 1): void {
    this.server.state.changes += count;
    this.table.rebook(key, value);
    this.server.trace?.touch(this.index, key, value)?.changes.push(change);
    if (change === 'xsetid' || change.startsWith('xgroup-')) this.notify(change, key, value);
  }

  /** Returns whether the key existed. */
  remove(key: Bytes, event = 'del'): boolean {
    const value = this.findToWrite(key, false);
    if (value === undefined) return false;
    this.server.state.changes++;
    this.drop(key, event, value);
    return true;
  }

  /** For a value that comes with a deadline in the past. It counts as expired, and takes the old value with it. */
  expireOnArrival(key: Bytes): void {
    this.server.state.stats.expiredKeys++;
    if (this.remove(key)) this.propagate(['DEL', key]);
  }

  /** Removes a key to make room. */
  evict(key: Bytes): void {
    this.server.state.stats.evictedKeys++;
    this.server.effects.add(this.index, ['DEL', key]);
    this.drop(key, 'evicted');
  }

  /** Gives an existing key another name or database, with its TTL and its record of use. The place must be free. */
  transfer(key: Bytes, target: Database, newKey: Bytes, verb: 'rename' | 'move'): void {
    const { table } = this;
    const slot = table.slotOf(key)!;
    const value = keepingEncoding(table.dict.valueAt(slot), key, newKey);
    if (target === this) {
      table.rename(key, newKey, value);
    } else {
      const usage = table.usage[slot]!;
      const deadline = this.deadline(key);
      table.delete(key);
      target.table.add(newKey, value, usage);
      target.setDeadline(newKey, deadline);
    }
    target.noteArrival(newKey);
    this.announce(key, value, `${verb}_from`);
    target.changed(newKey, value, `${verb}_to`);
  }

  /** Clears a key's place with no event, for a value that is about to take it. `noteReplaced` must follow. */
  vacate(key: Bytes): void {
    if (this.table.slotOf(key) !== undefined) this.table.delete(key);
  }

  noteReplaced(key: Bytes, old: Value | undefined, value: Value): void {
    if (old === undefined || !this.notifies) return;
    this.notify('overwritten', key);
    if (typeOf(old) !== typeOf(value)) this.notify('type_changed', key);
  }

  /** In Unix milliseconds. */
  deadline(key: Bytes): Int | undefined {
    return this.table.deadlines.get(key);
  }

  /** Undefined clears it. The caller announces it, with `changed` or `notify`. */
  setDeadline(key: Bytes, at: Int | undefined): void {
    if (at === undefined) this.table.deadlines.delete(key);
    else this.table.deadlines.set(key, at);
    this.noteDeadline();
  }

  get notifies(): boolean {
    return this.server.config['notify-keyspace-events'] !== '';
  }

  /** Raises one more keyspace event. The value gives the class of an event that belongs to a type. */
  notify(event: string, key: Bytes, value?: Value, fields?: readonly Bytes[]): void {
    if (this.notifies) notifyKeyspace(this.server, this.index, event, key, value, fields);
  }

  /** Whether anyone listens, for a busy command whose effect takes time to put together. */
  get propagates(): boolean {
    return this.server.effects.listeners.length > 0;
  }

  /** States the running command's effect, where replaying it as typed could do something else. May be repeated. */
  propagate(words: readonly (string | Int)[]): void {
    this.server.effects.stated = true;
    this.server.effects.add(this.index, words);
  }

  /** For a handler to report what no structure can, such as the range read of a bare string. */
  tracer<Event extends TraceEvent>(key: Bytes): Tracer<Event> | undefined {
    const touched = this.server.trace?.touch(this.index, key, this.table.dict.get(key));
    return touched && recorderFor(touched);
  }

  /** The keys' hash tables, with the trace following what the running command does to them. */
  tracedTables(): DictTables {
    this.server.trace?.followTables(this.table.tables, this.index);
    return this.table.tables;
  }

  flush(): void {
    if (this.size === 0) return;
    this.server.state.changes += this.size;
    this.alertAbout(this.table);
    this.table.clear();
  }

  /** Puts other contents in place, as SWAPDB does, and returns the old. */
  replaceTable(table: KeyTable): KeyTable {
    const old = this.table;
    this.table = table;
    this.noteDeadline();
    this.alertAbout(old, table);
    return old;
  }

  /** When the next key or hash field expires. */
  get nextDeadline(): number {
    return Math.min(this.table.deadlines.earliest, this.table.fieldDeadlines.earliest);
  }

  /** Tells the server of the next deadline, whenever that may have come nearer. */
  noteDeadline(): void {
    this.server.noExpiryBefore = Math.min(this.server.noExpiryBefore, this.nextDeadline);
  }

  /** The key that `nextDeadline` belongs to. */
  get nextToExpire(): Bytes {
    const { deadlines, fieldDeadlines } = this.table;
    return (deadlines.earliest <= fieldDeadlines.earliest ? deadlines : fieldDeadlines).nameAt(0);
  }

  snapshot(onlyKeys?: ReadonlySet<Bytes>): DatabaseSnapshot {
    return {
      table: this.table.snapshot(onlyKeys),
      ...structuredClone({ watchers: this.watchers, waiters: this.waiters }),
    };
  }

  load({ table, watchers, waiters }: DatabaseSnapshot): void {
    this.table = KeyTable.restore(table, this.server.budget, this.server);
    this.noteDeadline();
    this.watchers = structuredClone(watchers);
    this.waiters = structuredClone(waiters);
  }

  isDue(key: Bytes): boolean {
    const { deadlines } = this.table;
    return deadlines.earliest <= this.server.now && (deadlines.get(key) ?? Infinity) <= this.server.now;
  }

  expireIfDue(key: Bytes): void {
    const { now, state, effects } = this.server;
    if (this.isDue(key)) {
      state.stats.expiredKeys++;
      effects.add(this.index, ['DEL', key]);
      this.drop(key, 'expired');
    } else if (!state.isReplica && (this.table.fieldDeadlines.get(key) ?? Infinity) <= now) {
      const hash = this.table.dict.get(key) as StoredObject;
      this.server.trace?.touch(this.index, key, hash);
      const fields = hash.expireElements!(now);
      state.stats.expiredFields += fields.length;
      effects.add(this.index, ['HDEL', key, ...fields]);
      this.settle(key, hash, 'hexpired', fields);
    }
  }

  private settle(key: Bytes, value: Value, event: string, fields?: readonly Bytes[]): void {
    this.table.rebook(key, value);
    if (this.table.fieldDeadlines.size > 0) this.noteDeadline();
    if (this.server.config['maxmemory-policy'] !== 'noeviction') noteModified(this.server, this.table, key);
    this.announce(key, value, event, fields);
    if (typeof value === 'object' && value.isSpent && this.table.dict.get(key) === value) this.drop(key, 'del', value);
  }

  private drop(key: Bytes, event: string, value = this.table.dict.get(key)!): void {
    this.announce(key, value, event);
    this.wake(key);
    if (this.server.trace) this.tracedTables();
    this.table.delete(key);
  }

  /** Tells those who watch or wait for a key in these tables, which come or go whole. */
  private alertAbout(table: KeyTable, other?: KeyTable): void {
    if (this.watchers.size + this.waiters.size === 0) return;
    for (const key of [...this.watchers.keys(), ...this.waiters.keys()]) {
      if (!table.dict.has(key) && !other?.dict.has(key)) continue;
      this.signal(key);
      this.wake(key);
    }
  }

  private noteArrival(key: Bytes): void {
    this.server.trace?.touch(this.index, key, undefined);
    this.notify('new', key);
    this.wake(key);
  }

  private announce(key: Bytes, value: Value, event: string, fields?: readonly Bytes[]): void {
    this.server.trace?.touch(this.index, key, value)?.changes.push(event);
    this.signal(key);
    if (event === 'xadd' || event === 'rename_from' || event === 'move_from') this.wake(key);
    this.notify(event, key, value, fields);
  }

  /** Redis looks at a key's blocked clients only when it comes or goes, or a stream grows or is overwritten. */
  private wake(key: Bytes): void {
    if (this.waiters.size > 0 && this.waiters.has(key)) this.server.blocking.markReady(this, key);
  }

  /** Only a reader in a group is looked at for a stream that is overwritten, and with it all who wait for that key. */
  private wakeForLoss(key: Bytes): void {
    if (this.waiters.get(key)?.some((id) => this.server.client(id).blocked!.wakeOnLoss)) this.wake(key);
  }

  private signal(key: Bytes): void {
    if (this.watchers.size > 0) touchWatchers(this.server, this, key);
    if (this.server.state.tracking.clients > 0) invalidate(this.server, key);
  }
}

export function expectKind<Collection extends StoredObject>(
  value: Value | undefined,
  kind: ClassOf<Collection>,
): Collection | undefined {
  // `instanceof` takes three times as long, when its class varies.
  const fits = value === undefined || (typeof value === 'object' && value.constructor === kind);
  return fits ? (value as Collection | undefined) : fail(errors.wrongType);
}

export function expectString(value: Value | undefined): StringValue | undefined {
  return typeof value !== 'object' || value instanceof RawString ? value : fail(errors.wrongType);
}
