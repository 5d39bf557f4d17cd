import { expect, test } from 'vitest';
import { dumpValue, saveRdb, valueFromDump } from '../../persistence/index.ts';
import { browserLimits } from '../../server/limits.ts';
import { Dice } from '../../testing/dice.ts';
import { expectTranscript, session } from '../../testing/session.ts';
import { CuckooFilter } from '../../values/cuckoo.ts';
import { Recorder } from '../../workspace/recorder.ts';
import { loadWorkspace } from '../../workspace/saved.ts';

const names = (count, from = 0) => Array.from({ length: count }, (_, at) => `n${from + at}`).join(' ');

test('a filter that is too large is refused before it is made, and its items take no room', () => {
  const { send, workspace } = session();
  for (const line of ['CF.RESERVE f 1073741824', 'CF.INSERT f CAPACITY 1000000000 ITEMS a'])
    expect(send(line)).toBe('(error) ERR Keyspace limits one value to 64 MB');
  send(`CF.INSERT f CAPACITY 8000 ITEMS ${names(5000)}`);
  expect(workspace.main.budget.elements).toBeLessThan(10);
  send('DEL f');
  expect(workspace.main.budget).toMatchObject({ elements: 0, memory: 0 });
});

test('an option with no value is refused', () => {
  expect(session().send('CF.RESERVE f 100 x EXPANSION')).toBe("(error) Couldn't parse EXPANSION");
});

test.each([
  [{ valueBytes: 2 ** 16 }, 'EXPANSION 32768', /limits one value/],
  [{ workSteps: 2000 }, 'EXPANSION 1', /steps of work/],
])('the limit %j ends a command, and a reload has only the items before it', async (limit, option, error) => {
  const { send, workspace } = session({ host: { limits: { ...browserLimits, ...limit } } });
  const recorder = new Recorder(workspace);
  send(`CF.RESERVE f 4 ${option}`);
  const replies = send(`CF.INSERT f ITEMS ${names(500)}`).split('\n');
  expect(replies.at(-1)).toMatch(error);
  expect(send('CF.DEBUG f')).toContain(`items:${replies.length - 1} `);
  expect(saveRdb((await loadWorkspace([recorder.take()])).main)).toEqual(saveRdb(workspace.main));
});

test.each([1, 2, 3, 4, 5])(
  'a reload and an undo keep every slot, whatever the settings were: seed %i',
  async (seed) => {
    const dice = new Dice(seed);
    const { send, workspace } = session();
    const recorder = new Recorder(workspace);
    for (let turn = 0; turn < 150; turn++) {
      const [key, item] = [dice.word('a b'), `n${dice.below(40)}`];
      send(
        dice.pick([
          `CONFIG SET cf-bucket-size ${dice.word('1 2')} cf-expansion-factor ${dice.word('0 1 1 2')}`,
          `CONFIG SET cf-initial-size ${dice.word('4 1024')} cf-max-expansions ${dice.word('1 32 900')}`,
          `CF.RESERVE ${key} 4`,
          `CF.INSERT ${key} CAPACITY ${dice.word('2 4')} ITEMS ${names(dice.between(1, 40))}`,
          `${dice.word('CF.ADD CF.ADDNX')} ${key} ${item}`,
          `CF.DEL ${key} ${item}`,
          `CF.LOADCHUNK ${key} 3 "\\x00\\x00"`,
          `${dice.word('CF.COMPACT CF.COMPACT DEL')} ${key}`,
        ]),
      );
    }
    const file = saveRdb(workspace.main);
    expect(saveRdb((await loadWorkspace([recorder.take()])).main)).toEqual(file);
    const copy = await workspace.copy();
    for (const key of 'ab') send(`CF.DEL ${key} n0`);
    expect(saveRdb(copy.main)).toEqual(file);
  },
);

test.each([
  ['buckets that are no power of two', { buckets: 3 }, [6]],
  ['a table of the wrong size', {}, [8, 7]],
  ['two tables that may not grow', { expansion: 0 }, [8, 8]],
  ['no kicks', { mostKicks: 0 }, [8]],
])('a payload with %s is refused', (_, flaw, sizes) => {
  const shape = { buckets: 4, bucketSize: 2, mostKicks: 20, expansion: 1, ...flaw };
  const filter = new CuckooFilter(
    shape,
    { items: 0, deletes: 0 },
    sizes.map((size) => new Uint8Array(size)),
  );
  expect(() => valueFromDump(dumpValue(filter), session().workspace.main)).toThrow(
    expect.objectContaining({ text: 'ERR Bad data format' }),
  );
});

test('a replica and a restart from the AOF have a filter that outgrew the default limit on tables', () =>
  expectTranscript(`@server 6380
A> CONFIG SET appendonly yes appendfsync always cf-max-expansions 99
OK
@connect B 6380
B> REPLICAOF 127.0.0.1 6379
OK
@clock +10s
A> EVAL "redis.call('CF.RESERVE', 'f', 4) for n = 1, 200 do redis.call('CF.ADD', 'f', n) end" 0
(nil)
A> CONFIG SET cf-max-expansions 32
OK
A> CONFIG REWRITE
OK
@clock +2s
B> CF.EXISTS f 200
(integer) 1
@kill 6379
@start 6379
@connect C 6379
C> CF.EXISTS f 200
(integer) 1`));
