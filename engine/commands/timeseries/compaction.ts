/**
 * Keeps the targets of a series' rules in step with it. A rule tallies its open bucket as samples are appended, and
 * writes it out when one arrives for a later bucket. Any other edit has the buckets that it touched counted again.
 */
import type { Int } from '../../protocol/integer.ts';
import type { Database } from '../../server/database.ts';
import type { Budget } from '../../server/limits.ts';
import {
  type Aggregator,
  include,
  newTally,
  resultOf,
  takes,
  type Tally,
} from '../../structures/timeseries/aggregators.ts';
import {
  bucketAt,
  bucketStart,
  END_OF_TIME,
  type Grid,
  later,
  minus,
  plus,
  unsigned,
} from '../../structures/timeseries/time.ts';
import { closeArea, newArea, type Sample } from '../../structures/timeseries/time-weighted.ts';
import { asSeries, type Rule, TimeSeries } from '../../values/timeseries.ts';
import type { SeriesEvent } from '../../values/timeseries/events.ts';
import { withSoundLinks } from './access.ts';

export function link(
  source: TimeSeries,
  target: TimeSeries,
  aggregator: Aggregator,
  { duration, alignment }: Grid,
): void {
  source.rules.push({
    target: target.name,
    duration,
    alignment,
    open: undefined,
    isFed: false,
    tally: newTally(aggregator),
  });
  target.source = source.name;
}

/** The bucket that a rule has yet to write to this series, as LATEST gives it. */
export function openBucketOf(db: Database, series: TimeSeries): Sample | undefined {
  const source = series.source === undefined ? undefined : asSeries(db.find(series.source));
  const rule = source?.size ? source.ruleFor(series.name) : undefined;
  return rule?.open === undefined ? undefined : { time: rule.open, value: resultOf(rule.tally) };
}

function editTarget(db: Database, source: TimeSeries, { target: key }: Rule, edit: (target: TimeSeries) => void): void {
  const target = db.open(key, TimeSeries)!;
  const { steps } = target;
  edit(target);
  source.steps += target.steps - steps;
  db.amended(key, target, 'ts.add:dest', 0);
}

function noteWritten(db: Database, source: TimeSeries, rule: Rule, time: Int, value: number): void {
  const { target } = rule;
  for (const key of [source.name, target]) db.tracer<SeriesEvent>(key)?.({ op: 'series.compact', target, time, value });
}

function closeBucket(db: Database, source: TimeSeries, rule: Rule): void {
  const { tally } = rule;
  const [time, value] = [rule.open!, resultOf(tally)];
  // Deleting may have left it with nothing, and then these have no result.
  const hasResult = rule.isFed && (tally.count > 0 || !/^(avg|std|var)/.test(tally.aggregator));
  editTarget(db, source, rule, (target) => {
    if (!hasResult || time < target.horizon || target.isNear(time, value)) return;
    if (target.isPast(time)) target.upsert(time, value, 'last');
    else target.append(time, value);
    noteWritten(db, source, rule, time, value);
  });
  if (hasResult) db.notify('ts.add:dest', rule.target);
}

export function afterAppend(db: Database, source: TimeSeries, time: Int, value: number): void {
  if (source.rules.length === 0) return;
  source.steps += source.rules.length;
  for (const rule of withSoundLinks(db, source).rules) {
    const { start, next } = bucketAt(time, rule);
    const { aggregator, area } = rule.tally;
    const isTaken = takes(aggregator, value);
    if (rule.open === undefined) {
      rule.open = start;
      if (area) [area.entry, area.exit] = [start, next];
    } else if (start > rule.open) {
      if (area && isTaken) closeArea(area, { time, value });
      closeBucket(db, source, rule);
      rule.tally = newTally(aggregator, rule.tally);
      if (area)
        rule.tally.area = newArea(
          start,
          next,
          false,
          rule.isFed && takes(aggregator, area.previous.value) ? area.previous : undefined,
        );
      rule.open = start;
      rule.isFed = false;
    }
    if (isTaken) include(rule.tally, time, value);
    rule.isFed ||= isTaken;
  }
}

/** From the stored samples. Unlike an append, this does not pass over NaN. */
function recount(source: TimeSeries, { tally: { aggregator } }: Rule, start: Int, next: Int): Tally {
  const tally = newTally(aggregator);
  if (tally.area) tally.area = newArea(start, next, false, source.take(1, 0, minus(start, 1), true)[0]);
  source.scan(start, unsigned(minus(next, 1)), false, (time, value) => include(tally, time, value));
  const [beyond] = tally.area ? source.take(1, next, END_OF_TIME, false) : [];
  if (beyond) closeArea(tally.area!, beyond);
  return tally;
}

/** Writes a closed bucket again, and says whether it has any samples. */
function rewrite(db: Database, source: TimeSeries, rule: Rule, time: Int): boolean {
  const { start, next } = bucketAt(time, rule);
  const tally = recount(source, rule, start, next);
  if (tally.count === 0) return false;
  const value = resultOf(tally);
  editTarget(db, source, rule, (target) =>
    target.size === 0 ? target.append(start, value) : target.upsert(start, value, 'last'),
  );
  noteWritten(db, source, rule, start, value);
  return true;
}

/** Call before an edit that has the rules count their buckets again. */
export function checkRecount(budget: Budget, { rules, stored }: TimeSeries): void {
  budget.checkWork(rules.reduce((sum, { duration }) => sum + Math.min(stored, Number(duration)), 0));
}

export function afterUpsert(db: Database, source: TimeSeries, time: Int): void {
  if (source.rules.length === 0) return;
  for (const rule of withSoundLinks(db, source).rules) {
    const { start, next } = bucketAt(source.lastTime, rule);
    if (time >= start) rule.tally = recount(source, rule, start, next);
    else rewrite(db, source, rule, time);
  }
}

/** The open bucket has lost all its samples, so the one before it is taken back from the target, and opened again. */
function reopen(db: Database, source: TimeSeries, rule: Rule, lastTime: Int): void {
  let time: Int = 0;
  editTarget(db, source, rule, (target) => {
    if (target.size === 0 || target.chunks[0]!.first >= lastTime) return;
    time = target.chunks[target.chunkAt(minus(lastTime, 1))]!.last;
    target.delete(time, time);
  });
  const { start } = bucketAt(time, rule);
  rule.tally = recount(source, rule, start, unsigned(plus(start, rule.duration)));
  rule.open = rule.tally.count > 0 ? start : undefined;
}

/** `lastTime` is what it was before the samples went. */
export function afterDelete(db: Database, source: TimeSeries, from: Int, to: Int, lastTime: Int): void {
  if (source.rules.length === 0) return;
  for (const rule of withSoundLinks(db, source).rules) {
    const open = bucketAt(lastTime, rule);
    const isWithinOpen = from >= open.start;
    if (!isWithinOpen) {
      // A bucket at either end stays if it still has samples, and all between them go.
      const first = bucketAt(from, rule)[rewrite(db, source, rule, from) ? 'next' : 'start'];
      const keepsLast = to >= open.start || rewrite(db, source, rule, to);
      const last = later(minus(bucketStart(to, rule), keepsLast ? rule.duration : 0), 0);
      if (first <= last) editTarget(db, source, rule, (target) => target.delete(first, last));
      if (to < open.start) continue;
    }
    rule.tally = recount(source, rule, open.start, isWithinOpen ? open.next : 0);
    if (rule.tally.count === 0) reopen(db, source, rule, lastTime);
  }
}
