import { asBytes, type Bytes, compareBytes, untilNul } from '../../protocol/bytes.ts';
import { inPairs, record, type Reply, set } from '../../protocol/reply.ts';
import { commandsLike, type Context } from '../../server/command.ts';
import { type Aggregator, aggregators } from '../../structures/timeseries/aggregators.ts';
import type { TimeSeries } from '../../values/timeseries.ts';
import type { Row } from '../../values/timeseries/events.ts';
import { reads, readSeries, refuse } from './access.ts';
import { type Filter, readFilters, seriesMatching } from './filters.ts';
import { among, Line } from './line.ts';
import { AGGREGATORS, type Query, readQuery } from './query.ts';
import { BOUNDS_AND_FILTERS, COUNT_AND_BUCKETS, lastSampleReply } from './read.ts';
import { reduce } from './reduce.ts';
import { type LabelChoice, labelsReply, named, sampleReply } from './replies.ts';
import { Selection } from './select.ts';

const searching = commandsLike({ flags: reads.flags });

const LABELS = '[WITHLABELS|SELECTED_LABELS label...]';
const MOST_SELECTED = 50;
const ENDS_SELECTION = /^(withlabels|aggregation|limit|groupby|reduce|filter|filter_by_value|filter_by_ts|count)$/i;

function readLabelChoice(line: Line): LabelChoice {
  const [wantsAll, at] = [line.find('WITHLABELS') > 0, line.find('SELECTED_LABELS')];
  if (at === 0) return wantsAll ? 'all' : [];
  if (wantsAll) refuse('cannot accept WITHLABELS and SELECT_LABELS together');
  const rest = line.argv.slice(at + 1).map(untilNul);
  const end = rest.findIndex((word) => ENDS_SELECTION.test(word));
  const names = end < 0 ? rest : rest.slice(0, end);
  if (names.length > MOST_SELECTED) refuse('reached max size for SELECT_LABELS');
  return names.length > 0 ? names : refuse('SELECT_LABELS should have at least 1 parameter');
}

/** As `seriesMatching`, but each counts as read. */
const readMatching = (context: Context, filters: Filter[]) =>
  seriesMatching(context, filters, true).map(({ name }) => readSeries(context.db, name));

export const queryIndex = searching('TS.QUERYINDEX filter...', (context, args) =>
  set(seriesMatching(context, readFilters(args.rest())).map(({ name }) => name)),
);

export const getMany = searching(`TS.MGET [LATEST] ${LABELS} FILTER filter...`, (context, { argv }) => {
  const { protocol } = context.client;
  const line = new Line(argv);
  const at = line.find('FILTER') || line.wrongArity();
  const [choice, wantsLatest] = [readLabelChoice(line), line.find('LATEST') > 0];
  const rows = readMatching(context, readFilters(argv.slice(at + 1))).map((series) => [
    series.name,
    labelsReply(protocol, series.labels, choice),
    lastSampleReply(context, series, wantsLatest),
  ]);
  return named(protocol, rows);
});

interface Grouping {
  label: string;
  reducer: Aggregator;
}

function readGrouping(line: Line, at: number, { aggregation }: Query): Grouping {
  const reduceAt = line.find('REDUCE');
  if (reduceAt === 0 || line.argv.length !== at + 4) line.wrongArity();
  const reducer = among(aggregators, line.text(reduceAt + 1));
  if (!reducer || /^(first|last|twa)$/.test(reducer)) return refuse('Invalid reducer type');
  if (aggregation && aggregation.aggregators.length > 1)
    refuse('GROUPBY is not allowed when multiple aggregators are specified');
  return { label: untilNul(line.text(at + 1)), reducer };
}

/** In order of the label's values. A series without it is left out. */
function groupsOf(all: TimeSeries[], label: string): [value: Bytes, members: TimeSeries[]][] {
  const groups = new Map<Bytes, TimeSeries[]>();
  for (const series of all) {
    const value = series.labels.find(([name]) => untilNul(name) === label)?.[1];
    if (value !== undefined && !groups.get(value)?.push(series)) groups.set(value, [series]);
  }
  return [...groups].sort(([a], [b]) => compareBytes(a, b));
}

function rangeOfMany(context: Context, line: Line, isReversed: boolean): Reply {
  const { protocol } = context.client;
  const query = readQuery(line, 1);
  const filterAt = line.find('FILTER') || refuse('missing FILTER argument');
  const choice = readLabelChoice(line);
  const groupAt = line.find('GROUPBY');
  if (groupAt > 0 && groupAt < filterAt) refuse('GROUPBY should always come after filter');
  const words = line.argv.slice(filterAt + 1, groupAt || undefined);
  const filters = words.length > 0 ? readFilters(words) : refuse('missing labels for filter argument');
  const grouping = groupAt > 0 ? readGrouping(line, groupAt, query) : undefined;
  const all = readMatching(context, filters);
  const selection = new Selection(context, query);
  const rowFor = (name: string, labels: Reply, notes: Record<string, Reply>[], rows: Row[]) => [
    name,
    labels,
    ...(protocol === 3 ? notes.map(record) : []),
    rows.map(({ time, values }) => sampleReply(protocol, time, values)),
  ];

  function rowOfSeries(series: TimeSeries): Reply[] {
    const notes = [{ aggregators: query.aggregation?.aggregators ?? [] }];
    const rows = selection.rowsOf(series, isReversed, query.count);
    return rowFor(series.name, labelsReply(protocol, series.labels, choice), notes, rows);
  }

  function rowOfGroup({ label, reducer }: Grouping, value: string, members: TimeSeries[]): Reply[] {
    const sources = members.map(({ name }) => name);
    const rows = reduce(
      members.map((series) => selection.rowsOf(series, false, Infinity)),
      reducer,
    );
    const labels = inPairs([label, value, '__reducer__', reducer, '__source__', sources.join()].map(asBytes));
    return rowFor(
      `${label}=${value}`,
      labelsReply(protocol, protocol === 3 && choice === 'all' ? labels.slice(0, 1) : labels, choice),
      [{ reducers: [reducer] }, { sources }],
      (isReversed ? rows.reverse() : rows).slice(0, query.count),
    );
  }

  return named(
    protocol,
    grouping
      ? groupsOf(all, grouping.label).map(([value, members]) => rowOfGroup(grouping, untilNul(value), members))
      : all.map(rowOfSeries),
  );
}

const rangingMany = (name: string, isReversed: boolean) => ({
  ...searching(
    `${name} ${BOUNDS_AND_FILTERS} ${LABELS} ${COUNT_AND_BUCKETS} FILTER filter... [GROUPBY label REDUCE <${AGGREGATORS}>]`,
    (context, { argv }) => rangeOfMany(context, new Line(argv), isReversed),
  ),
  arity: -4,
});

export const rangeMany = rangingMany('TS.MRANGE', false);
export const reverseRangeMany = rangingMany('TS.MREVRANGE', true);
