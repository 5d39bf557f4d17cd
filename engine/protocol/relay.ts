import type { Bytes } from './bytes.ts';

// What `keyspace serve --resp` and the open tab say to each other, as CBOR over a WebSocket.

/** What one TCP client has sent since the last turn. */
export interface Arrival {
  client: number;
  opens: boolean;
  commands: Bytes[][];
  /** It will send nothing more. */
  ends: boolean;
}

/** From the tab: after each turn, and whenever a message or a late reply is due. */
export interface Report {
  /** By client, as RESP. */
  replies: [client: number, wire: string][];
  hungUp: number[];
  /** Their commands are held back until they are woken. */
  blocked: number[];
  /** By client: how many of its last commands did not run, since the turn's replies were large enough already. */
  unrun: [client: number, count: number][];
  /** The tab is ready for more arrivals. */
  endsTurn: boolean;
}

/** For one command, one turn's replies, and replies left unread. The tab's largest value is half of it. */
export const LARGEST_RELAYED_BYTES = 128 * 2 ** 20;

/** A turn stops once its replies pass this, and a client's commands wait while it has this much left to read. */
export const REPLY_WINDOW_BYTES = 4 * 2 ** 20;

/** The WebSocket close code for a tab whose place another has taken. */
export const REPLACED = 4000;

/** Terminals are A to Z. The connections of the student's own programs are P1, P2 and so on. */
export const isProgram = (connection: string): boolean => connection.length > 1 && connection[0] === 'P';
