import type { Bytes } from '../protocol/bytes.ts';
import { type TypeName, valueTypes } from '../protocol/value-types.ts';
import type { DictTables } from '../structures/dict-tables.ts';
import type { Random } from '../structures/random.ts';
import type { TraceEvent, Tracer } from '../structures/tracer.ts';
import type { Scales } from './memory.ts';

export const defaultEncodingSettings = {
  'list-max-listpack-size': -2,
  'hash-max-listpack-entries': 512,
  'hash-max-listpack-value': 64,
  'set-max-intset-entries': 512,
  'set-max-listpack-entries': 128,
  'set-max-listpack-value': 64,
  'zset-max-listpack-entries': 128,
  'zset-max-listpack-value': 64,
  'hll-sparse-max-bytes': 3000,
  'stream-node-max-entries': 100,
  'stream-node-max-bytes': 4096,
  'stream-idmp-duration': 100,
  'stream-idmp-maxsize': 100,
  'array-slice-size': 4096,
  'array-sparse-kmax': 10,
  'array-sparse-kmin': 5,
};

/** What a value needs of its server. The settings are live: CONFIG SET applies from the next write. */
export interface ValueEnvironment {
  readonly config: Readonly<typeof defaultEncodingSettings>;
  readonly random: Random;
}

/** A value that is edited in place: every collection, and a string that has become a buffer. */
export abstract class StoredObject<Event extends TraceEvent = never> {
  abstract readonly type: TypeName;
  /** As OBJECT ENCODING gives it. */
  abstract get encoding(): string;
  /** Its elements, in O(1). */
  abstract get size(): number;
  /** The bytes that Redis would allocate for it, less the key, in O(1). */
  abstract get memory(): number;
  /** An exact copy as plain data, sharing nothing that can change. The class's static `restore` reverses it. */
  abstract snapshot(): unknown;

  /** What the server's running totals hold for it. */
  declare bookedMemory: number;
  declare bookedSize: number;

  declare protected tracer: Tracer<Event> | undefined;

  // V8 defines fields several times more slowly than it assigns them, once a class has this many subclasses.
  constructor() {
    this.bookedMemory = this.bookedSize = 0;
    this.tracer = undefined;
  }

  /** `memory`, part by part. */
  weigh(scales: Scales): number {
    return scales('value', this.memory);
  }

  /** Whether its key should now vanish. */
  get isSpent(): boolean {
    return this.size === 0 && !valueTypes[this.type].keptEmpty;
  }

  /** The heap that it takes beyond `memory` and its elements, in elements' worth and in O(1). A sketch keeps none, so its is negative. */
  get overhead(): number {
    return 0;
  }

  /** Its hash table, if Redis would give it one. */
  get tables(): DictTables | undefined {
    return undefined;
  }

  /** When its next element expires. Only hash fields do. */
  get nextDeadline(): number | undefined {
    return undefined;
  }

  /** Removes the elements that are due, and returns their names. */
  expireElements?(now: number): Bytes[];

  /** It has taken a key in a database's dict, or is about to lose it: for a value that is also found in another way. */
  enter?(dict: object, key: Bytes): void;
  leave?(): void;

  /** For a value that names other keys: itself without them, as COPY and DUMP give it. The two share their parts. */
  unlinked?(): StoredObject;
  /** And after RENAME, to tell those keys. */
  relink?(oldKey: Bytes, read: (key: Bytes) => unknown, write: (key: Bytes) => unknown): void;

  /** Gives up its spare room, which a copy in Redis does not have. */
  shrinkToFit?(): void;

  /** Overridden to pass the tracer on to a structure. */
  traceWith(tracer: Tracer | undefined): void {
    this.tracer = tracer;
  }
}

export type SnapshotOf<Stored extends StoredObject> = ReturnType<Stored['snapshot']>;

/** A value's class, as `db.read(key, List)` takes it. */
export type ClassOf<Stored extends StoredObject> = new (...args: never[]) => Stored;

/** The class of a collection that can start empty, as `db.ensure` takes it. */
export type Kind<Collection extends StoredObject> = new (environment: ValueEnvironment) => Collection;
