import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import { compareBytes, toBuffer } from '../../protocol/bytes.ts';
import { fail } from '../../protocol/errors.ts';
import { DEFAULT_USER, openUser, type SavedUsers, type User } from '../../server/access.ts';
import type { Client } from '../../server/client.ts';
import { weightOf } from '../../server/holdings.ts';
import { megabytes } from '../../server/limits.ts';
import type { Server } from '../../server/server.ts';
import { digestsOf, rulesOf } from './describe.ts';

/** The users go into every snapshot and every save, and a command may be held against all of one's rules. */
const MOST_BYTES = 2 ** 20;

export const digestOf = (password: string): string => bytesToHex(sha256(toBuffer(password)));

export const passwordsFor = (requirepass: string): User['passwords'] =>
  requirepass === '' ? 'any' : [digestOf(requirepass)];

/** A server has no table of users until one is set, and checks nothing. */
export const usersOf = ({ state, config }: Server): Map<string, User> =>
  state.users ?? new Map([[DEFAULT_USER, { ...openUser(), passwords: passwordsFor(config.requirepass) }]]);

export const sortedUsers = (server: Server): SavedUsers => [...usersOf(server)].sort(([a], [b]) => compareBytes(a, b));

const weights = new WeakMap<User, number>();

function weigh(name: string, user: User): number {
  if (!weights.has(user)) weights.set(user, weightOf([name, ...user.selectors.flatMap(rulesOf), ...digestsOf(user)]));
  return weights.get(user)!;
}

export function checkRoom(bytes: number): void {
  if (bytes > MOST_BYTES) fail(`OOM Keyspace holds at most ${megabytes(MOST_BYTES)} of users and their rules`);
}

export const storeUsers = (server: Server, changed: SavedUsers): void =>
  replaceUsers(server, new Map([...usersOf(server), ...changed]));

export function replaceUsers(server: Server, users: Map<string, User>): void {
  let bytes = 0;
  for (const [name, user] of users) bytes += weigh(name, user);
  checkRoom(bytes);
  server.state.users = users;
}

/** What is left of a transaction that closes its own connection runs as the default user, as in Redis. */
export function hangUpOn(server: Server, isDoomed: (client: Client) => boolean): void {
  for (const client of [...server.state.clients.values()].filter(isDoomed)) {
    Object.assign(client, { user: DEFAULT_USER, authenticated: false });
    server.disconnect(client);
  }
}
