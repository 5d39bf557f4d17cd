import { clamp } from '../../structures/clamp.ts';
import { cellOf, columnOf } from '../../structures/sketch/grid.ts';
import { type CmsEvent, CountMinSketch, FULL_COUNTER, type Reading } from '../../values/cms.ts';
import { type Caption, captionOf } from '../captions/caption.ts';
import { type CmsFact, cmsTeller, isReading, isTooHigh } from '../captions/cms.ts';
import { atStep, type KeyWindow, moveSince, type Replay, replayOf } from '../replay.ts';
import { collectionAt, latestTouches, type Preview, preview, type Scene } from '../scene.ts';

export interface CmsWindow extends KeyWindow {
  /** How many there is room for. */
  columns: number;
}

export interface RowView {
  row: number;
  /** The column of its first counter. */
  start: number;
  counters: number[];
  /** The item's column. */
  hit: number | undefined;
}

export interface ReadingView {
  item: Preview;
  isAdding: boolean;
  estimate: number;
  truth: number | undefined;
  /** The others in its smallest counter, with their true counts, if those are known. */
  sharers: { item: Preview; count: number }[];
}

export interface GridView {
  width: number;
  depth: number;
  /** Of a wide grid, each shows the part that the item met, or else all show one window. */
  rows: RowView[];
  reading: ReadingView | undefined;
}

export interface CmsView {
  /** Undefined if the key is gone. */
  grid: GridView | undefined;
  total: number | bigint;
  /** For each item of the last command. */
  answers: Omit<ReadingView, 'sharers'>[];
  replay: Replay;
  caption: Caption<CmsFact>;
}

const MOST_ROWS = 10;
/** No sensible sketch is deeper, so the search for the smallest counter ends here. */
const MOST_SEARCHED = 200;

const answerTo = ({ item, op, estimate, truth }: Reading) => ({
  item: preview(item),
  isAdding: op === 'cms.add',
  estimate,
  truth,
});

/** `ahead` are the increments that a replay has not yet reached. */
function gridOf(sketch: CountMinSketch, reading: Reading | undefined, ahead: Reading[], room: number, offset = 0) {
  const { width, depth } = sketch;
  const columns = Math.min(width, room);

  function rowOf(row: number): RowView {
    const hit = reading && columnOf(sketch, reading.item, row);
    // The item's counter lies as far along its window as it does along its row.
    const start = clamp(hit === undefined ? offset : hit - Math.floor((hit / width) * columns), 0, width - columns);
    const counters = [...sketch.counters.subarray(row * width + start, row * width + start + columns)];
    for (const { item, by } of ahead) {
      const at = columnOf(sketch, item, row) - start;
      if (at >= 0 && at < columns) counters[at]! -= by;
    }
    return { row, start, counters, hit };
  }

  const rows = Array.from({ length: Math.min(depth, MOST_ROWS) }, (_, row) => rowOf(row));
  if (!reading) return { width, depth, rows, reading };
  const isSmallest = ({ counters, hit, start }: RowView) => counters[hit! - start] === reading.estimate;
  for (let row = MOST_ROWS; row < Math.min(depth, MOST_SEARCHED) && !rows.some(isSmallest); row++)
    rows[MOST_ROWS - 1] = rowOf(row);

  const { item } = reading;
  const row = rows.find(isSmallest)?.row;
  const sharers = [...(row === undefined ? [] : (sketch.guests ?? []))]
    .filter(([guest]) => guest !== item && cellOf(sketch, guest, row!) === cellOf(sketch, item, row!))
    .map(([guest, count]) => ({
      item: preview(guest),
      count: ahead.reduce((left, later) => (later.item === guest ? left - later.by : left), count),
    }))
    .filter(({ count }) => count > 0)
    .sort((a, b) => b.count - a.count);
  return { width, depth, rows, reading: { ...answerTo(reading), sharers } };
}

export default function cmsView(scene: Scene, window: CmsWindow): CmsView {
  const sketch = collectionAt(scene, window, CountMinSketch);
  const touches = latestTouches<CmsEvent>(scene, window);
  const touch = touches.at(-1);
  const readings = sketch && touch?.dropped === 0 ? touch.events.filter(isReading) : [];
  // What a full counter held before cannot be worked out. None is full while their sum is not.
  const canRewind = readings.length > 1 && (sketch!.total < FULL_COUNTER || readings[0]!.op === 'cms.ask');
  const replay = replayOf(touch, canRewind ? readings.length : 0, window);
  const { step } = replay;
  // Of several questions, one with a wrong answer is the one to look at.
  const reading =
    step === undefined
      ? (readings.findLast((each) => each.op === 'cms.ask' && isTooHigh(each)) ?? readings.at(-1))
      : readings[step];
  const ahead = readings.slice((step ?? Infinity) + 1).filter(({ by }) => by > 0);
  return {
    grid: sketch && gridOf(sketch, reading, ahead, window.columns, moveSince(touch, window).offset),
    total: sketch?.total ?? 0,
    answers: readings.map(answerTo),
    replay,
    caption: captionOf(scene, window, atStep(touches, replay, readings), cmsTeller(sketch)),
  };
}
