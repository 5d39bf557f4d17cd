import type { Bytes } from '../../../engine/protocol/bytes.ts';
import type { Dice } from '../../../engine/testing/dice.ts';
import { type Bid, TopK } from '../../../engine/values/topk.ts';
import type { Situation } from './left-open.ts';

const item = (dice: Dice) => dice.word('a a a a b b b c c d e f aa ab 1 2 3 10');
const share = (dice: Dice) =>
  dice.pick([
    dice.word('0.5 0.25 0.3 0.1 0.01 0.001 0.99999999 1e-15 1e-18 1e-19 1e-46 5e-324'),
    String(2 ** -dice.between(1, 9)),
    String(dice.fraction()),
    String(dice.fraction()),
  ]);
/** At 1 a rival always wears a bucket down, and at 1e-300 never: then chance has no part, however crowded the grid. */
const decay = (dice: Dice) => dice.word('1 1 1 1 1e-300 1e-300 0.9 0.5');
const side = (dice: Dice, group: string) => dice.word(group === 'cms' ? '3 3 3 3 3 3 1 40' : '1 2 3 5 8 500');

const makers: Record<string, (dice: Dice, group: string) => string | number | undefined> = {
  item: (dice) => (dice.chance(0.7) ? item(dice) : undefined),
  width: side,
  depth: (dice, group) => (group === 'cms' ? dice.word('2 2 2 2 2 2 1 9') : dice.between(1, 5)),
  topk: (dice) => dice.word('1 2 3 4 5 7 12'),
  decay,
  error: share,
  probability: share,
  increment: (dice) =>
    dice.chance(0.93) ? dice.below(9) : dice.word('-1 300 100000 100001 2147483648 4294967294 9223372036854775807'),
  weight: (dice) => dice.word('1 1 1 2 2 3 0 -1 -1 70000 4611686018427387904 -4611686018427387904'),
};

/** A value for an argument of a CMS or TOPK command, where its name alone would give a poor one. */
export const sketchValue = (dice: Dice, group: string, name: string) =>
  group === 'cms' || group === 'topk' ? makers[name]?.(dice, group) : undefined;

/** So small that items share cells, and mostly of one shape, so that they can be merged. Some keys stay free. */
export const sketchScenes = {
  cms: (dice: Dice, key: string) =>
    key === 'c3' && dice.chance(0.6)
      ? [['DEL', key]]
      : [
          ['CMS.INITBYDIM', key, ...(dice.chance(0.9) ? ['3', '2'] : ['50', '4'])],
          ['CMS.INCRBY', key, ...dice.times(1, 8, () => [item(dice), String(dice.below(20))]).flat()],
        ],
  topk: (dice: Dice, key: string) =>
    key === 'k3' && dice.chance(0.6)
      ? [['DEL', key]]
      : [
          ['TOPK.RESERVE', key, dice.word('1 2 3 6 9'), side(dice, 'topk'), dice.word('1 2 3'), decay(dice)],
          ['TOPK.ADD', key, ...dice.times(1, 30, () => item(dice))],
        ],
};

/** Sizes that Redis would try to allocate, and that are past our limit. */
export const sketchGuards = [
  {
    commands: /^(cms\.initbydim|topk\.reserve)$/,
    positions: () => [2, 3, 4],
    replace: (value: number) => (value > 1000 && value <= 2 ** 32 ? 7 : undefined),
  },
  {
    commands: /^cms\.initbyprob$/,
    positions: () => [2],
    replace: (value: number) => (value > 1e-14 && value < 1e-3 ? 0.1 : undefined),
  },
];

const isIncrement = (word: string) => /^(0|[1-9]\d*)$/.test(word) && Number(word) <= 100_000;

/** After a bad increment Redis sends fewer replies than it has announced, and its client waits for ever. */
export function endedAtBadIncrement(args: string[]): string[] {
  const bad = args.findIndex((word, at) => at > 2 && at % 2 === 1 && !isIncrement(word));
  return bad > 0 && args.length % 2 === 0 ? args.slice(0, bad + 1) : args;
}

/** Redis draws even against a certain outcome, and gets the other once in 2^31 draws. */
const MOST_CERTAIN_DRAWS = 1000;

/** Whether chance would decide what a line does to a Top-K list. `sketches.test.ts` compares the quality of those. */
export function decaysByChance(line: string[], { ours, db, inMulti }: Situation): boolean {
  const [name = '', key, ...words] = /^eval$/i.test(line[0]) ? line.slice(3) : line;
  if (!/^topk\.(add|incrby)$/i.test(name)) return false;
  const value = ours.peek(db, key);
  if (inMulti || !(value instanceof TopK)) return inMulti;
  const copy = TopK.restore(value.snapshot());
  const step = /add$/i.test(name) ? 1 : 2;
  let isContested = false;
  copy.traceWith((bid) => (isContested = (bid as Bid).visits.some(({ how }) => how !== 'filled' && how !== 'raised')));
  for (let at = 0; at < words.length && (step === 1 || isIncrement(words[at + 1])); at += step) {
    const by = step === 1 ? 1 : Number(words[at + 1]);
    copy.add(words[at] as Bytes, by);
    if (isContested && by > MOST_CERTAIN_DRAWS) return true;
  }
  return copy.keepers.random.state !== value.keepers.random.state;
}
