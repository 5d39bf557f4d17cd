import { encodeUtf8 } from '../../../engine/protocol/bytes.ts';
import type { Dice } from '../../../engine/testing/dice.ts';

const integer = (dice: Dice) =>
  dice.chance(0.8)
    ? String(dice.between(-2, 6))
    : dice.word(
        `127 128 255 300 -129 40000 70000 2147483648 -2147483649 9007199254740993 1152921504606846976
        9223372036854775807 9223372036854775808 -9223372036854775808 18446744073709551615`.replace(/\s+/g, ' '),
      );

const float = (dice: Dice): string =>
  dice.pick([
    () => dice.word('0.5 1.5 2.0 -0.25 0.1 3.0 1e2'),
    () => dice.word('0.5 1.5 2.0 -0.25 0.1 3.0 1e2'),
    () => dice.word('-0 0.0 1e16 1e15 1E-5 1e-7 65504.0 65536.0 1e38 1e308 5e-324 1e-400 18446744073709551616 1e-40'),
    () => String(dice.between(1, 2047) * 2 ** dice.between(-30, 8)),
    () => String(Math.fround(dice.fraction() * 10 ** dice.between(-8, 14))),
    () => (dice.fraction() * 100).toFixed(dice.between(1, 24)),
    () => `${dice.times(1, 24, () => dice.between(1, 9)).join('')}.${dice.below(99)}e${dice.between(-330, 290)}`,
  ])();

const number = (dice: Dice) => (dice.chance(0.65) ? integer(dice) : float(dice));

const strings = ['', 'a', 'a', 'b', 'ab', 'Ab c', 'seven77', 'eight888', '^a.*', '\\\\d+', '12', '\\n\\"\\u0001\\/'];
const string = (dice: Dice) =>
  `"${dice.chance(0.9) ? dice.pick(strings) : dice.pick(['\\ud83d\\ude00\\u00e9', encodeUtf8('张三'), 'x'.repeat(17)])}"`;

/** A name mostly tells its value's kind, so that a path can be aimed at a kind. */
const byName: Record<string, (dice: Dice, room: number) => string> = {
  n: number,
  s: string,
  t: (dice) => dice.word('true false true false null'),
  a: array,
  o: object,
};
const oddNames = ['0', '1', '10', 'long-name', 'x y', "it's", '', encodeUtf8('名'), 'b', 'c', 'd', 'e', '__proto__'];

function array(dice: Dice, room: number): string {
  const item = dice.pick([integer, integer, float, string, value, value, room > 0 ? object : number]);
  return `[${dice.times(0, 5, () => item(dice, room - 1))}]`;
}

function object(dice: Dice, room: number): string {
  const usual = Object.keys(byName).filter((name) => dice.chance(room > 0 ? 0.85 : /[ao]/.test(name) ? 0 : 0.5));
  const names = dice.shuffled([...usual, ...dice.times(0, dice.pick([0, 1, 1, 9]), () => dice.pick(oddNames))]);
  const member = (name: string) => (name.length === 1 && dice.chance(0.9) && byName[name]) || value;
  return `{${names.map((name) => `"${name}":${member(name)(dice, name in byName ? room - 1 : -1)}`)}}`;
}

const value = (dice: Dice, room: number): string => byName[dice.word(room < 0 ? 'n s t' : 'n n s t a o')](dice, room);

/** With one byte lost, changed or added. */
function misspelt(dice: Dice, text: string, strays: string): string {
  const at = dice.below(text.length + 1);
  if (dice.chance(0.15)) return text.slice(0, at);
  return text.slice(0, at) + (dice.chance(0.7) ? dice.pick([...strays]) : '') + text.slice(at + dice.below(2));
}

function jsonText(dice: Dice, make = value): string {
  if (dice.chance(0.015))
    return '['.repeat(dice.between(124, 128)).replace(/.*/, (open) => open + ']'.repeat(open.length));
  if (dice.chance(0.01))
    return dice.word('1e99999999999 0e99999999999 1e-99999999999 1e309 "\\udc00" "\\ud800a" "\\ud800\\u0041" "\\u12 -');
  const text = make(dice, dice.below(3));
  return dice.chance(0.08) ? misspelt(dice, text, '{}[],:"\\ \n\t0.e-u\'x') : text;
}

const regexes =
  `a ^a b$ ^$ (?i)AB a|b [a-c]+ ^.{2}$ ^.{1,5}$ [^a] [[:digit:]] (a*)*c ( a{2 [b-a] a** ^(?:a|e).*8$ [a-z&&[^a]]
  (?x)a#b (?i:a)b [[:^alpha:]x] []a] [a-] (?P<x>b) (?=a) a?? *a (|b)c [a-e--b] (?s). x{3,}`.split(/\s+/);

function operand(dice: Dice, room: number): string {
  if (dice.chance(0.1)) return dice.word('$.n $.s $.a[0] $.a $.a[*] $.o $..n $');
  return dice.chance(0.35)
    ? '@'
    : `@${dice.chance(0.8) ? dice.word('.n .n .s .t .a .o .* ..n [0] n') : segment(dice, room)}`;
}

function test(dice: Dice, room: number): string {
  if (room > 0 && dice.chance(0.15)) return `(${filter(dice, room - 1)})`;
  const left = operand(dice, room - 1);
  if (dice.chance(0.15)) return dice.chance(0.9) ? left : dice.word('false 0 "a"');
  const gap = dice.chance(0.3) ? ' ' : '';
  if (dice.chance(0.2)) return `${left}${gap}=~${gap}${dice.chance(0.8) ? `"${dice.pick(regexes)}"` : '$..s'}`;
  const literal = () =>
    dice.pick([integer(dice), integer(dice), dice.word(`0.5 1.5 2.0 true false null "a" 'ab' "a'"`)]);
  const sides = [left, dice.chance(0.25) ? operand(dice, room - 1) : literal()];
  return (dice.chance(0.1) ? sides.reverse() : sides).join(gap + dice.word('== == != < <= > >=') + gap);
}

const filter = (dice: Dice, room: number): string =>
  dice
    .times(1, dice.pick([1, 1, 3]), (at) => (at > 0 ? dice.pick(['&&', '||', ' && ']) : '') + test(dice, room))
    .join('');

function segment(dice: Dice, room: number): string {
  const name = () => dice.word('a a o o n s t b 0 long-name');
  const index = () => (dice.chance(0.97) ? String(dice.between(-3, 3)) : dice.word('-99 -0 99999999999999999999'));
  const maybe = (text: string) => (dice.chance(0.6) ? text : '');
  const quoted = () => dice.pick([`'${name()}'`, `"${name()}"`, `"${dice.pick(oddNames)}"`, "'it\\'s'", "' a'"]);
  const bracket = () =>
    `[${dice.pick([
      index,
      index,
      () => dice.times(2, 3, index).join(dice.pick([',', ', '])),
      () => dice.times(1, 3, quoted).join(),
      () => `${maybe(index())}:${maybe(index())}${dice.chance(0.3) ? `:${maybe(dice.word('1 2 3 0'))}` : ''}`,
      () => '*',
      () => (room < 0 ? '*' : `?(${filter(dice, room)})`),
      () => (room < 0 ? '0' : `?${filter(dice, room)}`),
    ])()}]`;
  return dice.pick([
    () => `.${name()}`,
    () => `.${name()}`,
    () => dice.word('.* ..*'),
    () => `..${name()}`,
    () => `${dice.pick(['', '.', '..', '.a', '.a', '..a'])}${bracket()}`,
    () => `${dice.pick(['', '..', '.a', '.o'])}${bracket()}`,
  ])();
}

const aims: [RegExp, string][] = [
  [/arr/, '.a .a .o.a ..a .a[0]'],
  [/obj/, '.o .o.o ..o .a[0]'],
  [/num/, '.n .o.n ..n .a[0] .a[-1] .a[*]'],
  [/str/, '.s .o.s ..s .a[1]'],
  [/toggle/, '.t .o.t ..t'],
  [/./, '.a .o .n .b .o.c .o.n .a[0] .a[2] .a[0].n'],
];

function path(dice: Dice, command: string): string {
  if (dice.chance(/set|merge/.test(command) ? 0.2 : 0.05)) return dice.word('$ $ .');
  const steps = dice.chance(0.5)
    ? dice.word(aims.find(([commands]) => commands.test(command))![1])
    : dice.times(1, dice.pick([1, 1, 2, 3]), () => segment(dice, 2)).join('');
  const whole = dice.chance(0.7) ? `$${steps}` : dice.chance(0.5) ? steps : steps.replace(/^\./, '');
  return dice.chance(0.07) ? misspelt(dice, whole, '$.[]()?@*:,\'" !=&-0\\\xe5') : whole;
}

/** Each is a document whose first value is taken. */
const bson = [
  '\x05\0\0\0\0',
  '\x0c\0\0\0\x10a\0\x07\0\0\0\0',
  '\x0f\0\0\0\x02a\0\x03\0\0\0hi\0\0',
  '\x10\0\0\0\x01a\0\0\0\0\0\0\0\x04\x40\0',
  '\x14\0\0\0\x03a\0\x0c\0\0\0\x08t\0\x01\x0an\0\0\0',
  '\x18\0\0\0\x04a\0\x10\0\0\0\x120\0\x09\0\0\0\0\0\0\0\0\0',
];

const makers: Record<string, (dice: Dice, command: string) => string> = {
  path,
  json: (dice, command) =>
    dice.chance(0.03)
      ? dice.pick(bson)
      : jsonText(dice, /set|merge/.test(command) && dice.chance(0.4) ? object : value),
  'json-value': (dice) => jsonText(dice, dice.chance(0.7) ? dice.pick([integer, float, string]) : value),
  'json-string': (dice) => jsonText(dice, dice.chance(0.9) ? string : value),
  number: (dice, command) =>
    /pow/.test(command)
      ? dice.word('0 1 2 2 3 -1 0.5 2.0 63 64 4294967295')
      : jsonText(dice, dice.chance(0.95) ? number : value),
  unlisted: () => 'DEFRAG_INFO',
  indent: (dice) => dice.pick(['\t', '  ', '', '>']),
  newline: (dice) => dice.pick(['\n', '', '|']),
  space: (dice) => dice.pick([' ', '', '_']),
};

/** A value for an argument of a JSON command, where its name alone would give a poor one. */
export const jsonValue = (dice: Dice, command: string, name: string): string | undefined =>
  command.startsWith('json.') ? makers[name]?.(dice, command) : undefined;

export const jsonScene = (dice: Dice, key: string): string[][] => [
  [
    'JSON.SET',
    key,
    '$',
    (dice.chance(0.85) ? object : array)(dice, 2),
    ...(dice.chance(0.1) ? ['FPHA', dice.word('FP16 BF16 FP32')] : []),
  ],
];

const word = (token: string, ...rest: object[]) => ({ name: token, type: 'block', token, arguments: rest });
const memory = word('MEMORY', { name: 'key', type: 'key' }, { name: 'path', type: 'string', flags: ['optional'] });

/** COMMAND DOCS gives JSON.DEBUG none. */
export const jsonDebugArguments = [
  {
    name: 'subcommand',
    type: 'oneof',
    arguments: [...Array(12).fill(memory), word('HELP'), { name: 'unlisted', type: 'string' }],
  },
];

/** Left to its grammar, a line would mostly lack a path, or leave a document that no later path fits. */
export function aimedAtJson(args: string[], dice: Dice): string[] {
  const name = args[0].toLowerCase();
  if (!name.startsWith('json.') || args.length < 2 || dice.chance(0.15)) return args;
  const isPathless = /del|forget|clear|len|keys|pop/.test(name)
    ? args.length === 2
    : /strappend/.test(name) && args.length === 3;
  if (isPathless) return args.toSpliced(2, 0, path(dice, name));
  return /set|merge/.test(name) && args.length > 3 && /^[$.]$/.test(args[2]) ? args.with(3, object(dice, 2)) : args;
}

/** Redis overflows when it negates the lowest integer, and may then crash. */
export const jsonGuard = {
  commands: /^json\.arrtrim$/,
  positions: () => [3, 4],
  replace: (bound: number) => (bound === -(2 ** 63) ? -(2 ** 53) : undefined),
};
