import type { BloomFact } from '../../../engine/inspect/captions/bloom.ts';
import { currentMessages } from '../../i18n/catalogue.ts';
import { inPlainWords } from '../frame/plain-words.ts';
import { inSentences, type Naming, wording } from '../frame/wording.ts';
import { messages } from './messages.ts';

function sentence(fact: BloomFact, { name }: Naming, t = currentMessages(messages)): string {
  switch (fact.op) {
    case 'bloom.holds':
      return fact.size === 0 ? t.holdsNone : t.holds(fact.size);
    case 'bloom.created':
      return t.created(fact.bits, fact.hashes);
    case 'bloom.grew':
      return t.grew(fact.layer + 1, fact.bits);
    case 'bloom.offered':
      return t.offered[fact.verdict](name(fact.item), fact.zeros);
    case 'bloom.asked':
      return t.asked[fact.verdict](name(fact.item), fact.zeros);
    case 'bloom.offeredMany':
    case 'bloom.askedMany': {
      const all = (fact.op === 'bloom.askedMany' ? t.askedMany : t.offeredMany)(fact.items, fact.passed);
      return inSentences(fact.falsely > 0 ? [all, t.falsely(fact.falsely)] : [all]);
    }
    case 'bloom.hashedMany':
      return t.hashedMany;
    case 'bloom.full':
      return t.full;
  }
}

export const bloomCaption = wording(sentence);

export const plainBloomCaption = wording((fact: BloomFact, naming) =>
  sentence(fact, naming, inPlainWords(currentMessages(messages))),
);
