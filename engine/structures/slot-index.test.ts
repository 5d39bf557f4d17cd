import { expect, test } from 'vitest';
import { Dict } from './dict.ts';
import { Random } from './random.ts';

/** Of every length around the longest that a cell holds, and some that differ only in zero bytes. */
const keyOf = (number) => `${'\0'.repeat(number % 3)}${Math.floor(number / 15)}`.padEnd(9 + (number % 5), '\xff');

test('long keys with one hash are told apart', () => {
  const dict = new Dict();
  dict.reserve(2);
  dict.set('user:101412789', 1);
  expect(dict.slotsOf(['user:101412789', 'user:101649192'])).toEqual([0, -1]);
  dict.set('user:101649192', 2);
  dict.delete('user:101412789');
  expect([dict.get('user:101412789'), dict.get('user:101649192')]).toEqual([undefined, 2]);
});

test('a dict agrees with a Map while it grows past its change of index, churns, is restored and empties', () => {
  const random = new Random(1);
  const model = new Map();
  let dict = new Dict();
  let disagreements = 0;
  for (const [steps, shareOfAdds] of [
    [30_000, 0.9],
    [30_000, 0.5],
    [120_000, 0.001],
    [500, 1],
  ]) {
    for (let step = 0; step < steps; step++) {
      const key = keyOf(random.below(20_000));
      if (dict.get(key) !== model.get(key)) disagreements++;
      for (const table of [dict, model]) {
        if (step < steps * shareOfAdds) table.set(key, step);
        else table.delete(key);
      }
    }
    expect([disagreements, dict.size]).toEqual([0, model.size]);
    expect(dict.keysInOrder.every((key) => dict.get(key) === model.get(key))).toBe(true);
    const copy = Dict.restore(dict.snapshot(Number), Number);
    expect(copy.keysInOrder).toEqual(dict.keysInOrder);
    if (shareOfAdds === 0.9) dict = copy;
  }
});
