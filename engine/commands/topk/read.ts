import { untilNul } from '../../protocol/bytes.ts';
import { errors, fail } from '../../protocol/errors.ts';
import { double, map, type Reply, status } from '../../protocol/reply.ts';
import { command } from '../../server/command.ts';
import { TopK } from '../../values/topk.ts';
import { checkHashing, reads } from '../cms/access.ts';
import { NOT_FOUND } from './access.ts';

export const query = command({
  ...reads,
  syntax: 'TOPK.QUERY key item...',
  run({ db }, args) {
    const topK = db.read(args.key(), TopK) ?? fail(NOT_FOUND);
    return args.rest().map((item) => topK.has(item));
  },
});

export const count = command({
  ...reads,
  syntax: 'TOPK.COUNT key item...',
  run({ server, db }, args) {
    const topK = db.read(args.key(), TopK) ?? fail(NOT_FOUND);
    const items = args.rest();
    checkHashing(server.budget, topK.keepers, items);
    return items.map((item) => topK.count(item));
  },
});

export const list = command({
  ...reads,
  syntax: 'TOPK.LIST key [WITHCOUNT]',
  run({ db }, args) {
    if (args.left > 2) fail(errors.arity('topk.list'));
    const key = args.key();
    const withCounts = args.left > 0;
    // RedisBloom takes any start of the word.
    if (withCounts && !'WITHCOUNT'.startsWith(args.word())) fail('WITHCOUNT keyword expected');
    const replies: Reply[] = [];
    for (const { item, count } of (db.read(key, TopK) ?? fail(NOT_FOUND)).podium.ranking()) {
      replies.push(untilNul(item));
      if (withCounts) replies.push(count);
    }
    return replies;
  },
});

export const info = command({
  ...reads,
  syntax: 'TOPK.INFO key',
  categories: ['fast'],
  run({ db }, args) {
    const { k, width, depth, decay } = (db.read(args.key(), TopK) ?? fail(NOT_FOUND)).shape;
    return map([status('k'), k, status('width'), width, status('depth'), depth, status('decay'), double(decay)]);
  },
});
