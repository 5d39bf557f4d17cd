import { DEFAULT_USER, denialCode, type Guard, mayDoAnything, type Selector } from '../../server/access.ts';
import type { Client } from '../../server/client.ts';
import type { Server } from '../../server/server.ts';
import { logDenial } from './log.ts';
import { checkNote } from './notes.ts';
import { requestOf } from './request.ts';
import { digestOf, passwordsFor, storeUsers } from './users.ts';
import { adminRequest, type Denial, denialBy, denialFor, explain, grantingRule, stepsFor } from './verdict.ts';

const CHANGED_SINCE_QUEUED =
  'NOPERM ACLs rules changed between the moment the transaction was accumulated and the EXEC call. This command is no longer allowed for the following reason: no permission to ';

const lostRight = (reason: Denial['reason']) =>
  reason === 'command' ? 'execute the command or subcommand' : 'access one of the channels used as arguments';

/** PSYNC and REPLCONF are not in the table, since the lab's servers do not talk in commands. */
const replicaRequests = ['psync', 'replconf'].map(adminRequest);

const userOf = ({ state }: Server, { user }: Client) => (user === undefined ? undefined : state.users!.get(user)!);

const readsEveryKey = ({ keys }: Selector) =>
  keys === 'all' || keys.some(({ pattern, read }) => read && pattern === '*');

export const guard: Guard = {
  refuse(server, client, command, argv) {
    const user = userOf(server, client);
    if (!user || (mayDoAnything(user) && !server.trace)) return undefined;
    const username = client.user!;
    const isQueued = server.depth > 0 && !client.isScript;
    const request = requestOf(command, argv);
    // At EXEC, Redis 8.8.0 checks a queued command and its channels again, but not its keys.
    if (isQueued && request.needs[0]?.kind === 'key') request.needs = [];
    const { workSteps } = server.budget.limits;
    if (stepsFor(user, request) > workSteps) return `ERR Keyspace limits one command to ${workSteps} steps of work`;
    const denial = denialFor(user, request);
    server.trace?.noteAhead(argv, checkNote(username, user, request, denial));
    if (!denial) return undefined;
    const { reason, need } = denial;
    logDenial(server, client, { reason, object: need?.name ?? request.command, username }, isQueued);
    if (isQueued) return CHANGED_SINCE_QUEUED + lostRight(reason);
    return `${denialCode(client.isScript)} ${explain(username, request, denial)}`;
  },

  allows(server, client, argv, readsAnyKey) {
    const user = userOf(server, client);
    if (!user) return true;
    const request = requestOf(server.commands.find(argv)!, argv);
    server.budget.checkWork(stepsFor(user, request));
    return user.selectors.some((each) => !denialBy(each, request) && (!readsAnyKey || readsEveryKey(each)));
  },

  allowsKey(server, client, name, use) {
    const need = { kind: 'key', name, read: use === 'read', write: use === 'write' } as const;
    return userOf(server, client)?.selectors.some((selector) => grantingRule(selector, need) >= 0) ?? true;
  },

  accepts({ state }, username, password) {
    const user = state.users!.get(username);
    return user?.isOn === true && (user.passwords === 'any' || user.passwords.includes(digestOf(password)));
  },

  letsReplicate: ({ state }, username) =>
    replicaRequests.every((request) => !denialFor(state.users!.get(username)!, request)),

  applyRequirepass({ state, config }) {
    const users = state.users!;
    users.set(DEFAULT_USER, { ...users.get(DEFAULT_USER)!, passwords: passwordsFor(config.requirepass) });
  },

  restore: storeUsers,
};
