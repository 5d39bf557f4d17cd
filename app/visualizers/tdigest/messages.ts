import { defineMessages } from '../../i18n/catalogue.ts';
import { formatCount as n, plural } from '../../i18n/format.ts';

export const messages = defineMessages('visualizers/tdigest', {
  min: 'min',
  max: 'max',
  histogram: 'How the numbers are spread, by the digest’s estimate',
  barsNote: 'A taller bar has more of the numbers.',
  logarithmic: 'The axis is logarithmic.',
  sampled: 'Drawn from a sample of the centroids.',
  binColumns: ['From', 'To', 'Share'],
  nothing: 'No numbers yet.',
  centroids: (count: number) => plural(count, 'centroid'),
  centroidsNote: 'Each is a mean and a weight. The ends are kept light, so the tails stay sharp.',
  noCentroids: 'Nothing has been merged yet.',
  weight: 'weight',
  mean: 'mean',
  waiting: (count: number) => `${n(count)} waiting`,
  waitingNote: (capacity: number) =>
    `They are merged for the next estimate, or when the ${n(capacity)} places run out.`,
  nodeColumns: ['Centroid', 'Mean', 'Weight'],
  holds: (size: number) => `The digest sums up ${plural(size, 'number')}.`,
  holdsNone: 'The digest is empty.',
  created: (compression: number) => `A new digest has a compression of ${n(compression)}.`,
  added: (count: number, last: string) => (count === 1 ? `${last} was added.` : `${n(count)} numbers were added.`),
  merged: (sources: number) => `The numbers of ${plural(sources, 'source')} were merged in.`,
  compressed: (centroids: number) => `What was waiting was merged, which left ${plural(centroids, 'centroid')}.`,
  valueAt: (percentile: string, value: string) => `The estimate for ${percentile} is ${value}.`,
  shareAt: (share: string, value: string) => `About ${share} of the numbers lie below ${value}.`,
  least: (value: string) => `The least number is ${value}.`,
  greatest: (value: string) => `The greatest number is ${value}.`,
  trimmed: (low: string, high: string, mean: string) =>
    `The numbers from ${low} to ${high} have a mean of about ${mean}.`,
  estimated: 'Several estimates were read from the digest.',
  unknown: 'The digest has no estimate to give.',
  emptied: 'The digest forgot all its numbers.',
});
