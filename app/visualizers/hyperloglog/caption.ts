import type { HyperLogLogFact } from '../../../engine/inspect/captions/hyperloglog.ts';
import { currentMessages } from '../../i18n/catalogue.ts';
import { inPlainWords } from '../frame/plain-words.ts';
import { type Naming, wording } from '../frame/wording.ts';
import { messages } from './messages.ts';

function sentence(fact: HyperLogLogFact, { name }: Naming, t = currentMessages(messages)): string {
  switch (fact.op) {
    case 'hll.holds':
      return fact.size === 0 ? t.empty : t.holds(fact.size);
    case 'hll.offered':
      return fact.rank > fact.before
        ? t.raisedOne(name(fact.element), fact.register, fact.before, fact.rank)
        : t.raisedNone(name(fact.element), fact.register, fact.before);
    case 'hll.added':
      return t.added(fact.elements, fact.raised);
    case 'hll.addedMany':
      return t.addedMany;
    case 'hll.merged':
      return t.merged(fact.raised);
    case 'hll.counted':
      return t.counted(fact.count);
    case 'hll.cached':
      return t.cached(fact.count);
    case 'hll.union':
      return t.countedUnion(fact.count);
    case 'hll.densified':
      return t.becameDense;
  }
}

export const hyperLogLogCaption = wording(sentence);

export const plainHyperLogLogCaption = wording((fact: HyperLogLogFact, naming) =>
  sentence(fact, naming, inPlainWords(currentMessages(messages))),
);
