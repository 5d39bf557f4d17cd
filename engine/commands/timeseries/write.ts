import type { Bytes } from '../../protocol/bytes.ts';
import { parseDouble } from '../../protocol/double.ts';
import { CommandError, fail } from '../../protocol/errors.ts';
import { type Int, parseInt64 } from '../../protocol/integer.ts';
import type { Reply } from '../../protocol/reply.ts';
import { command, type Context } from '../../server/command.ts';
import { countedError } from '../../server/statistics.ts';
import { bucketAt, signed, unsigned } from '../../structures/timeseries/time.ts';
import { asSeries, type TimeSeries } from '../../values/timeseries.ts';
import type { Policy } from '../../values/timeseries/duplicates.ts';
import type { Outcome, SeriesEvent } from '../../values/timeseries/events.ts';
import { openIfAny, openSeries, refuse, tryOpen, writes } from './access.ts';
import { afterAppend, afterDelete, afterUpsert, checkRecount } from './compaction.ts';
import { createOnTheWay, IGNORE_AND_LABELS, POLICIES, readPolicy, STORAGE } from './create.ts';
import { Line } from './line.ts';
import { readQuery } from './query.ts';
import { defaultPolicy } from './settings.ts';

const NOT_A_SERIES = 'ERR TSDB: the key is not a TSDB key';
const refusals: Partial<Record<Outcome, string>> = {
  tooOld: 'Timestamp is older than retention',
  duplicate:
    'Error at upsert, update is not supported when DUPLICATE_POLICY is set to BLOCK mode, or either current or new value is NaN and DUPLICATE_POLICY is MAX/MIN/SUM',
};

/** A value is spelt as in JSON, or is NaN. */
function readValue(text: Bytes): number {
  if (/^-?(0|[1-9]\d*)(\.\d+)?(e[+-]?\d+)?$/i.test(text) && Number.isFinite(Number(text))) return Number(text);
  return /^[+-]?nan$/i.test(text) ? NaN : refuse('invalid value');
}

function readTime(text: Bytes, now: number): Int {
  const time = text === '*' ? Math.floor(now) : (parseInt64(text) ?? refuse('invalid timestamp'));
  return time < 0 ? refuse('invalid timestamp, must be a nonnegative integer') : time;
}

/** Says whether the sample was stored, which it is not if IGNORE drops it. */
function store({ server, db }: Context, series: TimeSeries, time: Int, given: number, policy: Policy): boolean {
  let outcome: Outcome = 'appended';
  let value = given;
  if (time < series.horizon) {
    outcome = 'tooOld';
  } else if (policy === 'last' && series.isNear(time, value)) {
    outcome = 'ignored';
  } else if (series.isPast(time)) {
    checkRecount(server.budget, series);
    const { old, kept } = series.upsert(time, value, policy);
    outcome = old === undefined ? 'inserted' : kept === undefined ? 'duplicate' : 'merged';
    value = kept ?? given;
  } else {
    series.append(time, value);
  }
  db.tracer<SeriesEvent>(series.name)?.({ op: 'series.add', outcome, time, value });
  // Its chunk may have been split first.
  if (outcome === 'duplicate') db.table.rebook(series.name, series);
  if (refusals[outcome]) refuse(refusals[outcome]!);
  if (outcome === 'ignored') return false;
  if (outcome === 'appended') afterAppend(db, series, time, value);
  else afterUpsert(db, series, time);
  db.amended(series.name, series, 'ts.add');
  return true;
}

/** One sample of TS.ADD or, with no `line` of options, of TS.MADD. */
function addSample(context: Context, key: Bytes, timeText: Bytes, valueText: Bytes, line?: Line): Int {
  const { server, db } = context;
  const found = tryOpen(db, key);
  const value = readValue(valueText);
  const time = readTime(timeText, server.now);
  const series = found ?? (found === undefined && line ? createOnTheWay(context, key, line) : fail(NOT_A_SERIES));
  const chosen = found && line ? readPolicy(line, 'ON_DUPLICATE') : undefined;
  const policy = chosen ?? series.settings.policy ?? defaultPolicy(server);
  if (!store(context, series, time, value, policy)) return signed(series.lastTime);
  if (!db.propagates) return time;
  const option = policy === series.settings.policy ? [] : ['ON_DUPLICATE', policy];
  // TS.ADD would take a key of this name for the option.
  db.propagate(
    /^on_duplicate$/i.test(key) ? ['TS.MADD', key, time, valueText] : ['TS.ADD', key, time, valueText, ...option],
  );
  return time;
}

export const add = command({
  ...writes,
  syntax: `TS.ADD key timestamp value:double ${STORAGE} [ON_DUPLICATE ${POLICIES}] ${IGNORE_AND_LABELS}`,
  keyUse: 'RW insert',
  run(context, args) {
    const key = args.key();
    try {
      return addSample(context, key, args.bytes(), args.bytes(), new Line(args.argv));
    } finally {
      // Redis raises the event even for a sample that it refuses.
      context.db.notify('ts.add', key);
    }
  },
});

export const addMany = command({
  ...writes,
  syntax: 'TS.MADD <key timestamp value:double>...',
  keyUse: 'RW insert',
  run(context, args) {
    const { server, db } = context;
    if (args.left % 3 !== 0) new Line(args.argv).wrongArity();
    const replies: Reply[] = [];
    for (let steps = 0; args.left > 0;) {
      const [key, time, value] = [args.key(), args.bytes(), args.bytes()];
      // Each late sample has its chunk packed again, and its buckets counted again.
      const series = asSeries(db.peek(key));
      const before = series?.steps ?? 0;
      try {
        server.budget.checkWork(steps);
        replies.push(addSample(context, key, time, value));
      } catch (thrown) {
        if (!(thrown instanceof CommandError)) throw thrown;
        replies.push(countedError(server, thrown.text));
      }
      steps += (series?.steps ?? 0) - before;
    }
    if (db.notifies) for (let at = 1; at < args.argv.length; at += 3) db.notify('ts.add', args.argv[at]!);
    return replies;
  },
});

const counting = (name: string, argument: string, sign: 1 | -1) =>
  command({
    ...writes,
    syntax: `${name} key ${argument}:double [TIMESTAMP timestamp] ${STORAGE} ${IGNORE_AND_LABELS}`,
    run(context, args) {
      const { server, db } = context;
      const [key, amountText] = [args.key(), args.bytes()];
      const line = new Line(args.argv);
      const found = openIfAny(db, key);
      const amount = parseDouble(amountText) ?? refuse('invalid increase/decrease value');
      const timeText = line.option('TIMESTAMP', (at) => line.text(at + 1)) ?? '*';
      const given = timeText === '*' ? Math.floor(server.now) : (parseInt64(timeText) ?? refuse('invalid timestamp'));
      const time = unsigned(given);
      const series = found ?? createOnTheWay(context, key, line);
      if (time < series.lastTime)
        fail('TSDB: timestamp must be equal to or higher than the maximum existing timestamp');
      if (Number.isNaN(series.lastValue)) refuse('cannot increment/decrement NaN value');
      if (store(context, series, time, series.lastValue + sign * amount, 'last') && db.propagates)
        db.propagate([name, key, amountText, 'TIMESTAMP', given]);
      db.notify(name.toLowerCase(), key);
      return signed(series.lastTime);
    },
  });

export const increment = counting('TS.INCRBY', 'addend', 1);
export const decrement = counting('TS.DECRBY', 'subtrahend', -1);

export const deleteRange = command({
  syntax: 'TS.DEL key from-timestamp to-timestamp',
  flags: ['write', 'module'],
  keyUse: 'RW',
  run({ server, db }, args) {
    const key = args.key();
    const { from, to } = readQuery(new Line(args.argv), 2);
    const series = openSeries(db, key);
    const { rules, horizon, lastTime } = series;
    if (rules.some((rule) => bucketAt(from, rule).start < horizon))
      refuse(
        'When a series has compactions, deleting samples or compaction buckets beyond the series retention period is not possible',
      );
    checkRecount(server.budget, series);
    const count = series.delete(from, to);
    db.tracer<SeriesEvent>(key)?.({ op: 'series.delete', from, to, count });
    afterDelete(db, series, from, to, lastTime);
    db.amended(key, series, 'ts.del');
    db.notify('ts.del', key);
    return count;
  },
});
