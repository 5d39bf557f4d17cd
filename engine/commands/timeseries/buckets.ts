import type { Int } from '../../protocol/integer.ts';
import {
  include,
  newTally,
  resultOf,
  resultOfNone,
  takes,
  type Tally,
} from '../../structures/timeseries/aggregators.ts';
import { bucketStart, earlier, END_OF_TIME, later, minus, plus, unsigned } from '../../structures/timeseries/time.ts';
import { averageBetween, closeArea, newArea, type Sample } from '../../structures/timeseries/time-weighted.ts';
import type { TimeSeries } from '../../values/timeseries.ts';
import type { Row } from '../../values/timeseries/events.ts';
import type { Aggregation, Query } from './query.ts';

const isNumber = (value: number) => !Number.isNaN(value);

/**
 * Turns a range's samples, in either order, into a row for each bucket. EMPTY fills the gaps between those. A
 * time-weighted average also looks at the stored samples around the range, and so may fill its two ends as well.
 */
export class Buckets {
  /** `emit` wants no more. */
  isDone = false;
  private tallies: Tally[];
  private readonly isWeighted: boolean;
  private isOpen = false;
  /** Of the bucket that is open. It may be negative. */
  private start: Int = 0;
  private end: Int = 0;

  constructor(
    private readonly series: TimeSeries,
    private readonly query: Query,
    private readonly grid: Aggregation,
    private readonly isReversed: boolean,
    private readonly emit: (row: Row) => boolean,
  ) {
    this.tallies = grid.aggregators.map((aggregator) => newTally(aggregator));
    this.isWeighted = grid.aggregators.includes('twa');
  }

  add(time: Int, value: number): boolean {
    if (!this.isOpen) this.begin(time);
    else if (this.isReversed ? time < this.start : time >= this.end) this.advance(time, value);
    for (const tally of this.tallies) if (takes(tally.aggregator, value)) include(tally, time, value);
    return !this.isDone;
  }

  finish(): void {
    if (this.isDone) return;
    if (!this.isOpen) return this.fillEnd(this.edge('near'), this.edge('far'));
    for (const { area } of this.tallies) {
      const next = area && this.neighbour(area.previous.time, !this.isReversed);
      if (next) closeArea(area, next);
    }
    // Redis goes on from the time that it reported, so it may skip a bucket.
    const last = bucketStart(this.close(), this.grid);
    if (last >= 0) this.fillEnd(this.step(last, 1), this.edge('far'));
  }

  private begin(time: Int): void {
    const start = bucketStart(time, this.grid);
    this.fillEnd(this.edge('near'), this.step(start, -1));
    this.open(start, this.isWeighted ? this.neighbour(time, this.isReversed) : undefined);
  }

  private advance(time: Int, value: number): void {
    const start = bucketStart(time, this.grid);
    let leadIn: Sample | undefined;
    for (const { area } of this.tallies) {
      if (area && isNumber(value)) closeArea(area, { time, value });
      if (area?.count) leadIn = area.previous;
    }
    this.close();
    if (this.grid.reportsEmpty) this.fill(this.step(this.start, 1), this.step(start, -1));
    this.open(start, leadIn);
  }

  private open(start: Int, leadIn: Sample | undefined): void {
    const { isReversed } = this;
    this.isOpen = true;
    this.start = start;
    this.end = unsigned(plus(start, this.grid.duration));
    this.tallies = this.tallies.map((before) => newTally(before.aggregator, before));
    if (!this.isWeighted) return;
    const [low, high] = this.withinRange(later(start, 0));
    const [entry, exit] = isReversed ? [earlier(this.end, high), low] : [low, earlier(this.end, high)];
    for (const tally of this.tallies) tally.area &&= newArea(entry, exit, isReversed, leadIn);
  }

  /** Returns the time that the bucket is reported at. */
  private close(): Int {
    const { tallies, grid, end } = this;
    const start = later(this.start, 0);
    const time = plus(start, grid.offset);
    if (grid.reportsEmpty || tallies.some(({ count }) => count > 0)) {
      const values = tallies.map((tally) => {
        if (tally.count > 0) return resultOf(tally);
        if (!tally.area) return resultOfNone(tally);
        const [low, high] = this.withinRange(start);
        return averageBetween(low, high, this.before(low), this.after(high));
      });
      this.isDone ||= !this.emit({ time, values, start, end });
    }
    return time;
  }

  private fillEnd(first: Int, last: Int): void {
    if (this.isWeighted && this.grid.reportsEmpty && first >= 0 && last >= 0) this.fill(first, last);
  }

  /** Reports empty buckets, by the starts of the first and the last. */
  private fill(first: Int, last: Int): void {
    const isLeft = (start: Int) => !this.isDone && (this.isReversed ? start >= last : start <= last);
    if (!isLeft(first)) return;
    const [gap] = this.withinRange(first);
    const [before, after] = this.isWeighted ? [this.before(gap), this.after(gap)] : [[], []];
    if (this.isWeighted && (before.length === 0 || after.length === 0)) return;
    for (let start = first; isLeft(start); start = this.step(start, 1)) {
      const values = this.tallies.map((tally) =>
        tally.area ? averageBetween(...this.withinRange(start), before, after) : resultOfNone(tally),
      );
      this.isDone = !this.emit({
        time: plus(start, this.grid.offset),
        values,
        start,
        end: plus(start, this.grid.duration),
      });
    }
  }

  /** The start of the next bucket in the order of reading, or of the one before. */
  private step(start: Int, direction: 1 | -1): Int {
    return (direction > 0 !== this.isReversed ? plus : minus)(start, this.grid.duration);
  }

  /** The bucket at the end of the range that is read first, or last. */
  private edge(which: 'near' | 'far'): Int {
    return bucketStart((which === 'near') !== this.isReversed ? this.query.from : this.query.to, this.grid);
  }

  private withinRange(start: Int): [Int, Int] {
    return [later(start, this.query.from), earlier(plus(start, this.grid.duration), this.query.to)];
  }

  private neighbour(time: Int, isLater: boolean): Sample | undefined {
    return (isLater ? this.after(plus(time, 1)) : this.before(time))[0];
  }

  private before(time: Int): Sample[] {
    return this.series.take(2, 0, minus(time, 1), true, isNumber);
  }

  private after(time: Int): Sample[] {
    return this.series.take(2, time, END_OF_TIME, false, isNumber);
  }
}
