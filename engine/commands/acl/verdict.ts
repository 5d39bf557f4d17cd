import { type Bytes, lowerAscii, untilNul } from '../../protocol/bytes.ts';
import { matchesGlob } from '../../protocol/glob.ts';
import { mayNotRun, type Need, type Reason, type Request, type Selector, type User } from '../../server/access.ts';

/** Why a line is not allowed. It lacks `need`, or else its command is forbidden. */
export interface Denial {
  reason: Exclude<Reason, 'auth'>;
  need?: Need;
}

/** For an administrator's command that names no key, where its definition is not to hand. */
export const adminRequest = (command: string): Request => ({
  command,
  names: [command, command.split('|')[0]!, '@admin', '@slow', '@dangerous', '@all'],
  firstWord: undefined,
  isFree: false,
  needs: [],
});

const namesFirstWord = (name: string, { names: [own], firstWord }: Request) =>
  firstWord !== undefined && name.includes('|') && name === `${own}|${lowerAscii(untilNul(firstWord))}`;

export function appliesTo(rule: string, request: Request): boolean {
  const name = rule.slice(1);
  return request.names.includes(name) || namesFirstWord(name, request);
}

/** The place of the rule that decides about the command: the last that applies. The first always does. */
export const decidingRule = ({ commands }: Selector, request: Request): number =>
  commands.findLastIndex((rule) => appliesTo(rule, request));

export const allowsCommand = (selector: Selector, request: Request): boolean =>
  request.isFree || selector.commands[decidingRule(selector, request)]!.startsWith('+');

/** The place of the first pattern that gives what is needed, or -1. PSUBSCRIBE's pattern must be one letter for letter. */
export function grantingRule(
  { keys, channels }: Selector,
  { kind, name, read, write }: Omit<Need, 'position'>,
): number {
  if (kind === 'key') {
    if (keys === 'all') return 0;
    return keys.findIndex((each) => (each.read || !read) && (each.write || !write) && matchesGlob(each.pattern, name));
  }
  if (channels === 'all') return 0;
  return channels.findIndex((each: Bytes) => (kind === 'pattern' ? each === untilNul(name) : matchesGlob(each, name)));
}

export function denialBy(selector: Selector, request: Request): Denial | undefined {
  if (!allowsCommand(selector, request)) return { reason: 'command' };
  const need = request.needs.find((each) => grantingRule(selector, each) < 0);
  return need && { reason: need.kind === 'key' ? 'key' : 'channel', need };
}

/** One selector is enough. If none allows the line, the reason is that of the one that got furthest along it. */
export function denialFor({ selectors }: User, request: Request): Denial | undefined {
  let furthest: Denial | undefined;
  for (const selector of selectors) {
    const denial = denialBy(selector, request);
    if (!denial) return undefined;
    if (!furthest || (denial.need?.position ?? 0) > (furthest.need?.position ?? 0)) furthest = denial;
  }
  return furthest;
}

/** Only ACL DRYRUN names the key or the channel. */
export function explain(username: string, { command }: Request, { reason, need }: Denial, namesIt = false): string {
  if (!need) return mayNotRun(username, command);
  return namesIt
    ? `User ${username} has no permissions to access the '${need.name}' ${reason}`
    : `No permissions to access a ${reason}`;
}

/** How many patterns the check may have to try. */
export function stepsFor({ selectors }: User, { needs }: Request): number {
  const count = (patterns: Selector['keys' | 'channels']) => (patterns === 'all' ? 1 : patterns.length);
  return needs.length * selectors.reduce((sum, { keys, channels }) => sum + count(keys) + count(channels), 0);
}
