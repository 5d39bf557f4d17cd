import type { Entries } from '../entry.ts';

const start = (key: string) => [`DEL ${key}`, `CMS.INITBYDIM ${key} 2000 5`];
const counted = [...start('demo:plays'), 'CMS.INCRBY demo:plays intro 3 finale 1'];

export default {
  'cms.incrby': {
    summary: 'Adds to items’ counts, and gives their new estimates. The sketch must exist, and a count cannot go down.',
    cost: 'rows',
    example: counted,
  },
  'cms.info': {
    summary: 'Gives a sketch’s width and depth, and the sum of all its increments.',
    cost: 'constant',
    example: [...counted, 'CMS.INFO demo:plays'],
  },
  'cms.initbydim': {
    summary: 'Makes a count-min sketch with this many counters in a row, and this many rows.',
    cost: 'constant',
    example: start('demo:plays'),
  },
  'cms.initbyprob': {
    summary:
      'Makes a sketch for the error that you can bear, as a share of all counts, and the chance that an estimate is worse.',
    cost: 'constant',
    example: ['DEL demo:plays', 'CMS.INITBYPROB demo:plays 0.001 0.01', 'CMS.INFO demo:plays'],
  },
  'cms.merge': {
    summary:
      'Overwrites a sketch with the sum of others of the same width and depth. To keep its own counts, name it as a source too.',
    cost: 'cells',
    example: [
      ...counted,
      ...start('demo:week'),
      'CMS.MERGE demo:week 2 demo:week demo:plays',
      'CMS.QUERY demo:week intro',
    ],
  },
  'cms.query': {
    summary: 'Estimates items’ counts. An estimate may be too high, but never too low.',
    cost: 'rows',
    example: [...counted, 'CMS.QUERY demo:plays intro encore'],
  },
} satisfies Entries;
