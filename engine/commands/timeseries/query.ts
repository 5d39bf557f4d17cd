import { untilNul } from '../../protocol/bytes.ts';
import { parseDouble } from '../../protocol/double.ts';
import { type Int, INT64_MAX } from '../../protocol/integer.ts';
import { type Aggregator, aggregators } from '../../structures/timeseries/aggregators.ts';
import { type Grid, half } from '../../structures/timeseries/time.ts';
import { refuse } from './access.ts';
import { among, type Line } from './line.ts';

export const AGGREGATORS = aggregators.join('|').toUpperCase();
const MOST_AGGREGATORS = 16;
const MOST_TIMES = 128;

export interface Aggregation extends Grid {
  aggregators: Aggregator[];
  /** From a bucket's start to the time that it is reported at. */
  offset: Int;
  reportsEmpty: boolean;
}

/** What TS.RANGE and its kin ask of each series. */
export interface Query {
  from: Int;
  to: Int;
  wantsLatest: boolean;
  count: number;
  aggregation: Aggregation | undefined;
  values: [min: number, max: number] | undefined;
  /** In order, and each once. */
  times: Int[] | undefined;
}

export function readAggregation(line: Line, at: number): { aggregators: Aggregator[]; duration: Int } {
  const duration = line.integer(at + 2) ?? refuse("Couldn't parse AGGREGATION");
  const text = line.text(at + 1);
  const chosen = text.split(',', MOST_AGGREGATORS + 1).map((name, index) => {
    if (name === '' && text !== '') refuse('Empty aggregation type in list');
    if (index === MOST_AGGREGATORS) refuse('Too many aggregation types');
    return among(aggregators, name) ?? refuse('Unknown aggregation type');
  });
  return duration > 0 ? { aggregators: chosen, duration } : refuse('bucketDuration must be greater than zero');
}

function readBuckets(line: Line, at: number): Aggregation {
  const { aggregators, duration } = readAggregation(line, at);
  const [empty, stamp] = [line.find('EMPTY'), line.find('BUCKETTIMESTAMP')];
  if (empty > 0 && empty !== at + 3 && empty !== at + 5)
    refuse('EMPTY flag should be the 3rd or 5th flag after AGGREGATION flag');
  if (stamp > 0 && stamp !== at + 3 && stamp !== at + 4)
    refuse('BUCKETTIMESTAMP flag should be the 3rd or 4th flag after AGGREGATION flag');
  const place = ['start', '-', 'mid', '~', 'end', '+'].indexOf(stamp > 0 ? line.choice(stamp + 1) : 'start');
  const offset = [0, half(duration), duration][place >> 1] ?? refuse('unknown BUCKETTIMESTAMP parameter');
  return { aggregators, duration, alignment: 0, offset, reportsEmpty: empty > 0 };
}

function readCount(line: Line): number {
  let at = line.find('COUNT');
  // It is also the name of an aggregator.
  for (const option of ['AGGREGATION', 'REDUCE'])
    if (at > 1 && line.find(option) === at - 1) at = line.find('COUNT', at + 1);
  if (at === 0) return Infinity;
  if (at + 1 === line.argv.length) refuse('COUNT argument is missing');
  const count = line.integer(at + 1) ?? refuse("Couldn't parse COUNT");
  return count < 1 ? refuse('Invalid COUNT value') : Number(count);
}

function readTimes(line: Line, at: number): Int[] {
  const times: Int[] = [];
  for (let time; times.length < MOST_TIMES && (time = line.time(at + 1 + times.length)) !== undefined;)
    times.push(time);
  if (times.length === 0) refuse('FILTER_BY_TS one or more arguments are missing');
  return [...new Set(times)].sort((a, b) => (a < b ? -1 : 1));
}

function readValues(line: Line, at: number): [number, number] {
  if (at + 2 >= line.argv.length) refuse('FILTER_BY_VALUE one or more arguments are missing');
  return [
    parseDouble(line.text(at + 1)) ?? refuse("Couldn't parse MIN"),
    parseDouble(line.text(at + 2)) ?? refuse("Couldn't parse MAX"),
  ];
}

/** Its two bounds stand at `start`. */
export function readQuery(line: Line, start: number): Query {
  const [isFromFirst, isToLast] = [untilNul(line.text(start)) === '-', untilNul(line.text(start + 1)) === '+'];
  const from = isFromFirst ? 0 : (line.time(start) ?? refuse('wrong fromTimestamp'));
  const to = isToLast ? INT64_MAX : (line.time(start + 1) ?? refuse('wrong toTimestamp'));
  const count = readCount(line);
  const aggregation = line.option('AGGREGATION', (at) => readBuckets(line, at));
  line.option('ALIGN', (at) => {
    const word = line.choice(at + 1);
    const [byStart, byEnd] = [word === 'start' || word === '-', word === 'end' || word === '+'];
    const alignment = byStart ? from : byEnd ? to : (line.time(at + 1) ?? refuse('unknown ALIGN parameter'));
    (aggregation ?? refuse('ALIGN parameter can only be used with AGGREGATION')).alignment = alignment;
    if (byStart && isFromFirst) refuse('start alignment can only be used with explicit start timestamp');
    if (byEnd && isToLast) refuse('end alignment can only be used with explicit end timestamp');
  });
  const values = line.option('FILTER_BY_VALUE', (at) => readValues(line, at));
  const times = line.option('FILTER_BY_TS', (at) => readTimes(line, at));
  return { from, to, wantsLatest: line.find('LATEST') > 0, count, aggregation, values, times };
}
