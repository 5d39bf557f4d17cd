import type { Int } from '../../protocol/integer.ts';
import type { Aggregator } from '../../structures/timeseries/aggregators.ts';
import type { Outcome, SeriesEvent } from '../../values/timeseries/events.ts';
import { type Preview, preview, type Touch } from '../scene.ts';
import type { Teller } from './caption.ts';

export type SeriesFact =
  | { op: 'series.holds'; size: number }
  | { op: 'series.created' | 'series.altered' | 'series.matched' | 'series.followed' | 'series.offeredLots' }
  | { op: 'series.offered'; outcome: Outcome; time: Int; value: number }
  | { op: 'series.offeredMany'; offered: number; stored: number }
  /** Said of a rule's source, and then of its target. */
  | { op: 'series.sent'; time: Int; target: Preview }
  | { op: 'series.received'; time: Int; value: number }
  | { op: 'series.got'; time: Int; value: number }
  | { op: 'series.read'; count: number }
  | { op: 'series.bucketed'; count: number; duration: Int; aggregators: Aggregator[] }
  | { op: 'series.deleted'; count: number }
  | { op: 'series.linked' | 'series.unlinked'; source: Preview; target: Preview };

export const isStored = (outcome: Outcome): boolean => /^(appended|inserted|merged)$/.test(outcome);

function writesOf({ key, call, changes, events, dropped }: Touch<SeriesEvent>): SeriesFact[] {
  if (dropped > 0) return [{ op: 'series.offeredLots' }];
  const adds = events.filter((event) => event.op === 'series.add');
  const written = call.name === 'ts.del' ? undefined : events.findLast((event) => event.op === 'series.compact');
  if (adds.length === 0) {
    if (written) return [{ op: 'series.received', time: written.time, value: written.value }];
    return changes.includes('ts.add:dest') ? [{ op: 'series.followed' }] : [];
  }
  const stored = adds.filter(({ outcome }) => isStored(outcome)).length;
  const facts: SeriesFact[] = [
    adds.length === 1
      ? { ...adds[0]!, op: 'series.offered' }
      : { op: 'series.offeredMany', offered: adds.length, stored },
  ];
  if (written && written.target !== key)
    facts.push({ op: 'series.sent', time: written.time, target: preview(written.target) });
  return facts;
}

function readsOf({ call: { name }, events }: Touch<SeriesEvent>): SeriesFact[] {
  if (/^ts\.m(get|range|revrange)$/.test(name)) return [{ op: 'series.matched' }];
  return events.flatMap((event): SeriesFact[] => {
    if (event.op === 'series.get') return [{ ...event, op: 'series.got' }];
    if (event.op !== 'series.range') return [];
    const { count, duration, aggregators } = event;
    return [
      duration === undefined ? { op: 'series.read', count } : { op: 'series.bucketed', count, duration, aggregators },
    ];
  });
}

function factsOf(touch: Touch<SeriesEvent>): SeriesFact[] {
  const { call, changes, events } = touch;
  const facts: SeriesFact[] = [];
  if (changes.includes('ts.create')) facts.push({ op: 'series.created' });
  if (changes.includes('ts.alter')) facts.push({ op: 'series.altered' });
  if (changes.some((change) => change.includes('rule:'))) {
    const op = call.name === 'ts.createrule' ? 'series.linked' : 'series.unlinked';
    facts.push({ op, source: preview(call.argv[1]!), target: preview(call.argv[2]!) });
  }
  for (const event of events)
    if (event.op === 'series.delete') facts.push({ op: 'series.deleted', count: event.count });
  return [...facts, ...writesOf(touch), ...readsOf(touch)];
}

export const seriesTeller = (size: number): Teller<SeriesEvent, SeriesFact> => ({
  type: 'timeseries',
  summary: { op: 'series.holds', size },
  resizing: ['series.offeredLots', 'series.deleted', 'series.altered', 'series.followed'],
  factsOf,
});
