import { dumpValue } from '../../persistence/dump.ts';
import { asBytes, type Bytes, untilNul } from '../../protocol/bytes.ts';
import { parseDouble } from '../../protocol/double.ts';
import { fail } from '../../protocol/errors.ts';
import { inPairs, ok } from '../../protocol/reply.ts';
import { command, type Context } from '../../server/command.ts';
import type { Server } from '../../server/server.ts';
import { LARGEST_CHUNK, type SeriesSettings, SMALLEST_CHUNK, TimeSeries } from '../../values/timeseries.ts';
import { chunkMemory } from '../../values/timeseries/memory.ts';
import { policies, type Policy } from '../../values/timeseries/duplicates.ts';
import type { Label } from '../../values/timeseries/label-index.ts';
import { openSeries, refuse, tryOpen, writes } from './access.ts';
import { link } from './compaction.ts';

import { among, Line } from './line.ts';
import { BAD_CHUNK_SIZE, defaultsOf, hasOwnDefaults, standingRules, targetSettings } from './settings.ts';

export const POLICIES = '<BLOCK|FIRST|LAST|MIN|MAX|SUM>';
const RETENTION = '[RETENTION retention:integer]';
const SIZE_AND_POLICY = `[CHUNK_SIZE size:integer] [DUPLICATE_POLICY ${POLICIES}]`;
export const STORAGE = `${RETENTION} [ENCODING <COMPRESSED|UNCOMPRESSED>] ${SIZE_AND_POLICY}`;
export const IGNORE_AND_LABELS = '[IGNORE max-time-diff:integer max-value-diff:double] [LABELS <label value>...]';

export const readPolicy = (line: Line, option: string): Policy | undefined =>
  line.option(option, (at) => {
    const name = line.argv[at + 1] ?? refuse("Couldn't parse DUPLICATE_POLICY");
    return among(policies, name) ?? refuse('Unknown DUPLICATE_POLICY');
  });

function readLabels({ argv }: Line, at: number): Label[] {
  const labels = inPairs(argv.slice(at + 1));
  const isSound = ([name, value]: Label) => name !== '' && value !== '' && !/[(),]/.test(untilNul(value));
  return labels.every(isSound) ? labels : refuse("Couldn't parse LABELS");
}

/** Only what the line names. */
function readOptions(line: Line): { settings: Partial<SeriesSettings>; labels: Label[] | undefined } {
  const labels = line.option('LABELS', (at) => readLabels(line, at));
  const settings: Partial<SeriesSettings> = {};
  line.option('RETENTION', (at) => {
    settings.retention = line.integer(at + 1) ?? refuse("Couldn't parse RETENTION");
    if (settings.retention < 0) fail("TSDB: Couldn't parse RETENTION");
  });
  line.option('CHUNK_SIZE', (at) => {
    const bytes = (settings.chunkBytes = Number(line.integer(at + 1) ?? refuse("Couldn't parse CHUNK_SIZE")));
    if (bytes < SMALLEST_CHUNK || bytes > LARGEST_CHUNK || bytes % 8 !== 0) fail(`ERR ${BAD_CHUNK_SIZE}`);
  });
  const encoding = line.option('ENCODING', (at) => line.choice(at + 1));
  if (encoding !== undefined && !/^(un)?compressed$/.test(encoding)) refuse('unknown ENCODING parameter');
  if (encoding ? encoding === 'uncompressed' : line.find('UNCOMPRESSED')) settings.isCompressed = false;
  const policy = readPolicy(line, 'DUPLICATE_POLICY');
  if (policy) settings.policy = policy;
  line.option('IGNORE', (at) => {
    settings.nearTime = line.integer(at + 1) ?? refuse("Couldn't parse IGNORE");
    settings.nearValue = parseDouble(line.text(at + 2)) ?? refuse("Couldn't parse IGNORE");
    if (settings.nearTime < 0 || settings.nearValue < 0) refuse('IGNORE arguments cannot be negative');
  });
  return { settings, labels };
}

function seriesFrom(server: Server, line: Line): TimeSeries {
  const { settings, labels = [] } = readOptions(line);
  return new TimeSeries(Object.assign(defaultsOf(server), settings), labels);
}

/** Whoever replays the command may have other settings. So where they matter, its effect is the series itself. */
function place({ server, db }: Context, key: Bytes, series: TimeSeries, line?: Line): TimeSeries {
  db.put(key, series);
  db.amended(key, series, 'ts.create');
  if (!db.propagates) return series;
  if (line && !hasOwnDefaults(server)) db.propagate(['TS.CREATE', ...line.argv.slice(1)]);
  else db.propagate(['RESTORE', key, 0, dumpValue(series)]);
  return series;
}

function applyStandingRules(context: Context, source: TimeSeries): void {
  const { server, db } = context;
  for (const rule of standingRules(server)) {
    const { duration, alignment } = rule;
    const aggregator = rule.aggregator.toUpperCase();
    const key = asBytes([untilNul(source.name), aggregator, duration, ...(alignment ? [alignment] : [])].join('_'));
    if (tryOpen(db, key) !== undefined) continue;
    const own = inPairs(['aggregation', aggregator, 'time_bucket', String(duration)].map(asBytes));
    const target = place(context, key, new TimeSeries(targetSettings(server, rule), [...source.labels, ...own]));
    target.labelOrigin = 'printed';
    link(source, target, rule.aggregator, rule);
    db.propagate(['TS.CREATERULE', source.name, key, 'AGGREGATION', aggregator, duration, alignment]);
  }
}

/** For a command that adds to a missing key. TS.CREATE would pass over the rest of its line, and make the same. */
export function createOnTheWay(context: Context, key: Bytes, line: Line): TimeSeries {
  const { server } = context;
  const series = seriesFrom(server, line);
  const rules = standingRules(server).length;
  if (rules > 0) server.budget.reserve(rules * (series.memory + chunkMemory(defaultsOf(server).chunkBytes, true)));
  applyStandingRules(context, place(context, key, series, line));
  return series;
}

export const create = command({
  ...writes,
  syntax: `TS.CREATE key ${STORAGE} ${IGNORE_AND_LABELS}`,
  keyUse: 'RW insert',
  categories: ['fast'],
  run(context, args) {
    const key = args.key();
    const line = new Line(args.argv);
    const series = seriesFrom(context.server, line);
    if (tryOpen(context.db, key) !== undefined) refuse('key already exists');
    place(context, key, series, line);
    context.db.notify('ts.create', key);
    return ok;
  },
});

export const alter = command({
  ...writes,
  syntax: `TS.ALTER key ${RETENTION} ${SIZE_AND_POLICY} ${IGNORE_AND_LABELS}`,
  run({ db }, args) {
    const key = args.key();
    const { settings, labels } = readOptions(new Line(args.argv));
    const series = openSeries(db, key);
    Object.assign(series.settings, settings, { isCompressed: series.settings.isCompressed });
    if (labels) series.relabel(labels);
    db.amended(key, series, 'ts.alter');
    db.notify('ts.alter', key);
    return ok;
  },
});
