import { fail } from '../../protocol/errors.ts';
import { ok, status } from '../../protocol/reply.ts';
import { command, noReply } from '../../server/command.ts';
import {
  needsLab,
  NO_FAILOVER,
  NO_REPLICAS_TO_FAIL_OVER,
  noteSaved,
  readFailover,
  readPrimary,
  readShutdown,
} from './standalone.ts';

const open = ['loading', 'stale'] as const;
const admin = ['admin', 'noscript', ...open] as const;

export const monitor = command({
  syntax: 'MONITOR',
  flags: admin,
  run({ server, client }) {
    if (server.depth > 1) fail("ERR MONITOR isn't allowed for DENY BLOCKING client");
    if (server.state.monitors.has(client.id)) return noReply;
    server.state.monitors.add(client.id);
    return ok;
  },
});

// The rest answer as a server with no disk and no peers does. The lab puts its own handlers in front.

const saving = ['admin', 'noscript', 'no_async_loading'] as const;

export const save = command({
  syntax: 'SAVE',
  flags: [...saving, 'no_multi'],
  run({ server }) {
    noteSaved(server);
    return ok;
  },
});

export const bgsave = command({
  syntax: 'BGSAVE [SCHEDULE]',
  flags: saving,
  run({ server }, args) {
    args.accept('SCHEDULE');
    args.end();
    noteSaved(server);
    return status(`Background saving ${server.depth > 1 ? 'scheduled' : 'started'}`);
  },
});

export const bgrewriteaof = command({
  syntax: 'BGREWRITEAOF',
  flags: saving,
  run: ({ server }) => status(`Background append only file rewriting ${server.depth > 1 ? 'scheduled' : 'started'}`),
});

export const lastsave = command({
  syntax: 'LASTSAVE',
  flags: [...open, 'fast'],
  categories: ['admin', 'dangerous'],
  tips: ['nondeterministic_output'],
  run: ({ server }) => Math.floor(server.state.lastSave.at / 1000),
});

export const role = command({
  syntax: 'ROLE',
  flags: ['noscript', ...open, 'fast'],
  categories: ['admin', 'dangerous'],
  run: () => ['master', 0, []],
});

export const replicaof = command({
  syntax: 'REPLICAOF <NO ONE|host port:integer>',
  flags: ['admin', 'noscript', 'stale', 'no_async_loading'],
  run: (_, args) => (readPrimary(args) ? needsLab('REPLICAOF') : ok),
});
export const slaveof = command({ ...replicaof, syntax: 'SLAVEOF <NO ONE|host port:integer>', replacedBy: 'REPLICAOF' });

export const failover = command({
  syntax: 'FAILOVER [TO host port:integer [FORCE]] [ABORT] [TIMEOUT milliseconds:integer]',
  flags: ['admin', 'noscript', 'stale'],
  run: (_, args) => fail(readFailover(args) === 'abort' ? NO_FAILOVER : NO_REPLICAS_TO_FAIL_OVER),
});

export const shutdown = command({
  syntax: 'SHUTDOWN [NOSAVE|SAVE] [NOW] [FORCE] [ABORT]',
  flags: [...admin, 'no_multi', 'allow_busy'],
  run(_, args) {
    readShutdown(args);
    return needsLab('SHUTDOWN');
  },
});
