import { useMediaQuery } from '../ui/useMediaQuery.ts';

export const useRowHeight = (): number => (useMediaQuery('(pointer: coarse)') ? 40 : 28);

/** Enough for a message in place of the rows, and so that the first keys do not move the picture. */
const FEWEST_ROWS = 2;
/** More than any screen gives the list. */
const MOST_ROWS = 40;

/** The height that this many keys need, below the header. */
export const useRoomFor = (keys: number): number => useRowHeight() * Math.min(Math.max(keys, FEWEST_ROWS), MOST_ROWS);
