import { record, type Reply, set } from '../../protocol/reply.ts';
import type { KeyPattern, Selector, User } from '../../server/access.ts';

export const keyRuleOf = ({ pattern, read, write }: KeyPattern): string =>
  `${read && write ? '' : read ? '%R' : '%W'}~${pattern}`;

export const keyRulesOf = ({ keys }: Selector): string[] => (keys === 'all' ? ['~*'] : keys.map(keyRuleOf));

export const channelRulesOf = ({ channels }: Selector): string[] =>
  channels === 'all' ? ['&*'] : channels.map((pattern) => `&${pattern}`);

export const rulesOf = (selector: Selector): string[] => [
  ...keyRulesOf(selector),
  ...(selector.channels === 'all' ? [] : ['resetchannels']),
  ...channelRulesOf(selector),
  ...selector.commands,
];

/** A rule with the place of its selector, so that two users' rules can be compared as sets. */
export const placed = (place: number, rule: string): string => `${place} ${rule}`;

export const placedRulesOf = ({ selectors }: User): string[] =>
  selectors.flatMap((selector, place) => rulesOf(selector).map((rule) => placed(place, rule)));

export const digestsOf = ({ passwords }: User): string[] => (passwords === 'any' ? [] : passwords);

const flagsOf = ({ isOn, passwords, sanitizes }: User): string[] => [
  isOn ? 'on' : 'off',
  ...(passwords === 'any' ? ['nopass'] : []),
  sanitizes ? 'sanitize-payload' : 'skip-sanitize-payload',
];

/** As ACL LIST gives it, and an ACL file holds it. */
export function lineOf(name: string, user: User): string {
  const [own, ...others] = user.selectors.map((selector) => rulesOf(selector).join(' '));
  const digests = digestsOf(user).map((digest) => `#${digest}`);
  return ['user', name, ...flagsOf(user), ...digests, own, ...others.map((rules) => `(${rules})`)].join(' ');
}

const fieldsOf = (selector: Selector) => ({
  commands: selector.commands.join(' '),
  keys: keyRulesOf(selector).join(' '),
  channels: channelRulesOf(selector).join(' '),
});

export function recordOf(user: User): Reply {
  const [own, ...others] = user.selectors.map(fieldsOf);
  return record({ flags: set(flagsOf(user)), passwords: digestsOf(user), ...own, selectors: others.map(record) });
}
