import type { CommandGroup } from './spec.ts';

export type TypeName =
  | 'string'
  | 'list'
  | 'set'
  | 'zset'
  | 'hash'
  | 'stream'
  | 'array'
  | 'json'
  | 'bloom'
  | 'cms'
  | 'topk'
  | 'cuckoo'
  | 'tdigest'
  | 'vectorset'
  | 'timeseries';

/** A key's type, or what it is used as. */
export type Look = TypeName | 'bitmap' | 'hll' | 'geo';

interface TypeFacts {
  /** As TYPE gives it. A module's has nine characters, such as `MBbloom--`. */
  name: string;
  /** Its letter in `notify-keyspace-events`. */
  eventClass: string;
  /** Its field in INFO keysizes. */
  histogram: string | null;
  /** Whether its key stays when it has no elements. */
  keptEmpty: boolean;
  /** Its module gives Redis no way to COPY it. */
  refusesCopy?: true;
}

export const valueTypes: Record<TypeName, TypeFacts> = {
  string: { name: 'string', eventClass: '$', histogram: 'strings_sizes', keptEmpty: true },
  list: { name: 'list', eventClass: 'l', histogram: 'lists_items', keptEmpty: false },
  set: { name: 'set', eventClass: 's', histogram: 'sets_items', keptEmpty: false },
  zset: { name: 'zset', eventClass: 'z', histogram: 'zsets_items', keptEmpty: false },
  hash: { name: 'hash', eventClass: 'h', histogram: 'hashes_items', keptEmpty: false },
  json: { name: 'ReJSON-RL', eventClass: 'd', histogram: null, keptEmpty: true },
  stream: { name: 'stream', eventClass: 't', histogram: null, keptEmpty: true },
  array: { name: 'array', eventClass: 'a', histogram: null, keptEmpty: false },
  bloom: { name: 'MBbloom--', eventClass: 'd', histogram: null, keptEmpty: true, refusesCopy: true },
  cms: { name: 'CMSk-TYPE', eventClass: 'd', histogram: null, keptEmpty: true, refusesCopy: true },
  topk: { name: 'TopK-TYPE', eventClass: 'd', histogram: null, keptEmpty: true, refusesCopy: true },
  cuckoo: { name: 'MBbloomCF', eventClass: 'd', histogram: null, keptEmpty: true, refusesCopy: true },
  tdigest: { name: 'TDIS-TYPE', eventClass: 'd', histogram: null, keptEmpty: true, refusesCopy: true },
  vectorset: { name: 'vectorset', eventClass: 'd', histogram: null, keptEmpty: false, refusesCopy: true },
  timeseries: { name: 'TSDB-TYPE', eventClass: 'd', histogram: null, keptEmpty: true },
};

interface LookFacts {
  /** The groups whose commands take such a key. */
  groups: CommandGroup[];
  /** The command that reads it, less the key. A type's reads all that can be read of it. */
  read: string;
  /** What that replies: the elements in order, as a set or as a map, or something else. */
  gives: 'items' | 'set' | 'map' | 'other';
  /** The name of its view, and of its picture's folder. */
  picture: string;
}

export const looks: Record<Look, LookFacts> = {
  string: { groups: ['string', 'bitmap'], read: 'GET', gives: 'items', picture: 'string' },
  list: { groups: ['list'], read: 'LRANGE 0 -1', gives: 'items', picture: 'list' },
  set: { groups: ['set', 'sorted-set'], read: 'SMEMBERS', gives: 'set', picture: 'set' },
  zset: { groups: ['sorted-set', 'geo'], read: 'ZRANGE 0 -1 WITHSCORES', gives: 'items', picture: 'skiplist' },
  hash: { groups: ['hash'], read: 'HGETALL', gives: 'map', picture: 'hash' },
  json: { groups: ['json'], read: 'JSON.GET', gives: 'items', picture: 'json' },
  stream: { groups: ['stream'], read: 'XRANGE - +', gives: 'other', picture: 'stream' },
  array: { groups: ['array'], read: 'ARSCAN 0 18446744073709551614', gives: 'items', picture: 'array' },
  bloom: { groups: ['bloom'], read: 'BF.INFO', gives: 'other', picture: 'bloom' },
  cms: { groups: ['cms'], read: 'CMS.INFO', gives: 'other', picture: 'cms' },
  topk: { groups: ['topk'], read: 'TOPK.LIST WITHCOUNT', gives: 'items', picture: 'topk' },
  cuckoo: { groups: ['cuckoo'], read: 'CF.INFO', gives: 'other', picture: 'cuckoo' },
  tdigest: { groups: ['tdigest'], read: 'TDIGEST.INFO', gives: 'other', picture: 'tdigest' },
  vectorset: { groups: ['vectorset'], read: 'VRANGE - +', gives: 'items', picture: 'vectorset' },
  timeseries: { groups: ['timeseries'], read: 'TS.RANGE - +', gives: 'other', picture: 'timeseries' },
  bitmap: { groups: ['string', 'bitmap'], read: 'BITCOUNT', gives: 'other', picture: 'bitmap' },
  hll: { groups: ['string', 'bitmap', 'hyperloglog'], read: 'PFCOUNT', gives: 'other', picture: 'hyperloglog' },
  geo: { groups: ['sorted-set', 'geo'], read: 'ZRANGE 0 -1', gives: 'items', picture: 'geo' },
};

export const commandToRead = (look: Look, key: string): string[] => looks[look].read.split(' ').toSpliced(1, 0, key);
