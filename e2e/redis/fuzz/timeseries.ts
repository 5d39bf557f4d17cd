import { parseInt64 } from '../../../engine/protocol/integer.ts';
import { aggregators } from '../../../engine/structures/timeseries/aggregators.ts';
import type { Dice } from '../../../engine/testing/dice.ts';
import type { Context } from './values.ts';

/** The first two are mostly sources, and the others mostly the targets of their rules. */
export const seriesKeys = ['m1', 'm2', 'm1', 'm2', 'm3', 'm4', 'm5'];

export const seriesSettings = {
  'ts-retention-policy': '0 40 -1',
  'ts-chunk-size-bytes': '48 64 50 8',
  'ts-duplicate-policy': 'LAST sum max none',
  'ts-ignore-max-time-diff': '0 6 x',
  'ts-ignore-max-val-diff': '0 1.5 -1 x',
  'ts-compaction-policy': 'max:10m:0 AVG:7m:50m:3m;;twa:20m:1d sum:60000m:0:0 sum:0m:0 sum:5:0 min:5m',
};

const SCENE_END = 60;
const aggregator = (dice: Dice) => (dice.chance(0.2) ? 'twa' : dice.pick(aggregators));
const duration = (dice: Dice) => dice.word('1 2 3 5 7 8 10 10 16 25 100');
const label = (dice: Dice) => dice.word('a a b c A');
const labelValue = (dice: Dice) => dice.word('x x y z');

function reading(dice: Dice): string {
  if (dice.chance(0.55)) return String(dice.between(-2, 9));
  if (dice.chance(0.6)) return (dice.fraction() * 60 - 10).toFixed(dice.between(1, 3));
  return dice.word('nan nan NaN -nan 0.1 -0 1e308 1.7e308 -1.5E308 5e-324 1e16 12345678901234568 2.5e+20');
}

function filter(dice: Dice): string {
  if (dice.chance(0.6)) return dice.word('a=x a=x a=(x,y,z) a=(x,y) b=y');
  return label(dice) + dice.word('= != =x !=x !=(x,z) =(y) =() !=() ==x =(x,) =(x =x=y =(,) =!x !=!x =((x)');
}

/** A value for an argument of a TS command, by its name. The stream's clock serves here too, so that most samples are new. */
export function seriesValue(name: string, { dice, command, streamClock }: Context): string | undefined {
  const newest = () => SCENE_END + 3 * (streamClock.ms - 8);
  const past = () => String(dice.below(newest() + 5));
  const isAdding = /add|crby/.test(command.name);
  const makers: Record<string, () => string> = {
    'timestamp ts': () => {
      if (!isAdding || dice.chance(/crby/.test(command.name) ? 0.05 : 0.3)) return past();
      streamClock.ms += dice.pick([0, 1, 1, 1, 2, 7]);
      return String(newest() + dice.below(3));
    },
    fromTimestamp: () => (dice.chance(command.name === 'ts.del' ? 0.05 : 0.4) ? '-' : past()),
    toTimestamp: () => (dice.chance(0.35) ? '+' : String(Number(past()) + dice.below(40))),
    value: () => (dice.chance(/add/.test(command.name) ? 0.9 : 0) ? reading(dice) : labelValue(dice)),
    'addend subtrahend': () => reading(dice),
    min: () => dice.word('-inf -2 0 3'),
    max: () => dice.word('inf 4 8 30'),
    label: () => (dice.chance(0.1) ? dice.word('__source__ __reducer__ aggregation') : label(dice)),
    filterExpr: () => filter(dice),
    aggregators: () => dice.times(1, dice.chance(0.25) ? 4 : 1, () => aggregator(dice)).join(),
    bucketDuration: () => duration(dice),
    'align alignment': () => (dice.chance(0.5) ? dice.word('start end - + START') : past()),
    alignTimestamp: past,
    retentionPeriod: () => dice.word('0 10 40 100'),
    size: () => dice.word('48 48 56 64 128 4096 50'),
    'ignoreMaxTimediff ignoreMaxTimeDiff': () => dice.word('0 2 5 20'),
    ignoreMaxValDiff: () => dice.word('0 1 2.5 inf'),
    sourceKey: () => dice.pick(seriesKeys),
    destKey: () => dice.word('m3 m4 m5 m2'),
  };
  return Object.entries(makers).find(([names]) => names.split(' ').includes(name))?.[1]();
}

/** What can befall either end of a rule. */
function upheaval(dice: Dice): string[][] {
  const [key, other] = [dice.pick(seriesKeys), dice.pick(seriesKeys)];
  return dice.pick([
    [['RENAME', key, other]],
    [
      ['DEL', other],
      ['RENAME', key, other],
    ],
    [
      ['RENAME', key, 'away'],
      ['TS.CREATE', key],
    ],
    [
      ['DEL', key],
      ['TS.CREATE', key],
    ],
    [
      ['COPY', key, other, 'REPLACE'],
      ['DUMP', key],
    ],
  ]);
}

/** Chunks so small that a few samples fill them. */
export function seriesScene(dice: Dice, key: string): string[][] {
  const maybe = (chance: number, ...words: string[]) => (dice.chance(chance) ? words : []);
  const create = [
    ...['TS.CREATE', key],
    ...maybe(0.7, 'CHUNK_SIZE', dice.word('48 56 128')),
    ...maybe(0.4, 'ENCODING', 'UNCOMPRESSED'),
    ...maybe(0.2, 'RETENTION', dice.word('30 80')),
    ...maybe(0.7, 'DUPLICATE_POLICY', dice.word('LAST LAST FIRST MIN MAX SUM')),
    ...['LABELS', 'a', labelValue(dice), ...maybe(0.6, 'b', labelValue(dice))],
  ];
  const samples = (source: string, from: number, to: number) => {
    const times = Array.from({ length: to - from }, (_, step) => from + step).filter(() => dice.chance(density));
    return times.length > 0 ? [['TS.MADD', ...times.flatMap((time) => [source, String(time), reading(dice)])]] : [];
  };
  const density = dice.pick([0.1, 0.3, 0.9]);
  if (/[12]/.test(key)) return [create, ...samples(key, 0, dice.pick([0, 20, SCENE_END]))];
  const source = dice.word('m1 m2');
  const rule = ['TS.CREATERULE', source, key, 'AGGREGATION', aggregator(dice), duration(dice), ...maybe(0.3, '3')];
  return [
    create,
    ...(dice.chance(0.7) ? [rule, ...samples(source, 20, SCENE_END)] : []),
    ...(dice.chance(0.2) ? upheaval(dice) : []),
  ];
}

/** Gives a sample its time, where the two servers would each read their own clock. */
export function withoutClock(args: string[], dice: Dice): string[] {
  if (!/^ts\.(m?add|..crby)$/i.test(args[0])) return args;
  const time = String(dice.between(SCENE_END, 400));
  const timed = args.map((arg, at) => (arg === '*' && at > 1 ? time : arg));
  const lacksTime = /crby/i.test(args[0]) && args.length > 2 && !args.some((arg) => /^timestamp$/i.test(arg));
  return lacksTime ? timed.toSpliced(3, 0, 'TIMESTAMP', time) : timed;
}

export const isSmallTime = (text: string): boolean => (parseInt64(text) ?? Infinity) < 10_000;

const uneven = (key: string, count: number, time: (n: number) => number | bigint) => [
  'TS.MADD',
  ...Array.from({ length: count }, (_, n) => [
    key,
    String(time(n)),
    n % 11 ? String(((n * n) % 37) / 3) : 'nan',
  ]).flat(),
];

/** For RDB files: a rule of each kind in mid-bucket, both kinds of chunk, and every width of gap. */
export const savedSeries = [
  ['TS.CREATE', 'raw', 'CHUNK_SIZE', '128', 'RETENTION', '90000', 'IGNORE', '2', '0.5', 'LABELS', 'room', 'lab'],
  ...aggregators.flatMap((name) => [
    ['TS.CREATE', `raw:${name}`, 'ENCODING', 'UNCOMPRESSED', 'CHUNK_SIZE', '56'],
    ['TS.CREATERULE', 'raw', `raw:${name}`, 'AGGREGATION', name, '7000', '3'],
  ]),
  uneven('raw', 60, (n) => n ** 3),
  ['TS.CREATE', 'nanoseconds'],
  uneven('nanoseconds', 60, (n) => 2n ** BigInt(n) + BigInt(n % 2) * 2n ** 62n),
];
