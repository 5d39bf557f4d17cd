import type { Bytes } from '../../protocol/bytes.ts';
import type { Look, TypeName } from '../../protocol/value-types.ts';

/** What coaching knows of one of a command's keys, just after the command. */
export interface KeyFacts {
  key: Bytes;
  /** Undefined if there is no such key. Its size is in bytes for a string, and in elements for the rest. */
  now: { type: TypeName; look: Look; size: number } | undefined;
  /** Undefined if there was none. */
  typeBefore: TypeName | undefined;
  /** How long it had to live, if the command took its TTL away. */
  lostTtlMs?: number | undefined;
  /** These two are sought only for a key that did not exist. A lookalike differs in case, width or punctuation. */
  lookalike?: Bytes | undefined;
  otherDb?: number | undefined;
}

export interface AccessFacts {
  /** No user who can log in may change the rules. */
  isLockedForGood: boolean;
  /** `rule` is the one that forbade the command, or one that would allow the key or the channel. */
  refused: { reason: 'command' | 'key' | 'channel' | 'pattern'; user: string; name: string; rule: string } | undefined;
  /** After a login: the user, and what is to blame if it failed. */
  askedFor: string | undefined;
  obstacle: 'unknown' | 'off' | 'noPassword' | 'password' | undefined;
}

/** What coaching knows of the data. `engine/inspect/views/coaching.ts` gathers it. */
export interface Facts {
  db: number;
  keys: KeyFacts[];
  /** The last key that the command looked up, which is where one that failed has stopped. */
  lastKey?: KeyFacts | undefined;
  /** Set if the command changed any data, or did too much to tell. With `made`, all that it did was to make these keys. */
  change?: { made: Bytes[] | undefined; isDoubtful?: boolean } | undefined;
  /** Inside MULTI: how many commands wait, whether the last two are the same, and whether EXEC is bound to refuse them. */
  queued?: { commands: number; isRepeat: boolean; refused: boolean } | undefined;
  /** After EXEC: whether any of its commands failed, and whether any that did not changed data. */
  executed?: { anyFailed: boolean; othersWrote: boolean } | undefined;
  /** The first command that changed a key since the connection watched it. */
  touched?: { key: Bytes; by: string; argv: Bytes[] } | undefined;
  access?: AccessFacts;
  subscribedTo?: ('channel' | 'pattern' | 'shard')[];
}
