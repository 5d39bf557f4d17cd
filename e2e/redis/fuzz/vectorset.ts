/** COMMAND DOCS shows a vector as one word, and a set takes only additions that repeat its options. So these lines are made here. */
import { encodeUtf8, fromBuffer } from '../../../engine/protocol/bytes.ts';
import { bytesOf } from '../../../engine/structures/vectors/quantization.ts';
import type { Dice } from '../../../engine/testing/dice.ts';

interface Kind {
  dimensions: number;
  reduction?: number;
  options?: string;
}

/** On each side of the sizes at which Redis's arithmetic changes. */
const kinds: Record<string, Kind> = {
  v1: { dimensions: 2 },
  v2: { dimensions: 3, options: 'NOQUANT' },
  v3: { dimensions: 13, options: 'NOQUANT M 4' },
  v4: { dimensions: 11, reduction: 5, options: 'Q8' },
  v5: { dimensions: 70, options: 'BIN M 5' },
  v6: { dimensions: 37 },
  v7: { dimensions: 21, options: 'NOQUANT' },
};
export const vectorKeys = [...Object.keys(kinds), 'v1', 'v2'];

const names = ['a', 'b', 'c', 'd', 'e', 'aa', 'ab', '1', '', 'nul\x00byte', encodeUtf8('张三')];
const nameFor = (dice: Dice) => dice.pick(names.slice(0, dice.pick([3, 5, names.length])));

function vector(dice: Dice, dimensions: number): string[] {
  const isCoarse = dimensions < 16 && dice.chance(0.4);
  const scale = dice.pick([1, 1, 1, 1, 1, 1000, 1e-3, 1e-21]);
  const values = dice.times(dimensions, dimensions, () =>
    isCoarse ? dice.between(-2, 2) : (dice.fraction() * 2 - 1) * scale,
  );
  return dice.chance(0.3)
    ? ['FP32', fromBuffer(bytesOf(new Float32Array(values)))]
    : [dice.word('VALUES VALUES values'), String(dimensions), ...values.map(String)];
}

/** Drops, doubles or changes a character now and then. */
function marred(dice: Dice, text: string): string {
  if (!dice.chance(0.15)) return text;
  const at = dice.below(text.length + 1);
  return (
    text.slice(0, at) +
    dice.pick(['', text[at] ?? '', ...' \n\0\xe9,:.-+e1x"\'\\[]{}()!=']) +
    text.slice(at + dice.below(2))
  );
}

const texts = [
  '',
  'a',
  'ab',
  'action',
  '2',
  ' 1',
  '0x2',
  'nan',
  'inf',
  'a\\"b',
  'a\\nb',
  '\\u0061',
  encodeUtf8('北京'),
];
const fields = 'n n n s s t x-y_1';

function json(dice: Dice, depth = 0): string {
  return dice.pick([
    () => dice.word('0 1 1 2 2 3 -1 2.5 1e2 1E-1 +1'),
    () => dice.word('0 1 2 3 true false null'),
    () => `"${dice.pick(texts)}"`,
    () => `"${dice.pick(texts)}"`,
    () => `[${dice.times(0, depth < 2 ? 3 : 0, () => json(dice, depth + 1)).join(dice.pick([',', ' , ']))}]`,
    () => (dice.chance(0.3) ? `{"n":${json(dice, depth + 1)}}` : '1'),
  ])();
}

function attributes(dice: Dice): string {
  if (dice.chance(0.08)) return dice.pick(['', '', '{}', '[1]', 'plain']);
  const keys = dice.shuffled([...new Set(fields.split(' ')), 'n']).slice(dice.below(3));
  return marred(dice, `{${keys.map((key) => `"${key}":${dice.pick(['', ' '])}${json(dice)}`).join(',')}}`);
}

function literal(dice: Dice): string {
  const quote = dice.word('" " \'');
  return dice.chance(0.6) ? dice.word('0 1 1 2 3 -1 2.5 1e2 1.') : quote + dice.pick(texts) + quote;
}

function expression(dice: Dice, depth: number): string {
  const list = () => `[${dice.times(0, 3, () => literal(dice)).join(', ')}]`;
  if (depth === 0) return dice.chance(0.5) ? `.${dice.word(fields)}` : dice.chance(0.9) ? literal(dice) : 'null';
  const part = () => expression(dice, dice.below(depth));
  const space = dice.pick([' ', ' ', ' ', '']);
  if (dice.chance(0.25))
    return dice.pick([`(${part()})`, `${dice.pick(['!', 'not '])}${part()}`, `${part()} in ${list()}`]);
  return [part(), dice.word('+ - * / % ** > >= < <= == == != in in and && or ||'), part()].join(space);
}

const maybe = (dice: Dice, chance: number, ...words: string[]) => (dice.chance(chance) ? words : []);

function addition(dice: Dice, key: string, kind: Kind, name: string): string[] {
  const { dimensions, reduction, options = '' } = kind;
  const more = [
    maybe(dice, 0.1, 'EF', dice.word('1 3 50 1000000')),
    dice.chance(0.75) ? ['SETATTR', attributes(dice)] : maybe(dice, 0.3, 'CAS'),
    options.split(' ').filter(Boolean),
  ];
  const lead = reduction ? ['REDUCE', String(reduction)] : [];
  return [key, ...lead, ...vector(dice, dimensions), name, ...dice.shuffled(more).flat()];
}

function kindFor(dice: Dice, key: string): Kind {
  const usual = kinds[key] ?? kinds.v1;
  const others = [
    { dimensions: 5 },
    { reduction: dice.pick([0, 2, 3]) },
    { options: dice.pick(['BIN', 'M 16', 'M 4096']) },
  ];
  return dice.chance(0.9) ? usual : { ...usual, ...dice.pick(others) };
}

const bound = (dice: Dice, end: string) =>
  dice.chance(0.4) ? end : dice.chance(0.05) ? dice.word('- +') : dice.word('[ (') + nameFor(dice);

const lines: Record<string, (dice: Dice, key: string) => string[]> = {
  vadd: (dice, key) => addition(dice, key, kindFor(dice, key), nameFor(dice)),
  vsim(dice, key) {
    const options = [
      ...['WITHSCORES', 'WITHATTRIBS', 'TRUTH', 'NOTHREAD'].map((flag) => maybe(dice, 0.3, flag)),
      maybe(dice, 0.3, 'COUNT', dice.word('1 2 3 5 200')),
      maybe(dice, 0.2, 'EPSILON', dice.word('0.01 0.2 0.5 0.5 1 1e-60')),
      maybe(dice, 0.15, 'EF', dice.word('1 4 500')),
      maybe(dice, 0.6, 'FILTER', marred(dice, expression(dice, dice.below(4)))),
      maybe(dice, 0.1, 'FILTER-EF', dice.word('1 2 5 500')),
    ];
    const target = dice.chance(0.4) ? ['ELE', nameFor(dice)] : vector(dice, kindFor(dice, key).dimensions);
    return [key, ...target, ...dice.shuffled(options).flat()];
  },
  vsetattr: (dice, key) => [key, nameFor(dice), attributes(dice)],
  vemb: (dice, key) => [key, nameFor(dice), ...maybe(dice, 0.4, 'RAW')],
  vlinks: (dice, key) => [key, nameFor(dice), ...maybe(dice, 0.5, 'WITHSCORES')],
  vrange: (dice, key) => [key, bound(dice, '-'), bound(dice, '+'), ...maybe(dice, 0.5, dice.word('-1 0 1 2 50'))],
  ...Object.fromEntries(
    ['vrem', 'vgetattr', 'vismember'].map((name) => [name, (dice: Dice, key: string) => [key, nameFor(dice)]]),
  ),
};

/** A line's arguments, if it is one of those that are made here. */
export const vectorLine = (dice: Dice, name: string, key: () => string): string[] | undefined =>
  lines[name]?.(dice, key());

export function vectorScene(dice: Dice, key: string): string[][] {
  const members = dice.times(1, dice.pick([1, 6, 6, 11, 40]), (n) => names[n] ?? `m${n}`);
  return members.map((name) => ['VADD', ...addition(dice, key, kinds[key], name)]);
}

/** What VRANGE does not show. */
export const vectorDetails = (key: string): string[][] => [
  ['VDIM', key],
  ...names.slice(0, 4).flatMap((name) => [
    ['VEMB', key, name, 'RAW'],
    ['VGETATTR', key, name],
  ]),
];

const ranking = (args: string[]) => [...args, 'TRUTH', 'WITHSCORES', 'WITHATTRIBS', 'COUNT', '1000'];

/** What chance decides is judged by the whole ranking, or all the names, read just before. */
export const vectorCompanions: Record<string, (args: string[]) => string[][]> = {
  vsim: (args) => [ranking(args), args],
  vlinks: (args) => [['VRANGE', args[1], '-', '+'], args],
  vrandmember: (args) => [['VRANGE', args[1], '-', '+'], args],
};
