import { fail } from '../../protocol/errors.ts';
import { error, isArray, isTagged, nil, nilArray, ok, type Reply, spokenIn } from '../../protocol/reply.ts';
import { command, commandsLike, type Traits } from '../../server/command.ts';
import { call, refuse } from '../../server/dispatch.ts';
import { discardTransaction, unwatchAll, watchKey } from '../../server/watch.ts';

const flags = ['noscript', 'loading', 'stale', 'fast', 'allow_busy'] as const;

const unqueued = commandsLike({ flags, skipsQueue: true });

/** At every depth. */
function itemsIn(reply: Reply): number {
  const items = isTagged(reply) && 'items' in reply ? reply.items : reply;
  return isArray(items) ? items.reduce<number>((count, item) => count + itemsIn(item), items.length) : 0;
}

export const multi = unqueued('MULTI', ({ client }) => {
  if (client.transaction) fail('ERR MULTI calls can not be nested');
  client.transaction = { queue: [], refused: false };
  return ok;
});

export const exec = command({
  syntax: 'EXEC',
  flags: ['noscript', 'loading', 'stale', 'skip_slowlog'],
  skipsQueue: true,
  traits(server, client) {
    const queued = client.transaction?.queue.map((argv) => server.commands.find(argv)!.traitsFor(server, client, argv));
    const any = (trait: keyof Traits) => queued?.some((each) => each[trait]) ?? false;
    return { write: any('write'), denyoom: any('denyoom'), replicates: any('replicates') };
  },
  run({ server, client }) {
    const { queue, refused } = client.transaction ?? fail('ERR EXEC without MULTI');
    const spoiled = client.watched.some(({ db, key, touched }) => touched || server.dbs[db]!.isDue(key));
    discardTransaction(server, client);
    if (refused) fail('EXECABORT Transaction discarded because of previous errors.');
    if (spoiled) return nilArray;
    const replies: Reply[] = [];
    const { replyItems } = server.budget.limits;
    let [settled, items] = [0, 0];
    for (const argv of queue) {
      const { protocol } = client;
      const command = server.commands.find(argv)!;
      const denial = server.guard?.refuse(server, client, command, argv);
      const reply = denial
        ? refuse(server, client, command, argv, denial)
        : (call(server, client, command, argv) ?? nil);
      if (client.protocol !== protocol)
        for (; settled < replies.length; settled++) replies[settled] = spokenIn(protocol, replies[settled]!);
      const own = itemsIn(reply);
      const fits = own === 0 || items === 0 || items + own <= replyItems;
      if (fits) items += own;
      replies.push(fits ? reply : error(`ERR Keyspace limits one reply to ${replyItems} items. The command did run`));
    }
    return replies;
  },
});

export const discard = unqueued('DISCARD', ({ server, client }) => {
  if (!client.transaction) fail('ERR DISCARD without MULTI');
  discardTransaction(server, client);
  return ok;
});

export const watch = command({
  syntax: 'WATCH key...',
  flags,
  skipsQueue: true,
  keyUse: 'RO',
  run({ client, db }, args) {
    if (client.transaction) fail('ERR WATCH inside MULTI is not allowed');
    for (const key of args.rest()) watchKey(client, db, key);
    return ok;
  },
});

export const unwatch = command({
  syntax: 'UNWATCH',
  flags,
  run({ server, client }) {
    unwatchAll(server, client);
    return ok;
  },
});
