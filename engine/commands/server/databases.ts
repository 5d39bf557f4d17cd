import { errors, fail } from '../../protocol/errors.ts';
import { ok } from '../../protocol/reply.ts';
import { command, type Context } from '../../server/command.ts';
import { toAllShards } from '../../server/command-facts.ts';
import type { Database } from '../../server/database.ts';
import { invalidateAll } from '../../server/tracking.ts';
import { isFlushMode } from '../flush-mode.ts';

export const dbsize = command({
  syntax: 'DBSIZE',
  flags: ['readonly', 'fast'],
  tips: ['request_policy:all_shards', 'response_policy:agg_sum'],
  categories: ['keyspace'],
  run: ({ db }) => db.size,
});

const flushing = (name: string, targets: (context: Context) => Database[]) =>
  command({
    syntax: `${name} [ASYNC|SYNC]`,
    flags: ['write'],
    tips: toAllShards,
    categories: ['keyspace', 'dangerous'],
    run(context, args) {
      if (!isFlushMode(args)) fail(errors.syntax);
      for (const db of targets(context)) {
        if (context.server.budget.memory === 0) break;
        db.flush();
      }
      invalidateAll(context.server);
      // Stated, since it is an effect even where there was nothing to remove.
      context.db.propagate([name]);
      return ok;
    },
  });

export const flushdb = flushing('FLUSHDB', ({ db }) => [db]);
export const flushall = flushing('FLUSHALL', ({ server }) => server.dbs);

export const swapdb = command({
  syntax: 'SWAPDB index1:integer index2:integer',
  flags: ['write', 'fast'],
  categories: ['keyspace', 'dangerous'],
  run({ server }, args) {
    const indexes = [args.int32('ERR invalid first DB index'), args.int32('ERR invalid second DB index')] as const;
    const [first, second] = [server.database(indexes[0]), server.database(indexes[1])];
    if (first !== second) second.replaceTable(first.replaceTable(second.table));
    server.state.changes++;
    return ok;
  },
});

export const time = command({
  syntax: 'TIME',
  flags: ['loading', 'stale', 'fast'],
  tips: ['nondeterministic_output'],
  run: ({ server: { now } }) => [String(Math.floor(now / 1000)), String((now % 1000) * 1000)],
});
