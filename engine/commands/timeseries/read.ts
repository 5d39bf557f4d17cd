import { double, map, type Reply, status } from '../../protocol/reply.ts';
import { command, type Context } from '../../server/command.ts';
import type { Chunk } from '../../structures/timeseries/chunk.ts';
import { signed } from '../../structures/timeseries/time.ts';
import type { TimeSeries } from '../../values/timeseries.ts';
import type { SeriesEvent } from '../../values/timeseries/events.ts';
import { demand, openSeries, reads, readSeries, refuse, withSoundLinks } from './access.ts';
import { openBucketOf } from './compaction.ts';
import { Line } from './line.ts';
import { readQuery } from './query.ts';
import { labelsReply, named, sampleReply } from './replies.ts';
import { Selection } from './select.ts';

export const BOUNDS_AND_FILTERS =
  'from-timestamp to-timestamp [LATEST] [FILTER_BY_TS ts:integer...] [FILTER_BY_VALUE min:double max:double]';
export const COUNT_AND_BUCKETS =
  '[COUNT count:integer] [[ALIGN align] AGGREGATION aggregators bucket-duration:integer [BUCKETTIMESTAMP <START|MID|END|-|~|+>] [EMPTY]]';

export function lastSampleReply({ client, db }: Context, series: TimeSeries, wantsLatest: boolean): Reply {
  const stored = series.size > 0 ? { time: series.lastTime, value: series.lastValue } : undefined;
  const sample = (wantsLatest ? openBucketOf(db, series) : undefined) ?? stored;
  if (!sample) return [];
  db.tracer<SeriesEvent>(series.name)?.({ op: 'series.get', ...sample });
  return sampleReply(client.protocol, sample.time, [sample.value]);
}

export const get = command({
  ...reads,
  syntax: 'TS.GET key [LATEST]',
  categories: ['fast'],
  run(context, args) {
    const line = new Line(args.argv);
    if (args.left > 2) line.wrongArity();
    const series = readSeries(context.db, args.key());
    if (args.left > 0 && !line.find('LATEST')) refuse('wrong 3rd argument');
    return lastSampleReply(context, series, args.left > 0);
  },
});

const ranging = (name: string, isReversed: boolean) =>
  command({
    ...reads,
    syntax: `${name} key ${BOUNDS_AND_FILTERS} ${COUNT_AND_BUCKETS}`,
    run(context, args) {
      const series = readSeries(context.db, demand(context, args.key(), 'read'));
      const query = readQuery(new Line(args.argv), 2);
      const rows = new Selection(context, query).rowsOf(series, isReversed, query.count);
      return rows.map(({ time, values }) => sampleReply(context.client.protocol, time, values));
    },
  });

export const range = ranging('TS.RANGE', false);
export const reverseRange = ranging('TS.REVRANGE', true);

const fields = (values: Record<string, Reply>): Reply =>
  map(Object.entries(values).flatMap(([name, value]) => [status(name), value]));

const chunkReply = ({ length, first, last, bytes }: Chunk) =>
  fields({
    startTimestamp: length > 0 ? signed(first) : -1,
    endTimestamp: length > 0 ? signed(last) : -1,
    samples: length,
    size: bytes,
    bytesPerSample: double(length > 0 ? Math.fround(bytes / length) : 0),
  });

export const info = command({
  ...reads,
  syntax: 'TS.INFO key [DEBUG]',
  categories: ['fast'],
  run({ client: { protocol }, db }, args) {
    const line = new Line(args.argv);
    if (args.left > 2) line.wrongArity();
    const series = withSoundLinks(db, openSeries(db, args.key()));
    const { settings, chunks, lastTime } = series;
    const rules = series.rules.map(({ target, duration, tally, alignment }) => [
      target,
      duration,
      status(tally.aggregator.toUpperCase()),
      alignment,
    ]);
    return fields({
      totalSamples: series.size,
      memoryUsage: series.exactMemory,
      firstTimestamp: signed(series.take(1, 0, lastTime, false)[0]?.time ?? 0),
      lastTimestamp: signed(lastTime),
      retentionTime: settings.retention,
      chunkCount: chunks.length,
      chunkSize: settings.chunkBytes,
      chunkType: status(settings.isCompressed ? 'compressed' : 'uncompressed'),
      duplicatePolicy: settings.policy ? status(settings.policy) : null,
      labels: labelsReply(protocol, series.labels, 'all'),
      sourceKey: series.source ?? null,
      rules: named(protocol, rules),
      ignoreMaxTimeDiff: settings.nearTime,
      ignoreMaxValDiff: double(settings.nearValue),
      ...(line.find('DEBUG') > 0 && { keySelfName: series.name, Chunks: chunks.map(chunkReply) }),
    });
  },
});
