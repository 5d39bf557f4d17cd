import { channelRulesOf, keyRulesOf } from '../../commands/acl/describe.ts';
import { asBytes } from '../../protocol/bytes.ts';
import { isError } from '../../protocol/reply.ts';
import type { Check, Need, User } from '../../server/access.ts';
import { decisiveTests } from '../access.ts';
import type { RecordedCall } from '../activity.ts';
import { type Preview, preview } from '../scene.ts';

/** What a command wants of a key or a channel. `know` is only whether the key exists, its type or its size. */
export type Use = 'read' | 'write' | 'both' | 'know' | 'channel' | 'pattern';

export const useOf = ({ kind, read, write }: Need): Use =>
  kind !== 'key' ? kind : read ? (write ? 'both' : 'read') : write ? 'write' : 'know';

/** `selector` is 0 for the user's own rules. */
export type AclFact =
  | { op: 'allowed'; user: Preview; command: string; rule: Preview; selector: number }
  | { op: 'granted'; name: Preview; rule: Preview }
  | { op: 'free'; command: string }
  | { op: 'forbidden'; user: Preview; command: string; rule: Preview; hasSelectors: boolean }
  | { op: 'unmatched'; user: Preview; command: string; name: Preview; use: Use; hasSelectors: boolean }
  | { op: 'made' | 'changed' | 'off' | 'noPassword'; user: Preview }
  | { op: 'loggedIn'; connection: string; user: Preview }
  | { op: 'turnedAway' | 'stranger'; connection: string }
  | { op: 'deleted' | 'users'; count: number }
  | { op: 'dryRun' };

const shown = (text: string) => preview(asBytes(text));

/** `user` is as it was checked. */
export function checkFacts(check: Check, { selectors }: User): AclFact[] {
  const { command, decisive } = check;
  const [user, selector, tests] = [shown(check.username), selectors[decisive]!, decisiveTests(check)];
  if (tests.command.rule === undefined) return [{ op: 'free', command }];
  const rule = shown(selector.commands[tests.command.rule]!);
  const hasSelectors = selectors.length > 1;
  if (!tests.command.allows) return [{ op: 'forbidden', user, command, rule, hasSelectors }];
  const need = check.isAllowed ? tests.needs[0] : tests.needs.at(-1);
  if (!check.isAllowed)
    return [{ op: 'unmatched', user, command, name: preview(need!.name), use: useOf(need!), hasSelectors }];
  const allowed: AclFact = { op: 'allowed', user, command, rule, selector: decisive };
  if (!need) return [allowed];
  const granting = (need.kind === 'key' ? keyRulesOf : channelRulesOf)(selector)[need.rule]!;
  return [allowed, { op: 'granted', name: preview(need.name), rule: shown(granting) }];
}

export function changeFacts(username: string, isNew: boolean, { isOn, passwords }: User): AclFact[] {
  const user = shown(username);
  const obstacle = !isOn ? 'off' : passwords !== 'any' && passwords.length === 0 && 'noPassword';
  return [{ op: isNew ? 'made' : 'changed', user }, ...(obstacle ? [{ op: obstacle, user } as const] : [])];
}

/** `user` is the connection's, now. */
export function connectionFact(call: RecordedCall, user: string | undefined): AclFact | undefined {
  const { name, reply, how, connection } = call;
  if (name === 'acl|deluser' && typeof reply === 'number') return { op: 'deleted', count: reply };
  if (connection === undefined) return undefined;
  const code = isError(reply) && reply.text.split(' ', 1)[0];
  if (code === 'NOAUTH') return { op: 'stranger', connection };
  if (code === 'WRONGPASS') return { op: 'turnedAway', connection };
  const hasLoggedIn = name === 'auth' && how === 'ran' && !code && user !== undefined;
  return hasLoggedIn ? { op: 'loggedIn', connection, user: shown(user) } : undefined;
}
