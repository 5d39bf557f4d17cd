import { fail } from '../../protocol/errors.ts';
import { nil, type Reply } from '../../protocol/reply.ts';
import { UINT64_MAX } from '../../protocol/unsigned.ts';
import { command } from '../../server/command.ts';
import { before, LAST_INDEX, plus } from '../../structures/array/indexes.ts';
import { RedisArray } from '../../values/array.ts';
import { indexOf, quickRead, quickWrite, slowRead, unsigned, wrongArity } from './access.ts';

export const arinsert = quickWrite('ARINSERT key value...', ({ db }, args) => {
  const [key, values] = [args.key(), args.rest()];
  const array = db.ensure(key, RedisArray);
  const cursor = plus(array.cursor, values.length);
  if (cursor > UINT64_MAX) fail('ERR insert index overflow');
  array.setRun(array.cursor, values);
  array.cursor = cursor;
  db.changed(key, array, 'arinsert', values.length);
  return unsigned(array.newest);
});

export const arring = command({
  syntax: 'ARRING key size:integer value...',
  flags: ['write', 'denyoom'],
  run({ db }, args) {
    const [key, size, values] = [args.key(), args.int64('ERR invalid size'), args.rest()];
    if (size <= 0) fail('ERR size must be positive');
    const array = db.ensure(key, RedisArray);
    const last = array.ring(size, values);
    db.changed(key, array, 'arring', values.length);
    return last;
  },
});

export const arnext = quickRead('ARNEXT key', ({ db }, args) => {
  const cursor = db.read(args.key(), RedisArray)?.cursor ?? 0;
  return cursor > LAST_INDEX ? nil : unsigned(cursor);
});

export const arseek = command({
  syntax: 'ARSEEK key index:integer',
  flags: ['write', 'fast'],
  run({ db }, args) {
    const [key, cursor] = [args.key(), indexOf(args.bytes(), UINT64_MAX)];
    const array = db.write(key, RedisArray);
    if (!array) return 0;
    array.cursor = cursor;
    db.changed(key, array, 'arseek');
    return 1;
  },
});

/** It walks back over slots, full or empty, but no more of them than there are elements. */
export const arlastitems = slowRead('ARLASTITEMS key count:integer [REV]', ({ db }, args) => {
  const [key, count] = [args.key(), args.integer('ERR invalid COUNT')];
  if (count <= 0) return [];
  if (args.left > 1) wrongArity(args);
  const isNewestFirst = args.left > 0 && args.oneOf('REV');
  const array = db.read(key, RedisArray);
  if (!array) return [];
  const { length, size } = array;
  const items: Reply[] = [];
  for (let index = array.newest; items.length < Math.min(count, size); index = before(index, length))
    items.push(array.get(index) ?? nil);
  return isNewestFirst ? items : items.reverse();
});
