import { readFileSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { Connection } from '../../cli/testing/connection.ts';
import { loadRdb, saveRdb } from '../../engine/persistence/index.ts';
import { savedSeries } from './fuzz/timeseries.ts';
import { rdbSample } from './rdb-sample.ts';
import { readEverything } from './read-everything.ts';
import { EngineSide } from './servers/engine-side.ts';
import { missingGroups } from './servers/modules.ts';
import { startRedis } from './servers/real-redis.ts';

async function engine() {
  const side = new EngineSide();
  return { server: side.workspace.main, call: (...args) => side.send('A', args, Date.now()).get('A')[0] };
}

async function real(rdb?) {
  const redis = await startRedis({ rdb });
  onTestFinished(redis.stop);
  const connection = await Connection.open(redis.port);
  return { ...redis, call: (...args) => connection.call(...args) };
}

// Redis reads a listpack backwards by its entries' lengths, which widen at these sizes.
const edges = [125, 126, 16_377, 16_378, 16_379].map((length, n) => [
  'XADD',
  'edges',
  `${n + 1}-0`,
  'f',
  'x'.repeat(length),
]);
const arrays = [
  ['ARSET', 'slots', '4090', ...'7 -5 1.5 1.0 -0.0 0.1 1.50 2305843009213693952 short'.split(' '), '', 'x'.repeat(99)],
  ['ARMSET', 'far', '0', 'a', '9007199254740993', 'b', '18446744073709551614', 'c'],
  ['ARSEEK', 'far', '18446744073709551615'],
  ['ARRING', 'ring', '3', ...'abcde'],
];
const vectors = ['Q8', 'NOQUANT', 'BIN'].flatMap((key) => [
  ['VADD', key, ...'REDUCE 2 VALUES 3 1 -2 4 a'.split(' '), key, 'SETATTR', '{"n":1}'],
  ['VADD', key, ...'REDUCE 2 VALUES 3 0.1 0 7 b'.split(' '), key],
]);
const filters = (await missingGroups()).includes('bloom')
  ? []
  : [
      ['BF.INSERT', 'layered', 'CAPACITY', '3', 'ITEMS', ...'abcdefghijklmnopqrstuvwxyz'],
      ['BF.RESERVE', 'roomy', '0.001', '100000', 'NONSCALING'],
      ['BF.ADD', 'roomy', 'a'],
      ['CMS.INITBYDIM', 'counts', '7', '3'],
      ['CMS.INCRBY', 'counts', 'a', '5', 'b', '70000', 'c', '9223372036854775807'],
      ['TOPK.RESERVE', 'leaders', '9', '4', '2', '0.9'],
      ['TOPK.ADD', 'leaders', ...'abacabdeaf'],
      ['CF.INSERT', 'kicked', 'CAPACITY', '8', 'ITEMS', ...'abcdefghijklmnopqrstuvwxyz'],
      ['CF.DEL', 'kicked', 'a'],
      ['TDIGEST.CREATE', 'unused'],
      ['TDIGEST.CREATE', 'digest', 'COMPRESSION', '10'],
      ['TDIGEST.ADD', 'digest', ...Array.from({ length: 200 }, (_, n) => String((n * n) % 37))],
    ];
const series = (await missingGroups()).includes('timeseries') ? [] : savedSeries;
const documents = (await missingGroups()).includes('json')
  ? []
  : [
      ['JSON.SET', 'tree', '$', '{"i":[1,-300],"u":[18446744073709551615],"h":[1.5],"m":[1.0,0.1,"\\u00e9",null,{}]}'],
      ['JSON.SET', 'brain', '$', '[0.1,1e30]', 'FPHA', 'BF16'],
    ];
const sample = [
  ...rdbSample,
  ...edges,
  ...documents,
  ...arrays,
  ...vectors,
  ...filters,
  ...series,
  ['XADD', 'once', 'IDMP', 'producer', 'message', '*', 'f', 'v'],
];

test('Redis loads our file, with its strictest checks on', async () => {
  const [writer, ours] = [await engine(), await engine()];
  for (const args of sample) writer.call(...args);
  const file = saveRdb(writer.server);
  loadRdb(ours.server, file);
  const redis = await real(file);
  expect(await readEverything(redis.call)).toEqual(await readEverything(ours.call));
  expect(await redis.call('FCALL', 'hi', '0')).toBe('hello');
  expect(await redis.call('XREVRANGE', 'edges', '+', '-')).toEqual(ours.call('XREVRANGE', 'edges', '+', '-'));
});

test('we load the file that Redis saves', async () => {
  const writer = await real();
  for (const args of [...sample, ['SAVE']]) await writer.call(...args);
  const file = readFileSync(writer.rdbPath);
  const ours = await engine();
  loadRdb(ours.server, file);
  expect(ours.call('FCALL', 'hi', '0')).toBe('hello');
  expect(await readEverything(ours.call)).toEqual(await readEverything((await real(file)).call));
});
