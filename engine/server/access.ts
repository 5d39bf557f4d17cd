import type { Bytes } from '../protocol/bytes.ts';
import type { Client } from './client.ts';
import type { Command } from './command.ts';
import type { Server } from './server.ts';

// The data of access control, and what the server asks of its code. That code is in `commands/acl`.

export interface KeyPattern {
  readonly pattern: Bytes;
  readonly read: boolean;
  readonly write: boolean;
}

/** One set of rules, which must allow the whole of a command by itself. */
export interface Selector {
  /** `+@all` or `-@all`, and then the rules in order, in lower case. The last that applies decides. */
  commands: string[];
  keys: KeyPattern[] | 'all';
  channels: Bytes[] | 'all';
}

/** Once stored, a user is replaced and never edited. Saved work holds it as it is, in JSON. */
export interface User {
  isOn: boolean;
  sanitizes: boolean;
  /** SHA-256 digests in hexadecimal. */
  passwords: string[] | 'any';
  /** The user's own rules, then those that were given in brackets. */
  selectors: [Selector, ...Selector[]];
}

export type Reason = 'auth' | 'command' | 'key' | 'channel';

/** An entry of ACL LOG. */
export interface Denied {
  id: number;
  count: number;
  reason: Reason;
  context: 'toplevel' | 'multi' | 'lua';
  object: string;
  username: string;
  clientInfo: string;
  firstAt: number;
  lastAt: number;
}

/** A key or a channel that a line names. */
export interface Need {
  readonly kind: 'key' | 'channel' | 'pattern';
  readonly name: Bytes;
  readonly position: number;
  readonly read: boolean;
  readonly write: boolean;
}

/** What the rules are asked about a line. */
export interface Request {
  /** As errors name it. */
  readonly command: string;
  /** Each way in which a rule can name it, such as `config|get`, `config` and `@admin`. */
  readonly names: readonly string[];
  /** A rule such as `+select|0` names it too, unless the command is a subcommand. */
  readonly firstWord: Bytes | undefined;
  /** AUTH and the like, which no rule can forbid. */
  readonly isFree: boolean;
  needs: readonly Need[];
}

/** How a line fared, for the trace. A `rule` is a place in its selector's list, or -1 if none served. */
export interface Check {
  op: 'checked';
  username: string;
  command: string;
  isAllowed: boolean;
  /** The selector that allowed it, or else the one that got furthest. */
  decisive: number;
  selectors: {
    place: number;
    /** `overruled` is an earlier rule that says the opposite. */
    command: { allows: boolean; rule?: number; overruled?: number };
    /** Some of those that were tried. Only the last can have failed. */
    needs: (Need & { rule: number })[];
  }[];
}

/** What ACL SETUSER did, for the trace. */
export interface RuleChange {
  op: 'user.set';
  username: string;
  isNew: boolean;
  added: string[];
  removed: string[];
}

export interface Guard {
  /** The error for a line that the client's user may not run, which is then logged. */
  refuse(server: Server, client: Client, command: Command, argv: readonly Bytes[]): string | undefined;
  /** Logs nothing. `readsAnyKey` is for a line that reads keys which it does not name. */
  allows(server: Server, client: Client, argv: readonly Bytes[], readsAnyKey?: boolean): boolean;
  /** For a command that checks a key by itself. Any selector will do. */
  allowsKey(server: Server, client: Client, key: Bytes, use: 'read' | 'write'): boolean;
  accepts(server: Server, username: string, password: string): boolean;
  /** Whether the user may run the commands that a replica sends. */
  letsReplicate(server: Server, username: string): boolean;
  /** The default user follows `requirepass`. */
  applyRequirepass(server: Server): void;
  /** Takes users from saved work, and throws if they have another shape. */
  restore(server: Server, saved: SavedUsers): void;
}

export interface AclFile {
  readonly path: Bytes;
  read(): Bytes | { failure: string };
  /** Whether it was written. */
  write(text: Bytes): boolean;
}

export type SavedUsers = [name: string, user: User][];

export const DEFAULT_USER = 'default';

/** The command whose code brings the guard. */
export const SETUSER = ['ACL', 'SETUSER'] as Bytes[];

export const openUser = (): User => ({
  isOn: true,
  sanitizes: true,
  passwords: 'any',
  selectors: [{ commands: ['+@all'], keys: 'all', channels: 'all' }],
});

export const mayDoAnything = ({ selectors: [{ commands, keys, channels }] }: User): boolean =>
  keys === 'all' && channels === 'all' && commands.length === 1 && commands[0] === '+@all';

/** `@unlock`: the default user is again as on a new server. The data and the other users stay. */
export function unlock({ state, config }: Server): void {
  config.requirepass = '';
  state.settings.delete('requirepass');
  state.users?.set(DEFAULT_USER, openUser());
}

/** Whether a new connection is the default user without logging in. */
export function isOpen({ state, config }: Server): boolean {
  const user = state.users?.get(DEFAULT_USER);
  return user ? user.isOn && user.passwords === 'any' : config.requirepass === '';
}

export const denialCode = (isScript: boolean): string => (isScript ? 'ERR ACL failure in script:' : 'NOPERM');

export const mayNotRun = (username: string, command: string): string =>
  `User ${username} has no permissions to run the '${command}' command`;
