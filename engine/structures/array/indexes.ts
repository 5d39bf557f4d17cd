import { type Int, toInt } from '../../protocol/integer.ts';
import { UINT64_MAX } from '../../protocol/unsigned.ts';

/** One short of the largest number, so that an array's length fits 64 bits too. */
export const LAST_INDEX = UINT64_MAX - 1n;

export const plus = (a: Int, b: Int): Int =>
  typeof a === 'number' && typeof b === 'number' && Number.isSafeInteger(a + b) ? a + b : toInt(BigInt(a) + BigInt(b));

export const minus = (a: Int, b: Int): Int =>
  typeof a === 'number' && typeof b === 'number' ? a - b : toInt(BigInt(a) - BigInt(b));

export const modulo = (a: Int, b: Int): Int =>
  typeof a === 'number' && typeof b === 'number' ? a % b : toInt(BigInt(a) % BigInt(b));

export const compareIndexes = (a: Int, b: Int): number => (a < b ? -1 : a > b ? 1 : 0);

export const inOrder = (a: Int, b: Int): [low: Int, high: Int] => (a <= b ? [a, b] : [b, a]);

/** One step back in a ring of this size. */
export const before = (index: Int, size: Int): Int => minus(index === 0 ? size : index, 1);
