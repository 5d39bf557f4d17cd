import { type Bytes, lowerAscii, untilNul } from '../../../protocol/bytes.ts';
import { errors, fail } from '../../../protocol/errors.ts';
import { ok, verbatim } from '../../../protocol/reply.ts';
import { DEFAULT_USER } from '../../../server/access.ts';
import type { Args } from '../../../server/args.ts';
import type { Client } from '../../../server/client.ts';
import { type Context, subcommand } from '../../../server/command.ts';
import { endPause, pauseClients } from '../../../server/pause.ts';
import { countedError, statsOf } from '../../../server/statistics.ts';
import { millisecondTimeoutOf } from '../../../server/timeouts.ts';
import { flags, forAdmin } from './declare.ts';
import { describe, secondsSince } from './describe.ts';

type Filter = (client: Client) => boolean;

function ofType(name: Bytes): Filter {
  const type = lowerAscii(name);
  if (!['normal', 'pubsub', 'master', 'replica', 'slave'].includes(type))
    fail(`ERR Unknown client type '${untilNul(name)}'`);
  return (client) => type === (client.subscriptionCount > 0 ? 'pubsub' : 'normal');
}

const tips = ['nondeterministic_output'] as const;

export const info = subcommand({
  syntax: 'CLIENT INFO',
  flags,
  tips,
  run: ({ server, client }) => verbatim(`${describe(server, client)}\n`),
});

export const list = subcommand({
  syntax: 'CLIENT LIST [TYPE <NORMAL|MASTER|REPLICA|PUBSUB>] [ID client-id:integer...]',
  flags: ['admin', ...flags],
  tips,
  run({ server }, args) {
    let clients = [...server.state.clients.values()];
    if (args.left === 2 && args.accept('TYPE')) {
      clients = clients.filter(ofType(args.bytes()));
    } else if (args.left > 1 && args.accept('ID')) {
      clients = [];
      while (args.left > 0) {
        const client = server.state.clients.get(args.integer('ERR Invalid client ID'));
        if (client) clients.push(client);
      }
    }
    args.end();
    return verbatim(clients.map((client) => `${describe(server, client)}\n`).join(''));
  },
});

function readKillFilter({ server, client: caller }: Context, option: string, args: Args): Filter {
  if (option === 'ID') {
    const id = args.atLeast(1, 'ERR client-id should be greater than 0');
    return (client) => client.id === id;
  }
  if (option === 'MAXAGE') {
    const age = args.integer('ERR maxage is not an integer or out of range');
    if (age <= 0) fail('ERR maxage should be greater than 0');
    return (client) => secondsSince(server, client.connectedAt) >= age;
  }
  if (option === 'SKIPME') return args.oneOf('YES', 'NO') === 'YES' ? (client) => client !== caller : () => true;
  const value = args.bytes();
  if (option === 'TYPE') return ofType(value);
  if (option === 'USER') {
    if (value !== DEFAULT_USER && !server.state.users?.has(value)) fail(`ERR No such user '${untilNul(value)}'`);
    return (client) => client.user === value;
  }
  return (client) => value === (option === 'ADDR' ? client.address : client.localAddress);
}

const KILL_FILTER =
  'ID client-id:integer|TYPE <NORMAL|MASTER|SLAVE|REPLICA|PUBSUB>|USER username|ADDR address|LADDR address|SKIPME <YES|NO>|MAXAGE maxage:integer';

export const kill = forAdmin(`CLIENT KILL <address|<${KILL_FILTER}>...>`, (context, args) => {
  const { server } = context;
  const isOldForm = args.left === 1;
  const filters = new Map<string, Filter>();
  if (!isOldForm) filters.set('SKIPME', (client) => client !== context.client);
  while (args.left > 0) {
    const option = isOldForm ? 'ADDR' : args.oneOf('ID', 'MAXAGE', 'SKIPME', 'TYPE', 'USER', 'ADDR', 'LADDR');
    filters.set(option, readKillFilter(context, option, args));
  }
  const doomed = [...server.state.clients.values()].filter((client) => [...filters.values()].every((is) => is(client)));
  for (const client of doomed) server.disconnect(client);
  return !isOldForm ? doomed.length : doomed.length > 0 ? ok : fail('ERR No such client');
});

export const unblock = forAdmin('CLIENT UNBLOCK client-id:integer [TIMEOUT|ERROR]', ({ server }, args) => {
  if (args.left > 2) fail(errors.subcommandSyntax(args.argv));
  const reason = lowerAscii(args.argv[3] ?? 'timeout');
  if (reason !== 'timeout' && reason !== 'error') fail('ERR CLIENT UNBLOCK reason should be TIMEOUT or ERROR');
  const client = server.state.clients.get(args.integer());
  if (!client?.blocked) return 0;
  let reply = client.blocked.timeoutReply;
  if (reason === 'error') {
    statsOf(server, server.commands.find(client.blocked.argv)!).failed++;
    reply = countedError(server, 'UNBLOCKED client unblocked via CLIENT UNBLOCK');
  }
  server.blocking.giveUp(client, reply);
  return 1;
});

export const pause = forAdmin('CLIENT PAUSE timeout:integer [WRITE|ALL]', ({ server }, args) => {
  if (args.left > 2) fail(errors.subcommandSyntax(args.argv));
  const mode = lowerAscii(args.argv[3] ?? 'all');
  if (mode !== 'all' && mode !== 'write') fail('ERR CLIENT PAUSE mode must be WRITE or ALL');
  pauseClients(server, millisecondTimeoutOf(server, args.bytes()), mode === 'all');
  return ok;
});

export const unpause = forAdmin('CLIENT UNPAUSE', ({ server }) => {
  endPause(server);
  return ok;
});
