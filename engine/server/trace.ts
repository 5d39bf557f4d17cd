import type { Bytes } from '../protocol/bytes.ts';
import type { Int } from '../protocol/integer.ts';
import { isArray, isTagged, type Reply } from '../protocol/reply.ts';
import type { CommandGroup, CommandSpec } from '../protocol/spec.ts';
import type { TypeName } from '../protocol/value-types.ts';
import type { DictTables } from '../structures/dict-tables.ts';
import type { TraceEvent, Tracer } from '../structures/tracer.ts';
import type { StoredObject } from '../values/stored-object.ts';
import { encodingOf, memoryOf, sizeOf, typeOf, type Value } from '../values/value.ts';
import type { Check, RuleChange } from './access.ts';
import type { Candidate } from './eviction.ts';
import { newTableTrace, recordTableEvent, type TableTrace } from './table-trace.ts';

/** What one command did to one key. */
export interface KeyTrace {
  db: number;
  key: Bytes;
  /** Undefined if the key did not exist when the command began. */
  typeBefore: TypeName | undefined;
  /** How it was then stored. */
  storedBefore?: { encoding: string; size: number; memory: number } | undefined;
  /** When the key was then due to expire. */
  deadlineBefore: Int | undefined;
  /** The keyspace events that it raised, such as `lpush` and `del`. Empty if it only read the key. */
  changes: string[];
  events: TraceEvent[];
  /** Events beyond the bound. */
  dropped: number;
}

/** What happened between clients. */
export type ServerNote =
  | Check
  | RuleChange
  | { op: 'watch.touched'; client: number; key: Bytes }
  | { op: 'published'; channel: Bytes; message: Bytes; receivers: { client: number; pattern?: Bytes }[] }
  /** `sampled` were drawn for this victim. `pool` is the best candidates so far, the victim first. */
  | { op: 'evicted'; policy: string; sampled: Candidate[]; pool: Candidate[]; victim: Candidate };

/** One command as it was queued, refused or run: typed, inside EXEC or a script, or woken. Or a timer that fired. */
export interface CallTrace {
  how: 'ran' | 'woken' | 'queued' | 'refused' | 'expired' | 'evicted' | 'timedOut';
  /** Undefined for an expiry or eviction. */
  client: number | undefined;
  /** The spec's name, such as `lpush`. */
  name: string;
  group: CommandGroup | undefined;
  /** Its first words only, if there are many. */
  argv: Bytes[];
  /** Cut short likewise. Undefined if the client blocked. */
  reply: Reply | undefined;
  /** 1 inside EXEC or a script. */
  depth: number;
  /** In the order that it first touched them. */
  keys: KeyTrace[];
  tables: TableTrace[];
  notes: ServerNote[];
}

export const MOST_CALLS = 64;
export const MOST_KEYS = 16;
const MOST_EVENTS = 1000;
const MOST_ITEMS = 128;
const LONGEST_WORD = 1024;

function clipped(reply: Reply): Reply {
  if (typeof reply === 'string') return reply.slice(0, LONGEST_WORD);
  if (isArray(reply)) return reply.slice(0, MOST_ITEMS).map(clipped);
  return isTagged(reply) && 'items' in reply
    ? { ...reply, items: reply.items.slice(0, MOST_ITEMS).map(clipped) }
    : reply;
}

/** A bounded record of what one input made a server do, for the pictures to replay. */
export class Trace {
  readonly calls: CallTrace[] = [];
  private readonly open: (CallTrace | undefined)[] = [];
  private readonly traced = new Set<StoredObject>();
  private readonly followed = new Set<DictTables>();
  private ahead: { argv: readonly Bytes[]; note: ServerNote } | undefined;

  begin(
    how: CallTrace['how'],
    client: number | undefined,
    spec: CommandSpec | undefined,
    argv: readonly Bytes[],
  ): void {
    if (this.calls.length === MOST_CALLS) return void this.open.push(undefined);
    const call: CallTrace = {
      how,
      client,
      name: spec?.name ?? '',
      group: spec?.group,
      argv: clipped(argv) as Bytes[],
      reply: undefined,
      depth: this.open.length,
      keys: [],
      tables: [],
      notes: this.ahead?.argv === argv ? [this.ahead.note] : [],
    };
    this.calls.push(call);
    this.open.push(call);
  }

  end(reply: Reply | undefined): void {
    const call = this.open.pop();
    if (call && reply !== undefined) call.reply = clipped(reply);
    for (const value of this.traced) value.traceWith(undefined);
    this.traced.clear();
    for (const tables of this.followed) tables.tracer = undefined;
    this.followed.clear();
  }

  /** Records what the running command does to a key's tables or, with no key, to the database's. */
  followTables(tables: DictTables, db: number, key?: Bytes): void {
    const call = this.open.at(-1);
    if (!call || this.followed.has(tables)) return;
    const trace = newTableTrace(db, key);
    call.tables.push(trace);
    tables.tracer = (event) => recordTableEvent(trace, event);
    this.followed.add(tables);
  }

  note(note: ServerNote): void {
    const notes = this.open.at(-1)?.notes;
    if (notes && notes.length < MOST_ITEMS) notes.push(note);
  }

  /** For a line that has yet to begin, or to be refused. */
  noteAhead(argv: readonly Bytes[], note: ServerNote): void {
    this.ahead = { argv, note };
  }

  /** Records that the running command looked at a key, which holds this value. */
  touch(db: number, key: Bytes, value: Value | undefined, deadline?: Int): KeyTrace | undefined {
    const keys = this.open.at(-1)?.keys;
    let touched = keys?.find((each) => each.key === key && each.db === db);
    if (keys && !touched && keys.length < MOST_KEYS) {
      touched = {
        db,
        key,
        typeBefore: value === undefined ? undefined : typeOf(value),
        storedBefore:
          value === undefined
            ? undefined
            : { encoding: encodingOf(key, value), size: sizeOf(value), memory: memoryOf(key, value) },
        deadlineBefore: deadline,
        changes: [],
        events: [],
        dropped: 0,
      };
      keys.push(touched);
    }
    if (touched && typeof value === 'object') {
      value.traceWith(recorderFor(touched));
      this.traced.add(value);
      if (value.tables) this.followTables(value.tables, db, key);
    }
    return touched;
  }
}

export const recorderFor =
  (touched: KeyTrace): Tracer =>
  (event) => {
    if (touched.events.length < MOST_EVENTS) touched.events.push(event);
    else touched.dropped++;
  };
