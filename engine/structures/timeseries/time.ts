/** Arithmetic on timestamps. They have 64 bits, since some people count nanoseconds, and wrap as RedisTimeSeries's do. */
import { type Int, toInt } from '../../protocol/integer.ts';

export const END_OF_TIME = 2n ** 64n - 1n;

export const plus = (a: Int, b: Int): Int =>
  typeof a === 'number' && typeof b === 'number' && Number.isSafeInteger(a + b) ? a + b : toInt(BigInt(a) + BigInt(b));

export const minus = (a: Int, b: Int): Int =>
  typeof a === 'number' && typeof b === 'number' && Number.isSafeInteger(a - b) ? a - b : toInt(BigInt(a) - BigInt(b));

export const signed = (time: Int): Int => (typeof time === 'number' ? time : toInt(BigInt.asIntN(64, time)));

export const unsigned = (time: Int): Int =>
  typeof time === 'number' && time >= 0 ? time : toInt(BigInt.asUintN(64, BigInt(time)));

export const half = (span: Int): Int => (typeof span === 'number' ? Math.floor(span / 2) : toInt(span / 2n));

export const earlier = (a: Int, b: Int): Int => (a < b ? a : b);
export const later = (a: Int, b: Int): Int => (a > b ? a : b);

/** How long after `from` `to` is, for a formula in doubles. */
export const elapsed = (from: Int, to: Int): number => Number(unsigned(minus(to, from)));

/** Time cut into buckets of one `duration`, one of which starts at `alignment`. */
export interface Grid {
  duration: Int;
  alignment: Int;
}

/** The first bucket may start before 0. It is then reported as starting at 0. */
export function bucketStart(time: Int, { duration, alignment }: Grid): Int {
  const offset = signed(minus(time, alignment));
  if (typeof offset === 'number' && typeof duration === 'number') {
    const rest = offset % duration;
    return signed(minus(time, rest < 0 ? rest + duration : rest));
  }
  const length = BigInt(duration);
  return signed(minus(time, BigInt.asIntN(64, (BigInt(offset) % length) + length) % length));
}

/** `next` is where the following bucket starts. */
export function bucketAt(time: Int, grid: Grid): { start: Int; next: Int } {
  const start = bucketStart(time, grid);
  return { start: later(start, 0), next: unsigned(plus(start, grid.duration)) };
}
