/**
 * How Redis would lay a slice out. A sparse one is a short sorted list of offsets and values. A dense one is a window
 * with a slot for every offset in it, used or not. Only ARINFO and MEMORY USAGE can tell them apart.
 */
import { allocation } from '../allocation.ts';

export interface Layout {
  readonly isDense: boolean;
  /** A window's first offset. */
  readonly start: number;
  /** The slots of a window, or of a list. */
  readonly room: number;
}

const SMALLEST_WINDOW = 8;
const FIRST_LIST = 4;
const HEADER_BYTES = 32;
const SLOT_BYTES = 8;

export const powerOfTwoFor = (count: number): number => (count <= 1 ? 1 : 2 ** (32 - Math.clz32(count - 1)));

const listOf = (room: number): Layout => ({ isDense: false, start: 0, room });

/** A list's offsets take two bytes each, padded to a whole slot. */
const bytesOf = ({ isDense, room }: Layout) => HEADER_BYTES + SLOT_BYTES * (room + (isDense ? 0 : Math.ceil(room / 4)));

export const layoutMemory = (layout: Layout): number => allocation(bytesOf(layout));

/** The window for these offsets. It starts at the first, unless it would then stick out of the slice. */
export function windowOver(first: number, last: number, sliceSize: number): Layout {
  const room = Math.max(SMALLEST_WINDOW, powerOfTwoFor(last - first + 1));
  return { isDense: true, start: Math.min(first, sliceSize - room), room };
}

/** A window doubles towards the side that lacks room. */
export function widened(window: Layout, offset: number, sliceSize: number): Layout {
  const end = window.start + window.room;
  if (offset >= end) return windowOver(window.start, offset, sliceSize);
  if (offset >= window.start) return window;
  const room = powerOfTwoFor(end - offset);
  return { isDense: true, start: Math.max(0, end - room), room };
}

export const firstList = (mostListed: number): Layout => listOf(Math.min(FIRST_LIST, mostListed));

export const longerList = ({ room }: Layout, mostListed: number): Layout => listOf(Math.min(2 * room, mostListed));

/** A window that has few elements left becomes a list again, if that saves enough to be worth it. */
export function thinned(layout: Layout, count: number, fewest: number, mostListed: number): Layout {
  if (!layout.isDense || count > Math.min(fewest, mostListed)) return layout;
  const list = listOf(fewest);
  const isWorthIt =
    layout.room > SMALLEST_WINDOW && layout.room >= 4 * fewest && bytesOf(layout) >= 1.25 * bytesOf(list);
  return isWorthIt ? list : layout;
}
