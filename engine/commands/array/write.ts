import { fail } from '../../protocol/errors.ts';
import { inPairs } from '../../protocol/reply.ts';
import { command } from '../../server/command.ts';
import { inOrder, LAST_INDEX, plus } from '../../structures/array/indexes.ts';
import { RedisArray } from '../../values/array.ts';
import { indexesOf, indexOf, quickWrite, wrongArity } from './access.ts';

export const arset = quickWrite('ARSET key index:integer value...', ({ db }, args) => {
  const [key, start, values] = [args.key(), indexOf(args.bytes()), args.rest()];
  if (plus(start, values.length - 1) > LAST_INDEX) fail('ERR array index overflow');
  const array = db.ensure(key, RedisArray);
  const filled = array.setRun(start, values);
  db.changed(key, array, 'arset', values.length);
  return filled;
});

export const armset = quickWrite('ARMSET key <index:integer value>...', ({ db }, args) => {
  const key = args.key();
  if (args.left % 2 !== 0) wrongArity(args);
  const pairs = inPairs(args.rest()).map(([index, value]) => ({ index: indexOf(index), value }));
  const array = db.ensure(key, RedisArray);
  const filled = pairs.filter(({ index, value }) => array.set(index, value)).length;
  db.changed(key, array, 'armset', pairs.length);
  return filled;
});

export const ardel = command({
  syntax: 'ARDEL key index:integer...',
  flags: ['write', 'fast'],
  keyUse: 'RW delete',
  run({ db }, args) {
    const [key, indexes] = [args.key(), indexesOf(args.rest())];
    const array = db.write(key, RedisArray);
    if (!array) return 0;
    const deleted = indexes.filter((index) => array.delete(index)).length;
    if (deleted > 0) db.changed(key, array, 'ardel', deleted);
    return deleted;
  },
});

export const ardelrange = command({
  syntax: 'ARDELRANGE key <start:integer end:integer>...',
  flags: ['write'],
  keyUse: 'RW delete',
  run({ db }, args) {
    const key = args.key();
    if (args.left % 2 !== 0) wrongArity(args);
    const ranges = inPairs(indexesOf(args.rest()));
    const array = db.write(key, RedisArray);
    if (!array) return 0;
    const deleted = ranges.reduce((sum, [start, end]) => sum + array.deleteRange(...inOrder(start, end)), 0);
    if (deleted > 0) db.changed(key, array, 'ardelrange', deleted);
    // A slice may have turned sparse all the same.
    else db.table.rebook(key, array);
    return deleted;
  },
});
