import { minus, plus } from '../../../engine/structures/timeseries/time.ts';
import type { Int } from '../../../engine/protocol/integer.ts';
import type { Bucket, Span } from '../../../engine/inspect/views/timeseries.ts';
import { numbersFrom } from '../frame/cells.ts';
import { UNITS } from './format.ts';

const { second, minute, hour, day } = UNITS;
const CLOCK_STEPS = [
  ...[second, minute].flatMap((unit) => [1, 2, 5, 10, 15, 30].map((count) => count * unit)),
  ...[1, 2, 3, 6, 12].map((count) => count * hour),
];
export const CHAR_WIDTH = 6;
const TICK_GAP = 14;

/** The next 1, 2 or 5 times a power of ten. */
function roundStep(least: number): number {
  const power = 10 ** Math.floor(Math.log10(least));
  return power * ([1, 2, 5].find((factor) => factor * power >= least) ?? 10);
}

/** Maps values to heights, between round limits. It works in quarters, since the range of two doubles may overflow. */
export function valueAxis(values: number[], top: number, bottom: number) {
  const quarters = values.filter(Number.isFinite).map((value) => value / 4);
  let [low, high] = quarters.length > 0 ? [Math.min(...quarters), Math.max(...quarters)] : [0, 1 / 4];
  if (high - low <= Math.max(Math.abs(high) * 1e-9, 1e-300)) {
    const margin = Math.max(Math.abs(high) / 20, 1 / 4);
    [low, high] = [low - margin, high + margin];
  }
  const step = Math.min(roundStep(Math.min(high - low, 1e307) * (160 / Math.max(bottom - top, 80))), 1e308) / 4;
  const [first, last] = [Math.floor(low / step), Math.ceil(high / step)];
  const y = (value: number) =>
    bottom - (bottom - top) * Math.min(1, Math.max(0, (value / 4 / step - first) / (last - first)));
  const ticks = numbersFrom(first, last - first + 1).map((count) => Number((count * step * 4).toPrecision(12)));
  return { y, ticks: ticks.filter(Number.isFinite).slice(0, 20) };
}

/** Milliseconds from 1973 to 2286 are taken for dates. Any other unit is the user's own, and is shown as it was typed. */
export const areDates = ({ start, end }: Span): boolean => start >= 1e11 && end < 1e13;

function dateLabel(time: number, step: number): string {
  const text = new Date(time).toISOString();
  if (step >= day || (time % day === 0 && step >= minute)) return text.slice(step >= 28 * day ? 0 : 5, 10);
  return step % minute === 0 && time % minute === 0
    ? text.slice(11, 16)
    : text.slice(step < second ? 14 : 11, step < second ? 23 : 19);
}

/** Maps times to places. Its ticks stand on the edges of the buckets if there are any, and else on round times. */
export function timeAxis(extent: Span, buckets: Bucket[], left: number, right: number) {
  const { start, end } = extent;
  const length = Number(minus(end, start));
  const x = (time: Int) =>
    left + (right - left) * (length === 0 ? 0.5 + Number(minus(time, start)) : Number(minus(time, start)) / length);
  const isDated = areDates(extent);
  const room = TICK_GAP + CHAR_WIDTH * (isDated ? 9 : String(end).length);
  const least = Math.max(1, (length * room) / Math.max(right - left, room));
  const edged = buckets.findLast(({ start }) => start > 0) ?? buckets[0];
  const width = edged && Number(minus(edged.end, edged.start));
  const onClock =
    least < second
      ? undefined
      : (CLOCK_STEPS.find((each) => each >= least) ?? day * roundStep(Math.max(1, least / day)));
  const step = width
    ? width * Math.ceil(least / width)
    : ((isDated || length % minute === 0) && onClock) || roundStep(least);
  const behind = BigInt(minus(edged?.end ?? 0, start)) % BigInt(step);
  const first = Number(behind < 0 ? behind + BigInt(step) : behind);
  const times =
    length === 0
      ? [start]
      : numbersFrom(0, Math.floor((length - first) / step) + 1).map((count) => plus(start, first + count * step));
  return {
    x,
    ticks: times.map((time) => ({
      time,
      label: isDated ? dateLabel(Number(time), length === 0 ? second : step) : String(time),
    })),
  };
}
