import { expect, test } from 'vitest';
import { saveRdb } from '../../persistence/index.ts';
import { writePayload } from '../../persistence/payload.ts';
import { joinArgs } from '../../protocol/cli-args.ts';
import { browserLimits } from '../../server/limits.ts';
import { Dice } from '../../testing/dice.ts';
import { session } from '../../testing/session.ts';
import { RedisArray } from '../../values/array.ts';
import { Recorder } from '../../workspace/recorder.ts';
import { loadWorkspace } from '../../workspace/saved.ts';

const EVERYTHING = 'ARSCAN a 0 18446744073709551614';

test.each([1, 2, 3])(
  'an array holds what a map would, and its snapshot and a reload lose nothing: seed %i',
  async (seed) => {
    const dice = new Dice(seed);
    const { send, workspace } = session();
    const recorder = new Recorder(workspace);
    const model = new Map();
    const index = () => dice.pick([0n, 0n, 4080n, 2n ** 53n - 20n, 2n ** 64n - 50n]) + BigInt(dice.below(40));
    for (let turn = 0; turn < 300; turn++) {
      const [from, to, value] = [index(), index(), dice.word('a 1.5 a-longer-text 123456789012')];
      if (dice.chance(0.7)) {
        send(`ARSET a ${from} ${value} ${turn}`);
        model.set(from, value).set(from + 1n, `${turn}`);
      } else if (dice.chance(0.9)) {
        expect(send(`ARDEL a ${from}`)).toBe(`(integer) ${Number(model.delete(from))}`);
      } else {
        send(`ARDELRANGE a ${from} ${to}`);
        for (const each of model.keys()) if ((each - from) * (each - to) <= 0n) model.delete(each);
      }
    }
    send(`ARSEEK a ${index()}`);
    const array = workspace.main.dbs[0].peek('a');
    const found = [];
    array.each(2n ** 64n - 2n, 0, (value, at) => found.push([BigInt(at), value]));
    expect(found).toEqual([...model].sort(([a], [b]) => Number(b - a)));

    const copy = RedisArray.restore(array.snapshot(), workspace.main);
    expect([copy.snapshot(), copy.memory, copy.size]).toEqual([array.snapshot(), array.memory, model.size]);
    expect(saveRdb((await loadWorkspace([recorder.take()])).main)).toEqual(saveRdb(workspace.main));
    send('DEL a');
    expect(workspace.main.budget).toMatchObject({ elements: 0, memory: 0 });
  },
);

test('blocks that only Redis would allocate count for MEMORY USAGE, and not against the limit on data', () => {
  const { send } = session({ host: { limits: { ...browserLimits, totalBytes: 2 ** 20 } } });
  send(`ARMSET a ${Array.from({ length: 200 }, (_, at) => `${at * 2 ** 23} x`).join(' ')}`);
  expect(Number(send('MEMORY USAGE a').split(' ')[1])).toBeGreaterThan(3 * 2 ** 20);
  expect(send('ARSET a 1 y')).toBe('(integer) 1');
});

test('no pattern backtracks or overflows the stack, and one that needs too much work is refused', () => {
  const { send } = session({ host: { limits: { ...browserLimits, workSteps: 1_000_000 } } });
  const grep = (pattern) => send(`ARGREP a - + RE ${pattern}`);
  send(`ARSET a 0 ${'a'.repeat(5000)}!`);
  expect(grep('^(a+)+$')).toBe('(empty array)');
  expect(grep(`${'('.repeat(680)}a${')+'.repeat(680)}!`)).toBe('1) (integer) 0');
  expect(grep('('.repeat(2048))).toMatch(/Missing '\)'/);
  expect(grep('('.repeat(2049))).toMatch(/too long/);
  for (const pattern of ['((((){255}){255}){255}){255}', '(a{255}){15}b'])
    expect(grep(pattern)).toMatch(/steps of work/);
  expect(send(`ARGREP a - + GLOB *${'a'.repeat(4000)}b`)).toMatch(/steps of work/);
  send(`ARSET n 0 ${'1e4999 '.repeat(1001)}`);
  expect(send('AROP n 0 2000 SUM')).toMatch(/steps of work/);
});

test.each([
  ['no elements', [0, 0]],
  ['an unknown flag for its cursor', [1, 2, 0, 3, 'a']],
  ['fewer elements than it counts', [2 ** 40, 0, 0, 3, 'a']],
  ['an index past the last', [1, 0, 2n ** 64n - 1n, 3, 'a']],
  ['a cursor past the last index', [1, 1, 2n ** 64n - 1n, 0, 3, 'a']],
  ['an unknown kind of element', [1, 0, 0, 4, 'a']],
  ['a short text that is long', [1, 0, 0, 3, 'abcdefgh']],
])('RESTORE refuses an array with %s', (_, items) => {
  const { send } = session();
  const payload = writePayload((out) => {
    for (const item of [28, ...items]) out[typeof item === 'string' ? 'string' : 'number'](item);
  });
  expect(send(joinArgs(['RESTORE', 'a', '0', payload]))).toBe('(error) ERR Bad data format');
  expect(send(EVERYTHING)).toBe('(empty array)');
});

test('FLUSHALL removes every key, even when empty slots cancel the count of elements', () => {
  const { send, workspace } = session();
  const { budget } = workspace.main;
  for (const index of [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 4000]) send(`ARSET a ${index} x`);
  expect(budget.elements).toBeLessThan(0);
  for (let n = 0; budget.elements < 0; n++) send(`SET ${n} x`);
  expect(budget.elements).toBe(0);
  send('FLUSHALL');
  expect(send('DBSIZE')).toBe('(integer) 0');
});
