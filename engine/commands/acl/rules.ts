import { asBytes, type Bytes, detached, lowerAscii, untilNul } from '../../protocol/bytes.ts';
import { splitArgs } from '../../protocol/cli-args.ts';
import { CommandError, fail } from '../../protocol/errors.ts';
import type { Selector, User } from '../../server/access.ts';
import type { CommandTable } from '../../server/command-table.ts';
import { isRealCommand } from '../../server/real-commands.ts';
import type { Server } from '../../server/server.ts';
import { categoriesIn } from '../server/catalogue/info.ts';
import { digestsOf } from './describe.ts';
import { digestOf } from './users.ts';

const SYNTAX = 'Syntax error';
export const UNKNOWN = 'Unknown command or category name in ACL';

const afterStar = (what: 'keys' | 'channels') =>
  `Adding a pattern after the * pattern (or the 'all${what}' flag) is not valid and does not have any effect. Try 'reset${what}' to start with an empty list of ${what === 'keys' ? 'patterns' : what}`;

export const hasSpaces = (text: string): boolean => /[ \t-\r]/.test(text) || text.includes('\0');

const newSelector = ({ state }: Server): Selector => ({
  commands: ['-@all'],
  keys: [],
  channels: state.settings.get('acl-pubsub-default') === 'allchannels' ? 'all' : [],
});

export const newUser = (server: Server): User => ({
  isOn: false,
  sanitizes: true,
  passwords: [],
  selectors: [newSelector(server)],
});

const selectorWords = new Map<string, () => Partial<Selector>>([
  ['allkeys', () => ({ keys: 'all' })],
  ['resetkeys', () => ({ keys: [] })],
  ['allchannels', () => ({ channels: 'all' })],
  ['resetchannels', () => ({ channels: [] })],
  ['allcommands', () => ({ commands: ['+@all'] })],
  ['nocommands', () => ({ commands: ['-@all'] })],
]);

const aliases = new Map(
  Object.entries({ '~*': 'allkeys', '&*': 'allchannels', '+@all': 'allcommands', '-@all': 'nocommands' }),
);

const userWords = new Map<string, (user: User, server: Server) => Partial<User>>([
  ['on', () => ({ isOn: true })],
  ['off', () => ({ isOn: false })],
  ['sanitize-payload', () => ({ sanitizes: true })],
  ['skip-sanitize-payload', () => ({ sanitizes: false })],
  ['nopass', () => ({ passwords: 'any' })],
  ['resetpass', () => ({ passwords: [] })],
  ['clearselectors', ({ selectors: [own] }) => ({ selectors: [own] })],
  ['reset', (_, server) => newUser(server)],
]);

const checkedPattern = (text: string): Bytes => (hasSpaces(text) ? fail(SYNTAX) : detached(asBytes(text)));

function addKeyPattern({ keys }: Selector, rule: Bytes): void {
  if (keys === 'all') fail(afterStar('keys'));
  const [prefix, uses = 'rw'] = /^~|^%(rw?|wr?)(?:~|$)/i.exec(rule) ?? fail(SYNTAX);
  const pattern = checkedPattern(rule.slice(prefix.length));
  const known = keys.findIndex((each) => each.pattern === pattern);
  keys[known < 0 ? keys.length : known] = {
    pattern,
    read: /r/i.test(uses) || Boolean(keys[known]?.read),
    write: /w/i.test(uses) || Boolean(keys[known]?.write),
  };
}

function addChannelPattern({ channels }: Selector, rule: Bytes): void {
  if (channels === 'all') fail(afterStar('channels'));
  const pattern = checkedPattern(rule.slice(1));
  if (!channels.includes(pattern)) channels.push(pattern);
}

/** Rules may name what is not built, so that a replica's `+psync` is accepted as it is at work. */
const isCommand = (commands: CommandTable, name: string) =>
  commands.named(name)?.spec.name === name || isRealCommand(name);

function checkName(commands: CommandTable, rule: string): void {
  const name = rule.slice(1);
  if (name.startsWith('@')) return void (categoriesIn(commands).includes(name.slice(1)) || fail(UNKNOWN));
  if (isCommand(commands, name)) return;
  const bar = name.lastIndexOf('|');
  const before = name.slice(0, bar);
  if (rule.startsWith('-') || bar < 0 || !isCommand(commands, before)) fail(UNKNOWN);
  if (before.includes('|')) fail('Allowing first-arg of a subcommand is not supported');
  if (name.endsWith('|')) fail(SYNTAX);
  if (commands.named(before)?.subcommands.size) fail(UNKNOWN);
}

/** A rule about a command takes the place of earlier ones about it and its subcommands. */
function addCommandRule(server: Server, selector: Selector, rule: string): void {
  checkName(server.commands, rule);
  const prefix = `${rule.slice(1)}|`;
  const stays = (earlier: string) => !`${earlier}|`.startsWith(prefix, 1);
  selector.commands = [...selector.commands.filter(stays), detached(asBytes(rule))];
}

function applyToSelector(server: Server, selector: Selector, rule: Bytes): void {
  const word = lowerAscii(untilNul(rule));
  const change = selectorWords.get(aliases.get(word) ?? word);
  if (change) Object.assign(selector, change());
  else if (/^[~%]/.test(rule)) addKeyPattern(selector, rule);
  else if (rule.startsWith('&')) addChannelPattern(selector, rule);
  else if (/^[+-]/.test(rule)) addCommandRule(server, selector, word);
  else fail(SYNTAX);
}

function changePasswords(user: User, rule: Bytes): void {
  const isDigest = /^[#!]/.test(rule);
  if (isDigest && !/^.[0-9a-f]{64}$/.test(rule))
    fail('The password hash must be exactly 64 characters and contain only lowercase hexadecimal characters');
  const digest = isDigest ? detached(asBytes(rule.slice(1))) : digestOf(rule.slice(1));
  const digests = new Set(digestsOf(user));
  if (/^[>#]/.test(rule)) digests.add(digest);
  else if (!digests.delete(digest)) fail('The password you are trying to remove from the user does not exist');
  user.passwords = [...digests];
}

/** Redis reads a selector whose quotes are broken as an empty one. */
const rulesInBrackets = (rule: Bytes): Bytes[] => splitArgs(untilNul(asBytes(rule.slice(1, -1))), asBytes) ?? [];

const isSelector = (rule: string) => rule.startsWith('(') && rule.endsWith(')');

function applyToUser(server: Server, user: User, rule: Bytes): void {
  const change = userWords.get(lowerAscii(untilNul(rule)));
  if (change) {
    Object.assign(user, change(user, server));
  } else if (/^[<>#!]/.test(rule)) {
    changePasswords(user, rule);
  } else if (isSelector(rule)) {
    const selector = newSelector(server);
    for (const each of rulesInBrackets(rule)) applyToSelector(server, selector, each);
    user.selectors.push(selector);
  } else if (rule !== '') {
    applyToSelector(server, user.selectors[0], rule);
  }
}

/** A selector may come as several words. `unclosed` is the first word of one that never ends. */
export function joinSelectors(words: readonly Bytes[]): { rules: Bytes[]; unclosed?: Bytes } {
  const rules: Bytes[] = [];
  for (let at = 0; at < words.length; at++) {
    const [start, first] = [at, words[at]!];
    while (first.startsWith('(') && !words[at]!.endsWith(')'))
      if (++at === words.length) return { rules, unclosed: first };
    rules.push(asBytes([first, ...words.slice(start + 1, at + 1).map(untilNul)].join(' ')));
  }
  return { rules };
}

/** Applies a rule to a user that is not yet stored, or says what is wrong with it. */
export function faultOf(server: Server, user: User, rule: Bytes): string | undefined {
  try {
    applyToUser(server, user, rule);
    return undefined;
  } catch (thrown) {
    if (thrown instanceof CommandError) return thrown.text;
    throw thrown;
  }
}

/** The user that the rules make of `before`, which stays as it is. */
export function withRules(server: Server, before: User | undefined, words: readonly Bytes[]): User {
  const { rules, unclosed } = joinSelectors(words);
  if (unclosed) fail(`ERR Unmatched parenthesis in acl selector starting at '${untilNul(unclosed)}'.`);
  const user = before ? structuredClone(before) : newUser(server);
  for (const rule of rules) {
    const fault = faultOf(server, user, rule);
    if (fault) fail(`ERR Error in ACL SETUSER modifier '${untilNul(rule)}': ${fault}`);
  }
  return user;
}
