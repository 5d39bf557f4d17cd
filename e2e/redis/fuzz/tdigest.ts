import type { Dice } from '../../../engine/testing/dice.ts';

/** Many are equal, since the order of ties decides the centroids. */
function observation(dice: Dice): string {
  if (dice.chance(0.02)) return dice.word('-0 1e17 3e-7 1e308 -1e308 5e-324 0x1p3');
  return dice.chance(0.5) ? String(dice.between(-2, 6)) : (dice.fraction() ** 3 * 200 - 5).toFixed(dice.below(4));
}

const share = (dice: Dice) => (dice.chance(0.5) ? dice.word('0 0.01 0.25 0.5 0.9 0.99 1') : dice.fraction().toFixed(3));
const rank = (dice: Dice) => String(dice.below(dice.pick([3, 12, 300])));
const compression = (dice: Dice) => dice.word('1 2 5 10 30 100 1000');

/** By the argument's name. */
export const tdigestValues: Record<string, (dice: Dice) => string> = {
  value: observation,
  quantile: share,
  low_cut_quantile: (dice) => String(Number(share(dice)) / 2),
  high_cut_quantile: share,
  rank,
  reverse_rank: rank,
  compression,
};

/** Never with just one number, which Redis loses in a payload. */
export const tdigestScene = (dice: Dice, key: string): string[][] => [
  ['TDIGEST.CREATE', key, 'COMPRESSION', compression(dice)],
  ['TDIGEST.ADD', key, ...dice.times(2, dice.pick([4, 30, 30, 700]), () => observation(dice))],
];

export const tdigestDetails = (key: string): string[][] => [
  ['TDIGEST.QUANTILE', key, ...Array.from({ length: 21 }, (_, step) => String(step / 20))],
  ['TDIGEST.TRIMMED_MEAN', key, '0', '1'],
];
