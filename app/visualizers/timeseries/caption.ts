import type { SeriesFact } from '../../../engine/inspect/captions/timeseries.ts';
import { currentMessages } from '../../i18n/catalogue.ts';
import { code } from '../frame/caption.tsx';
import { type Naming, wording } from '../frame/wording.ts';
import { formatSpan, formatValue } from './format.ts';
import { messages } from './messages.ts';

function sentence(fact: SeriesFact, { name }: Naming): string {
  const t = currentMessages(messages);
  const time = 'time' in fact ? code(String(fact.time)) : '';
  const value = 'value' in fact ? (Number.isNaN(fact.value) ? t.noNumber : code(formatValue(fact.value))) : '';
  switch (fact.op) {
    case 'series.holds':
      return fact.size === 0 ? t.holdsNone : t.holds(fact.size);
    case 'series.created':
      return t.created;
    case 'series.altered':
      return t.altered;
    case 'series.matched':
      return t.matched;
    case 'series.followed':
      return t.followed;
    case 'series.offeredLots':
      return t.offeredLots;
    case 'series.offered':
      return t.offered[fact.outcome](time, value);
    case 'series.offeredMany':
      return t.offeredMany(fact.offered, fact.stored);
    case 'series.sent':
      return t.sent(time, name(fact.target));
    case 'series.received':
      return t.received(time, value);
    case 'series.got':
      return t.got(time, value);
    case 'series.read':
      return t.read(fact.count);
    case 'series.bucketed':
      return t.bucketed(fact.count, formatSpan(fact.duration), code(fact.aggregators.join()));
    case 'series.deleted':
      return t.deleted(fact.count);
    case 'series.linked':
      return t.linked(name(fact.source), name(fact.target));
    case 'series.unlinked':
      return t.unlinked(name(fact.source), name(fact.target));
  }
}

export const seriesCaption = wording(sentence);
