import { channelRulesOf, keyRulesOf, placed } from '../../commands/acl/describe.ts';
import { usersOf } from '../../commands/acl/users.ts';
import { asBytes } from '../../protocol/bytes.ts';
import type { Check, RuleChange, Selector, User } from '../../server/access.ts';
import { needsPassword } from '../../server/admission.ts';
import { checkOf } from '../access.ts';
import type { RecordedCall } from '../activity.ts';
import { type AclFact, changeFacts, checkFacts, connectionFact, type Use, useOf } from '../captions/acl.ts';
import { type Mark, type Preview, preview, type Scene } from '../scene.ts';

export interface Rule {
  text: Preview;
  mark?: Mark | undefined;
  /** It covers the command too, but a later rule says otherwise. */
  isOverruled?: boolean;
}

/** One thing that the last command asked of a row's rules. With no `use`, it is the command itself. */
export interface Test {
  name: Preview;
  use?: Use;
  passes: boolean;
  /** The rule that decided. */
  rule: Preview | undefined;
}

export interface Row {
  kind: 'commands' | 'keys' | 'channels';
  rules: Rule[];
  moreRules: number;
  tests: Test[];
}

export interface UserCard {
  name: Preview;
  isOn: boolean;
  passwords: number | 'any';
  connections: string[];
  isNew: boolean;
  /** Set if the last command was held against this user's rules. */
  verdict: 'allowed' | 'refused' | undefined;
  selectors: { place: number; rows: Row[] }[];
  moreSelectors: number;
}

export interface AclView {
  server: string;
  caption: AclFact[];
  /** The one that the last command was about comes first. */
  users: UserCard[];
  moreUsers: number;
  /** Connections that have yet to log in. */
  strangers: string[];
}

const MOST_USERS = 6;
const MOST_SELECTORS = 3;
const MOST_RULES = 12;

const rulesIn = { commands: ({ commands }: Selector) => commands, keys: keyRulesOf, channels: channelRulesOf };
const signs = { commands: /^[+-]/, keys: /^[~%]/, channels: /^&/ };

const shown = (text: string) => preview(asBytes(text));

function rowOf(kind: Row['kind'], selector: Selector, place: number, check?: Check, change?: RuleChange): Row {
  const texts = rulesIn[kind](selector);
  const tried = check?.selectors.find((each) => each.place === place);
  const asked = (tried?.needs ?? []).filter((need) => kind === (need.kind === 'key' ? 'keys' : 'channels'));
  const command = kind === 'commands' ? tried?.command : undefined;
  const deciding = [command?.rule, ...asked.map(({ rule }) => rule)];
  const textAt = (at = -1) => (at < 0 ? undefined : shown(texts[at]!));
  const all = texts.map((text, at): Rule => {
    const isAdded = change?.added.includes(placed(place, text));
    const mark = isAdded ? 'added' : deciding.includes(at) ? 'read' : undefined;
    return { text: shown(text), mark, isOverruled: at === command?.overruled };
  });
  const rules = all.filter(({ mark, isOverruled }, at) => at < MOST_RULES || mark !== undefined || isOverruled);
  const prefix = placed(place, '');
  const removed = (change?.removed ?? [])
    .flatMap((rule) => (rule.startsWith(prefix) ? rule.slice(prefix.length) : []))
    .filter((text) => signs[kind].test(text));
  return {
    kind,
    rules: [...removed.map((text): Rule => ({ text: shown(text), mark: 'removed' })), ...rules],
    moreRules: all.length - rules.length,
    tests: command
      ? [{ name: shown(check!.command), passes: command.allows, rule: textAt(command.rule) }]
      : asked.map((need) => ({
          name: preview(need.name),
          use: useOf(need),
          passes: need.rule >= 0,
          rule: textAt(need.rule),
        })),
  };
}

function cardOf(name: string, user: User, connections: string[], check?: Check, change?: RuleChange): UserCard {
  const places = [...user.selectors.keys()].filter((place) => place < MOST_SELECTORS || place === check?.decisive);
  const rowsAt = (place: number) =>
    (['commands', 'keys', 'channels'] as const).map((kind) =>
      rowOf(kind, user.selectors[place]!, place, check, change),
    );
  return {
    name: shown(name),
    isOn: user.isOn,
    passwords: user.passwords === 'any' ? 'any' : user.passwords.length,
    connections,
    isNew: change?.isNew ?? false,
    verdict: check && (check.isAllowed ? 'allowed' : 'refused'),
    selectors: places.map((place) => ({ place, rows: rowsAt(place) })),
    moreSelectors: user.selectors.length - places.length,
  };
}

/** What the latest input is about: its last change to the users, or else its first refusal, or else what was sent. */
function tellingCall({ activity }: Scene): RecordedCall | undefined {
  const sent = activity.current.filter(({ client }) => Boolean(client));
  const calls = sent.filter(({ input }) => input === sent.at(-1)!.input);
  const ran = calls.filter(({ how }) => how === 'ran');
  return (
    ran.findLast(({ name }) => name === 'acl|setuser' || name === 'acl|deluser') ??
    calls.find((call) => checkOf(call)?.isAllowed === false) ??
    calls[0]
  );
}

export default function aclView(scene: Scene): AclView {
  const call = tellingCall(scene);
  const serverName = call?.server ?? [...scene.servers.keys()][0]!;
  const server = scene.servers.get(serverName) ?? [...scene.servers.values()][0]!;
  const users = usersOf(server);
  const clients = [...scene.connections]
    .filter(([, link]) => link.server === serverName)
    .map(([name, link]) => ({ name, client: server.client(link.client) }));
  const loggedIn = clients.filter(({ client }) => !needsPassword(server, client));
  const connectionsOf = (user: string) => loggedIn.filter(({ client }) => client.user === user).map(({ name }) => name);

  const change = call?.notes.find((note) => note.op === 'user.set');
  const caller = server.state.clients.get(call?.client ?? 0)?.user;
  const fact = call && connectionFact(call, caller);
  // That a command about users was itself allowed is no news.
  const isOwn = (check: Check) => check.isAllowed && check.command === call!.name && /^acl\|/.test(check.command);
  const found = call && !fact ? checkOf(call) : undefined;
  const check = found && !isOwn(found) && users.has(found.username) ? found : undefined;
  const isDryRun = check !== undefined && call!.name === 'acl|dryrun' && call!.how === 'ran';

  let caption: AclFact[] = [fact ?? { op: 'users', count: users.size }];
  if (change) caption = changeFacts(change.username, change.isNew, users.get(change.username)!);
  else if (check)
    caption = [...(isDryRun ? [{ op: 'dryRun' } as const] : []), ...checkFacts(check, users.get(check.username)!)];

  const first = (change ?? check)?.username ?? (call?.name === 'acl|getuser' ? call.argv[2] : caller);
  const names = new Set([first, ...loggedIn.map(({ client }) => client.user)].filter((name) => users.has(name!)));
  for (const name of users.keys()) if (names.add(name).size > MOST_USERS) break;
  const cards = [...names].slice(0, MOST_USERS).map((name) => {
    const [ownCheck, ownChange] = name === first ? [check, change] : [];
    return cardOf(name!, users.get(name!)!, connectionsOf(name!).sort(), ownCheck, ownChange);
  });
  return {
    server: serverName,
    caption,
    users: cards,
    moreUsers: users.size - cards.length,
    strangers: clients.flatMap(({ name, client }) => (needsPassword(server, client) ? name : [])).sort(),
  };
}
