import type { VectorSetFact } from '../../../engine/inspect/captions/vectorset.ts';
import { currentMessages } from '../../i18n/catalogue.ts';
import { type Naming, wording } from '../frame/wording.ts';
import { messages } from './messages.ts';

function sentence(fact: VectorSetFact, { name }: Naming): string {
  const t = currentMessages(messages);
  switch (fact.op) {
    case 'vectorset.holds':
      return t.holds(fact.size, fact.dimensions);
    case 'vectorset.foundNone':
      return t.foundNone;
    case 'vectorset.found': {
      const { count, best, element } = fact;
      if (!best) return t.foundItself(name(element!));
      return element ? t.foundLike(count, name(best), name(element)) : t.found(count, name(best));
    }
    default:
      return t.deeds[fact.op.split('.')[1] as keyof typeof t.deeds](name(fact.name));
  }
}

export const vectorSetCaption = wording(sentence);
