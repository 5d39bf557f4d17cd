import type { Bytes } from '../../protocol/bytes.ts';
import type { Message } from '../network.ts';
import type { Unit } from '../units.ts';

/** A replica's side of its link. */
export interface Upstream {
  host: string;
  port: number;
  /** As ROLE names them. */
  status: 'connect' | 'handshake' | 'connected';
  /** When the status last changed. */
  since: number;
  wasConnected: boolean;
  /** Names one TCP connection, so that what an earlier one sent is ignored. */
  session: number;
  /** The run id of the process at its other end. */
  runId: string;
  /** What it last acknowledged. */
  told: string;
}

/** A primary's side of a link to one replica. */
export interface Follower {
  port: number;
  session: number;
  since: number;
  /** It has loaded the snapshot, if it needed one. */
  isOnline: boolean;
  offset: number;
  /** How far its append-only file is on disk, or -1 if it keeps none. */
  fsyncedOffset: number;
}

/** The latest part of the stream, from which a replica that was away can catch up. */
export interface Backlog {
  units: Unit[];
  bytes: number;
}

/** A FAILOVER that is under way. It waits for a replica until this server has an upstream. */
export interface Handover {
  /** The replica, if one was named. */
  port: number | undefined;
  until: number;
  isForced: boolean;
  /** When a pause from before it would have ended. */
  pausedUntil: number;
  /** The process that has been asked to take over. */
  askedRunId: string | undefined;
}

export interface Replication {
  /** Names a history of writes. With the offset, it names one exact state of the data. */
  id: string;
  /** Bytes of that history so far. */
  offset: number;
  /** The history that this one branched from, and the first byte that they do not share. */
  former: { id: string; until: number } | undefined;
  /** There is none until the first replica comes. */
  backlog: Backlog | undefined;
  selected: number;
  upstream: Upstream | undefined;
  followers: Follower[];
  handover?: Handover | undefined;
  /** When the last of them left. */
  aloneSince: number | undefined;
  /** By client id: the offset after its last write, which is what WAIT waits for. */
  written: Record<number, number>;
  syncs: { full: number; partial: number; refused: number };
}

export const newReplication = (id: string): Replication => ({
  id,
  offset: 0,
  former: undefined,
  backlog: undefined,
  selected: -1,
  upstream: undefined,
  followers: [],
  aloneSince: undefined,
  written: {},
  syncs: { full: 0, partial: 0, refused: 0 },
});

export type SyncMessage = Message & { session: number } & (
    | { type: 'psync'; id: string; offset: number }
    | { type: 'fullresync'; id: string; offset: number; rdb: Bytes }
    | { type: 'continue'; id: string; units: Unit[] }
    | { type: 'refused' }
    | { type: 'stream'; unit: Unit }
    | { type: 'ack'; offset: number; fsyncedOffset: number }
  );
