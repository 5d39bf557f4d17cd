/** A time-weighted average: the area under straight lines between the samples, over the time that they cover. */
import type { Int } from '../../protocol/integer.ts';
import { elapsed, half, minus, plus, signed } from './time.ts';

export interface Sample {
  time: Int;
  value: number;
}

/** One bucket's area so far. Its samples come newest first if it `isReversed`. */
export interface Area {
  sum: number;
  /** The sample before the next, which may be the last of the bucket before. */
  previous: Sample;
  isLedInto: boolean;
  count: number;
  /** The bucket's edges, and the part that is covered, both in the order of the samples. */
  entry: Int;
  exit: Int;
  coveredFrom: Int;
  coveredTo: Int;
  isReversed: boolean;
}

export const newArea = (entry: Int = 0, exit: Int = 0, isReversed = false, leadIn?: Sample): Area => ({
  sum: 0,
  previous: leadIn ?? { time: 0, value: 0 },
  isLedInto: leadIn !== undefined,
  count: 0,
  entry,
  exit,
  coveredFrom: 0,
  coveredTo: 0,
  isReversed,
});

const onLine = (left: Sample, right: Sample, time: Int): Sample => ({
  time,
  value: left.value + (elapsed(left.time, time) * (right.value - left.value)) / elapsed(left.time, right.time),
});

/** Where the line from the previous sample to the next crosses an edge. */
const crossing = ({ previous, isReversed }: Area, next: Sample, edge: Int) =>
  isReversed ? onLine(next, previous, edge) : onLine(previous, next, edge);

function cover(area: Area, from: Sample, to: Sample): void {
  const width = area.isReversed ? elapsed(to.time, from.time) : elapsed(from.time, to.time);
  area.sum += ((from.value + to.value) * width) / 2;
  area.coveredTo = to.time;
}

export function extendArea(area: Area, sample: Sample): void {
  if (area.count > 0) cover(area, area.previous, sample);
  else if (area.isLedInto) cover(area, crossing(area, sample, (area.coveredFrom = area.entry)), sample);
  else area.coveredFrom = area.coveredTo = sample.time;
  area.previous = sample;
  area.count++;
}

/** Takes it up to the bucket's edge, given the first sample beyond. */
export const closeArea = (area: Area, next: Sample): void =>
  cover(area, area.previous, crossing(area, next, area.exit));

export const averageOf = ({ sum, previous, coveredFrom, coveredTo }: Area): number =>
  coveredFrom === coveredTo ? previous.value : sum / Math.abs(Number(signed(minus(coveredTo, coveredFrom))));

/**
 * For a stretch without samples, given up to two on each side, the nearest first. With only one side, its nearest value
 * reaches half as far as the gap behind it.
 */
export function averageBetween(from: Int, to: Int, [left, farLeft]: Sample[], [right, farRight]: Sample[]): number {
  if (left && right) return (onLine(left, right, from).value + onLine(left, right, to).value) / 2;
  if (right && farRight && plus(to, half(minus(farRight.time, right.time))) > right.time) return right.value;
  if (left && farLeft && plus(left.time, half(minus(left.time, farLeft.time))) > from) return left.value;
  return NaN;
}
