import { expect, test } from 'vitest';
import { Dice } from '../testing/dice.ts';
import { grisu } from './grisu.ts';
import { decimalOf, plainText } from './plain-digits.ts';

test('the short cut is mostly taken, and then gives Grisu2’s digits', () => {
  const dice = new Dice(1);
  const values = dice.times(10_000, 10_000, () => (dice.fraction() / 3) * 10 ** dice.between(-3, 13));
  const taken = values.filter((value) => plainText(value));
  expect(taken.length).toBeGreaterThan(0.8 * values.length);
  expect(taken.filter((value) => JSON.stringify(decimalOf(plainText(value))) !== JSON.stringify(grisu(value)))).toEqual(
    [],
  );
  expect(plainText(384.9675654828267)).toBeUndefined();
});
