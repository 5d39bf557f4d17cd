import { commandToRead, type TypeName, valueTypes } from '../../../engine/protocol/value-types.ts';
import { cuckooDetails } from './cuckoo.ts';
import { tdigestDetails } from './tdigest.ts';
import { vectorDetails } from './vectorset.ts';

const someFields = ['a', 'b', 'c', 'd', 'e', 'f', 'aa', 'ab', '1', '2', '3'];

/** What reading the value does not show. */
const details: Record<string, (key: string) => string[][]> = {
  array: (key) => [['ARINFO', key, 'FULL']],
  hash: (key) => [['HPEXPIRETIME', key, 'FIELDS', String(someFields.length), ...someFields]],
  'MBbloom--': (key) => [
    ['BF.DEBUG', key],
    ['BF.SCANDUMP', key, '0'],
    ['BF.SCANDUMP', key, '1'],
  ],
  'CMSk-TYPE': (key) => [['CMS.QUERY', key, ...someFields]],
  'TopK-TYPE': (key) => [
    ['TOPK.INFO', key],
    ['TOPK.COUNT', key, ...someFields],
    ['TOPK.QUERY', key, ...someFields],
  ],
  MBbloomCF: cuckooDetails,
  'TDIS-TYPE': tdigestDetails,
  vectorset: vectorDetails,
  'TSDB-TYPE': (key) => [
    ['TS.INFO', key],
    ['TS.GET', key, 'LATEST'],
  ],
  'ReJSON-RL': (key) => [
    ['JSON.DEBUG', 'MEMORY', key, '$..*'],
    ['JSON.DEBUG', 'MEMORY', key],
  ],
  stream: (key) => [['XINFO', 'STREAM', key, 'FULL', 'COUNT', '0']],
};

/** The commands that show all there is to know of a key, given its reply to TYPE. */
export const readKey = (key: string, type: string): string[][] => [
  ...(Object.keys(valueTypes) as TypeName[])
    .filter((each) => valueTypes[each].name === type)
    .map((each) => commandToRead(each, key)),
  ...(details[type]?.(key) ?? []),
  ['OBJECT', 'ENCODING', key],
  ['PEXPIRETIME', key],
];
