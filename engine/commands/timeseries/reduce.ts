import {
  type Aggregator,
  include,
  isCount,
  newTally,
  resultOf,
  takes,
} from '../../structures/timeseries/aggregators.ts';
import type { Row } from '../../values/timeseries/events.ts';

interface Cursor {
  rows: Row[];
  at: number;
}

const timeOf = ({ rows, at }: Cursor) => rows[at]!.time;

/** A binary heap. Its order among equal times decides a sum's last digit, so it breaks ties as Redis's does. */
class Cursors {
  readonly heap: Cursor[] = [];

  push(cursor: Cursor): void {
    const { heap } = this;
    let at = heap.length;
    for (let parent; at > 0 && timeOf(cursor) < timeOf(heap[(parent = (at - 1) >> 1)]!); at = parent)
      heap[at] = heap[parent]!;
    heap[at] = cursor;
  }

  pop(): Cursor {
    const { heap } = this;
    const [top, last] = [heap[0]!, heap.pop()!];
    let at = 0;
    for (let child = 1; child < heap.length; at = child, child = 2 * at + 1) {
      if (child + 1 < heap.length && timeOf(heap[child + 1]!) <= timeOf(heap[child]!)) child++;
      if (timeOf(last) < timeOf(heap[child]!)) break;
      heap[at] = heap[child]!;
    }
    if (heap.length > 0) heap[at] = last;
    return top;
  }
}

/** Several series' rows as one, with a row for each time that any of them has. */
export function reduce(series: Row[][], reducer: Aggregator): Row[] {
  const cursors = new Cursors();
  for (const rows of series) if (rows.length > 0) cursors.push({ rows, at: 0 });
  const reduced: Row[] = [];
  while (cursors.heap.length > 0) {
    const time = timeOf(cursors.heap[0]!);
    const tally = newTally(reducer);
    while (cursors.heap.length > 0 && timeOf(cursors.heap[0]!) === time) {
      const cursor = cursors.pop();
      const value = cursor.rows[cursor.at++]!.values[0]!;
      if (takes(reducer, value)) include(tally, time, value);
      if (cursor.at < cursor.rows.length) cursors.push(cursor);
    }
    reduced.push({
      time,
      values: [tally.count > 0 || isCount(reducer) ? resultOf(tally) : NaN],
      start: time,
      end: time,
    });
  }
  return reduced;
}
