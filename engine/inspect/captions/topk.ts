import type { Bid, TopK, TopKEvent } from '../../values/topk.ts';
import { type Preview, preview, type Touch } from '../scene.ts';
import type { Teller } from './caption.ts';

export type TopKFact =
  | { op: 'topk.holds'; size: number; k: number }
  | { op: 'topk.created'; k: number }
  | ({ op: 'topk.bid'; item: Preview; expelled: Preview | undefined } & Pick<Bid, 'count' | 'lowest' | 'outcome'>)
  | { op: 'topk.bidMany'; items: number; expelled: number }
  | { op: 'topk.queried'; item: Preview; isListed: boolean }
  | { op: 'topk.queriedMany'; items: number; listed: number }
  | { op: 'topk.counted'; item: Preview; count: number }
  | { op: 'topk.countedMany'; items: number }
  | { op: 'topk.hashedMany' };

export const isBid = (event: TopKEvent): event is Bid => event.op === 'topk.add';

function factOf(event: TopKEvent): TopKFact {
  if (event.op === 'topk.create') return { op: 'topk.created', k: event.k };
  const item = preview(event.item);
  if (event.op === 'topk.query') return { op: 'topk.queried', item, isListed: event.isListed };
  if (event.op === 'topk.count') return { op: 'topk.counted', item, count: event.count };
  const { count, lowest, outcome, expelled } = event;
  return { op: 'topk.bid', item, count, lowest, outcome, expelled: expelled && preview(expelled.item) };
}

function factsOf({ events, dropped }: Touch<TopKEvent>): TopKFact[] {
  const items = events.length;
  if (dropped > 0) return [{ op: 'topk.hashedMany' }];
  if (items <= 1) return events.map(factOf);
  if (events[0]!.op === 'topk.count') return [{ op: 'topk.countedMany', items }];
  if (events[0]!.op === 'topk.add')
    return [{ op: 'topk.bidMany', items, expelled: events.filter(isBid).filter(({ expelled }) => expelled).length }];
  return [
    { op: 'topk.queriedMany', items, listed: events.filter((each) => 'isListed' in each && each.isListed).length },
  ];
}

export const topKTeller = (topK: TopK | undefined): Teller<TopKEvent, TopKFact> => {
  const summary = { op: 'topk.holds', size: topK?.size ?? 0, k: topK?.shape.k ?? 0 } as const;
  return { type: 'topk', summary, resizing: ['topk.hashedMany'], factsOf };
};
