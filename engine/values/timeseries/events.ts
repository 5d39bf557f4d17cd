import type { Bytes } from '../../protocol/bytes.ts';
import type { Int } from '../../protocol/integer.ts';
import type { Aggregator } from '../../structures/timeseries/aggregators.ts';
import type { Sample } from '../../structures/timeseries/time-weighted.ts';

/** What became of a sample that was offered. */
export type Outcome = 'appended' | 'inserted' | 'merged' | 'duplicate' | 'ignored' | 'tooOld';

/** One line of a range's reply, and the times from `start` up to `end` that it stands for. */
export interface Row {
  time: Int;
  values: number[];
  start: Int;
  end: Int;
}

export interface RangeEvent {
  op: 'series.range';
  from: Int;
  to: Int;
  aggregators: Aggregator[];
  duration: Int | undefined;
  /** The first few. */
  rows: Row[];
  count: number;
}

export type SeriesEvent =
  | RangeEvent
  /** `value` is the one that was kept, if any was. */
  | ({ op: 'series.add'; outcome: Outcome } & Sample)
  | ({ op: 'series.get' } & Sample)
  /** A rule wrote one of its buckets to its target. Both series are told. */
  | ({ op: 'series.compact'; target: Bytes } & Sample)
  | { op: 'series.delete'; from: Int; to: Int; count: number };
