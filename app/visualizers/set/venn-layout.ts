import { formatCount } from '../../i18n/format.ts';
import { columnsOf } from '../frame/caption.tsx';

/** All in hundredths of the diagram's width and height. */
export interface VennShape {
  ellipses: { cx: number; cy: number; rx: number; ry: number }[];
  /** By region, from 1: a rectangle that lies wholly inside it. */
  boxes: [left: number, top: number, width: number, height: number][];
  leastHeight: number;
}

export const twoSets: VennShape = {
  ellipses: [33, 67].map((cx) => ({ cx, cy: 50, rx: 32.5, ry: 49 })),
  boxes: [
    [8, 20, 26, 60],
    [66, 20, 26, 60],
    [38, 26, 24, 48],
  ],
  leastHeight: 96,
};

export const threeSets: VennShape = {
  ellipses: [
    { cx: 34.5, cy: 36, rx: 34, ry: 35.5 },
    { cx: 65.5, cy: 36, rx: 34, ry: 35.5 },
    { cx: 50, cy: 64.5, rx: 34, ry: 35 },
  ],
  boxes: [
    [7, 14, 25, 21],
    [68, 14, 25, 21],
    [36, 17, 28, 13],
    [25, 72, 50, 17],
    [18, 51, 17, 16],
    [65, 51, 17, 16],
    [36, 32, 28, 23],
  ],
  leastHeight: 180,
};

const LINE_HEIGHT = 24;
const CHAR_WIDTH = 7.5;
const PADDING = 14;

function linesFor(labels: readonly string[], width: number): number {
  let lines = 0;
  let left = 0;
  for (const label of labels) {
    const needed = Math.min(width, Math.max(LINE_HEIGHT, columnsOf(label) * CHAR_WIDTH + PADDING));
    if (needed > left) [lines, left] = [lines + 1, width];
    left -= needed;
  }
  return lines;
}

/** What stands for the members that do not fit: "+3" after some, or the bare count instead of all. */
export const restLabel = (shown: number, count: number): string =>
  `${shown > 0 ? '+' : '×'}${formatCount(count - shown)}`;

/** How many of a region's labels fit in its box, with room for the count of the rest. */
export function labelsThatFit(labels: readonly string[], count: number, width: number, height: number): number {
  const lines = Math.max(1, Math.floor(height / LINE_HEIGHT));
  let shown = labels.length;
  const withRest = () => [...labels.slice(0, shown), ...(shown < count ? [restLabel(shown, count)] : [])];
  while (shown > 0 && linesFor(withRest(), width) > lines) shown--;
  return shown;
}
