import { asBytes, type Bytes, detached, noBytes, untilNul, upperAscii } from '../../../protocol/bytes.ts';
import { errors, fail } from '../../../protocol/errors.ts';
import { ok, record, status } from '../../../protocol/reply.ts';
import { DEFAULT_USER, isOpen } from '../../../server/access.ts';
import { command, type Context } from '../../../server/command.ts';
import { moduleList } from '../../../server/modules.ts';
import { REDIS_VERSION } from '../../../server/version.ts';
import { logDenial } from '../../acl/log.ts';
import { acceptsLogin, defaultTakesAnyPassword } from '../../acl/login.ts';
import { checkedLabel } from './label.ts';

const flags = ['noscript', 'loading', 'stale', 'fast', 'no_auth', 'allow_busy'] as const;

function logIn({ server, client }: Context, [command]: readonly Bytes[], username: string, password: Bytes): void {
  if (!acceptsLogin(server, username, password)) {
    logDenial(server, client, { reason: 'auth', object: command!, username }, server.depth > 1);
    fail('WRONGPASS invalid username-password pair or user is disabled.');
  }
  client.user = detached(asBytes(username));
  client.authenticated = true;
}

export const auth = command({
  syntax: 'AUTH [username] password',
  flags,
  isSecret: (_, at) => at > 0,
  run(context, args) {
    if (args.left > 2) fail(errors.syntax);
    if (args.left === 1 && defaultTakesAnyPassword(context.server)) {
      fail(
        'ERR AUTH <password> called without any password configured for the default user. Are you sure your configuration is correct?',
      );
    }
    logIn(context, args.argv, args.left === 2 ? args.bytes() : DEFAULT_USER, args.bytes());
    return ok;
  },
});

export const hello = command({
  syntax: 'HELLO [protover:integer [AUTH username password] [SETNAME clientname]]',
  flags,
  isSecret: (argv, at) => [argv[at - 1], argv[at - 2]].some((word) => /^auth$/i.test(word ?? '')),
  run(context, args) {
    const { server, client } = context;
    const protocol =
      args.left > 0 ? args.integer('ERR Protocol version is not an integer or out of range') : client.protocol;
    if (protocol !== 2 && protocol !== 3) fail('NOPROTO unsupported protocol version');
    let login: [Bytes, Bytes] | undefined;
    let { name } = client;
    while (args.left > 0) {
      const option = args.bytes();
      if (upperAscii(option) === 'AUTH' && args.left >= 2) login = [args.bytes(), args.bytes()];
      else if (upperAscii(option) === 'SETNAME' && args.left >= 1) name = checkedLabel(args.bytes());
      else fail(`ERR Syntax error in HELLO option '${untilNul(option)}'`);
    }
    if (login) logIn(context, args.argv, ...login);
    if (!client.authenticated) {
      fail(
        'NOAUTH HELLO must be called with the client already authenticated, otherwise the HELLO <proto> AUTH <user> <pass> option can be used to authenticate the client and select the RESP protocol version at the same time',
      );
    }
    client.name = name;
    client.protocol = protocol;
    const peers = server.peers?.info?.();
    return record({
      server: 'redis',
      version: REDIS_VERSION,
      proto: protocol,
      id: client.id,
      mode: peers?.server?.redis_mode ?? 'standalone',
      role: peers?.replication?.role === 'slave' ? 'replica' : 'master',
      modules: moduleList(),
    });
  },
});

export const reset = command({
  syntax: 'RESET',
  flags,
  skipsQueue: true,
  whileSubscribed: true,
  run({ server, client }) {
    server.leaveModes(client);
    client.db = 0;
    client.protocol = 2;
    client.name = noBytes;
    client.replies = 'on';
    client.noEvict = client.noTouch = client.asking = client.readsReplica = false;
    client.user = DEFAULT_USER;
    client.authenticated = isOpen(server);
    return status('RESET');
  },
});

export const quit = command({
  syntax: 'QUIT',
  arity: -1,
  flags,
  skipsQueue: true,
  whileSubscribed: true,
  replacedBy: 'closing the connection',
  run({ server, client }) {
    server.disconnect(client);
    return ok;
  },
});
