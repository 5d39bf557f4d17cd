import type { Entries } from '../entry.ts';

const create = ['DEL demo:ms', 'TDIGEST.CREATE demo:ms'];
const fill = [...create, 'TDIGEST.ADD demo:ms 12 15 18 20 22 25 31 40 95 800'];

export default {
  'tdigest.add': {
    summary: 'Adds numbers to a t-digest, which TDIGEST.CREATE must have made.',
    cost: 'given',
    example: fill,
  },
  'tdigest.byrank': {
    summary: 'Estimates the number at each rank, where 0 is the least.',
    cost: 'centroids',
    example: [...fill, 'TDIGEST.BYRANK demo:ms 0 4'],
  },
  'tdigest.byrevrank': {
    summary: 'Estimates the number at each rank, where 0 is the greatest.',
    cost: 'centroids',
    example: [...fill, 'TDIGEST.BYREVRANK demo:ms 0 1'],
  },
  'tdigest.cdf': {
    summary: 'Estimates the share of the numbers that lie below a value, with half of those equal to it.',
    cost: 'centroids',
    example: [...fill, 'TDIGEST.CDF demo:ms 100'],
  },
  'tdigest.create': {
    summary: 'Makes an empty t-digest, for percentiles. A higher compression is more exact, and takes more memory.',
    cost: 'constant',
    example: create,
  },
  'tdigest.info': {
    summary: 'Gives a digest’s compression, centroids, count of numbers and bytes.',
    cost: 'constant',
    example: [...fill, 'TDIGEST.INFO demo:ms'],
  },
  'tdigest.max': {
    summary: 'Gives the greatest number that was added, exactly.',
    cost: 'constant',
    example: [...fill, 'TDIGEST.MAX demo:ms'],
  },
  'tdigest.merge': {
    summary: 'Merges digests into one. What the destination held is kept, unless you say OVERRIDE.',
    cost: 'centroids',
    example: [...fill, 'TDIGEST.MERGE demo:all 1 demo:ms OVERRIDE', 'TDIGEST.MAX demo:all'],
  },
  'tdigest.min': {
    summary: 'Gives the least number that was added, exactly.',
    cost: 'constant',
    example: [...fill, 'TDIGEST.MIN demo:ms'],
  },
  'tdigest.quantile': {
    summary: 'Estimates percentiles, given as shares: 0.5 is the median, and 0.99 is p99.',
    cost: 'centroids',
    example: [...fill, 'TDIGEST.QUANTILE demo:ms 0.5 0.99'],
  },
  'tdigest.rank': {
    summary: 'Estimates how many numbers lie below a value. It is -1 below the least, and -2 in an empty digest.',
    cost: 'centroids',
    example: [...fill, 'TDIGEST.RANK demo:ms 30'],
  },
  'tdigest.reset': {
    summary: 'Empties a digest, and keeps its compression.',
    cost: 'constant',
    example: [...fill, 'TDIGEST.RESET demo:ms'],
  },
  'tdigest.revrank': {
    summary: 'Estimates how many numbers lie above a value. It is -1 above the greatest, and -2 in an empty digest.',
    cost: 'centroids',
    example: [...fill, 'TDIGEST.REVRANK demo:ms 30'],
  },
  'tdigest.trimmed_mean': {
    summary: 'Estimates the mean of the numbers between two quantiles, which leaves the outliers out.',
    cost: 'centroids',
    example: [...fill, 'TDIGEST.TRIMMED_MEAN demo:ms 0.1 0.9'],
  },
} satisfies Entries;
