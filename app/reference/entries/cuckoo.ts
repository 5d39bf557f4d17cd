import type { Entries } from '../entry.ts';

const addCodes = 'CF.INSERT demo:codes ITEMS spring summer';

export default {
  'cf.add': {
    summary: 'Puts an item’s fingerprint in a Cuckoo filter, which it makes if need be. A repeat is put in again.',
    cost: 'kicks',
    example: ['CF.ADD demo:codes spring', 'CF.EXISTS demo:codes spring'],
  },
  'cf.addnx': {
    summary: 'Adds an item unless the filter seems to have it. A false positive is left out too.',
    cost: 'kicks',
    example: ['CF.ADDNX demo:codes autumn', 'CF.ADDNX demo:codes autumn'],
  },
  'cf.compact': {
    summary: 'Moves fingerprints back to a filter’s older tables, and drops the newest ones if that empties them.',
    cost: 'size',
    example: [addCodes, 'CF.COMPACT demo:codes'],
  },
  'cf.count': {
    summary: 'Estimates how many times an item is in a filter. The answer may be too high.',
    cost: 'tables',
    example: ['CF.INSERT demo:visits ITEMS ada ada bob', 'CF.COUNT demo:visits ada'],
  },
  'cf.debug': {
    summary: 'Gives a filter’s shape and counts in one line.',
    cost: 'constant',
    example: [addCodes, 'CF.DEBUG demo:codes'],
  },
  'cf.del': {
    summary: 'Takes out one copy of an item. Delete only what was added, or another item may be lost.',
    cost: 'tables',
    example: [addCodes, 'CF.DEL demo:codes spring'],
  },
  'cf.exists': {
    summary: 'Asks a filter about an item: 0 means that it is not there, and 1 that it probably is.',
    cost: 'tables',
    example: [addCodes, 'CF.EXISTS demo:codes summer', 'CF.EXISTS demo:codes winter'],
  },
  'cf.info': {
    summary: 'Gives a filter’s bytes, buckets, tables, items and settings.',
    cost: 'constant',
    example: [addCodes, 'CF.INFO demo:codes'],
  },
  'cf.insert': {
    summary: 'Adds several items, and says how large a missing filter is to be, or that none may be made.',
    cost: 'kicks',
    example: ['CF.INSERT demo:small CAPACITY 16 ITEMS ada bob cy'],
  },
  'cf.insertnx': {
    summary: 'Adds those of several items that the filter does not seem to have.',
    cost: 'kicks',
    example: ['CF.INSERTNX demo:once ITEMS ada bob ada'],
  },
  'cf.loadchunk': {
    summary: 'Loads one piece that CF.SCANDUMP gave, to rebuild a filter piece by piece.',
    cost: 'bytes',
    example: ['CF.INSERT demo:tiny CAPACITY 4 ITEMS ada', 'CF.LOADCHUNK demo:tiny 5 "\\x00\\x07\\x00\\x00"'],
  },
  'cf.mexists': {
    summary: 'Asks about several items: 0 means not there, and 1 probably there.',
    cost: 'tables',
    example: [addCodes, 'CF.MEXISTS demo:codes summer winter'],
  },
  'cf.reserve': {
    summary: 'Makes an empty Cuckoo filter with so many slots. Larger buckets fill up better, but err more often.',
    cost: 'bytes',
    example: ['DEL demo:roomy', 'CF.RESERVE demo:roomy 1000 BUCKETSIZE 4'],
  },
  'cf.scandump': {
    summary: 'Gives a filter in pieces. Start at 0, and pass each answer’s number back until it is 0.',
    cost: 'bytes',
    example: [addCodes, 'CF.SCANDUMP demo:codes 0'],
  },
} satisfies Entries;
