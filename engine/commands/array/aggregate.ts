import type { Bytes } from '../../protocol/bytes.ts';
import { fail } from '../../protocol/errors.ts';
import { toInt } from '../../protocol/integer.ts';
import { addLongDouble, compareLongDouble, type LongDouble } from '../../protocol/long-double.ts';
import { nil, type Reply } from '../../protocol/reply.ts';
import { RedisArray } from '../../values/array.ts';
import { indexOf, slowRead, wrongArity } from './access.ts';
import { formatResult, numberOf, truncated } from './numbers.ts';
import { meterFor, type Spend } from './work.ts';

/** Takes the elements one at a time, and says of each whether it counted. */
interface Aggregate {
  add(value: Bytes): boolean;
  result(): Reply;
}

function counting(counts: (value: Bytes) => boolean): Aggregate {
  let count = 0;
  return { add: (value) => counts(value) && ++count > 0, result: () => count };
}

/** Skips what `read` makes nothing of. With no element left, the result is nil. */
function folding<Item>(
  read: (value: Bytes) => Item | undefined,
  combine: (a: Item, b: Item) => Item,
  reply: (total: Item) => Reply,
): Aggregate {
  let total: Item | undefined;
  return {
    add(value) {
      const item = read(value);
      if (item !== undefined) total = total === undefined ? item : combine(total, item);
      return item !== undefined;
    },
    result: () => (total === undefined ? nil : reply(total)),
  };
}

const arithmetic = (combine: (a: LongDouble, b: LongDouble) => LongDouble) => (spend: Spend) =>
  folding((value) => numberOf(value, spend), combine, formatResult);

const bitwise = (combine: (a: bigint, b: bigint) => bigint) => (spend: Spend) => {
  const read = (value: Bytes) => {
    const number = numberOf(value, spend);
    const whole = number === undefined ? undefined : truncated(number);
    return whole === undefined ? undefined : BigInt(whole);
  };
  return folding(read, combine, toInt);
};

const operations = new Map<string, (spend: Spend, wanted?: Bytes) => Aggregate>([
  ['SUM', arithmetic(addLongDouble)],
  ['MIN', arithmetic((a, b) => (compareLongDouble(b, a) < 0 ? b : a))],
  ['MAX', arithmetic((a, b) => (compareLongDouble(b, a) > 0 ? b : a))],
  ['AND', bitwise((a, b) => a & b)],
  ['OR', bitwise((a, b) => a | b)],
  ['XOR', bitwise((a, b) => a ^ b)],
  ['MATCH', (_, wanted) => counting((value) => value === wanted)],
  ['USED', () => counting(() => true)],
]);

export const arop = slowRead(
  'AROP key start:integer end:integer <SUM|MIN|MAX|AND|OR|XOR|MATCH value|USED>',
  ({ db, server }, args) => {
    const [key, start, end] = [args.key(), indexOf(args.bytes()), indexOf(args.bytes())];
    const name = args.word();
    const operation = operations.get(name) ?? fail('ERR unknown operation');
    if (name === 'MATCH' && args.left !== 1) fail('ERR MATCH requires a value argument');
    if (name !== 'MATCH' && args.left > 0) wrongArity(args);
    const aggregate = operation(meterFor(server.budget), args.rest()[0]);
    db.read(key, RedisArray)?.select(start, end, aggregate.add);
    return aggregate.result();
  },
);
