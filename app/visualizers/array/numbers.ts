import { formatCount } from '../../i18n/format.ts';

const LONGEST_INDEX = 10;

/** A number of up to 64 bits, with its digits grouped. */
export const grouped = (digits: string): string => formatCount(BigInt(digits));

/** Neighbours differ in their last digits, so a long index loses its middle. */
export const shortIndex = (index: string): string =>
  index.length > LONGEST_INDEX ? `${index.slice(0, 3)}…${index.slice(-4)}` : index;

/** A number of slots, short enough for one cell. */
export const shortCount = (digits: string): string =>
  digits.length < LONGEST_INDEX ? grouped(digits) : `≈${Number(digits).toExponential(1).replace('+', '')}`;
