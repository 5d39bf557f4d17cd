import type { Entries } from '../entry.ts';

const start = ['DEL demo:trending', 'TOPK.RESERVE demo:trending 2 50 4 0.9'];
const counted = [...start, 'TOPK.ADD demo:trending tea tea tea milk'];

export default {
  'topk.add': {
    summary: 'Counts each item once. For each it gives the item that was pushed off the list, or nil.',
    cost: 'rows',
    example: [...counted, 'TOPK.ADD demo:trending juice'],
  },
  'topk.count': {
    summary: 'Estimates items’ counts, which may be far too low. For counts, use a count-min sketch.',
    cost: 'rows',
    example: [...counted, 'TOPK.COUNT demo:trending tea juice'],
  },
  'topk.incrby': {
    summary: 'Counts each item up to 100,000 times. For each it gives the item that was pushed off the list, or nil.',
    cost: 'blows',
    example: [...counted, 'TOPK.INCRBY demo:trending juice 5'],
  },
  'topk.info': {
    summary: 'Gives the number of places on a list, and its grid’s width, depth and decay.',
    cost: 'constant',
    example: [...start, 'TOPK.INFO demo:trending'],
  },
  'topk.list': {
    summary: 'Lists the commonest items, the highest count first. WITHCOUNT adds their estimates.',
    cost: 'sorting',
    example: [...counted, 'TOPK.LIST demo:trending WITHCOUNT'],
  },
  'topk.query': {
    summary: 'Tells whether items are on the list now.',
    cost: 'given',
    example: [...counted, 'TOPK.QUERY demo:trending tea juice'],
  },
  'topk.reserve': {
    summary: 'Makes a list of the k commonest items. The default grid, 8 wide and 7 deep, suits only a small k.',
    cost: 'constant',
    example: start,
  },
} satisfies Entries;
