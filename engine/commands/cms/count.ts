import { upperAscii } from '../../protocol/bytes.ts';
import { errors, fail } from '../../protocol/errors.ts';
import { type Int, toInt } from '../../protocol/integer.ts';
import { map, ok, status } from '../../protocol/reply.ts';
import { int64Of } from '../../server/args.ts';
import { command } from '../../server/command.ts';
import { countedError } from '../../server/statistics.ts';
import { CountMinSketch, FULL_COUNTER } from '../../values/cms.ts';
import { checkHashing, reads, writes } from './access.ts';

const NOT_FOUND = 'CMS: key does not exist';
/** Past this, sums may need big integers, which take about this many times as long. */
const LARGEST_QUICK_WEIGHT = 2 ** 20;
const SLOW_SUM_STEPS = 16;

export const incrementBy = command({
  ...writes,
  syntax: 'CMS.INCRBY key <item increment:integer>...',
  run({ server, db }, args) {
    if (args.left % 2 === 0) fail(errors.arity('cms.incrby'));
    const key = args.key();
    const sketch = db.open(key, CountMinSketch) ?? fail(NOT_FOUND);
    const words = args.rest();
    const increments: Int[] = [];
    for (let at = 1; at < words.length; at += 2) {
      const increment = int64Of(words[at]!, 'CMS: Cannot parse number');
      increments.push(increment < 0 ? fail('CMS: Number cannot be negative') : increment);
    }
    checkHashing(server.budget, sketch, words);
    const replies = increments.map((increment, pair) => {
      const estimate = sketch.add(words[2 * pair]!, increment);
      return estimate === FULL_COUNTER ? countedError(server, 'CMS: INCRBY overflow') : estimate;
    });
    db.amended(key, sketch, 'cms.incrby');
    return replies;
  },
});

export const query = command({
  ...reads,
  syntax: 'CMS.QUERY key item...',
  run({ server, db }, args) {
    const sketch = db.read(args.key(), CountMinSketch) ?? fail(NOT_FOUND);
    const items = args.rest();
    checkHashing(server.budget, sketch, items);
    return items.map((item) => sketch.estimate(item));
  },
});

/** RedisBloom declares the destination alone as a key. */
export const merge = command({
  ...writes,
  syntax: 'CMS.MERGE destination:key numKeys:integer source:key... [WEIGHTS weight:integer...]',
  run({ server, db }, args) {
    const key = args.key();
    const destination = db.open(key, CountMinSketch) ?? fail(NOT_FOUND);
    const count = args.integer('CMS: invalid numkeys');
    if (count <= 0) fail('CMS: Number of keys must be positive');
    const words = args.rest();
    const weightsAt = words.findIndex((word) => upperAscii(word) === 'WEIGHTS');
    if (weightsAt < 0 && words.length !== count) fail('CMS: wrong number of keys');
    if (weightsAt >= 0 && (weightsAt !== count || words.length !== 2 * count + 1))
      fail('CMS: wrong number of keys/weights');
    const sources = words.slice(0, count).map((source, at) => {
      const weight = weightsAt < 0 ? 1 : int64Of(words[weightsAt + 1 + at]!, 'CMS: invalid weight value');
      const sketch = db.read(source, CountMinSketch) ?? fail(NOT_FOUND);
      const isAlike = sketch.width === destination.width && sketch.depth === destination.depth;
      return isAlike ? { sketch, weight } : fail('CMS: width/depth is not equal');
    });
    const isQuick = sources.reduce((sum, { weight }) => sum + Math.abs(Number(weight)), 0) <= LARGEST_QUICK_WEIGHT;
    server.budget.checkWork(destination.size * count * (isQuick ? 1 : SLOW_SUM_STEPS));
    if (!destination.merge(sources)) fail('CMS: MERGE overflow');
    db.amended(key, destination, 'cms.merge');
    return ok;
  },
});

export const info = command({
  ...reads,
  syntax: 'CMS.INFO key',
  categories: ['fast'],
  run({ db }, args) {
    const { width, depth, total } = db.read(args.key(), CountMinSketch) ?? fail(NOT_FOUND);
    const count = toInt(BigInt.asIntN(64, BigInt(total)));
    return map([status('width'), width, status('depth'), depth, status('count'), count]);
  },
});
