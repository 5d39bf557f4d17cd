import { encodeUtf8 } from '../../../engine/protocol/bytes.ts';
import type { Look } from '../../../engine/protocol/value-types.ts';
import { currentMessages } from '../../i18n/catalogue.ts';
import { cities, cityMessages } from '../../visualizers/geo/city-messages.ts';

/** A command's arguments, as bytes. */
export type Command = string[];

export interface Sample {
  /** Every sample key starts with `sample:`, so loading one never replaces a student's own. */
  key: string;
  type: Look;
  /** How many commands `commands` yields. */
  length: number;
  commands: (key: string) => Iterable<Command>;
  /** Run in the terminal afterwards, to show something worth seeing. */
  tour: string;
}

/** Looks random, from 0 up to 1, but is the same for everyone, so a class can compare answers. */
function scatter(seed: number): number {
  const mixed = Math.imul(seed ^ (seed >>> 15), 0x9e3779b1);
  return (Math.imul(mixed ^ (mixed >>> 13), 0x85ebca6b) >>> 0) / 2 ** 32;
}

const players = 'otter panda falcon lynx koala tiger gecko heron bison crane zebra lemur'.split(' ');
const DAYS = 365;

/** Weekdays mostly, weekends seldom, and never in a two-week summer holiday. Day 0 is a Monday. */
const checkedIn = (day: number) => (day < 203 || day > 216) && scatter(day + 1) < (day % 7 < 5 ? 0.88 : 0.25);

const styles = ['rock', 'jazz', 'folk', 'pop', 'opera'];
const SONGS = 500;
const TRAITS = 8;

/** Each song lies near the vector of its style. */
function song(n: number): string[] {
  const style = n % styles.length;
  const traits = Array.from({ length: TRAITS }, (_, at) =>
    (2 * scatter(TRAITS * style + at + 1) + scatter(TRAITS * n + at + 99) - 1.5).toFixed(2),
  );
  const year = 1960 + Math.floor(65 * scatter(n + 7));
  return ['VALUES', `${TRAITS}`, ...traits, `${styles[style]}:${n}`, 'SETATTR', `{"year":${year}}`];
}

export const storySamples = {
  cities: {
    key: 'sample:cities',
    type: 'geo',
    length: 1,
    commands: (key) => [
      [
        'GEOADD',
        key,
        ...cities.flatMap(([name, [longitude, latitude]]) => [
          `${longitude}`,
          `${latitude}`,
          encodeUtf8(currentMessages(cityMessages)[name]),
        ]),
      ],
    ],
    tour: 'GEOSEARCH sample:cities FROMLONLAT 116.4 39.9 BYRADIUS 1000 km ASC COUNT 5',
  },
  leaderboard: {
    key: 'sample:leaderboard',
    type: 'zset',
    length: 1,
    commands: (key) => [
      ['ZADD', key, ...players.flatMap((name, index) => [`${10 * Math.round(10 + 90 * scatter(index + 1))}`, name])],
    ],
    tour: 'ZRANGE sample:leaderboard 0 2 REV WITHSCORES',
  },
  checkIns: {
    key: 'sample:check-ins',
    type: 'bitmap',
    length: DAYS,
    commands: (key) => Array.from({ length: DAYS }, (_, day) => ['SETBIT', key, `${day}`, checkedIn(day) ? '1' : '0']),
    tour: 'BITCOUNT sample:check-ins',
  },
  songs: {
    key: 'sample:songs',
    type: 'vectorset',
    length: SONGS,
    commands: (key) => Array.from({ length: SONGS }, (_, n) => ['VADD', key, ...song(n + 1)]),
    tour: 'VSIM sample:songs ELE jazz:1 COUNT 5 FILTER ".year >= 2000"',
  },
} satisfies Record<string, Sample>;

const MILLION = 1_000_000;

/** A key of a million elements, built by commands that each add `perCommand` of them. */
function million(type: Look, name: string, tour: string, element: (n: number) => string[], perCommand = 1000): Sample {
  return {
    key: `sample:big-${type}`,
    type,
    length: MILLION / perCommand,
    tour,
    *commands(key) {
      for (let first = 1; first <= MILLION; first += perCommand) {
        const command = [name, key];
        for (let n = first; n < first + perCommand; n++) command.push(...element(n));
        yield command;
      }
    },
  };
}

/** For a type whose key must be made first. `lead` are the words that each addition has after its key. */
const madeBy = ([name, ...options]: Command, sample: Sample, ...lead: string[]): Sample => ({
  ...sample,
  length: sample.length + 1,
  *commands(key) {
    yield [name!, key, ...options];
    for (const command of sample.commands(key)) yield command.toSpliced(2, 0, ...lead);
  },
});

/** The word of rank n is searched for about 1/n as often as the first. */
const searchWord = (n: number) => `word:${Math.floor(100_000 ** scatter(n))}`;

/** Mostly about 45 ms, with a long slow tail. */
const latency = (n: number) => [(5 + 40 * Math.sqrt(scatter(n) / (1 - scatter(n)))).toFixed(1)];

/** Within about 200 km of a city, thinning outwards. */
function nearCity(n: number): string[] {
  const [, [longitude, latitude]] = cities[n % cities.length]!;
  const [distance, angle] = [2 * scatter(2 * n) ** 2, 2 * Math.PI * scatter(2 * n + 1)];
  const wrapped = ((longitude + distance * Math.cos(angle) + 540) % 360) - 180;
  return [wrapped.toFixed(5), (latitude + distance * Math.sin(angle)).toFixed(5), `place:${n}`];
}

/** A reading a second for eleven days, warmest in the afternoon. TS.MADD names the key before each, and a command's first has it. */
function temperature(n: number): string[] {
  const degrees = 15 + n / 200_000 - 6 * Math.cos((2 * Math.PI * (n - 10_800)) / 86_400) + scatter(n);
  return [...(n % 1000 === 1 ? [] : ['sample:big-timeseries']), `${Date.UTC(2025, 4) + 1000 * n}`, degrees.toFixed(1)];
}

/** Eight bits whose density rises and falls along the key, so that the overview has a shape. */
function wavyByte(index: number): number {
  let byte = 0;
  for (let bit = 0; bit < 8; bit++)
    byte = 2 * byte + Number(scatter(8 * index + bit) < 0.45 + 0.4 * Math.sin(index / 6000));
  return byte;
}

export const millionSamples: Sample[] = [
  {
    key: 'sample:big-string',
    type: 'string',
    length: 1,
    commands: (key) => [['SET', key, '0123456789'.repeat(MILLION / 10)]],
    tour: 'GETRANGE sample:big-string 500000 500009',
  },
  million('list', 'RPUSH', 'LRANGE sample:big-list 500000 500004', (n) => [`item:${n}`]),
  million('set', 'SADD', 'SISMEMBER sample:big-set user:500000', (n) => [`user:${n}`]),
  million('hash', 'HSET', 'HGET sample:big-hash user:500000', (n) => [`user:${n}`, `${Math.floor(100 * scatter(n))}`]),
  million('zset', 'ZADD', 'ZRANK sample:big-zset player:500000', (n) => [
    `${n * 10 + Math.floor(50 * scatter(n))}`,
    `player:${n}`,
  ]),
  million('stream', 'XADD', 'XRANGE sample:big-stream 500000 + COUNT 2', (n) => [`${n}-0`, 'reading', `${n % 100}`], 1),
  {
    key: 'sample:big-bitmap',
    type: 'bitmap',
    length: 1,
    commands: (key) => [
      ['SET', key, Array.from({ length: MILLION / 8 }, (_, index) => String.fromCharCode(wavyByte(index))).join('')],
    ],
    tour: 'BITCOUNT sample:big-bitmap',
  },
  million('hll', 'PFADD', 'PFCOUNT sample:big-hll', (n) => [`visitor:${n}`]),
  million('array', 'ARINSERT', 'AROP sample:big-array 500000 500009 SUM', (n) => [`${Math.floor(100 * scatter(n))}`]),
  million('bloom', 'BF.MADD', 'BF.EXISTS sample:big-bloom shop:500000', (n) => [`shop:${n}`]),
  madeBy(
    ['CMS.INITBYPROB', '0.001', '0.01'],
    million('cms', 'CMS.INCRBY', 'CMS.QUERY sample:big-cms word:7', (n) => [searchWord(n), '1']),
  ),
  madeBy(
    ['TOPK.RESERVE', '20', '2000', '5', '0.9'],
    million('topk', 'TOPK.ADD', 'TOPK.LIST sample:big-topk', (n) => [searchWord(n)]),
  ),
  {
    key: 'sample:big-json',
    type: 'json',
    length: 1 + MILLION / 1000,
    *commands(key) {
      yield ['JSON.SET', key, '$', '{"sensor":"roof","readings":[]}'];
      for (let first = 0; first < MILLION; first += 1000) {
        const readings = Array.from({ length: 1000 }, (_, at) => `${Math.floor(100 * scatter(first + at))}`);
        yield ['JSON.ARRAPPEND', key, '$.readings', ...readings];
      }
    },
    tour: 'JSON.GET sample:big-json $.readings[500000:500003]',
  },
  madeBy(
    ['CF.RESERVE', '2000000'],
    million('cuckoo', 'CF.INSERT', 'CF.EXISTS sample:big-cuckoo code:500000', (n) => [`code:${n}`]),
    'ITEMS',
  ),
  madeBy(['TDIGEST.CREATE'], million('tdigest', 'TDIGEST.ADD', 'TDIGEST.QUANTILE sample:big-tdigest 0.999', latency)),
  madeBy(
    ['TS.CREATE'],
    million('timeseries', 'TS.MADD', 'TS.RANGE sample:big-timeseries - + AGGREGATION avg 86400000', temperature),
  ),
  million('geo', 'GEOADD', 'GEOSEARCH sample:big-geo FROMMEMBER place:1 BYRADIUS 5 km ASC COUNT 5', nearCity),
];
