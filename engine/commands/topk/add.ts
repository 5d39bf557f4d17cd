import { type Bytes, untilNul } from '../../protocol/bytes.ts';
import { errors, fail } from '../../protocol/errors.ts';
import { parseInt64 } from '../../protocol/integer.ts';
import { nil, ok, type Reply } from '../../protocol/reply.ts';
import type { Args } from '../../server/args.ts';
import { command } from '../../server/command.ts';
import { countedError } from '../../server/statistics.ts';
import { TopK, type TopKEvent, topKMemory, type TopKShape } from '../../values/topk.ts';
import { checkHashing, makeRoomForSketch, writes } from '../cms/access.ts';
import { NOT_FOUND } from './access.ts';

const LARGEST_SIDE = 2 ** 32 - 1;
const LARGEST_INCREMENT = 100_000;
const BAD_DECAY = "TopK: invalid decay value. must be '<= 1' & '> 0'";
const BAD_INCREMENT = `TopK: increment must be an integer greater or equal to 0${' '.repeat(28)}and smaller or equal to 100,000`;

function readShape(args: Args): TopKShape {
  const side = (name: string) => args.between(1, LARGEST_SIDE, `TopK: invalid ${name}`);
  const k = side('k');
  if (args.left === 0) return { k, width: 8, depth: 7, decay: 0.9 };
  const [width, depth, decay] = [side('width'), side('depth'), args.double(BAD_DECAY)];
  return decay > 0 && decay <= 1 ? { k, width, depth, decay } : fail(BAD_DECAY);
}

export const reserve = command({
  ...writes,
  syntax: 'TOPK.RESERVE key topk:integer [width:integer depth:integer decay:double]',
  categories: ['fast'],
  run({ server, db }, args) {
    if (args.left !== 2 && args.left !== 5) fail(errors.arity('topk.reserve'));
    const key = args.key();
    if (db.openAny(key) !== undefined) fail('TopK: key already exists');
    const shape = readShape(args);
    makeRoomForSketch(server.budget, topKMemory(shape), 'ERR Insufficient memory to create topk data structure');
    db.amended(key, db.put(key, TopK.create(shape)), 'topk.reserve');
    db.tracer<TopKEvent>(key)?.({ op: 'topk.create', k: shape.k });
    return ok;
  },
});

const replyFor = (expelled: Bytes | undefined): Reply => (expelled === undefined ? nil : untilNul(expelled));

export const add = command({
  ...writes,
  syntax: 'TOPK.ADD key item...',
  run({ server, db }, args) {
    const key = args.key();
    const topK = db.open(key, TopK) ?? fail(NOT_FOUND);
    const items = args.rest();
    checkHashing(server.budget, topK.keepers, items);
    const replies = items.map((item) => replyFor(topK.add(item, 1)));
    db.amended(key, topK, 'topk.add');
    return replies;
  },
});

/** The pairs before a bad increment count, and the replies end with its error. */
export const incrementBy = command({
  ...writes,
  syntax: 'TOPK.INCRBY key <item increment:integer>...',
  run({ server, db }, args) {
    if (args.left % 2 === 0) fail(errors.arity('topk.incrby'));
    const key = args.key();
    const topK = db.open(key, TopK) ?? fail(NOT_FOUND);
    const words = args.rest();
    const increments: number[] = [];
    for (let at = 1; at < words.length; at += 2) {
      const increment = Number(parseInt64(words[at]!) ?? -1);
      if (increment < 0 || increment > LARGEST_INCREMENT) break;
      increments.push(increment);
    }
    const blows = increments.reduce((sum, increment) => sum + increment, 0);
    checkHashing(server.budget, topK.keepers, words, blows);
    const replies = increments.map((increment, pair) => replyFor(topK.add(words[2 * pair]!, increment)));
    if (2 * increments.length < words.length) replies.push(countedError(server, BAD_INCREMENT));
    if (increments.length > 0) db.amended(key, topK, 'topk.incrby');
    return replies;
  },
});
