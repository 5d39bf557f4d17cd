import type { Dice } from '../../../engine/testing/dice.ts';
import type { Context } from './values.ts';

/** Where a slice, a block, the safe integers, the signed ones and the indexes end. */
const edges = [256n, 4096n, 8192n, 2n ** 19n, 2n ** 23n, 2n ** 32n, 2n ** 53n, 2n ** 63n, 2n ** 64n - 6n];

function index(dice: Dice): string {
  if (dice.chance(0.65)) return String(dice.below(dice.pick([8, 16, 40, 300])));
  if (dice.chance(0.15)) return String(dice.below(12) * 2 ** dice.pick([12, 23]));
  return String(dice.pick(edges) + BigInt(dice.between(-6, 5)));
}

const numbers =
  `0 -0 -0.0 1 7 12 -5 255 1.0 1.5 0.1 0.3 -2.75 1.50 1e3 0x1f inf -inf 1e4000 1e-4000 0.00001 123456789.25
  99999999999999999.5 2305843009213693951 2305843009213693952 -2305843009213693953 9223372036854775807
  9223372036854775807.5 9223372036854775808 -9223372036854775808 4611686018427387904.0`.split(/\s+/);

const text = (dice: Dice) => dice.times(0, 5, () => dice.pick([...'aaabbbcAB1_-. d\n\xe9'])).join('');

function value(dice: Dice): string {
  if (dice.chance(0.5)) return (dice.chance(0.05) ? '\0' : '') + text(dice).repeat(dice.chance(0.1) ? 9 : 1);
  return dice.chance(0.6) ? dice.pick(numbers) : (dice.fraction() * 2000 - 500).toFixed(dice.below(dice.pick([4, 18])));
}

// Redis has a second matcher for patterns of plain text, which disagrees with its first on an escaped letter under
// NOCASE, and on `$` before a zero byte. So no letter is escaped here, and a zero byte only ever starts a value.
const atoms = String.raw`a a a b b c A 1 . . - \. \w \W \d \D \s \S \n \x31 \x{2e} \_ [ab] [^a] [a-c] [^A-b1] []a] [a-]
  [^a-cb-d] [[:alpha:]] [^[:upper:]_] [[:punct:][:digit:]] \Qa.\E ^ $ \b \B \< \>`.split(/\s+/);
const repeats = '* + ? *? +? {2} {0} {1,} {2,} {,2} {1,3} {0,1} {~1}'.split(' ');
const slips = String.raw`( ) [ ] { } \ * + | {2,1} {256} {} {1 {1x} [b-a] [a-c-e] [[:x:]] [[.a.]] \1 \0 \x{g (?x) (?i)
  (?-i) (?n) (?#c)`.split(/\s+/);

function regex(dice: Dice, depth = 0): string {
  const group = () => `(${dice.pick(['', '', '', '?:', '?i:'])}${regex(dice, depth + 1)})`;
  const piece = () =>
    dice.chance(0.04)
      ? dice.pick(slips)
      : (depth < 2 && dice.chance(0.2) ? group() : dice.pick(atoms)) + (dice.chance(0.3) ? dice.pick(repeats) : '');
  return dice.times(1, dice.chance(0.25) ? 3 : 1, () => dice.times(depth ? 0 : 1, 3, piece).join('')).join('|');
}

const glob = (dice: Dice) => dice.times(1, 4, () => dice.word('* * * ? a b A 1 . [a-c] [^a] [A-B] \\a')).join('');

const bound =
  (end: string) =>
  (dice: Dice, { command: { name } }: Context) => {
    if (name === 'argrep' && dice.chance(0.7)) return dice.chance(0.9) ? end : dice.word('- +');
    if (name === 'argetrange' && dice.chance(0.8)) return String(dice.below(40));
    return dice.chance(0.7) ? index(dice) : end === '-' ? '0' : '18446744073709551614';
  };

/** By the name of the argument, for the array's commands. GLOB and RE both call theirs `pattern`. */
export const arrayMakers: Record<string, (dice: Dice, context: Context) => string> = {
  index,
  start: bound('-'),
  end: bound('+'),
  value,
  string: (dice) => (dice.chance(0.7) ? text(dice).slice(0, 2) : value(dice)),
  pattern: (dice) => (dice.chance(0.7) ? regex(dice) : glob(dice)),
  size: (dice) => (dice.chance(0.9) ? dice.word('1 3 5 5 5 8 12 40') : index(dice)),
  count: (dice) => dice.word('1 2 3 5 9 50 0 -1'),
};

/** The last two are checked against each other. In this order, their defaults can be set again from any of these. */
export const arraySettings = {
  'array-slice-size': '256 256 512 65536 300',
  'array-sparse-kmin': '0 1 2 5 12',
  'array-sparse-kmax': '0 6 7 10 40',
};

export function arrayScene(dice: Dice, key: string): string[][] {
  const values = () => dice.times(1, dice.pick([4, 14, 40]), () => value(dice));
  return dice.times(1, 3, () =>
    dice.pick([
      () => ['ARSET', key, index(dice), ...values()],
      () => ['ARMSET', key, ...values().flatMap((each) => [index(dice), each])],
      () => ['ARINSERT', key, ...values()],
      () => ['ARRING', key, dice.word('5 8 12'), ...values()],
    ])(),
  );
}

/** An ARGETRANGE may ask for a million empty slots, which would only waste the run's time. */
export function withShortRange(args: string[]): string[] {
  const span = Math.abs(Number(args[3]) - Number(args[2]));
  return span > 500 && span < 1_000_000 ? args.with(3, args[2]) : args;
}
