import type { Bytes } from '../../protocol/bytes.ts';
import type { SavedUsers } from '../../server/access.ts';
import type { Unit } from '../units.ts';

export type SaveCause = 'command' | 'rule' | 'shutdown' | 'flush';

export interface RdbFile {
  bytes: Bytes;
  at: number;
  /** Where it stands in a replication stream, so that a restarted replica can resume. */
  history?: { id: string; offset: number } | undefined;
}

/** As since Redis 7: a snapshot, and the writes made since. */
export interface AofFile {
  /** Rises with each rewrite, and is in the files' names. */
  sequence: number;
  base: Bytes;
  units: Unit[];
  /** Of the units. */
  bytes: number;
  selected: number;
  /** How many units are on the disk itself. The operating system holds the rest, in memory. */
  synced: number;
  /** When the oldest of the rest was written. */
  dirtySince: number;
  syncedAt: number;
  /** The replication offset then. */
  syncedOffset: number;
}

export interface Disk {
  /** redis.conf: the settings that a start begins with. */
  config: Record<string, string>;
  /** Its `user` lines, if any user had been set when it was rewritten. */
  users?: SavedUsers | undefined;
  rdb: RdbFile | undefined;
  aof: AofFile | undefined;
  /** The running process appends to the AOF. */
  isLogging: boolean;
  /** The server started with the AOF on, and no snapshot has been saved since. */
  isAheadOfRdb?: boolean;
  /** Background work starts between commands, never in the middle of a transaction. */
  scheduled: { rewrite?: boolean; save?: SaveCause };
}

export const emptyDisk = (): Disk => ({ config: {}, rdb: undefined, aof: undefined, isLogging: false, scheduled: {} });
