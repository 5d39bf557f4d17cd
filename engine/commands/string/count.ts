import { asBytes, type Bytes } from '../../protocol/bytes.ts';
import { errors, fail } from '../../protocol/errors.ts';
import { everydaySum } from '../../protocol/everyday-sum.ts';
import { addInt64, type Int, multiplyInt64 } from '../../protocol/integer.ts';
import { formatSum } from '../../protocol/long-double.ts';
import { command } from '../../server/command.ts';
import type { Database } from '../../server/database.ts';
import { stringBytes } from '../../values/string.ts';
import { floatIn, integerIn, storeCount } from './number.ts';

function add(db: Database, key: Bytes, increment: Int): Int {
  const value = db.writeString(key);
  const sum = addInt64(integerIn(value), increment) ?? fail(errors.overflow);
  storeCount(db, key, value, sum);
  return sum;
}

export const incr = command({
  syntax: 'INCR key',
  flags: ['write', 'denyoom', 'fast'],
  run: ({ db }, args) => add(db, args.key(), 1),
});

export const decr = command({
  syntax: 'DECR key',
  flags: ['write', 'denyoom', 'fast'],
  run: ({ db }, args) => add(db, args.key(), -1),
});

export const incrby = command({
  syntax: 'INCRBY key increment:integer',
  flags: ['write', 'denyoom', 'fast'],
  run: ({ db }, args) => add(db, args.key(), args.int64()),
});

export const decrby = command({
  syntax: 'DECRBY key decrement:integer',
  flags: ['write', 'denyoom', 'fast'],
  run: ({ db }, args) => add(db, args.key(), multiplyInt64(args.int64(), -1) ?? fail('ERR decrement would overflow')),
});

export const incrbyfloat = command({
  syntax: 'INCRBYFLOAT key increment:double',
  flags: ['write', 'denyoom', 'fast'],
  run({ db }, args) {
    const key = args.key();
    const value = db.writeString(key);
    const before = stringBytes(value ?? 0);
    const increment = args.bytes();
    const sum =
      everydaySum(before, increment) ?? formatSum(floatIn(before), floatIn(increment)) ?? fail(errors.notFinite);
    storeCount(db, key, value, asBytes(sum));
    db.propagate(['SET', key, sum, 'KEEPTTL']);
    return sum;
  },
});
