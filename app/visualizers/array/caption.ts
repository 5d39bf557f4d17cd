import type { ArrayFact } from '../../../engine/inspect/captions/array.ts';
import { currentMessages } from '../../i18n/catalogue.ts';
import { type Naming, wording } from '../frame/wording.ts';
import { messages } from './messages.ts';
import { grouped } from './numbers.ts';

function sentence(fact: ArrayFact, { name }: Naming): string {
  const t = currentMessages(messages);
  switch (fact.op) {
    case 'array.holds':
      return t.holds(fact.size, grouped(fact.length));
    case 'array.wrote':
      return fact.held ? t.overwrote(fact.index, name(fact.held)) : t.filled(fact.index);
    case 'array.read':
      return fact.held ? t.read(fact.index, name(fact.held)) : t.readEmpty(fact.index);
    case 'array.wroteMany':
      return t.wroteMany(fact.slots, fact.full ?? 0);
    case 'array.readMany':
      return t.readMany(fact.slots, fact.slots - (fact.full ?? fact.slots));
    case 'array.deleted':
      return fact.count > 0 ? t.deleted(fact.count) : t.deletedNothing;
    case 'array.repacked':
      return t.repacked(fact.kept, fact.lost);
    case 'array.cursor':
      return fact.next === undefined ? t.cursorSpent : t.cursor(fact.next);
    case 'array.listed':
      return t.listed(fact.low, fact.high, fact.found);
    case 'array.matched':
      return t.matched(fact.low, fact.high, fact.found);
    case 'array.aggregated':
      return t.aggregated(fact.low, fact.high, fact.found);
  }
}

export const arrayCaption = wording(sentence);
