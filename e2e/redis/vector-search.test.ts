import { expect, onTestFinished, test } from 'vitest';
import { Connection } from '../../cli/testing/connection.ts';
import { EngineSide } from './servers/engine-side.ts';
import { startRedis } from './servers/real-redis.ts';
import { type Call, fill, recall, type Trial } from './vector-recall.ts';

/** RECALL_SIZE also prints the figures. */
const size = Number(process.env.RECALL_SIZE ?? 1500);

async function servers(): Promise<{ real: Call; ours: Call }> {
  const redis = await startRedis();
  onTestFinished(redis.stop);
  const [connection, side] = [await Connection.open(redis.port), new EngineSide()];
  return { real: (...args) => connection.call(...args), ours: (...args) => side.send('A', args, 0).get('A')[0] };
}

const trials: Trial[] = [
  { dimensions: 64, clusters: 0, options: [], removed: 0 },
  { dimensions: 48, clusters: 12, options: ['NOQUANT', 'M', '8'], removed: 0.5 },
  { dimensions: 128, clusters: 0, options: ['BIN'], removed: 0.2 },
].map((trial, seed) => ({ ...trial, seed, size }));

// With the usual EF both find nearly all of a set this small, so a low one tells the graphs apart.
const NARROW = ['EF', '10'];

test.each(trials)(
  'a search finds as much as Redis’s, and each server can use the other’s graph: %j',
  { timeout: 40 * size },
  async (trial) => {
    const { real, ours } = await servers();
    for (const call of [real, ours]) await fill(call, trial);
    const [theirRecall, ourRecall] = [await recall(real, trial, NARROW), await recall(ours, trial, NARROW)];
    if (process.env.RECALL_SIZE) {
      const usual = [await recall(real, trial, []), await recall(ours, trial, [])];
      console.log(trial, 'Redis, then Keyspace, with EF 10:', theirRecall, ourRecall, 'and with EF 100:', ...usual);
    }
    expect(ourRecall).toBeGreaterThanOrEqual(theirRecall);

    const [[name], ...payloads] = [
      await ours('VRANGE', 'v', '-', '+', '1'),
      await real('DUMP', 'v'),
      await ours('DUMP', 'v'),
    ] as string[];
    const links = await ours('VLINKS', 'v', name);
    expect(await ours('RESTORE', 'v', '0', payloads[0], 'REPLACE')).toMatchObject({ text: 'OK' });
    expect(await real('RESTORE', 'v', '0', payloads[1], 'REPLACE')).toMatchObject({ text: 'OK' });
    expect(await real('VLINKS', 'v', name)).toEqual(links);
    expect(await recall(real, trial, NARROW)).toBeCloseTo(ourRecall, 1);
    expect(await recall(ours, trial, NARROW)).toBeCloseTo(theirRecall, 1);
    // Each goes on editing what it was given, and the other still takes it back.
    for (const [from, to] of [
      [real, ours],
      [ours, real],
    ]) {
      for (const each of (await from('VRANGE', 'v', '-', '+', '40')) as string[]) await from('VREM', 'v', each);
      expect(await to('RESTORE', 'back', '0', (await from('DUMP', 'v')) as string)).toMatchObject({ text: 'OK' });
    }
  },
);
