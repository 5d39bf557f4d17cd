import { headerOf } from '../../../engine/commands/cuckoo/header.ts';
import type { Dice } from '../../../engine/testing/dice.ts';
import { CuckooFilter } from '../../../engine/values/cuckoo.ts';

/** The larger of the two that bound each other comes first, so that both can be reset in one command. */
export const cuckooSettings = {
  'cf-initial-size': '2 4 8 9 64 0 x',
  'cf-bucket-size': '1 3 4 40 0 256',
  'cf-max-iterations': '1 3 500 0',
  'cf-expansion-factor': '0 2 3 -1',
  'cf-max-expansions': '1 3 8 100 100 0',
};

/** Few enough that deletions find them. */
const item = (dice: Dice) =>
  (dice.chance(0.1) ? 'long'.repeat(dice.below(6)) : '') + dice.below(dice.pick([8, 40, 400]));

/** Where a header keeps its items, deletions, tables, the unread bytes after those, its bucket size and its kicks. */
const CHECKED_FIELDS = [0, 16, 24, 27, 32, 34];

function header(dice: Dice): string {
  const shape = {
    buckets: dice.pick([1, 2, 4, 8]),
    bucketSize: dice.between(1, 4),
    mostKicks: 5,
    expansion: dice.below(3),
  };
  const tally = { items: dice.below(4), deletes: dice.below(2) };
  const bytes = [
    ...headerOf(
      new CuckooFilter(
        shape,
        tally,
        dice.times(1, 3, () => undefined),
      ),
    ),
  ];
  if (dice.chance(0.3)) bytes[dice.pick(CHECKED_FIELDS)] = String.fromCharCode(dice.below(4));
  if (dice.chance(0.05)) bytes[8] = dice.pick(['\0', '\x03']);
  return bytes.join('');
}

const slots = (dice: Dice) => String.fromCharCode(...dice.times(0, 4, () => dice.pick([0, dice.below(256)])));

/** By the argument's name. */
export const cuckooValues: Record<string, (dice: Dice) => string> = {
  item,
  capacity: (dice) => dice.word('2 4 4 7 8 8 16 33 100 1000 0'),
  bucketsize: (dice) => dice.word('1 1 2 3 4 4 9 255 256'),
  maxiterations: (dice) => dice.word('1 2 3 20 500 0 65536'),
  expansion: (dice) => dice.word('0 0 1 1 2 3 32769'),
  iterator: (dice) => dice.word('0 0 1 1 1 2 3 5 5 9 17'),
  data: (dice) => (dice.chance(0.3) ? header(dice) : slots(dice)),
};

/** So small that fingerprints are kicked, tables are added, and deletions take them away again. */
export function cuckooScene(dice: Dice, key: string): string[][] {
  const shape = [
    'BUCKETSIZE',
    dice.word('1 2 2 4'),
    'MAXITERATIONS',
    dice.word('2 20'),
    'EXPANSION',
    dice.word('0 1 1 2'),
  ];
  const items = dice.times(1, dice.pick([6, 40]), () => item(dice));
  return [
    dice.chance(0.15)
      ? ['CF.LOADCHUNK', key, '1', header(dice)]
      : ['CF.RESERVE', key, dice.word('8 8 16 64'), ...shape],
    ['CF.INSERT', key, 'ITEMS', ...items],
    ...items.slice(0, dice.pick([0, 0, 5])).map((each) => ['CF.DEL', key, each]),
  ];
}

/** Each piece starts at a table, where the tables have 8 or 16 slots. */
export const cuckooDetails = (key: string): string[][] => [
  ['CF.DEBUG', key],
  ...[0, 1, 9, 17, 25, 33, 65].map((iterator) => ['CF.SCANDUMP', key, String(iterator)]),
];
