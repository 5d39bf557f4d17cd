import type { Dice } from '../../../engine/testing/dice.ts';
import { arrayScene, arraySettings } from './array.ts';
import { errorRate, header } from './bloom.ts';
import { cuckooScene, cuckooSettings } from './cuckoo.ts';
import { jsonScene } from './json.ts';
import { libraries, scripts } from './scripts.ts';
import { sketchScenes } from './sketches.ts';
import { tdigestScene } from './tdigest.ts';
import { seriesScene, seriesSettings } from './timeseries.ts';
import { element, keysByGroup, latitude, longitude, place, score } from './values.ts';
import { vectorScene } from './vectorset.ts';

/** Low thresholds let a few elements cross each change of encoding. */
export const settings: Record<string, string> = {
  'list-max-listpack-size': '1 2 4 5 -1 -2',
  'set-max-intset-entries': '0 2 4',
  'set-max-listpack-entries': '0 3 5',
  'set-max-listpack-value': '1 4',
  'hash-max-listpack-entries': '0 3 5',
  'hash-max-listpack-value': '1 4',
  'zset-max-listpack-entries': '0 3 5',
  'zset-max-listpack-value': '1 4',
  'stream-node-max-entries': '1 2 3',
  'stream-node-max-bytes': '60 200',
  'hll-sparse-max-bytes': '0 30 60',
  ...arraySettings,
  'bf-error-rate': '0.2 0.9 1e-3 0x1p-4 0 x',
  'bf-initial-size': '1 3 40 0 x',
  'bf-expansion-factor': '0 1 3 -1',
  ...cuckooSettings,
  'vset-force-single-threaded-execution': 'yes no x',
  ...seriesSettings,
  'notify-keyspace-events': 'EA EA KA KEA EAnm EAoc Eg$ Elshzt Ea',
};

export function changeSetting(dice: Dice, name = dice.pick(Object.keys(settings))): string[] {
  return [
    'CONFIG',
    'SET',
    dice.chance(0.1) ? name.replace(/(?<!^set-max-)listpack/, 'ziplist') : name,
    dice.word(settings[name]),
  ];
}

/** A few items, or about as many as a default threshold allows. */
function some(dice: Dice, threshold: number, few: () => string[], numbered: (n: number) => string[]): string[] {
  return (dice.chance(0.08) ? dice.times(threshold - 2, threshold + 1, numbered) : dice.times(1, 8, few)).flat();
}

type Scene = (dice: Dice, key: string) => string[][];

/** Commands that give a key a value worth testing on, by the group that uses it. */
const scenes: Record<string, Scene> = {
  string: (dice, key) => [
    ['SET', key, key === 'n1' ? String(dice.between(-9, 99)) : dice.times(1, 5, () => element(dice)).join('')],
  ],
  bitmap: (dice, key) => [
    ['SET', key, String.fromCharCode(...dice.times(1, 9, () => dice.pick([0, 255, dice.below(256)])))],
  ],
  hyperloglog: (dice, key) => [
    [
      'PFADD',
      key,
      ...some(
        dice,
        1700,
        () => [element(dice)],
        (n) => [`${key}:${n}`],
      ),
    ],
  ],
  list: (dice, key) => [
    [
      'RPUSH',
      key,
      ...some(
        dice,
        124,
        () => [element(dice)],
        (n) => [String(n).padEnd(63, 'x')],
      ),
    ],
  ],
  set: (dice, key) => [
    dice.chance(0.4)
      ? [
          'SADD',
          key,
          ...some(
            dice,
            512,
            () => [dice.word('1 2 3 10 -5 70000')],
            (n) => [String(n)],
          ),
        ]
      : [
          'SADD',
          key,
          ...some(
            dice,
            128,
            () => [element(dice)],
            (n) => [`m${n}`],
          ),
        ],
  ],
  hash: (dice, key) => [
    [
      'HSET',
      key,
      ...some(
        dice,
        512,
        () => [element(dice), element(dice)],
        (n) => [`f${n}`, String(n)],
      ),
    ],
    ...dice.times(0, 1, () => ['HEXPIREAT', key, '4102444801', 'FIELDS', '2', element(dice), element(dice)]),
  ],
  'sorted-set': (dice, key) => {
    const points = () => (key === 'lex' ? '0' : score(dice));
    return [
      [
        'ZADD',
        key,
        ...some(
          dice,
          128,
          () => [points(), element(dice)],
          (n) => [points(), `m${n}`],
        ),
      ],
    ];
  },
  array: arrayScene,
  // So small that false positives are common, and layers are soon added.
  bloom: (dice, key) => [
    dice.chance(0.2)
      ? ['BF.LOADCHUNK', key, '1', header(dice)]
      : [
          'BF.RESERVE',
          key,
          errorRate(dice),
          dice.word('1 2 5 20'),
          ...dice.pick([[], [], ['NONSCALING'], ['EXPANSION', '1']]),
        ],
    [
      'BF.MADD',
      key,
      ...some(
        dice,
        128,
        () => [element(dice)],
        (n) => [`n${n}`],
      ),
    ],
  ],
  ...sketchScenes,
  cuckoo: cuckooScene,
  tdigest: tdigestScene,
  vectorset: vectorScene,
  timeseries: seriesScene,
  geo: (dice, key) => dice.times(2, 9, () => ['GEOADD', key, longitude(dice), latitude(dice), place(dice)]),
  json: jsonScene,
  stream: (dice, key) => [
    ...dice.times(0, 8, (n) => ['XADD', key, `${n + 1}-0`, dice.word('f f g'), element(dice)]),
    ['XGROUP', 'CREATE', key, 'g', dice.word('0 0 0 2 $'), 'MKSTREAM'],
    ...dice.times(0, 2, () => [
      'XREADGROUP',
      'GROUP',
      'g',
      dice.word('ann bob'),
      'COUNT',
      dice.word('1 2 4'),
      'STREAMS',
      key,
      '>',
    ]),
  ],
};

export const LAST_SCENE_STREAM_MS = 8;

export function sceneFor(dice: Dice, group: string): string[][] {
  if (group === 'scripting') {
    return [
      ['FUNCTION', 'LOAD', dice.pick(libraries)],
      ...dice.times(0, 9, () => ['SCRIPT', 'LOAD', dice.pick(scripts)]),
    ];
  }
  const keys = [...new Set(keysByGroup[group])].filter((key) => group === 'set' || key !== 't1');
  return keys.flatMap((key) => (dice.chance(0.8) ? scenes[group](dice, key) : []));
}
