import { expect, test } from 'vitest';
import { Random } from '../structures/random.ts';
import { everydaySum } from './everyday-sum.ts';
import { formatSum, parseLongDouble } from './long-double.ts';

const exactSum = (a, b) => formatSum(parseLongDouble(a), parseLongDouble(b));

test('gives the exact sum or none, and seldom none', () => {
  const random = new Random(1);
  const digits = (most) => Array.from({ length: random.below(most + 1) }, () => '0099123456785'[random.below(13)]);
  const whole = () => (random.below(3) === 0 ? 2 ** random.below(29) - random.below(2) : digits(9).join('') || 0);
  const number = () => `${random.below(3) === 0 ? '-' : ''}${whole()}.${digits(random.below(2) ? 17 : 3).join('')}`;
  const wrong = [];
  let undone = 0;
  for (let round = 0, total = '0'; round < 20_000; round++) {
    const [a, b] = [round % 4 === 0 ? number() : total, number()];
    const sum = everydaySum(a, b);
    total = exactSum(a, b);
    if (sum === undefined) undone++;
    else if (sum !== total) wrong.push([a, b]);
  }
  expect(wrong).toEqual([]);
  expect(undone).toBeLessThan(2000);
});

test.each(['', '-', '.', '.5', '+1', ' 1', '1 ', '1e3', '1.2.3', '0x10', 'inf', '1234567890', '0.000000000000000001'])(
  '%j is left to the exact reader',
  (text) => expect([everydaySum(text, '1'), everydaySum('1', text)]).toEqual([undefined, undefined]),
);
