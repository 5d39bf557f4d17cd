import { encodeUtf8 } from '../../../engine/protocol/bytes.ts';
import type { Dice } from '../../../engine/testing/dice.ts';
import { arrayMakers } from './array.ts';
import { errorRate, header } from './bloom.ts';
import type { ArgumentDoc, CommandDoc } from './catalogue.ts';
import { cuckooValues } from './cuckoo.ts';
import { jsonValue } from './json.ts';
import { libraries, scriptHashes, scripts } from './scripts.ts';
import { sketchValue } from './sketches.ts';
import { tdigestValues } from './tdigest.ts';
import { vectorKeys } from './vectorset.ts';
import { seriesKeys, seriesValue } from './timeseries.ts';

/** Few keys, mostly used for one type each: commands then find data, and now and then the wrong type. */
export const keysByGroup: Record<string, string[]> = {
  string: ['s1', 's2', 'n1'],
  bitmap: ['b1', 'b2', 's1'],
  hyperloglog: ['p1', 'p2', 'p3'],
  list: ['l1', 'l2', encodeUtf8('队列')],
  set: ['t1', 't2', 't3'],
  hash: ['h1', 'h2'],
  'sorted-set': ['z1', 'z2', 'lex', 'z1', 't1'],
  geo: ['g1', 'g1', 'g2'],
  json: ['j1', 'j1', 'j2', 'j3'],
  stream: ['x1', 'x1', 'x1', 'x2'],
  array: ['r1', 'r1', 'r2'],
  bloom: ['f1', 'f2', 'f3'],
  cms: ['c1', 'c2', 'c3'],
  topk: ['k1', 'k2', 'k3'],
  cuckoo: ['cf1', 'cf2', 'cf3'],
  tdigest: ['td1', 'td2', 'td3'],
  vectorset: vectorKeys,
  timeseries: seriesKeys,
};
const everyKey = [...new Set(Object.values(keysByGroup).flat()), 'none', '', '\xff\x00'];

const edgeNumbers = `0 -1 1 -0 +1 01 1.0 1e3 0x10 abc 2147483647 2147483648 -2147483649 4294967296 9007199254740993
  4611686018427387904 9223372036854775807 9223372036854775808 -9223372036854775807 -9223372036854775808
  -9223372036854775809 18446744073709551615 18446744073709551616 inf -inf +inf nan 1e400 1e-400 .5 5. -1.5`.split(
  /\s+/,
);

const oddTexts = [
  ...['', ' ', ' 1', '1 ', 'a b', 'A', '__proto__', 'a\r\nb', '\xfe\xff', '"q\'', '*', '(', '[', '-', '+'],
  ...['张三', '😀', '～'].map(encodeUtf8),
  ...[44, 45, 64, 65].map((length) => 'x'.repeat(length)),
];

/** A wrong or surprising argument. */
export const oddity = (dice: Dice): string => dice.pick(dice.chance(0.6) ? edgeNumbers : oddTexts);

/** A time to live that cannot end during a test, and all but never equals another. */
export const longSeconds = (dice: Dice): number => dice.between(100_000, 900_000_000);

/** In 2100, with few values, so that GT and LT meet equal deadlines. */
const deadline = (dice: Dice): number => (dice.chance(0.12) ? 1 : 4_102_444_800 + dice.below(4));

export function element(dice: Dice): string {
  if (dice.chance(0.06)) return dice.chance(0.2) ? 'nul\x00byte' : oddity(dice);
  return dice.word(dice.chance(0.65) ? 'a b c d e f aa ab' : '1 2 3 10 -5 70000');
}

export function score(dice: Dice): string {
  if (dice.chance(0.7)) return String(dice.between(-2, 6));
  return dice.chance(0.5)
    ? dice.word('1.5 0.1 0.2 inf -inf -0 1e17 3e-7 1e308')
    : (dice.fraction() * 200 - 50).toFixed(2);
}

export const place = (dice: Dice): string => dice.word('a b c d e f');

function coordinate(dice: Dice, centre: number, limit: number): string {
  if (dice.chance(0.1)) return String(dice.pick([limit, -limit, 0, limit - 0.001, limit + 0.001]));
  const spread = dice.pick([0.01, 1, 1, 20]);
  return (dice.chance(0.1) ? (dice.fraction() * 2 - 1) * limit : centre + (dice.fraction() - 0.5) * spread).toFixed(6);
}
export const longitude = (dice: Dice): string => coordinate(dice, 115.9, 180);
export const latitude = (dice: Dice): string => coordinate(dice, 28.7, 85.05112878);

const streamId = (dice: Dice): string => `${dice.below(9)}${dice.word('-0 -0 -0 -0 -1 ')}`;
const streamBound = (dice: Dice, end: string): string =>
  dice.chance(0.5) ? end : (dice.chance(0.2) ? '(' : '') + (dice.chance(0.1) ? dice.word('- +') : streamId(dice));
const scoreBound = (dice: Dice, end: string): string =>
  dice.chance(0.3) ? end : (dice.chance(0.3) ? '(' : '') + score(dice);
const lexBound = (dice: Dice, end: string): string =>
  dice.chance(0.3) ? end : dice.chance(0.1) ? dice.word('- +') : dice.word('[ (') + element(dice);
const index = (dice: Dice): number => (dice.chance(0.9) ? dice.between(-5, 6) : dice.between(-140, 140));

/** What a value may depend on besides its argument's name. */
export interface Context {
  dice: Dice;
  command: CommandDoc;
  /** How this command line reads a sorted set's range. */
  rangeKind: 'rank' | 'score' | 'lex';
  /** What the real server's DUMP gave for sample values. */
  payloads: readonly string[];
  /** Grows with each XADD of an episode, so that most IDs are accepted. */
  streamClock: { ms: number };
}

type Maker = (dice: Dice, context: Context) => string | number;

const rangeEnd =
  (low: boolean): Maker =>
  (dice, { command, rangeKind }) => {
    if (command.group === 'stream') return streamBound(dice, low ? '-' : '+');
    if (command.group !== 'sorted-set' || rangeKind === 'rank') return dice.chance(0.3) ? (low ? 0 : -1) : index(dice);
    return rangeKind === 'lex' ? lexBound(dice, low ? '-' : '+') : scoreBound(dice, low ? '-inf' : '+inf');
  };

const newEntryId: Maker = (dice, { streamClock }) => {
  if (dice.chance(0.1)) return dice.chance(0.1) ? '18446744073709551615-18446744073709551615' : streamId(dice);
  return dice.chance(0.25) ? `${streamClock.ms}-*` : `${++streamClock.ms}-0`;
};

const makers: Record<string, Maker> = {
  'start min': rangeEnd(true),
  'stop end max': rangeEnd(false),
  index: (dice, { command }) => (command.name === 'select' ? dice.word('0 0 0 1') : index(dice)),
  'db destination-db index1 index2': (dice) => dice.word('0 0 1 1 2 16'),
  'count num-matches len limit rank min-match-len': (dice) =>
    dice.chance(0.75) ? dice.between(1, 4) : dice.word('0 0 -1 -2 -7 10 200'),
  'score weight float': score,
  'increment decrement integer lowerbound upperbound': (dice, { command }) =>
    /float|zincr/.test(command.name)
      ? score(dice)
      : dice.chance(0.9)
        ? dice.between(-130, 130)
        : dice.pick(edgeNumbers),
  value: (dice, { command }) => {
    if (command.name === 'setbit') return dice.below(2);
    if (command.group === 'bitmap') return dice.chance(0.8) ? dice.between(-300, 300) : dice.pick(edgeNumbers);
    return dice.chance(0.15) ? score(dice) : element(dice);
  },
  // Around the sizes that fill a list's node, or half of one.
  element: (dice) => (dice.chance(0.06) ? 'y'.repeat(dice.pick([2000, 4100, 8200])) : element(dice)),
  'member member1 member2': (dice, { command }) => (command.group === 'geo' ? place(dice) : element(dice)),
  bit: (dice) => dice.below(2),
  offset: (dice, { command }) => {
    if (command.group === 'bitmap') return (/field/.test(command.name) && dice.chance(0.3) ? '#' : '') + dice.below(70);
    return dice.chance(0.9) ? dice.below(4) : dice.word('-1 50');
  },
  encoding: (dice) => dice.word('u i') + dice.word('1 2 4 5 8 8 8 16 31 32 33 53 63 64'),
  'seconds ifdeq-digest ifdne-digest': (dice) => (dice.chance(0.1) ? dice.word('0 -1') : longSeconds(dice)),
  'milliseconds ms ttl': (dice) => (dice.chance(0.25) ? dice.word('0 0 0 -1') : longSeconds(dice) * 1000),
  'unix-time-seconds': deadline,
  'unix-time-milliseconds': (dice) => deadline(dice) * 1000 + dice.pick([0, 0, 499, 500]),
  timeout: (dice) => dice.word('0 0 0 5000 5000.5'),
  'min-idle-time': (dice) => (dice.chance(0.8) ? 0 : longSeconds(dice) * 1000),
  longitude,
  latitude,
  'radius width height': (dice) => dice.word('0 1 50 100 100 500.5 3000 20000 100000 9000000'),
  cursor: () => 0,
  'pattern library-name-pattern': (dice) => dice.word('* * a* ?1 [a-c]* [^a]* *1* c? \\a [ o*'),
  'by-pattern get-pattern': (dice) => dice.word('# nosort s* n* h*->a h1->* *'),
  type: (dice) => dice.word('string list set zset hash stream array MBbloom-- TSDB-TYPE ZSET nothing'),
  'channel shardchannel': (dice) => dice.word('c1 c1 c2 a'),
  group: (dice) => dice.word('g g g g g h'),
  consumer: (dice) => dice.word('ann ann bob cy'),
  id: (dice, context) => {
    const { name } = context.command;
    if (name === 'xadd') return newEntryId(dice, context);
    if (name === 'xreadgroup' && dice.chance(0.65)) return '>';
    return name === 'xread' && dice.chance(0.4) ? dice.word('$ $ +') : streamId(dice);
  },
  'lastid max-deleted-id stream-id': streamId,
  'last-id': (dice, { streamClock }) => `${streamClock.ms + dice.between(-1, 2)}-0`,
  'threshold entriesread entries-added': (dice) => dice.below(12),
  'pid iid': (dice) => dice.word('p q r'),
  script: (dice) => dice.pick(scripts),
  sha1: (dice) => dice.pick(scriptHashes),
  'function-code': (dice) => dice.pick(libraries),
  function: (dice) => dice.word('echo put look ECHO nothing'),
  'library-name': (dice) => dice.word('one two nothing'),
  'serialized-value': (dice, { payloads }) => dice.pick(payloads),
  item: (dice) => (dice.chance(0.3) ? element(dice) : 'n'.repeat(dice.below(20)) + dice.below(30)),
  'error_rate error': errorRate,
  capacity: (dice) => dice.word('1 1 2 3 5 8 20 100 1000 0'),
  expansion: (dice) => dice.word('0 1 1 2 2 3 4 32769'),
  iterator: (dice) => dice.word('0 0 1 1 1 2 9 9 17 25 145'),
  data: (dice) =>
    dice.chance(0.2) ? header(dice) : String.fromCharCode(...dice.times(0, 9, () => dice.below(256) & dice.below(256))),
  protover: (dice) => dice.word('2 3 3 3 4'),
  username: (dice) => dice.word('default nobody'),
};

const makerByName = new Map(Object.entries(makers).flatMap(([names, make]) => names.split(' ').map((n) => [n, make])));

/** A family's own meanings for its arguments' names. */
const makersByGroup: Record<string, Record<string, Maker>> = {
  array: arrayMakers,
  cuckoo: cuckooValues,
  tdigest: tdigestValues,
};

export function keyFor(dice: Dice, group: string): string {
  const usual = keysByGroup[group];
  return dice.pick(usual && dice.chance(0.92) ? usual : everyKey);
}

/** A plausible value for the argument. */
export function valueFor(argument: ArgumentDoc, context: Context): string {
  const { dice, command, rangeKind } = context;
  const ofSeries = command.group === 'timeseries' ? seriesValue(argument.name, context) : undefined;
  if (ofSeries !== undefined) return ofSeries;
  if (argument.type === 'key') return rangeKind === 'lex' && dice.chance(0.8) ? 'lex' : keyFor(dice, command.group);
  const ofJson = jsonValue(dice, command.name, argument.name);
  if (ofJson !== undefined) return ofJson;
  const ofSketch = sketchValue(dice, command.group, argument.name);
  if (ofSketch !== undefined) return String(ofSketch);
  const make = makersByGroup[command.group]?.[argument.name] ?? makerByName.get(argument.name);
  if (make) return String(make(dice, context));
  return argument.type === 'integer' ? String(dice.below(6)) : element(dice);
}
