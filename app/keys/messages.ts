import { defineMessages } from '../i18n/catalogue.ts';
import { formatCount, plural } from '../i18n/format.ts';

export const messages = defineMessages('keys', {
  keys: 'Keys',
  count: (shown: number, all: number) =>
    shown === all ? formatCount(all) : `${formatCount(shown)} of ${formatCount(all)}`,
  filter: 'Filter keys',
  filterPlaceholder: 'Filter',
  database: 'Database',
  databaseOption: (db: number, size: number) => (size === 0 ? `db ${db}` : `db ${db} · ${plural(size, 'key')}`),
  keyList: 'Key list',
  empty: (db: number) => (db === 0 ? 'No keys yet' : `No keys in database ${db}`),
  keysOn: (port: string) => `Keys on ${port}`,
  down: 'This server is down',
  downHint: 'Start it, or connect the terminal to another.',
  emptyHint: 'A key appears here the moment a command creates it.',
  samples: 'Load sample data',
  noMatch: 'No key matches',
  noMatchHint: 'Type part of a name, or a pattern such as user:*',
  clearFilter: 'Clear the filter',
  expiresIn: 'Expires in',
  encoding: 'Encoding',
  size: {
    string: (count: number) => plural(count, 'byte'),
    list: (count: number) => plural(count, 'item'),
    set: (count: number) => plural(count, 'member'),
    zset: (count: number) => plural(count, 'member'),
    hash: (count: number) => plural(count, 'field'),
    stream: (count: number) => plural(count, 'entry', 'entries'),
    array: (count: number) => plural(count, 'element'),
    bloom: (count: number) => plural(count, 'item'),
    cms: (count: number) => plural(count, 'counter'),
    topk: (count: number) => plural(count, 'item'),
    cuckoo: (count: number) => plural(count, 'item'),
    tdigest: (count: number) => plural(count, 'number'),
    vectorset: (count: number) => plural(count, 'vector'),
  },
});
