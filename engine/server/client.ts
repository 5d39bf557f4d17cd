import { type Bytes, noBytes } from '../protocol/bytes.ts';
import type { Protocol, Reply } from '../protocol/reply.ts';
import type { TypeName } from '../protocol/value-types.ts';

export type ChannelKind = 'channel' | 'pattern' | 'shard';

export interface Transaction {
  queue: (readonly Bytes[])[];
  /** A command was refused while queueing, so EXEC will abort. */
  refused: boolean;
}

export interface WatchedKey {
  db: number;
  key: Bytes;
  touched: boolean;
}

export interface Blocked {
  keys: Bytes[];
  /** The command runs again when one of the keys holds this type. */
  type: TypeName;
  /** Also when a key is deleted or holds another type, as XREADGROUP does. */
  wakeOnLoss: boolean;
  argv: readonly Bytes[];
  deadline: number | undefined;
  timeoutReply: Reply;
  /** When to run it again even if nothing changes, as XREADGROUP's CLAIM needs. */
  retryAt?: number;
  /** How long after a `retryLater` it runs again. */
  retryDelay?: number;
  /** What the command has cost so far, for the statistics. */
  busyMs: number;
}

/** A client's settings for CLIENT TRACKING. */
export interface Tracking {
  mode: 'default' | 'optin' | 'optout' | 'bcast';
  /** The id of the client that is told instead, or 0. */
  redirect: number;
  redirectBroken: boolean;
  noLoop: boolean;
  prefixes: Bytes[];
  /** CLIENT CACHING has reversed the mode's rule for the next command or transaction. */
  caching: boolean;
}

/** One connection's state, as plain data. */
export interface Client {
  readonly id: number;
  name: Bytes;
  db: number;
  protocol: Protocol;
  /** If set, all that it may run, in lower case: commands, `config|get`, groups such as `@list`, and `@read`. */
  allowed: readonly string[] | undefined;
  transaction: Transaction | undefined;
  watched: WatchedKey[];
  blocked: Blocked | undefined;
  /** Its next command waits for a pause to end. */
  postponed: boolean;
  /** Commands that arrived while it was blocked or postponed. */
  backlog: (readonly Bytes[])[];
  /** Replies and messages that did not come straight back from `execute`, until its host takes them. */
  outbox: Reply[];
  subscriptions: Record<ChannelKind, Set<Bytes>>;
  subscriptionCount: number;
  /** The server has hung up. Its host sends what is left in the outbox, then closes. */
  closed: boolean;
  readonly connectedAt: number;
  lastActiveAt: number;
  lastCommand: string | undefined;
  commandCount: number;
  /** The two ends of its socket. A host that has real ones sets them. */
  address: string;
  localAddress: string;
  library: { name: Bytes; version: Bytes };
  authenticated: boolean;
  /** Whose rules it is held to. Keyspace's own clients, such as a lesson's checks, have none. */
  user: string | undefined;
  /** As CLIENT REPLY sets it. */
  replies: 'on' | 'off' | 'skipNext' | 'skip';
  noEvict: boolean;
  noTouch: boolean;
  tracking: Tracking | undefined;
  /** It is the stand-in through which a script sends commands, and has its caller's id. */
  isScript: boolean;
  /** The flags that its script declared, if it did. */
  scriptFlags: readonly string[] | undefined;
  /** In a cluster: ASKING came just before, READONLY is on, and the slot of the running command's keys. */
  asking: boolean;
  readsReplica: boolean;
  slot: number | undefined;
}

const FIRST_CLIENT_PORT = 50_000;

export const newClient = (id: number, now: number, authenticated: boolean): Client => ({
  id,
  name: noBytes,
  db: 0,
  protocol: 2,
  allowed: undefined,
  transaction: undefined,
  watched: [],
  blocked: undefined,
  postponed: false,
  backlog: [],
  outbox: [],
  subscriptions: { channel: new Set(), pattern: new Set(), shard: new Set() },
  subscriptionCount: 0,
  closed: false,
  connectedAt: now,
  lastActiveAt: now,
  lastCommand: undefined,
  commandCount: 0,
  address: `127.0.0.1:${FIRST_CLIENT_PORT + (id % 15_000)}`,
  localAddress: '127.0.0.1:6379',
  library: { name: noBytes, version: noBytes },
  authenticated,
  user: undefined,
  replies: 'on',
  noEvict: false,
  noTouch: false,
  tracking: undefined,
  isScript: false,
  scriptFlags: undefined,
  asking: false,
  readsReplica: false,
  slot: undefined,
});
