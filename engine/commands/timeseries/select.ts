import type { Int } from '../../protocol/integer.ts';
import type { Context } from '../../server/command.ts';
import { later } from '../../structures/timeseries/time.ts';
import type { TimeSeries } from '../../values/timeseries.ts';
import type { Row, SeriesEvent } from '../../values/timeseries/events.ts';
import { Buckets } from './buckets.ts';
import { openBucketOf } from './compaction.ts';
import type { Query } from './query.ts';

const MOST_TRACED_ROWS = 200;

/** Runs one command's query on any number of series, within the limits on a reply and on work. */
export class Selection {
  private items = 0;
  private steps = 0;

  constructor(
    private readonly context: Context,
    private readonly query: Query,
  ) {}

  rowsOf(series: TimeSeries, isReversed: boolean, most: number): Row[] {
    const { server, db } = this.context;
    const { from, to, aggregation } = this.query;
    const before = series.steps;
    const rows: Row[] = [];
    const emit = (row: Row) => {
      server.budget.checkReply((this.items += 2 + row.values.length));
      server.budget.checkWork(this.steps + series.steps - before);
      return rows.push(row) < most;
    };
    if (aggregation) {
      const buckets = new Buckets(series, this.query, aggregation, isReversed, emit);
      this.visit(series, isReversed, (time, value) => buckets.add(time, value));
      buckets.finish();
    } else {
      this.visit(series, isReversed, (time, value) => emit({ time, values: [value], start: time, end: time }));
    }
    this.steps += series.steps - before;
    db.tracer<SeriesEvent>(series.name)?.({
      op: 'series.range',
      from,
      to,
      aggregators: aggregation?.aggregators ?? [],
      duration: aggregation?.duration,
      rows: rows.slice(0, MOST_TRACED_ROWS),
      count: rows.length,
    });
    return rows;
  }

  /** The samples that pass the filters, with the open bucket as the newest if LATEST asks for it. */
  private visit(series: TimeSeries, isReversed: boolean, take: (time: Int, value: number) => boolean): void {
    const { from, to, times, values, wantsLatest, aggregation } = this.query;
    let wantsMore = true;
    const offer = (time: Int, value: number) =>
      (wantsMore = values && !(value >= values[0] && value <= values[1]) ? true : take(time, value));
    const offerStored = () => {
      if (!times) return series.scan(from, to, isReversed, offer);
      for (const time of isReversed ? times.toReversed() : times)
        if (wantsMore && time >= from && time <= to) series.scan(time, time, false, offer);
    };
    const offerLatest = () => {
      if (!wantsLatest || series.source === undefined || to <= series.lastTime) return;
      const latest = openBucketOf(this.context.db, series);
      if (latest && latest.time >= later(from, series.horizon) && latest.time <= to) {
        if (times?.includes(latest.time) ?? true) offer(latest.time, latest.value);
      } else if (times || (aggregation && !values)) {
        // Redis 8.8 takes the lack of it for the end of the samples, even when it reads backwards.
        wantsMore = false;
      }
    };
    for (const part of isReversed ? [offerLatest, offerStored] : [offerStored, offerLatest]) if (wantsMore) part();
  }
}
