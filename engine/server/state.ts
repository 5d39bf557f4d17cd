import type { Bytes } from '../protocol/bytes.ts';
import { defaultEncodingSettings } from '../values/stored-object.ts';
import type { Denied, User } from './access.ts';
import type { ChannelKind, Client } from './client.ts';
import type { ClientIndex } from './client-index.ts';
import type { Candidate } from './eviction.ts';
import type { HotKeys } from './hot-keys.ts';
import type { Spikes } from './latency.ts';
import type { Pause } from './pause.ts';
import { newStats, type SlowCommand } from './statistics.ts';
import { newTrackingTable } from './tracking.ts';

/** The settings that the engine acts on, by their Redis names. CONFIG SET keeps each to the type of its default. */
export const defaultConfig = {
  ...defaultEncodingSettings,
  'notify-keyspace-events': '',
  'proto-max-bulk-len': 512 * 1024 * 1024,
  requirepass: '',
  activerehashing: 'yes',
  maxmemory: 0,
  'maxmemory-policy': 'noeviction',
  'maxmemory-samples': 5,
  'lfu-log-factor': 10,
  'lfu-decay-time': 1,
  'min-replicas-to-write': 0,
  'min-replicas-max-lag': 10,
  'busy-reply-threshold': 5000,
  'latency-monitor-threshold': 0,
  'latency-tracking': 'yes',
  'slowlog-log-slower-than': 10_000,
  'slowlog-max-len': 128,
  'slowlog-entry-max-argc': 32,
  'slowlog-entry-max-string-len': 128,
  'tracking-table-max-keys': 1_000_000,
};

export type Config = typeof defaultConfig;

/** All of a server but its keys, as plain data: whatever is added here is in every snapshot. */
export const newServerState = (now: number, runId: string) => ({
  now,
  startedAt: now,
  runId,
  config: { ...defaultConfig },
  /** The text of every setting that CONFIG SET has changed, whether or not `config` has it. */
  settings: new Map<string, Bytes>(),
  stats: newStats(),
  /** Newest first. */
  slowlog: [] as SlowCommand[],
  nextSlowId: 0,
  /** Undefined until ACL SETUSER has run: there is only the default user, whose password is `requirepass`. */
  users: undefined as Map<string, User> | undefined,
  /** ACL LOG, newest first, and INFO's counts. */
  denials: { log: [] as Denied[], nextId: 0, counts: { auth: 0, command: 0, key: 0, channel: 0 } },
  /** The latency monitor's, by event. */
  spikes: new Map<string, Spikes>(),
  hotKeys: undefined as HotKeys | undefined,
  /** The most `used_memory` that the timer or a report has seen. */
  peakMemory: 0,
  /** Changes ever made to the data. */
  changes: 0,
  lastSave: { at: now, changes: 0 },
  vectorSetsMade: 0,
  nextClientId: 1,
  clients: new Map<number, Client>(),
  subscribers: { channel: new Map(), pattern: new Map(), shard: new Map() } as Record<ChannelKind, ClientIndex>,
  monitors: new Set<number>(),
  tracking: newTrackingTable(),
  pause: undefined as Pause | undefined,
  /** Off, keys expire only when they are looked up. */
  activeExpiry: true,
  /** It leaves expiry and eviction to its primary. */
  isReplica: false,
  /** The best candidates seen so far, the best first. */
  evictionPool: [] as Candidate[],
  nextEvictionDb: 0,
  /** Sources by SHA-1. */
  scripts: new Map<string, Bytes>(),
  /** The scripts that EVAL cached by itself, least recently used first. Only these are ever dropped. */
  passingScripts: new Set<string>(),
  /** Function libraries' sources by name. Only Lua's sandbox edits the map; it learns of others' changes by a new one. */
  libraries: new Map<Bytes, Bytes>(),
  /** The state of Lua's `math.random`. */
  scriptSeed: 0x1234abcd330en,
});

export type ServerState = ReturnType<typeof newServerState>;
