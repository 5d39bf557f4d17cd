import { expect, test } from 'vitest';
import cmsView from '../../inspect/views/cms.ts';
import topKView from '../../inspect/views/topk.ts';
import { bench } from '../../lab/testing/bench.ts';
import { dumpValue, saveRdb } from '../../persistence/index.ts';
import { RdbError } from '../../persistence/rdb/rdb-error.ts';
import { readValue } from '../../persistence/rdb/codecs/index.ts';
import { RdbReader } from '../../persistence/rdb/reader.ts';
import { Dice } from '../../testing/dice.ts';
import { session } from '../../testing/session.ts';
import { Recorder } from '../../workspace/recorder.ts';
import { loadWorkspace, saveWorkspace } from '../../workspace/saved.ts';

const at = (key) => ({ server: 'main', db: 0, key, columns: 5, count: 4 });
const item = (dice) =>
  dice.pick(['a', 'a', 'b', '""', '"x\\x00y"', '"x\\x00z"', `n${dice.below(20)}`, `n${dice.below(20)}`]);
const pairs = (dice) => dice.times(1, 5, () => `${item(dice)} ${dice.below(9)}`).join(' ');
const someWrite = (dice) =>
  dice.pick([
    `TOPK.ADD t ${dice.times(1, 9, () => item(dice)).join(' ')}`,
    `TOPK.INCRBY t ${pairs(dice)} ${dice.pick(['', 'bad -1'])}`,
    `CMS.INCRBY c ${pairs(dice)}`,
  ]);
const start = ['TOPK.RESERVE t 5 3 2 0.8', 'CMS.INITBYDIM c 7 2'];

test.each([
  ['CMS.INITBYDIM k 100000000 5', /limits one value to 64 MB/],
  ['CMS.INITBYPROB k 1e-9 0.1', /limits one value to 64 MB/],
  ['TOPK.RESERVE k 4000000000', /limits one value to 64 MB/],
  [`CMS.INITBYDIM d 1 1000000 / CMS.QUERY d ${'a '.repeat(60)}`, /steps of work/],
  [`CMS.INITBYDIM d 1000000 1 / CMS.MERGE d 60 ${'d '.repeat(60)}`, /steps of work/],
  ['TOPK.RESERVE d 1 1 1000 1 / TOPK.INCRBY d a 100000', /steps of work/],
])('too much is refused before it is begun: %.40s', (lines, refusal) => {
  const { send, workspace } = session();
  expect(
    lines
      .split(' / ')
      .map((line) => send(line))
      .at(-1),
  ).toMatch(refusal);
  expect(workspace.main.budget.elements).toBeLessThan(10);
  send('DEL d');
  expect(workspace.main.budget).toMatchObject({ elements: 0, memory: 0 });
});

test.each([1, 2, 3])('a reload and an undo make the same draws from any point on: seed %i', async (seed) => {
  const dice = new Dice(seed);
  const { send, workspace } = session();
  for (const line of [...start, ...dice.times(30, 30, () => someWrite(dice))]) send(line);
  const [saved, undone, recorder] = [saveWorkspace(workspace), await workspace.copy(), new Recorder(workspace)];
  const { state } = workspace.main.dbs[0].peek('t').keepers.random;
  for (const line of dice.times(30, 30, () => someWrite(dice))) send(line);
  expect(workspace.main.dbs[0].peek('t').keepers.random.state).not.toBe(state);
  expect(saveRdb((await loadWorkspace([saved, recorder.take()])).main)).toEqual(saveRdb(workspace.main));
  expect(saveRdb(undone.main)).toEqual(saved.rdb);
});

test('a replica and a restart from the AOF arrive at the very list that was shown', async () => {
  const dice = new Dice(1);
  const writes = () => dice.times(25, 25, () => someWrite(dice));
  const { run } = await bench('CONFIG SET appendonly yes appendfsync always', 'CONFIG REWRITE', ...start, ...writes());
  run('@server 6380', '@connect B 6380', 'B> REPLICAOF 127.0.0.1 6379', 'BGREWRITEAOF', '+9000', ...writes());
  const dumps = (on) => ['t', 'c'].map((key) => run(`${on}> DUMP ${key}`));
  const shown = dumps('A');
  expect(dumps('B')).toEqual(shown);
  run('@kill 6379', '@start 6379');
  expect(dumps('A')).toEqual(shown);
});

test('a payload with any byte changed is refused, or gives a value that can be saved and used', () => {
  const dice = new Dice(1);
  const { send, workspace } = session();
  for (const line of [...start, ...dice.times(9, 9, () => someWrite(dice))]) send(line);
  const outcomes = new Set();
  for (const key of 'tc') {
    const payload = dumpValue(workspace.main.dbs[0].peek(key));
    for (let place = 10; place < payload.length - 10; place++) {
      const spoilt =
        payload.slice(1, place) + String.fromCharCode(dice.pick([0, 1, 63, 255])) + payload.slice(place + 1);
      try {
        const value = readValue(new RdbReader(spoilt), payload.charCodeAt(0), workspace.main);
        value.add('a', 3);
        outcomes.add(typeof dumpValue(value));
      } catch (thrown) {
        outcomes.add(thrown instanceof RdbError ? 'refused' : thrown);
      }
    }
  }
  expect(outcomes).toEqual(new Set(['string', 'refused']));
});

test('the grid shows each item’s true count and sharers, and a replay shows the items one by one', () => {
  const dice = new Dice(1);
  const [together, apart] = [session(), session()];
  const truths = new Map();
  for (const { send } of [together, apart]) send('CMS.INITBYDIM c 7 12');
  for (let turn = 0; turn < 12; turn++) {
    const counts = dice.times(2, 6, () => [`n${dice.below(40)}`, dice.between(1, 9)]);
    together.send(`CMS.INCRBY c ${counts.flat().join(' ')}`);
    const { serial } = cmsView(together.workspace, at('c')).replay;
    counts.forEach(([name, by], step) => {
      truths.set(name, (truths.get(name) ?? 0) + by);
      apart.send(`CMS.INCRBY c ${name} ${by}`);
      const { grid } = cmsView(apart.workspace, at('c'));
      const { estimate, truth, sharers } = grid.reading;
      expect(truth).toBe(truths.get(name));
      expect(Math.min(...grid.rows.map(({ counters, hit, start }) => counters[hit - start]))).toBe(estimate);
      expect(sharers.reduce((sum, each) => sum + truths.get(each.item.bytes), truth)).toBe(estimate);
      expect(cmsView(together.workspace, { ...at('c'), moved: { serial, step } }).grid).toEqual(grid);
    });
  }
});

test('the ranking is TOPK.LIST’s, scrolled to the item that has moved, with the one that it expelled', () => {
  const { send, workspace } = session();
  send('TOPK.RESERVE t 6 500 3 0.9');
  send('TOPK.INCRBY t a 9 b 8 c 7 d 6 e 5 f 1');
  send('TOPK.INCRBY t g 2');
  const { ranking, offset, expelled, places } = topKView(workspace, at('t')).podium;
  const brief = ({ item, count, mark }) => [item.bytes, count, mark].join(' ').trim();
  expect([offset, ...[...ranking, ...expelled].map(brief)]).toEqual([
    2,
    'c 7',
    'd 6',
    'e 5',
    'g 2 added',
    'f 1 removed',
  ]);
  expect(brief(places[0])).toBe('g 2 added');
});
