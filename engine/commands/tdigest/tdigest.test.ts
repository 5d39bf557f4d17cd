import { expect, test } from 'vitest';
import { dumpValue, valueFromDump } from '../../persistence/index.ts';
import { sortCentroids } from '../../structures/tdigest/sort.ts';
import { Dice } from '../../testing/dice.ts';
import { expectTranscript, session } from '../../testing/session.ts';
import { TDigest } from '../../values/tdigest.ts';
import { Recorder } from '../../workspace/recorder.ts';
import { loadWorkspace, saveWorkspace } from '../../workspace/saved.ts';

const statesOf = ({ main }) => [...'ab'].map((key) => main.dbs[0].peek(key)?.snapshot());

test('a digest that is too large is refused, and so is a weight that a double cannot count', () => {
  const { send, workspace } = session();
  expect(send('TDIGEST.CREATE t COMPRESSION 1000000')).toBe('(error) ERR Keyspace limits one value to 64 MB');
  send('TDIGEST.CREATE t');
  send('TDIGEST.ADD t 1 2');
  const replies = Array.from({ length: 52 }, () => send('TDIGEST.MERGE t 1 t'));
  expect(replies.slice(-2)).toEqual(['OK', '(error) ERR T-Digest: overflow detected']);
  expect(workspace.main.budget.elements).toBeLessThan(10);
  send('DEL t');
  expect(workspace.main.budget).toMatchObject({ elements: 0, memory: 0 });
});

test.each([1, 2, 3, 4, 5])('a reload and an undo keep every node, merged or waiting: seed %i', async (seed) => {
  const dice = new Dice(seed);
  const { send, workspace } = session();
  const recorder = new Recorder(workspace);
  let saved;
  for (let turn = 0; turn < 120; turn++) {
    const key = dice.word('a b');
    const add = `TDIGEST.ADD ${key} ${dice.times(1, dice.pick([1, 30]), () => dice.below(50)).join(' ')}`;
    const read = dice.pick([`TDIGEST.CDF ${key} 9`, `TDIGEST.RANK ${key} ${dice.below(99)}`, `DUMP ${key}`]);
    send(dice.pick([`TDIGEST.CREATE ${key} COMPRESSION 5`, add, add, add, read, `TDIGEST.MERGE a 1 b`]));
    if (turn !== 80) continue;
    saved = saveWorkspace(workspace);
    recorder.take();
  }
  const states = statesOf(workspace);
  expect(statesOf(await loadWorkspace([saved, recorder.take()]))).toEqual(states);
  const copy = await workspace.copy();
  send('TDIGEST.ADD a 1');
  expect(statesOf(copy)).toEqual(states);
});

function roundTrip(change) {
  const digest = TDigest.create(10);
  digest.add(7, 1);
  change(digest);
  return valueFromDump(dumpValue(digest), session().workspace.main);
}

test('a payload keeps a lone number, which Redis leaves out of it', () => {
  expect(roundTrip(() => undefined).state).toMatchObject({ means: [7], weights: [1], merged: 0 });
});

test.each([
  ['weights that do not add up', { means: [1, 2], weights: [1, 1], merged: 2, total: 3, mergedWeight: 3 }],
  ['a weight of 0', { means: [1, 2], weights: [2, 0], merged: 2, total: 2, mergedWeight: 2 }],
  [
    'more centroids than room',
    { means: Array(70).fill(1), weights: Array(70).fill(1), merged: 70, total: 70, mergedWeight: 70 },
  ],
  ['a compression that is no count', { compression: 0.5 }],
])('a payload with %s is refused', (_, flaw) => {
  expect(() => roundTrip(({ state }) => Object.assign(state, flaw))).toThrow(
    expect.objectContaining({ text: 'ERR Bad data format' }),
  );
});

test.each([
  ['equal', () => 5],
  ['rising and then falling', (at, count) => Math.min(at, count - at)],
])('means that would take Redis quadratic time are put in order: %s', (_, meanAt) => {
  const count = 20_000;
  const weights = Array.from({ length: count }, (_, at) => at);
  const means = weights.map((at) => meanAt(at, count));
  sortCentroids({ means, weights });
  expect(means.every((mean, at) => mean === meanAt(weights[at], count) && mean >= (means[at - 1] ?? 0))).toBe(true);
});

test('a replica merges when its primary does', () =>
  expectTranscript(`@server 6380
@connect B 6380
B> REPLICAOF 127.0.0.1 6379
OK
@clock +10s
A> EVAL "redis.call('TDIGEST.CREATE', 't') redis.call('TDIGEST.ADD', 't', 1, 2, 3)" 0
(nil)
A> TDIGEST.CDF t 2
1) "0.5"
@clock +2s
B> EVAL_RO "return redis.call('TDIGEST.INFO', 't')[6]" 0
(integer) 3`));
