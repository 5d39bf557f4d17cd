import type { ConnectionView } from '../../engine/inspect/connections.ts';
import type { LatestSubject } from '../../engine/inspect/subject.ts';
import type { Bytes } from '../../engine/protocol/bytes.ts';
import type { Clock } from '../../engine/workspace/clock.ts';
import type { SavedEntry } from '../../engine/workspace/recorder.ts';
import type { Input } from '../../engine/workspace/workspace.ts';

/** A view that the page shows: a file in `engine/inspect/views`, and what to ask it. */
export interface Watch {
  workspace: string;
  name: string;
  params: unknown;
}

export type Watches = Record<string, Watch>;

/** By view: the params that its picture opened with last time. */
export type Openings = Record<string, object>;

export type ViewResult = { value: unknown } | { failure: string };

export interface Batch {
  workspace: string;
  /** Where the workspace starts again from, before these inputs. */
  restart?: FreshStart | undefined;
  inputs: readonly Input[];
  wallTime: number;
  /** For inputs that a program has run on its copy of the workspace: when each did. */
  times?: readonly number[] | undefined;
  /** The page keeps the clock, since undo and closed lessons set it back. */
  clock: Clock;
  /** The programs whose sockets are open. Any other's connection, as one that undo brought back, is closed first. */
  programs?: string[];
  /** See `Submission`. */
  relayed?: 'waiting' | 'answered' | undefined;
  traced: boolean;
  /** Whether to print the replies. Bulk loads do not. */
  printed: boolean;
}

/** Unless they hold a file, the inputs travel and are kept as JSON: one string costs far less than many objects. */
export type SentBatch = Omit<Batch, 'inputs'> & { inputs: string | readonly Input[] };

/** What one input printed on one connection. */
export interface Printed {
  /** Its place in the batch. */
  input: number;
  connection: string;
  /** Set on the echo of a command, and absent on what arrived later. */
  prompt?: string;
  /** As redis-cli prints it, or undefined if the connection blocked. One string crosses threads faster than many. */
  text: string | undefined;
  isError: boolean;
}

export interface WorkspaceStatus {
  connections: ConnectionView[];
  clock: Clock;
  /** When something is next due, on that clock. */
  nextTimer: number;
  latest: LatestSubject | undefined;
}

/** The one message that answers a batch. */
export interface Update {
  printed: Printed[];
  /** By program: its replies, as RESP. */
  wires?: Map<string, string> | undefined;
  /** How many of a relayed batch's inputs ran, if not all. */
  stoppedAt?: number | undefined;
  status: WorkspaceStatus;
  views: Record<string, ViewResult>;
  /** By a watch's JSON: what a picture that this batch brings on screen is about to ask. */
  foreseen: Record<string, ViewResult>;
  /** What to store before the replies are shown. If effects cannot tell what happened, it is the whole workspace. */
  change: StoredEntry | undefined;
  keys: KeysSummary;
  /** Redis's size of the main server's data. */
  dataBytes: number;
  busyMs: number;
}

/** Enough to tell one stored copy from another. */
export interface KeysSummary {
  count: number;
  /** The first few, cut short. */
  names: Bytes[];
}

export type StoredEntry = Omit<SavedEntry, 'rdb'> & { rdb?: Blob };

/** Of a backup, in chars, its RDBs aside. The rest is parsed as one string. */
export const MOST_BACKUP_JSON = 400 * 2 ** 20;

/** An empty workspace. Without a wall time, its clock is paused at the engine's fixed time. */
export interface FreshStart {
  seed: number;
  wallTime: number | undefined;
}

/** A state that the worker can always get back to. */
export type Origin = FreshStart | { stored: StoredEntry[] } | { snapshot: Blob };
