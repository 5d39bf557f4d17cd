import { errors, fail } from '../../protocol/errors.ts';
import { map, status } from '../../protocol/reply.ts';
import type { Args } from '../../server/args.ts';
import { command, type Context } from '../../server/command.ts';
import { CuckooFilter } from '../../values/cuckoo.ts';
import { NOT_FOUND, reading, reads } from '../bloom/access.ts';

/** A key of another type is no error here: it just has none of the items. */
function filterIn({ server, db }: Context, args: Args): CuckooFilter | undefined {
  const value = db.find(args.key());
  if (!(value instanceof CuckooFilter)) return undefined;
  server.budget.checkWork(args.left * value.chain.length * value.stepsPerTable);
  return value;
}

export const exists = reading(
  'CF.EXISTS key item',
  (context, args) => filterIn(context, args)?.has(args.bytes()) ?? false,
);

export const existMany = reading('CF.MEXISTS key item...', (context, args) => {
  const filter = filterIn(context, args);
  return args.rest().map((item) => filter?.has(item) ?? false);
});

export const count = reading('CF.COUNT key item', (context, args) => filterIn(context, args)?.count(args.bytes()) ?? 0);

export const info = command({
  ...reads,
  syntax: 'CF.INFO key',
  categories: ['fast'],
  run({ db }, args) {
    const { memory, shape, chain, tally } = db.read(args.key(), CuckooFilter) ?? fail(NOT_FOUND);
    const figures = {
      Size: memory,
      'Number of buckets': shape.buckets,
      'Number of filters': chain.length,
      'Number of items inserted': tally.items,
      'Number of items deleted': tally.deletes,
      'Bucket size': shape.bucketSize,
      'Expansion rate': shape.expansion,
      'Max iterations': shape.mostKicks,
    };
    return map(Object.entries(figures).flatMap(([label, figure]) => [status(label), figure]));
  },
});

export const debug = command({
  ...reads,
  syntax: 'CF.DEBUG key',
  arity: -1,
  keyUse: 'RW access update',
  run({ db }, args) {
    if (args.left !== 1) fail(errors.arity('cf.debug'));
    const { shape, chain, tally } = db.read(args.key(), CuckooFilter) ?? fail(NOT_FOUND);
    const items = BigInt.asUintN(64, BigInt(tally.items));
    return `bktsize:${shape.bucketSize} buckets:${shape.buckets} items:${items} deletes:${tally.deletes} filters:${chain.length} max_iterations:${shape.mostKicks} expansion:${shape.expansion}`;
  },
});
