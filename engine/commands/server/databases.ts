import { errors, fail } from '../../protocol/errors.ts';
import { ok } from '../../protocol/reply.ts';
import { command, type Context } from '../../server/command.ts';
import type { Database } from '../../server/database.ts';
import { invalidateAll } from '../../server/tracking.ts';
import { isFlushMode } from '../flush-mode.ts';

export const dbsize = command({ syntax: 'DBSIZE', flags: ['readonly', 'fast'], run: ({ db }) => db.size });

const flushing = (name: string, targets: (context: Context) => Database[]) =>
  command({
    syntax: `${name} [ASYNC|SYNC]`,
    flags: ['write'],
    run(context, args) {
      if (!isFlushMode(args)) fail(errors.syntax);
      for (const db of targets(context)) {
        if (context.server.budget.elements === 0) break;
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
  run: ({ server: { now } }) => [String(Math.floor(now / 1000)), String((now % 1000) * 1000)],
});
