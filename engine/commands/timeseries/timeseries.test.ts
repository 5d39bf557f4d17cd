import { expect, test } from 'vitest';
import { saveRdb } from '../../persistence/index.ts';
import { writePayload } from '../../persistence/payload.ts';
import { browserLimits } from '../../server/limits.ts';
import { Chunk } from '../../structures/timeseries/chunk.ts';
import { Packer, unpack } from '../../structures/timeseries/gorilla.ts';
import { plus } from '../../structures/timeseries/time.ts';
import { Dice } from '../../testing/dice.ts';
import { session } from '../../testing/session.ts';
import { Recorder } from '../../workspace/recorder.ts';
import { loadWorkspace } from '../../workspace/saved.ts';

const samples = (key, count, time = (n) => n) =>
  Array.from({ length: count }, (_, n) => `${key} ${time(n)} ${n}`).join(' ');

/** Without how it was allocated, which a RESTORE changes in Redis too. */
const contentsOf = (series) => series && { ...series.snapshot(), labelOrigin: undefined };

test('packed samples unpack to the same, whatever their gaps and values', () => {
  for (let seed = 0; seed < 30; seed++) {
    const dice = new Dice(seed);
    const chunk = new Chunk(true, 512);
    const value = () => dice.pick([1, 1, 1.5, -0, NaN, Infinity, 5e-324, dice.fraction(), dice.below(9)]);
    for (let time = 0; chunk.append(time, value());) time = plus(time, dice.chance(0.5) ? 10 : 2 ** dice.below(56));
    const bytes = new Uint8Array(chunk.bytes);
    chunk.pack(new Packer(bytes));
    expect(unpack(bytes, chunk.length, chunk.first, chunk.values[0])).toEqual({
      times: chunk.times,
      values: chunk.values,
    });
  }
});

test('an edited chunk needs the bytes that packing it afresh does', () => {
  for (let seed = 0; seed < 12; seed++) {
    const dice = new Dice(seed);
    const chunk = new Chunk(true, 2048);
    const value = () => (dice.chance(seed / 100) ? dice.fraction() : 20 + dice.below(4));
    for (let time = 0; chunk.append(time, value());) time += dice.pick([1024, 1024, 1024, 2048]);
    for (let turn = 0; turn < 60; turn++) {
      const index = dice.pick([0, chunk.length - 1, dice.below(chunk.length), dice.below(chunk.length)]);
      const time = chunk.times[index];
      if (dice.chance(0.4))
        chunk.splice(index, Math.min(dice.pick([1, 1, 70]), chunk.length - index, chunk.length - 1));
      else if (dice.chance(0.5) || chunk.times[index + 1] === time + 1) chunk.splice(index, 1, [time, value()]);
      else chunk.splice(index + 1, 0, [time + 1, value()]);
      expect(chunk.grow()).toBe(Math.ceil(chunk.pack().bits / 8));
    }
  }
});

// Redis answers from another thread, too late for a transcript.
test('REFRESHCLUSTER takes any words', () =>
  expect(['', ' a b'].map((words) => session().send(`timeseries.REFRESHCLUSTER${words}`))).toEqual(['OK', 'OK']));

test.each([
  ['RANGES 1 SHARD 1 SLOTRANGE 0 16383 ADDR secret@127.0.0.1:6379 MASTER', true],
  ['HASREPLICATION RANGES 2 SHARD 1 ADDR @[::1]:6379 UNIXADDR path MASTER SHARD 2 ADDR @[::1]:6380', true],
  ['HASREPLICATION RANGES 1 SHARD 1 ADDR @127.0.0.1:6379', false],
  ['RANGES 2 SHARD 1 ADDR @127.0.0.1:6379 MASTER', false],
  ['RANGES 1 SHARD 1 ADDR 127.0.0.1:6379', false],
  ['RANGES 1 SHARD 1 SLOTRANGE 0', false],
  ['RANGES many SHARD', false],
])('the shards %s are sound: %s, and a fault is an error where Redis 8.8.0 crashes', (shards, isSound) =>
  expect(session().send(`timeseries.CLUSTERSET - - - - MYID 1 ${shards}`)).toBe(
    isSound ? 'OK' : '(error) Could not parse cluster set arguments',
  ),
);

test.each([1, 2, 3])(
  'a reload and an undo keep samples and rules, whatever the clock and settings: seed %i',
  async (seed) => {
    const dice = new Dice(seed);
    const { send, workspace } = session();
    const recorder = new Recorder(workspace);
    for (let turn = 0; turn < 150; turn++) {
      const key = dice.word('a b a_MAX_10');
      workspace.apply({ type: 'clock', move: { by: dice.below(9) } });
      send(
        dice.pick([
          `TS.ADD ${key} * ${dice.below(4)} LABELS room ${key}`,
          `TS.MADD ${key} * 2 b * 3`,
          `TS.INCRBY ${key} 0.1`,
          `TS.CREATERULE ${key} b AGGREGATION twa 7`,
          dice.pick([`DEL ${key}`, `TS.CREATE ${key}`, `RENAME ${key} c`]),
          `CONFIG SET ${dice.pick(['ts-compaction-policy max:10m:0', 'ts-duplicate-policy sum', 'ts-retention-policy 40'])}`,
        ]),
      );
    }
    const [loaded, undone] = [await loadWorkspace([recorder.take()]), await workspace.copy()];
    const dumps = ({ main }) => ['a', 'b', 'c', 'a_MAX_10'].map((key) => contentsOf(main.dbs[0].peek(key)));
    expect(dumps(loaded)).toEqual(dumps(workspace));
    expect(saveRdb(undone.main)).toEqual(saveRdb(workspace.main));
    expect(undone.main.budget.memory).toBe(workspace.main.budget.memory);
  },
);

test('a RENAME can leave two rules with one target, and they are saved', async () => {
  const { send, workspace } = session();
  for (const key of 'abc') send(`TS.CREATE ${key}`);
  for (const key of 'bc') send(`TS.CREATERULE a ${key} AGGREGATION sum 10`);
  send('RENAME c b');
  expect(send('DEBUG RELOAD')).toBe('OK');
  expect(send('TS.INFO a').match(/SUM/g)).toHaveLength(2);
  send('RENAME a b');
  expect(workspace.main.budget.memory).toBe((await workspace.copy()).main.budget.memory);
});

test('labels are found in their own database, and follow a key wherever it goes', () => {
  const { send } = session();
  const found = (line) => (send(line), send('TS.QUERYINDEX room=lab'));
  expect(found('TS.CREATE a LABELS room lab')).toBe('1) "a"');
  expect(found('MOVE a 1')).toBe('(empty array)');
  expect(found('SWAPDB 0 1')).toBe('1) "a"');
  expect(found('DEBUG RELOAD')).toBe('1) "a"');
  send('TS.CREATE b');
  expect(found('RENAME b a')).toBe('(empty array)');
  send('TS.ALTER a LABELS room lab');
  expect(found('FLUSHDB')).toBe('(empty array)');
});

test('endless empty buckets, and endless late samples, are cut short', () => {
  const { send } = session({ host: { limits: { ...browserLimits, replyItems: 3000, workSteps: 5000 } } });
  send('TS.CREATE a DUPLICATE_POLICY LAST');
  send('TS.MADD a 0 1 a 9000000000000000000 1');
  expect(send('TS.RANGE a - + AGGREGATION sum 1 EMPTY')).toMatch(/limits one reply/);
  expect(send('TS.RANGE a - + COUNT 2 AGGREGATION sum 1 EMPTY')).toMatch(/1\n {3}2\) 0$/);
  expect(send(`TS.MADD ${samples('a', 200, (n) => 200 - n)}`)).toMatch(
    /^ {2}1\) \(integer\) 200\n[^]*200\) \(error\) .* steps of work$/,
  );
});

test('retention gives memory back, and samples take little of the budget', () => {
  const { send, workspace } = session();
  send('TS.CREATE a RETENTION 100 CHUNK_SIZE 128');
  send(`TS.MADD ${samples('a', 3000)}`);
  expect(workspace.main.budget.memory).toBeLessThan(2000);
  expect(workspace.main.budget.elements).toBeLessThan(100);
  send('DEL a');
  expect(workspace.main.budget).toMatchObject({ elements: 0, memory: 0 });
});

test.each(['COMPRESSED', 'UNCOMPRESSED'])('a damaged %s payload is refused, or is a series that works', (encoding) => {
  const { send, workspace } = session();
  const client = workspace.main.connect();
  const call = (...argv) => workspace.main.execute(client, argv);
  send(`TS.CREATE a ENCODING ${encoding} CHUNK_SIZE 48 LABELS room lab`);
  send(`TS.MADD ${samples('a', 7, (n) => n ** 9)}`);
  const body = call('DUMP', 'a').slice(0, -10);
  const replies = new Set();
  for (let at = 10; at < body.length; at++) {
    const damaged = body.slice(0, at) + String.fromCharCode(body.charCodeAt(at) ^ (1 << (at % 8))) + body.slice(at + 1);
    const { text } = call(
      'RESTORE',
      'b',
      '0',
      writePayload((out) => out.bytes(damaged)),
      'REPLACE',
    );
    replies.add(text);
    if (text !== 'OK') continue;
    call('TS.ADD', 'b', '5', '1');
    const times = call('TS.RANGE', 'b', '-', '+').map(([time]) => time);
    expect(times).toEqual(times.toSorted((a, b) => (a < b ? -1 : 1)));
    expect(call('RESTORE', 'c', '0', call('DUMP', 'b'), 'REPLACE').text).toBe('OK');
  }
  expect([...replies].sort()).toEqual(['ERR Bad data format', 'OK']);
});
