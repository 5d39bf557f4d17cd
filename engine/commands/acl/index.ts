import { type Bytes, detached, lowerAscii, untilNul } from '../../protocol/bytes.ts';
import { errors, fail } from '../../protocol/errors.ts';
import { nil, ok } from '../../protocol/reply.ts';
import { fitsArity } from '../../protocol/spec.ts';
import { DEFAULT_USER } from '../../server/access.ts';
import type { Args } from '../../server/args.ts';
import { subcommand } from '../../server/command.ts';
import { toAllNodes } from '../../server/command-facts.ts';
import { weightOf } from '../../server/holdings.ts';
import { reportedName } from '../../server/modules.ts';
import { categoriesIn, categoriesOf } from '../server/catalogue/info.ts';
import { lineOf, recordOf } from './describe.ts';
import { loadUsers, saveUsers } from './file.ts';
import { guard } from './guard.ts';
import { entryReply } from './log.ts';
import { changeNote, checkNote } from './notes.ts';
import { requestOf } from './request.ts';
import { hasSpaces, withRules } from './rules.ts';
import { dropSubscribers } from './subscribers.ts';
import { checkRoom, hangUpOn, sortedUsers, storeUsers, usersOf } from './users.ts';
import { denialFor, explain, stepsFor } from './verdict.ts';

const open = ['noscript', 'loading', 'stale'] as const;
const flags = ['admin', ...open] as const;
const isSecret = (_: readonly Bytes[], position: number) => position > 1;

const MOST_BITS = 4096;

function hasOperand(args: Args): boolean {
  if (args.left > 1) fail(errors.subcommandSyntax(args.argv));
  return args.left === 1;
}

export const setUser = subcommand({
  syntax: 'ACL SETUSER username [rule...]',
  flags,
  tips: toAllNodes,
  isSecret,
  guard,
  run({ server }, args) {
    const name = detached(args.bytes());
    if (hasSpaces(name)) fail("ERR Usernames can't contain spaces or null characters");
    const words = args.rest();
    checkRoom(weightOf(words));
    const before = usersOf(server).get(name);
    const user = withRules(server, before, words);
    storeUsers(server, [[name, user]]);
    server.trace?.note(changeNote(name, before, user));
    if (before) dropSubscribers(server, name, before, user);
    return ok;
  },
});

export const getUser = subcommand({
  syntax: 'ACL GETUSER username',
  flags,
  isSecret,
  run({ server }, args) {
    const user = usersOf(server).get(args.bytes());
    return user ? recordOf(user) : nil;
  },
});

export const delUser = subcommand({
  syntax: 'ACL DELUSER username...',
  flags,
  tips: toAllNodes,
  isSecret,
  run({ server }, args) {
    const names = args.rest();
    if (names.some((name) => untilNul(name) === DEFAULT_USER)) fail("ERR The 'default' user cannot be removed");
    const deleted = new Set<string | undefined>(names.filter((name) => server.state.users?.delete(name)));
    hangUpOn(server, ({ user }) => deleted.has(user));
    return deleted.size;
  },
});

export const list = subcommand({
  syntax: 'ACL LIST',
  flags,
  run: ({ server }) => sortedUsers(server).map(([name, user]) => lineOf(name, user)),
});

export const users = subcommand({
  syntax: 'ACL USERS',
  flags,
  run: ({ server }) => sortedUsers(server).map(([name]) => name),
});

export const whoami = subcommand({ syntax: 'ACL WHOAMI', flags: open, run: ({ client }) => client.user ?? nil });

export const cat = subcommand({
  syntax: 'ACL CAT [category]',
  flags: open,
  uses: (_, argv) => argv.length > 2,
  run({ server: { commands } }, args) {
    const categories = categoriesIn(commands);
    if (!hasOperand(args)) return categories;
    const given = untilNul(args.bytes());
    const category = lowerAscii(given);
    if (!categories.includes(category)) fail(`ERR Unknown category '${given.slice(0, 128)}'`);
    return commands.all.filter((each) => categoriesOf(each).includes(category)).map(({ spec }) => reportedName(spec));
  },
});

export const dryRun = subcommand({
  syntax: 'ACL DRYRUN username command [arg...]',
  flags,
  uses: ({ container, spec }, argv) => (container?.spec ?? spec).name === lowerAscii(argv[3] ?? ''),
  run({ server }, args) {
    const [name, argv] = [args.bytes(), args.rest()];
    const user = usersOf(server).get(name) ?? fail(`ERR User '${untilNul(name)}' not found`);
    const command = server.commands.find(argv) ?? fail(`ERR Command '${untilNul(argv[0]!)}' not found`);
    if (!fitsArity(command.spec.arity, argv.length)) fail(errors.arity(reportedName(command.spec)));
    const request = requestOf(command, argv);
    server.budget.checkWork(stepsFor(user, request));
    const denial = denialFor(user, request);
    server.trace?.note(checkNote(name, user, request, denial));
    return denial ? explain(name, request, denial, true) : ok;
  },
});

export const genPass = subcommand({
  syntax: 'ACL GENPASS [bits:integer]',
  flags: open,
  run({ server }, args) {
    const bits = hasOperand(args) ? args.integer() : 256;
    if (bits <= 0 || bits > MOST_BITS) {
      fail(
        `ERR ACL GENPASS argument must be the number of bits for the output password, a positive number up to ${MOST_BITS}`,
      );
    }
    const digits = Math.ceil(bits / 4);
    return server.host.secret?.(digits) ?? server.random.hex(digits);
  },
});

export const log = subcommand({
  syntax: 'ACL LOG [count:integer|RESET]',
  flags,
  run({ server }, args) {
    const { denials } = server.state;
    if (hasOperand(args) && args.accept('RESET')) {
      denials.log = [];
      return ok;
    }
    const count = args.left > 0 ? Math.max(0, args.integer()) : 10;
    return denials.log.slice(0, count).map((entry) => entryReply(server, entry));
  },
});

export const load = subcommand({
  syntax: 'ACL LOAD',
  flags,
  run({ server }) {
    loadUsers(server);
    return ok;
  },
});

export const save = subcommand({
  syntax: 'ACL SAVE',
  flags,
  tips: toAllNodes,
  run({ server }) {
    saveUsers(server);
    return ok;
  },
});
