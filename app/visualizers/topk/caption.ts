import type { TopKFact } from '../../../engine/inspect/captions/topk.ts';
import { currentMessages } from '../../i18n/catalogue.ts';
import { type Naming, wording } from '../frame/wording.ts';
import { messages } from './messages.ts';

function sentence(fact: TopKFact, { name }: Naming): string {
  const t = currentMessages(messages);
  switch (fact.op) {
    case 'topk.holds':
      return t.holds(fact.size, fact.k);
    case 'topk.created':
      return t.created(fact.k);
    case 'topk.bid':
      if (fact.expelled) return t.pushedOut(name(fact.item), fact.count, name(fact.expelled));
      return t[fact.outcome](name(fact.item), fact.count, fact.lowest);
    case 'topk.bidMany':
      return t.bidMany(fact.items, fact.expelled);
    case 'topk.queried':
      return t.queried(name(fact.item), fact.isListed);
    case 'topk.queriedMany':
      return t.queriedMany(fact.items, fact.listed);
    case 'topk.counted':
      return t.counted(name(fact.item), fact.count);
    case 'topk.countedMany':
      return t.countedMany(fact.items);
    case 'topk.hashedMany':
      return t.hashedMany;
  }
}

export const topKCaption = wording(sentence);
