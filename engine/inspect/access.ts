import type { AccessFacts } from '../assist/coaching/facts.ts';
import { keyRuleOf } from '../commands/acl/describe.ts';
import { adminRequest, denialFor } from '../commands/acl/verdict.ts';
import { type Check, DEFAULT_USER } from '../server/access.ts';
import type { Server } from '../server/server.ts';
import type { RecordedCall } from './activity.ts';

export const checkOf = ({ notes }: RecordedCall): Check | undefined => notes.findLast((note) => note.op === 'checked');

/** The rules that the decisive selector tried. */
export const decisiveTests = ({ selectors, decisive }: Check) => selectors.find(({ place }) => place === decisive)!;

const setUser = adminRequest('acl|setuser');

/** Whether no user who can log in may change the rules. */
function isLockedForGood({ state: { users } }: Server): boolean {
  for (const user of users?.values() ?? []) {
    if (user.isOn && (user.passwords === 'any' || user.passwords.length > 0) && !denialFor(user, setUser)) return false;
  }
  return users !== undefined;
}

function refusalIn(check: Check, { state }: Server): AccessFacts['refused'] {
  const { username: user, command, decisive } = check;
  const tests = decisiveTests(check);
  const need = tests.needs.at(-1);
  if (need?.kind === 'key') {
    const { name: pattern, read, write } = need;
    return { reason: 'key', user, name: pattern, rule: keyRuleOf({ pattern, read: read || !write, write }) };
  }
  if (need) return { reason: need.kind, user, name: need.name, rule: `&${need.name}` };
  const rule = state.users?.get(user)?.selectors[decisive]?.commands[tests.command.rule!];
  return rule === undefined ? undefined : { reason: 'command', user, name: command, rule };
}

function obstacleFor({ state: { users } }: Server, name: string): AccessFacts['obstacle'] {
  const user = users?.get(name);
  if (!user) return name === DEFAULT_USER ? 'password' : 'unknown';
  return !user.isOn ? 'off' : user.passwords.length === 0 ? 'noPassword' : 'password';
}

/** The user that an AUTH or a HELLO names. */
function askedForIn({ name, argv }: RecordedCall): string | undefined {
  if (name === 'auth') return argv.length > 2 ? argv[1] : DEFAULT_USER;
  return name === 'hello' ? argv[argv.findIndex((word) => /^auth$/i.test(word)) + 1] : undefined;
}

/** `calls` are a line's own, and those that it set off. A waiting client's refusal is not the line's. */
export function accessFactsOf(server: Server, calls: RecordedCall[]): AccessFacts {
  const [own] = calls;
  const refused = calls.findLast(({ how, client }) => how === 'refused' && client === own!.client);
  const check = refused && checkOf(refused);
  const askedFor = own && askedForIn(own);
  return {
    isLockedForGood: isLockedForGood(server),
    refused: check?.isAllowed === false ? refusalIn(check, server) : undefined,
    askedFor,
    obstacle: askedFor === undefined ? undefined : obstacleFor(server, askedFor),
  };
}
