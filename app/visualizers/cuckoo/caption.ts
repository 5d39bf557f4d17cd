import type { CuckooFact } from '../../../engine/inspect/captions/cuckoo.ts';
import { currentMessages } from '../../i18n/catalogue.ts';
import { inPlainWords } from '../frame/plain-words.ts';
import { inSentences, type Naming, wording } from '../frame/wording.ts';
import { messages } from './messages.ts';

function sentence(fact: CuckooFact, { name }: Naming, t = currentMessages(messages)): string {
  switch (fact.op) {
    case 'cuckoo.holds':
      return fact.size === 0 ? t.holdsNone : t.holds(fact.size);
    case 'cuckoo.created':
      return t.created(fact.buckets, fact.bucketSize);
    case 'cuckoo.placed':
      return (fact.hasKicked ? t.kicked : t.placed)(name(fact.item));
    case 'cuckoo.refused':
      return t.refused(name(fact.item));
    case 'cuckoo.asked':
      return t.asked[fact.verdict](name(fact.item));
    case 'cuckoo.skipped':
      return inSentences([t.asked[fact.verdict](name(fact.item)), t.skipped]);
    case 'cuckoo.deleted':
      return { ...t.asked, given: t.deleted, maybe: t.deleted, falsePositive: t.deletedAnother }[fact.verdict](
        name(fact.item),
      );
    case 'cuckoo.counted':
      return t.counted(name(fact.item), fact.copies);
    case 'cuckoo.placedMany':
      return t.placedMany(fact.items, fact.passed);
    case 'cuckoo.askedMany':
      return t.askedMany(fact.items, fact.passed);
    case 'cuckoo.grew':
      return t.grew(fact.tables);
    case 'cuckoo.compacted':
      return t.compacted(fact.tables);
    case 'cuckoo.hashedMany':
      return t.hashedMany;
  }
}

export const cuckooCaption = wording(sentence);

export const plainCuckooCaption = wording((fact: CuckooFact, naming) =>
  sentence(fact, naming, inPlainWords(currentMessages(messages))),
);
