import { errors, fail } from '../../protocol/errors.ts';
import { ok } from '../../protocol/reply.ts';
import { command } from '../../server/command.ts';
import { CuckooFilter } from '../../values/cuckoo.ts';
import { reads } from '../bloom/access.ts';

export const remove = command({
  syntax: 'CF.DEL key item',
  flags: ['write', 'module', 'fast'],
  keyUse: 'RW',
  run({ server, db }, args) {
    const key = args.key();
    const filter = db.openAny(key);
    if (!(filter instanceof CuckooFilter)) return fail('Not found');
    if (filter.isNearCompaction) server.budget.checkWork(filter.stepsToCompact);
    const wasThere = filter.delete(args.bytes());
    if (wasThere) db.amended(key, filter, 'cf.del');
    return wasThere;
  },
});

/** RedisBloom declares it a read, though it writes. */
export const compact = command({
  ...reads,
  syntax: 'CF.COMPACT key',
  arity: -1,
  keyUse: 'RW access update',
  run({ server, db }, args) {
    if (args.left !== 1) fail(errors.arity('cf.compact'));
    const key = args.key();
    const filter = db.openAny(key);
    if (!(filter instanceof CuckooFilter)) return fail('Cuckoo filter was not found');
    server.budget.checkWork(filter.stepsToCompact);
    filter.compact(true);
    db.amended(key, filter, 'cf.compact');
    db.propagate(args.argv);
    return ok;
  },
});
