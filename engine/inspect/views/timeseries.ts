import type { Bytes } from '../../protocol/bytes.ts';
import type { Int } from '../../protocol/integer.ts';
import { clamp } from '../../structures/clamp.ts';
import { type Aggregator, resultOf } from '../../structures/timeseries/aggregators.ts';
import { bucketAt, earlier, type Grid, later, plus } from '../../structures/timeseries/time.ts';
import type { Sample } from '../../structures/timeseries/time-weighted.ts';
import { type SeriesSettings, TimeSeries } from '../../values/timeseries.ts';
import type { Row, SeriesEvent } from '../../values/timeseries/events.ts';
import { type Caption, captionOf } from '../captions/caption.ts';
import { isStored, type SeriesFact, seriesTeller } from '../captions/timeseries.ts';
import { type KeyWindow, moveSince, type Replay, replayOf } from '../replay.ts';
import { collectionAt, latestTouches, type Mark, type Preview, preview, type Scene } from '../scene.ts';

export interface Point extends Sample {
  mark: Mark | undefined;
  /** Retention hides it, though its chunk is still there. */
  isStale?: boolean;
}

export interface Span {
  start: Int;
  end: Int;
}

/** Of a range's reply, or one that a rule has just written or is still filling. */
export interface Bucket extends Span {
  kind: 'read' | 'written' | 'open';
  results: { aggregator: Aggregator; value: number }[];
}

export interface RuleView extends Grid {
  target: Preview;
  aggregator: Aggregator;
  open: Bucket | undefined;
  /** The last command made it, or had it write. */
  mark: Mark | undefined;
}

export interface PlotView {
  /** A window of the stored samples, from `offset`, with one in every `stride`. */
  points: Point[];
  offset: number;
  stride: number;
  pageSize: number;
  stored: number;
  /** What the last command offered or read that is not among them: a refused sample, or LATEST's. */
  strays: Point[];
  buckets: Bucket[];
  /** The times that it read or deleted. */
  covered: (Span & { mark: Mark }) | undefined;
  /** What the time axis must take in. */
  extent: Span;
  horizon: Int;
  settings: SeriesSettings;
  labels: [name: Preview, value: Preview][];
  labelCount: number;
  rules: RuleView[];
  ruleCount: number;
  source: Preview | undefined;
}

export interface SeriesView {
  /** Undefined if the key is gone. */
  series: PlotView | undefined;
  replay: Replay;
  caption: Caption<SeriesFact>;
}

const MOST_POINTS = 60;
const MOST_LABELS = 12;
const MOST_RULES = 4;

const spanOf = (spans: Span[]): Span => ({
  start: spans.map(({ start }) => start).reduce(earlier, spans[0]?.start ?? 0),
  end: spans.map(({ end }) => end).reduce(later, 0),
});

/** It steps over whole chunks, and so touches only the samples that it takes. */
function samplesFrom({ chunks }: TimeSeries, offset: number, stride: number, end: number): Sample[] {
  const samples: Sample[] = [];
  let [next, passed] = [offset, 0];
  for (const { times, values, length } of chunks) {
    for (; next < Math.min(passed + length, end); next += stride)
      samples.push({ time: times[next - passed]!, value: values[next - passed]! });
    if (next >= end) break;
    passed += length;
  }
  return samples;
}

/** All of a small series. Of a large one, what the buckets cover, thinned out; or the neighbours of the last sample touched. */
function windowOf(series: TimeSeries, read: Bucket[], focus: Int | undefined, moved: number | undefined) {
  const last = Math.max(0, series.stored - MOST_POINTS);
  if (last > 0 && moved === undefined && read.length > 0) {
    const { start, end } = spanOf(read);
    const [offset, stop] = [series.countBefore(start), series.countBefore(end)];
    return { offset, stop, stride: Math.max(1, Math.ceil((stop - offset) / MOST_POINTS)) };
  }
  const offset = clamp(moved ?? (focus === undefined ? last : series.countBefore(focus) - MOST_POINTS / 2), 0, last);
  return { offset, stop: offset + MOST_POINTS, stride: 1 };
}

/** The samples that a command dealt with. */
function marksOf(series: TimeSeries, events: SeriesEvent[]): Point[] {
  return events.flatMap((event): Point[] => {
    if (event.op === 'series.range')
      return event.duration ? [] : event.rows.map(({ time, values }) => ({ time, value: values[0]!, mark: 'read' }));
    if (!('time' in event)) return [];
    const { time, value } = event;
    if (event.op === 'series.get') return [{ time, value, mark: 'read' }];
    if (event.op === 'series.compact') return event.target === series.name ? [{ time, value, mark: 'added' }] : [];
    return [
      { time, value, mark: event.outcome === 'merged' ? 'changed' : isStored(event.outcome) ? 'added' : 'removed' },
    ];
  });
}

function rulesOf(series: TimeSeries, events: SeriesEvent[], isNew: boolean, isSound: (target: Bytes) => boolean) {
  return series.rules.slice(0, MOST_RULES).flatMap((rule) => {
    const { target, duration, alignment, tally, open } = rule;
    if (!isSound(target)) return [];
    const { aggregator } = tally;
    const bucket = (kind: Bucket['kind'], start: Int, value: number): Bucket => ({
      kind,
      start,
      end: bucketAt(start, rule).next,
      results: [{ aggregator, value }],
    });
    const written = events.flatMap((event) =>
      event.op === 'series.compact' && event.target === target ? bucket('written', event.time, event.value) : [],
    );
    const view: RuleView = {
      target: preview(target),
      duration,
      alignment,
      aggregator,
      open: open !== undefined && tally.count > 0 ? bucket('open', open, resultOf(tally)) : undefined,
      mark: isNew && rule === series.rules.at(-1) ? 'added' : written.length > 0 ? 'changed' : undefined,
    };
    return [
      {
        view,
        buckets: [...new Map(written.map((each) => [each.start, each])).values(), ...(view.open ? [view.open] : [])],
      },
    ];
  });
}

function plotOf(
  series: TimeSeries,
  events: SeriesEvent[],
  rules: ReturnType<typeof rulesOf>,
  moved: number | undefined,
) {
  const range = events.find((event) => event.op === 'series.range');
  const bounds = range ?? events.find((event) => event.op === 'series.delete');
  const bucketOf = ({ start, end, values }: Row): Bucket => ({
    kind: 'read',
    start,
    end,
    results: values.map((value, index) => ({ aggregator: range!.aggregators[index]!, value })),
  });
  const read = range?.duration ? range.rows.map(bucketOf) : [];
  const marks = marksOf(series, events);
  const focus = (range ? marks.slice(0, MOST_POINTS / 2) : marks).at(-1)?.time ?? bounds?.from;
  const { offset, stop, stride } = windowOf(series, read, focus, moved);
  const { horizon, stored } = series;
  const kept = new Map(marks.filter(({ mark }) => mark !== 'removed').map(({ time, mark }) => [time, mark]));
  const points = samplesFrom(series, offset, stride, stop).map((sample): Point => ({
    ...sample,
    mark: kept.get(sample.time),
    isStale: sample.time < horizon,
  }));
  const isStray = ({ time, mark }: Point) =>
    mark === 'removed' || (mark === 'read' && series.countBefore(time) === series.countBefore(plus(time, 1)));
  const strays = moved === undefined ? marks.slice(-MOST_POINTS).filter(isStray) : [];
  // One rule's buckets at a time, since those of several would overlap.
  const all = range ? read : ((rules.find(({ view }) => view.mark) ?? rules[0])?.buckets ?? []);
  const seen = spanOf([...points, ...strays].map(({ time }) => ({ start: time, end: time })));
  const fitsAll = stored <= MOST_POINTS || (read.length > 0 && moved === undefined);
  const buckets = fitsAll ? all : all.filter(({ start, end }) => end > seen.start && start <= seen.end);
  const extent = fitsAll ? spanOf([...(points.length + strays.length > 0 ? [seen] : []), ...buckets]) : seen;
  const covered = bounds && bounds.from <= bounds.to;
  return {
    ...{ points, offset, stride, stored, strays, buckets, extent, horizon },
    pageSize: MOST_POINTS,
    covered: covered
      ? { start: bounds.from, end: bounds.to, mark: range ? ('read' as const) : ('removed' as const) }
      : undefined,
  };
}

export default function seriesView(scene: Scene, window: KeyWindow): SeriesView {
  const series = collectionAt(scene, window, TimeSeries);
  const touches = latestTouches<SeriesEvent>(scene, window);
  const touch = touches.at(-1);
  const replay = replayOf(touch, 0, window);
  const caption = captionOf(scene, window, touches, seriesTeller(series?.size ?? 0));
  if (!series) return { series, replay, caption };

  const events = touch?.dropped === 0 ? touch.events : [];
  const other = (key: Bytes) => collectionAt(scene, { ...window, key }, TimeSeries);
  const isNew = touch?.changes.includes('ts.createrule:src') ?? false;
  const rules = rulesOf(series, events, isNew, (target) => other(target)?.source === window.key);
  const { source, labels, settings } = series;
  return {
    series: {
      ...plotOf(series, events, rules, moveSince(touch, window).offset),
      settings: { ...settings },
      labels: labels.slice(0, MOST_LABELS).map(([name, value]) => [preview(name), preview(value)]),
      labelCount: labels.length,
      rules: rules.map(({ view }) => view),
      ruleCount: rules.length + Math.max(0, series.rules.length - MOST_RULES),
      source: source !== undefined && other(source)?.ruleFor(window.key) ? preview(source) : undefined,
    },
    replay,
    caption,
  };
}
