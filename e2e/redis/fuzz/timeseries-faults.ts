/**
 * Where RedisTimeSeries 8.8 has no answer worth matching.
 * docs/contributors/compatibility.md says what Keyspace does there.
 */
import { minus } from '../../../engine/structures/timeseries/time.ts';
import { asSeries, type TimeSeries } from '../../../engine/values/timeseries.ts';
import { modulePaths } from '../servers/real-redis.ts';
import type { Situation } from './left-open.ts';
import { isSmallTime } from './timeseries.ts';

interface Line extends Situation {
  name: string;
  args: string[];
  has(option: string): boolean;
  /** Those that it names, or all for a command that searches. */
  series: TimeSeries[];
  find(key: string): TimeSeries | undefined;
}

/** The episodes in which Redis's index of labels may be stale. */
const misindexed = new WeakSet<object>();

/** Redis has one index for all databases. Flushing any empties it, and it keeps the labels of a series that RENAME replaces. */
const upsetsIndex = ({ name, args, has, find, inMulti }: Line) =>
  /^(move|swapdb|flushdb)$/.test(name) ||
  (name === 'select' && args[1] !== '0') ||
  (name === 'copy' && has('db')) ||
  (name === 'rename' && (inMulti || find(args[2]) !== undefined));

const isWrite = (name: string) => /^ts\.(m?add|..crby)$/.test(name);
const isSearch = (name: string) => /^ts\.(queryindex|mget|m(rev)?range)$/.test(name);
const isAhead = (series: TimeSeries) => series.newest.last !== series.lastTime;

function mayRefuseBucket({ name, args, series, find }: Line): boolean {
  const times = name === 'ts.madd' ? args.filter((_, at) => at % 3 === 2).map(Number) : [];
  return series.some(({ rules, lastTime }) =>
    rules.some(({ target: key, open }) => {
      const target = find(key);
      if (!target) return false;
      // After a RENAME two rules can share a target, and the second bucket then meets the first.
      if (rules.filter((rule) => rule.target === key).length > 1) return true;
      const { nearTime } = target.settings;
      const isSteady = times.every((time, at) => time > (times[at - 1] ?? lastTime));
      if (times.length > 1 && (nearTime > 0 || series.includes(target) || !isSteady)) return true;
      if (target.size === 0) return false;
      if (times.length > 1 && !(open! > target.newest.last)) return true;
      return (
        open !== undefined &&
        (open < target.horizon || (open >= target.lastTime && minus(open, target.lastTime) <= nearTime))
      );
    }),
  );
}

export const faults: Record<string, (line: Line) => boolean> = {
  'a stale index': ({ name, ours }) => isSearch(name) && misindexed.has(ours),
  'rules that look for their keys in database 0': ({ name, db, ours }) =>
    db !== '0' && !/^ts\.(create|alter)$/.test(name) && misindexed.has(ours),
  'a second reply, from a target that refuses a bucket': (line) => isWrite(line.name) && mayRefuseBucket(line),
  'a word read from beyond the line': ({ name, args }) =>
    /^(timestamp|reduce)$/i.test(args.at(-1)!) ||
    (name === 'ts.createrule' && args.length === 7 && /^aggregation$/i.test(args[4])),
  'samples stored out of order, after a rule has filled in a bucket': ({ name, series, find }) =>
    isWrite(name) &&
    series.some(
      (each) =>
        isAhead(each) ||
        each.rules.some(
          ({ target, open }) => find(target) && isAhead(find(target)!) && open! <= find(target)!.newest.last,
        ),
    ),
  'a target’s later samples, deleted or not by how its first chunk is filed': ({ name, series, find }) =>
    name === 'ts.del' &&
    series.some(({ rules, lastTime }) =>
      rules.some(({ target }) => find(target)?.size && find(target)!.chunks[0].first >= lastTime),
    ),
  'a chunk of one sample that is split': ({ name, series, find }) =>
    (isWrite(name) || name === 'ts.del') &&
    series
      .flatMap((each) => [each, ...each.rules.flatMap(({ target }) => find(target) ?? [])])
      .some(({ chunks, settings }) =>
        chunks.some(({ bytes, length }) => bytes > 1.2 * settings.chunkBytes && length < (name === 'ts.madd' ? 9 : 2)),
      ),
  'an average of nothing, read from unset memory': ({ has, series, find }) =>
    has('latest') &&
    series.some(({ name, source }) => {
      const tally = source === undefined ? undefined : find(source)?.ruleFor(name)?.tally;
      return tally?.aggregator === 'avg' && tally.count === 0;
    }),
  'a range that is filled twice': ({ name, args, has }) =>
    name.includes('rev') && has('latest') && has('empty') && args.some((arg) => /twa/i.test(arg)),
  'empty buckets until memory runs out': ({ name, args, has, series }) => {
    if (!has('empty')) return false;
    const end = args[isSearch(name) ? 2 : 3] ?? '';
    const isFiltered = has('filter_by_ts') || has('filter_by_value') || has('buckettimestamp');
    const isWeighted = args.some((arg) => /twa/i.test(arg));
    return series.some(({ newest }) => newest.last > 10_000) || (isWeighted && isFiltered && !isSmallTime(end));
  },
};

export function meetsSeriesFault(line: string[], situation: Situation): boolean {
  const { ours, db, inMulti } = situation;
  const args = line[0] === 'EVAL' && line.length > 3 ? line.slice(3) : line;
  const name = args[0].toLowerCase();
  const find = (key: string) => asSeries(ours.peek(db, key));
  const has = (option: string) => args.some((arg) => arg.toLowerCase() === option);
  const keys = isSearch(name) ? ours.keysOf(db) : args.slice(1);
  const facts = { ...situation, name, args, has, find, series: [...new Set(keys)].flatMap((key) => find(key) ?? []) };
  if (upsetsIndex(facts)) misindexed.add(ours);
  // Once a series has existed, the module looks at every restored key, which counts as a use of it.
  if (name === 'restore' && (has('idletime') || has('freq'))) return modulePaths.length > 0;
  if (!name.startsWith('ts.')) return false;
  // What a queued command will meet is not known yet.
  if (inMulti && (isWrite(name) || name === 'ts.del' || has('latest') || has('empty'))) return true;
  return Object.values(faults).some((applies) => applies(facts));
}
