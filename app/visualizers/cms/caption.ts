import type { CmsFact } from '../../../engine/inspect/captions/cms.ts';
import { currentMessages } from '../../i18n/catalogue.ts';
import { inPlainWords } from '../frame/plain-words.ts';
import { inSentences, type Naming, wording } from '../frame/wording.ts';
import { messages } from './messages.ts';

function sentence(fact: CmsFact, { name }: Naming, t = currentMessages(messages)): string {
  switch (fact.op) {
    case 'cms.holds':
      return t.holds(fact.size, fact.total);
    case 'cms.created':
      return t.created(fact.depth, fact.width);
    case 'cms.merged':
      return t.merged(fact.sources);
    case 'cms.raised':
    case 'cms.asked': {
      const { item, estimate, truth = estimate } = fact;
      const said = (fact.op === 'cms.asked' ? t.asked : t.raised)(name(item), estimate);
      return inSentences(estimate > truth ? [said, t.tooHighBy(estimate - truth)] : [said]);
    }
    case 'cms.raisedMany':
    case 'cms.askedMany': {
      const said = (fact.op === 'cms.askedMany' ? t.askedMany : t.raisedMany)(fact.items);
      return inSentences(fact.tooHigh > 0 ? [said, t.tooHigh(fact.tooHigh)] : [said]);
    }
    case 'cms.hashedMany':
      return t.hashedMany;
  }
}

export const cmsCaption = wording(sentence);

export const plainCmsCaption = wording((fact: CmsFact, naming) =>
  sentence(fact, naming, inPlainWords(currentMessages(messages))),
);
