import { defineMessages } from '../../i18n/catalogue.ts';
import { formatCount } from '../../i18n/format.ts';

export const messages = defineMessages('visualizers/key', {
  showAs: 'Show as',
  looks: { string: 'String', bitmap: 'Bits', hll: 'Count', zset: 'Ranking', geo: 'Map' },
  inside: 'Inside Redis',
  insideHint: 'Show how Redis stores this key',
  insides: {
    string: 'Bytes',
    packed: 'Bytes',
    ziplist: 'Old ziplist',
    memory: 'Memory',
    skiplist: 'Skiplist',
    dict: 'Buckets',
    geo: 'Geohash',
    hyperloglog: 'Registers',
    bloom: 'Bits',
    cuckoo: 'Buckets',
    cms: 'Counters',
    topk: 'Heap',
    tdigest: 'Centroids',
    array: 'Slices',
    vectorset: 'Graph',
  } as Record<string, string>,
  data: 'Data',
  converted: (before: number, after: number) =>
    `The key went from ${formatCount(before)} to ${formatCount(after)} bytes.`,
  encoding: 'Encoding, as OBJECT ENCODING gives it',
  database: (db: number) => `db ${db}`,
  missing: (key: string) => `There is no key ${key}`,
  went: {
    del: 'It was deleted.',
    expired: 'Its time ran out.',
    evicted: 'It was evicted to free memory.',
    rename_from: 'It was renamed.',
    move_from: 'It moved to another database.',
  } as Record<string, string>,
  missingHint: 'Reading a missing key is not an error, and does not create it.',
});
