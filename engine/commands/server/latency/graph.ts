import type { Spikes } from '../../../server/latency.ts';

const COLUMNS = 80;
const ROWS = 4;
/** A column's top, at each third of a row. */
const TOPS = '_o#';
const UNITS = [
  [86_400, 'd'],
  [3600, 'h'],
  [60, 'm'],
] as const;

function ageOf(seconds: number): string {
  const [length, letter] = UNITS.find(([each]) => seconds >= each) ?? [1, 's'];
  return Math.floor(seconds / length) + letter;
}

/** A bar for each spike, from the lowest to the highest, with its age written downwards under it. */
export function graphOf(event: string, { latest, worst }: Spikes, nowSeconds: number): string {
  const heights = latest.map(({ milliseconds }) => milliseconds);
  const [low, high] = [Math.min(...heights), Math.max(...heights)];
  const steps = ROWS * TOPS.length;
  const columns = latest.map(({ at, milliseconds }) => {
    const step = Math.min(steps - 1, Math.floor(((milliseconds - low) * steps) / (high - low || 1)));
    const bar = TOPS[step % TOPS.length] + '|'.repeat(Math.floor(step / TOPS.length));
    return `${bar.padStart(ROWS)} ${ageOf(nowSeconds - at)}`;
  });
  const blocks = [];
  while (columns.length > 0) {
    const block = columns.splice(0, COLUMNS);
    const length = Math.max(...block.map((column) => column.length));
    blocks.push(Array.from({ length }, (_, row) => `${block.map((column) => column[row] ?? ' ').join('')}\n`).join(''));
  }
  return `${event} - high ${high} ms, low ${low} ms (all time high ${worst} ms)\n${'-'.repeat(COLUMNS)}\n${blocks.join('\n')}`;
}
