import { fail } from '../../protocol/errors.ts';
import { nil, type Reply } from '../../protocol/reply.ts';
import { inOrder, minus } from '../../structures/array/indexes.ts';
import { RedisArray } from '../../values/array.ts';
import { indexesOf, indexOf, limitOf, quickRead, slowRead, unsigned, wrongArity } from './access.ts';

const LONGEST_RANGE = 1_000_000;

export const arget = quickRead('ARGET key index:integer', ({ db }, args) => {
  const array = db.read(args.key(), RedisArray);
  const index = indexOf(args.bytes());
  return array?.get(index) ?? nil;
});

export const armget = quickRead('ARMGET key index:integer...', ({ db }, args) => {
  const array = db.read(args.key(), RedisArray);
  return indexesOf(args.rest()).map((index) => array?.get(index) ?? nil);
});

export const arlen = quickRead('ARLEN key', ({ db }, args) => unsigned(db.read(args.key(), RedisArray)?.length ?? 0));

export const arcount = quickRead('ARCOUNT key', ({ db }, args) => db.read(args.key(), RedisArray)?.size ?? 0);

export const argetrange = slowRead('ARGETRANGE key start:integer end:integer', ({ db, server }, args) => {
  const [key, start, end] = [args.key(), indexOf(args.bytes()), indexOf(args.bytes())];
  const array = db.read(key, RedisArray);
  const [low, high] = inOrder(start, end);
  const length = Number(minus(high, low)) + 1;
  if (length > LONGEST_RANGE) fail(`ERR range exceeds maximum of ${LONGEST_RANGE} items`);
  server.budget.checkReply(length);
  const slots = new Array<Reply>(length).fill(nil);
  array?.select(low, high, (value, index) => {
    slots[Number(minus(index, low))] = value;
    return true;
  });
  return start > end ? slots.reverse() : slots;
});

export const arscan = slowRead('ARSCAN key start:integer end:integer [LIMIT limit:integer]', ({ db }, args) => {
  const [key, start, end] = [args.key(), indexOf(args.bytes()), indexOf(args.bytes())];
  if (args.left !== 0 && args.left !== 2) wrongArity(args);
  const limit = args.left > 0 && args.oneOf('LIMIT') ? limitOf(args) : Infinity;
  const found: Reply[] = [];
  db.read(key, RedisArray)?.select(start, end, (value, index) => found.push([unsigned(index), value]) > 0, limit);
  return found;
});
