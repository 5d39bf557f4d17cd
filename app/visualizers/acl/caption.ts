import type { AclFact } from '../../../engine/inspect/captions/acl.ts';
import type { Preview } from '../../../engine/inspect/scene.ts';
import { currentMessages } from '../../i18n/catalogue.ts';
import { code, type Label } from '../frame/caption.tsx';
import { inSentences } from '../frame/wording.ts';
import { messages } from './messages.ts';

/** As it is typed: `CONFIG GET` for `config|get`. */
export const typedName = (command: string): string => command.toUpperCase().replace('|', ' ');

function sentence(fact: AclFact, label: Label): string {
  const t = currentMessages(messages);
  const name = (text: Preview) => code(label(text, 32));
  const command = 'command' in fact ? code(typedName(fact.command)) : '';
  switch (fact.op) {
    case 'allowed':
      return t.allowed(name(fact.user), command, name(fact.rule), fact.selector);
    case 'granted':
      return t.granted(name(fact.name), name(fact.rule));
    case 'free':
      return t.free(command);
    case 'forbidden':
      return t.forbidden(name(fact.user), command, name(fact.rule), fact.hasSelectors);
    case 'unmatched':
      return t.unmatched(name(fact.user), command, name(fact.name), fact.use, fact.hasSelectors);
    case 'loggedIn':
      return t.loggedIn(fact.connection, name(fact.user));
    case 'turnedAway':
    case 'stranger':
      return t[fact.op](fact.connection);
    case 'deleted':
    case 'users':
      return t[fact.op](fact.count);
    case 'dryRun':
      return t.dryRun;
    default:
      return t[fact.op](name(fact.user));
  }
}

export const aclCaption = (facts: AclFact[], label: Label): string =>
  inSentences(facts.map((fact) => sentence(fact, label)));
