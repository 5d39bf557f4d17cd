import { expect, onTestFinished, test } from 'vitest';
import { Connection } from '../../cli/testing/connection.ts';
import { inPairs } from '../../engine/protocol/reply.ts';
import { Dice } from '../../engine/testing/dice.ts';
import { decaysByChance } from './fuzz/sketches.ts';
import { EngineSide } from './servers/engine-side.ts';
import { missingGroups } from './servers/modules.ts';
import { startRedis } from './servers/real-redis.ts';

const isMissing = (await missingGroups()).includes('topk');
const K = 10;
const STREAMS = 150;
/** Chance in a Top-K list's decay: over all streams, the two servers' means may lie this far apart. */
const RECALL_TOLERANCE = 0.04;
const COUNT_TOLERANCE = 0.03;

/** The item of rank n comes about 1/n as often as the first. */
const streamOf = (dice) => dice.times(4000, 4000, () => `item${Math.floor(1000 ** dice.fraction())}`);

/** How many of the true leaders a list names, and how much of its items' true counts it reports. */
function qualityOf(listed, stream) {
  const truths = new Map();
  for (const item of stream) truths.set(item, (truths.get(item) ?? 0) + 1);
  const bar = [...truths.values()].sort((a, b) => b - a)[K - 1];
  const rows = inPairs(listed);
  expect(rows.filter(([item, count]) => count > truths.get(item))).toEqual([]);
  return {
    recall: rows.filter(([item]) => truths.get(item) >= bar).length / K,
    counted: rows.reduce((sum, [item, count]) => sum + count / truths.get(item), 0) / K,
  };
}

test.skipIf(isMissing).each(['8 7 0.9', '12 2 0.9', '12 2 0.99', '50 4 0.9'])(
  'where chance decides, a Top-K list of the shape %s is as good as Redis’s',
  async (shape) => {
    const redis = await startRedis();
    onTestFinished(redis.stop);
    const [connection, engine] = [await Connection.open(redis.port), new EngineSide()];
    const servers = [(args) => connection.call(...args), (args) => engine.send('A', args, Date.now()).get('A')[0]];
    const means = servers.map(() => ({ recall: 0, counted: 0 }));
    for (let seed = 0; seed < STREAMS; seed++) {
      const stream = streamOf(new Dice(seed));
      for (const [side, call] of servers.entries()) {
        await call(['TOPK.RESERVE', `t${seed}`, `${K}`, ...shape.split(' ')]);
        await call(['TOPK.ADD', `t${seed}`, ...stream]);
        const quality = qualityOf(await call(['TOPK.LIST', `t${seed}`, 'WITHCOUNT']), stream);
        for (const figure in quality) means[side][figure] += quality[figure] / STREAMS;
      }
    }
    const [real, ours] = means;
    expect(Math.abs(ours.recall - real.recall)).toBeLessThan(RECALL_TOLERANCE);
    expect(Math.abs(ours.counted - real.counted)).toBeLessThan(COUNT_TOLERANCE);
  },
);

test.each([
  ['0.9', 'TOPK.ADD t b', true],
  ['0.9', 'EVAL script 0 TOPK.INCRBY t a 1 b 1', true],
  ['1', 'TOPK.INCRBY t b 5000', true],
  ['0.9', 'TOPK.INCRBY t a 5000', false],
  ['0.9', 'TOPK.COUNT t b', false],
  ['1', 'TOPK.ADD t b', false],
  ['1e-300', 'TOPK.ADD t b', false],
])('with one bucket and a decay of %s, the fuzzer withholds %s: %s', (decay, line, isWithheld) => {
  const ours = new EngineSide();
  for (const each of [`TOPK.RESERVE t 1 1 1 ${decay}`, 'TOPK.ADD t a']) ours.send('A', each.split(' '), Date.now());
  expect(decaysByChance(line.split(' '), { ours, db: '0', inMulti: false })).toBe(isWithheld);
});
