import { furtherFamilies } from '../../commands/further-families.ts';
import { families } from '../../commands/index.ts';
import { fail } from '../../protocol/errors.ts';
import { map, type Reply, verbatim } from '../../protocol/reply.ts';
import { Args } from '../../server/args.ts';
import { CommandTable } from '../../server/command-table.ts';
import type { LabHandler, Part } from '../part.ts';
import * as commands from './commands.ts';
import { correctRoles, driveFailover, takeNews } from './failover.ts';
import { infoFields } from './reports.ts';
import { configOf, freshWatch } from './state.ts';
import { discover, judgeAlone, judgeTogether } from './watch.ts';

const shared = /^(ACL|AUTH|CLIENT|COMMAND|HELLO|INFO|PING|P?(UN)?SUBSCRIBE|PUBLISH|QUIT|ROLE|SHUTDOWN)( |$)/;

/** A Sentinel holds no data, and knows few of Redis's commands. */
const table = new CommandTable({
  ...Object.fromEntries(
    Object.entries({ ...families, ...furtherFamilies }).map(([group, family]) => [
      group,
      family.filter(({ syntax }) => shared.test(syntax)),
    ]),
  ),
  sentinel: Object.values(commands),
});

const onSentinel =
  (handler: LabHandler): LabHandler =>
  (node, context, args, next) =>
    node.state.sentinel ? handler(node, context, args, next) : next(context, args);

const info: LabHandler = ({ state, server }, context, args) => {
  const given = args.rest().map((word) => word.toLowerCase());
  const isAsked = (name: string) =>
    given.length === 0 || given.some((word) => [name, 'all', 'default', 'everything'].includes(word));
  const plain = ['server', 'clients', 'stats', 'cpu'].filter(isAsked);
  const before = server.commands.named('info')!.run(context, new Args(plain as typeof args.argv & string[], 0)) as {
    text: string;
  };
  const lines = Object.entries(infoFields(state.sentinel!.watches)).map((field) => field.join(':'));
  const own = ['# Sentinel', ...lines, ''].join('\r\n');
  return verbatim([plain.length > 0 && before.text, isAsked('sentinel') && own].filter(Boolean).join('\r\n'));
};

/** Its HELLO has no role. */
const hello: LabHandler = (_, context, args, next) => {
  const { items } = next(context, args) as { items: readonly Reply[] };
  const at = items.indexOf('role');
  return map(items.filter((_, index) => index !== at && index !== at + 1));
};

/** Sentinels watch a primary, agree that it is down, and elect one of themselves to promote a replica. */
export const sentinel: Part = {
  actions: {
    sentinel: (lab, port) =>
      void lab.add(
        Number(port),
        'sentinel',
        (state) => (state.sentinel = { id: lab.random.hex(40), epoch: 0, watches: [] }),
      ),
  },

  commandsOf: ({ state }) => state.sentinel && table,

  handlers: {
    info: onSentinel(info),
    hello: onSentinel(hello),
    role: onSentinel(({ state }) => ['sentinel', state.sentinel!.watches.map(({ name }) => name)]),
    publish: onSentinel(() => fail('ERR Only HELLO messages are accepted by Sentinel instances.')),
  },

  info: ({ state }) => ({ ...(state.sentinel && { server: { redis_mode: 'sentinel' } }) }),

  settle(node) {
    for (const watch of node.isDown ? [] : (node.state.sentinel?.watches ?? [])) {
      for (const step of [discover, takeNews, judgeAlone, judgeTogether, driveFailover, correctRoles])
        step(node, watch);
    }
  },

  stopped({ state: { sentinel } }) {
    if (sentinel) sentinel.watches = sentinel.watches.map((watch) => freshWatch(configOf(watch)));
  },
};
