/** The ways to sum up a bucket's samples in one number. Each reads a running tally, so no sample need be kept. */
import type { Int } from '../../protocol/integer.ts';
import { largeMean } from './large-mean.ts';
import { type Area, averageOf, extendArea, newArea } from './time-weighted.ts';

/** In the order of their numbers in an RDB file, from 1. */
export const aggregators = [
  ...(['min', 'max', 'sum', 'avg', 'count', 'first', 'last', 'range'] as const),
  ...(['std.p', 'std.s', 'var.p', 'var.s', 'twa', 'countnan', 'countall'] as const),
];
export type Aggregator = (typeof aggregators)[number];

/** Plain data, of which each aggregator uses a part. */
export interface Tally {
  aggregator: Aggregator;
  count: number;
  sum: number;
  squares: number;
  low: number;
  high: number;
  /** The first value, or the last. */
  kept: number;
  /** The sum would have overflowed, so it holds the mean instead. */
  holdsMean: boolean;
  area: Area | undefined;
}

/** `last` carries its value over from the tally `before`, which is what an empty bucket reports. */
export const newTally = (aggregator: Aggregator, before?: Tally): Tally => ({
  aggregator,
  count: 0,
  sum: 0,
  squares: 0,
  low: Number.MAX_VALUE,
  high: -Number.MAX_VALUE,
  kept: aggregator === 'last' ? (before?.kept ?? NaN) : 0,
  holdsMean: false,
  area: aggregator === 'twa' ? newArea() : undefined,
});

export const isCount = (aggregator: Aggregator): boolean => aggregator.startsWith('count');

/** NaN marks a reading that failed, which most aggregators pass over. */
export const takes = (aggregator: Aggregator, value: number): boolean =>
  aggregator === 'countall' || Number.isNaN(value) === (aggregator === 'countnan');

const overflows = (sum: number, value: number) =>
  sum < 0 === value < 0 && Math.abs(sum) > Number.MAX_VALUE - Math.abs(value);

export function include(tally: Tally, time: Int, value: number): void {
  const { aggregator } = tally;
  if (++tally.count === 1 || aggregator === 'last') tally.kept = value;
  if (value < tally.low) tally.low = value;
  if (value > tally.high) tally.high = value;
  tally.squares += value * value;
  if (tally.area) extendArea(tally.area, { time, value });
  if (aggregator === 'avg' && (tally.holdsMean || overflows(tally.sum, value))) {
    tally.sum = largeMean(tally.sum, tally.holdsMean ? tally.count - 1 : 1, value, tally.count);
    tally.holdsMean = true;
  } else {
    tally.sum += value;
  }
}

// The order of the operations decides the last digit.
function varianceOf({ count, sum, squares }: Tally): number {
  const mean = sum / count;
  return count === 0 ? 0 : (squares - (2 * sum * sum) / count + mean * mean * count) / count;
}

const sampleVarianceOf = (tally: Tally) =>
  tally.count < 2 ? 0 : (varianceOf(tally) * tally.count) / (tally.count - 1);

const results: Record<Aggregator, (tally: Tally) => number> = {
  min: ({ low }) => low,
  max: ({ high }) => high,
  range: ({ low, high }) => high - low,
  sum: ({ sum }) => sum,
  avg: ({ sum, count, holdsMean }) => (holdsMean ? sum : sum / count),
  count: ({ count }) => count,
  countnan: ({ count }) => count,
  countall: ({ count }) => count,
  first: ({ kept }) => kept,
  last: ({ kept }) => kept,
  'var.p': varianceOf,
  'var.s': sampleVarianceOf,
  'std.p': (tally) => Math.sqrt(varianceOf(tally)),
  'std.s': (tally) => Math.sqrt(sampleVarianceOf(tally)),
  twa: ({ area }) => averageOf(area!),
};

export const resultOf = (tally: Tally): number => results[tally.aggregator](tally);

/** What EMPTY reports for a bucket without samples. */
export const resultOfNone = ({ aggregator, kept }: Tally): number =>
  aggregator === 'last' ? kept : aggregator === 'sum' || isCount(aggregator) ? 0 : NaN;
