import type { JsonFact } from '../../../engine/inspect/captions/json.ts';
import type { Caption } from '../../../engine/inspect/captions/caption.ts';
import { currentMessages } from '../../i18n/catalogue.ts';
import type { Label } from '../frame/caption.tsx';
import { type Naming, wording } from '../frame/wording.ts';
import { messages } from './messages.ts';

const LONGEST_PATH = 60;

function sentence(fact: JsonFact, { name }: Naming): string {
  const t = currentMessages(messages);
  switch (fact.op) {
    case 'json.holds':
      return t.holds(fact.size);
    case 'json.matched':
      return (fact.isFirstOnly && fact.count > 1 ? t.matchedFirst : t.matched)(name(fact.path), fact.count);
    case 'json.added':
    case 'json.changed':
    case 'json.removed':
      return t[nameOf(fact.op)](fact.where ? name(fact.where) : t.values(fact.count));
    default:
      return t[nameOf(fact.op)];
  }
}

const nameOf = <Name extends string>(op: `json.${Name}`) => op.slice('json.'.length) as Name;

/** Its names are paths, which need more room than an element does. */
export const jsonCaption = (caption: Caption<JsonFact>, label: Label): string =>
  wording(sentence)(caption, (value) => label(value, LONGEST_PATH));
