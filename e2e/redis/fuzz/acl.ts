import { createHash } from 'node:crypto';
import { commandTable } from '../../../engine/commands/index.ts';
import { Dice } from '../../../engine/testing/dice.ts';
import type { RealSide } from '../servers/real-side.ts';
import { type CommandDoc, dataGroups, nameOf } from './catalogue.ts';
import { commandLine } from './command-line.ts';
import type { Plan, Step } from './episode.ts';
import { guard } from './guards.ts';
import { isAutomaticId } from './left-open.ts';
import { LAST_SCENE_STREAM_MS, sceneFor } from './scenes.ts';
import { libraries } from './scripts.ts';
import { hasTolerance } from './tolerances.ts';
import { keyFor, oddity } from './values.ts';

const STEPS_PER_EPISODE = 200;
const USERS = ['ann', 'bob', 'cy', 'Ann', '', '__proto__'];
/** No episode changes this user, so its connection can always put things back. */
const JUDGE = 'J';
const logIn = ['AUTH', 'judge', 'any'];
export const JUDGE_LOGIN = ['ACL SETUSER judge on nopass ~* &* +@all'.split(' '), logIn];
const reopen = [
  ['CONFIG', 'SET', 'requirepass', '', 'acl-pubsub-default', 'resetchannels', 'acllog-max-len', '128'],
  'ACL SETUSER default reset on nopass ~* &* +@all'.split(' '),
];

/** Episodes may lock the default user out, so the questions beside them are asked as another. */
export async function appointJudge(real: RealSide): Promise<void> {
  real.preamble.push(...JUDGE_LOGIN);
  real.cleanUp.push(['CLIENT', 'KILL', 'USER', 'judge'], ['ACL', 'DELUSER', ...USERS], ...reopen);
  real.cleanUp.push(['ACL', 'LOG', 'RESET']);
  for (const args of real.preamble) await real.control.call(...args);
}

const username = (dice: Dice) => (dice.chance(0.93) ? dice.word('ann ann bob bob cy default') : dice.pick(USERS));
const password = (dice: Dice) => dice.pick(['pw', 'pw', 'pw', 'pw', 'other', '', 'a b\x00\xff']);
const digest = (dice: Dice) => createHash('sha256').update(password(dice), 'latin1').digest('hex');
const channel = (dice: Dice) => dice.word('c1 c1 c2 a');
const channelPattern = (dice: Dice) => dice.word('c1 c2 c* c* ? c[12] a *');

const CATEGORIES = `keyspace read read write write set sortedset list hash string bitmap hyperloglog geo stream pubsub
  pubsub admin fast fast slow slow blocking dangerous connection transaction transaction scripting scripting`.split(
  /\s+/,
);

const ODD_RULES = `% %R %W %RW %RR~a %X~a %~a ~ & + - +@ -@ +@none +nothing +get| +|get +get|a|b -get|a +config|
  +config|none +config|get|a -config|get|a +config|get| +client|help +psync -replconf # #abc !abc > < ( ) () (on) (+get
  +get) (("+get) ('+get') (+get)) allKeys ON +@ALL -@All %rw~* %Wr~s1 +SELECT|0 nothing`.split(/\s+/);

/** Rules about the commands that the episode sends, so that they often decide something. */
class Rules {
  constructor(
    private readonly dice: Dice,
    private readonly focus: readonly CommandDoc[],
  ) {}

  private commandRule(): string {
    const { dice } = this;
    const sign = dice.word('+ + -');
    const { name, group } = dice.pick(this.focus);
    if (dice.chance(0.1)) return dice.word('+@all +@all +@all allcommands -@all nocommands');
    if (dice.chance(0.4)) return `${sign}@${dice.chance(0.1) ? group.replace('-', '') : dice.pick(CATEGORIES)}`;
    if (dice.chance(0.15))
      return sign + dice.word('acl acl|whoami client client|kill config|get exec multi eval select');
    if (dice.chance(0.1) && /^[\w.]+$/.test(name)) return `+${name}|${dice.word('s1 S1 l1 h1 z1 c1 0')}`;
    return sign + (dice.chance(0.1) ? name.toUpperCase() : name);
  }

  private keyRule(): string {
    const { dice } = this;
    if (dice.chance(0.12)) return dice.word('resetkeys resetkeys allkeys ~*');
    const start = keyFor(dice, dice.pick(this.focus).group).slice(0, 1);
    const pattern = dice.chance(0.5) ? `${start}*` : dice.word('*1 *1 *2 ?? [a-m]* [^s]* s1 *');
    // After `~*` no pattern may be added.
    return (pattern === '*' ? dice.word('%R~ %W~ %RW~') : dice.word('~ ~ %R~ %W~ %RW~')) + pattern;
  }

  private ofSelector(): string {
    const { dice } = this;
    if (dice.chance(0.5)) return this.commandRule();
    if (dice.chance(0.7)) return this.keyRule();
    return dice.chance(0.3) ? dice.word('resetchannels resetchannels allchannels') : `&${channelPattern(dice)}`;
  }

  private ofUser(): string[] {
    const { dice } = this;
    if (dice.chance(0.03)) return [dice.chance(0.8) ? dice.pick(ODD_RULES) : dice.word('~ & + > ') + oddity(dice)];
    if (dice.chance(0.05))
      return [dice.chance(0.6) ? dice.word('> > <') + password(dice) : dice.word('# !') + digest(dice)];
    if (dice.chance(0.07))
      return [dice.word('on on on off nopass resetpass reset clearselectors sanitize-payload skip-sanitize-payload')];
    if (!dice.chance(0.12)) return [this.ofSelector()];
    const selector = `(${dice.times(0, 5, () => this.ofSelector()).join(' ')})`;
    return dice.chance(0.5) ? [selector] : selector.split(' ');
  }

  some(most: number): string[] {
    return this.dice.times(0, most, () => this.ofUser()).flat();
  }
}

const SCRIPTS = [
  'return redis.call(unpack(ARGV))',
  'return redis.pcall(unpack(ARGV))',
  'return redis.acl_check_cmd(unpack(ARGV))',
];
const RELAY =
  '#!lua name=relay\nredis.register_function("relay", function(_, args) return redis.call(unpack(args)) end)';

/** These leave database 0, to which a closed connection comes back, or depend on an earlier reply. */
const isAskedOnly = ({ name }: CommandDoc) =>
  /^(select|swapdb|config|function|command|auth|hello|bf\.info)/.test(name) ||
  (hasTolerance(name) && !/^sort/.test(name));

/** Redis leaves a compaction undone if the writer may not write its target, and we do not. So no rule outlives its step. */
const COMPACTING = 'ts.createrule';

/** Users with generated rules, which change while their connections run commands, wait and listen. */
export function planAclEpisode(seed: number, { commands, catalogue = commands, payloads }: Plan): Step[] {
  const dice = new Dice(seed);
  const steps: Step[] = [];
  const streamClock = { ms: LAST_SCENE_STREAM_MS };
  const add = (connection: string, ...lines: string[][]) => steps.push(lines.map((args) => ({ connection, args })));
  const lineFor = (command: CommandDoc) => guard(commandLine({ dice, command, payloads, streamClock }), dice);

  const groups = dice.times(1, 2, () => dice.pick(commands).group);
  const focus = commands.filter(({ group }) => groups.includes(group));
  const runnable = commands.filter((command) => !isAskedOnly(command) && command.name !== COMPACTING);
  const compacting = commands.filter(({ name }) => name === COMPACTING);
  const near = runnable.filter(({ group }) => groups.includes(group));
  const rules = new Rules(dice, focus);
  const nextCommand = () => dice.pick(near.length > 0 && dice.chance(0.8) ? near : runnable);
  const anyone = () => dice.word('A A B B C D');
  const setUser = (name = username(dice)) => ['ACL', 'SETUSER', name, ...rules.some(4)];

  /** A line that is only asked about, and so may be any that the server has. */
  function question(): string[] {
    const command = dice.pick(dice.chance(0.5) ? focus : catalogue);
    const args = lineFor(command);
    return command.name === 'migrate' ? ['MIGRATE', '', '0', ...args.slice(3)] : args;
  }

  function dataLine(): string[] {
    const command = nextCommand();
    const args = lineFor(command);
    const isPlain = dataGroups.includes(command.group) && !isAutomaticId(args) && !hasTolerance(command.name);
    // Lua's order of a module's map depends on addresses.
    return isPlain && !commandTable.named(command.name)!.spec.flags.includes('module') ? args : dataLine();
  }

  function whileRulesChange(connection: string, before: string[][], after: string[][], then = connection): void {
    for (const args of before) add(connection, args);
    dice.times(1, 3, () => add(JUDGE, setUser()));
    for (const args of after) add(then, args);
  }

  const moves: [weight: number, move: () => unknown][] = [
    [40, () => add(anyone(), lineFor(nextCommand()))],
    [22, () => add(JUDGE, ['ACL', 'DRYRUN', username(dice), ...question()])],
    [8, () => add(dice.chance(0.9) ? JUDGE : anyone(), setUser())],
    [4, () => add(anyone(), ['AUTH', ...(dice.chance(0.85) ? [username(dice)] : []), password(dice)])],
    [1, () => add(anyone(), [dice.word('HELLO hello'), dice.word('2 3'), 'AUTH', username(dice), password(dice)])],
    [1, () => add(anyone(), dice.pick([['RESET'], ['SELECT', '0'], ['DISCARD'], ['HELLO']]))],
    [2, () => add(anyone(), ['ACL', 'WHOAMI'])],
    [
      3,
      () => add(JUDGE, dice.chance(0.6) ? ['ACL', 'GETUSER', username(dice)] : ['ACL', dice.word('LIST LIST USERS')]),
    ],
    [3, () => add(JUDGE, ['ACL', 'LOG', ...dice.times(0, 1, () => dice.word('1 2 3 200 0 -1 x RESET'))])],
    [1, () => add(JUDGE, ['ACL', dice.word('CAT GENPASS LOAD SAVE LOG'), ...dice.times(0, 2, () => oddity(dice))])],
    [0.3, () => add(JUDGE, ['ACL', 'CAT', dice.pick(CATEGORIES)])],
    [0.4, () => add(dice.word('J J A'), ['ACL', 'DELUSER', ...dice.times(1, 2, () => username(dice))])],
    [0.3, () => add(JUDGE, ['CLIENT', 'KILL', 'USER', username(dice).replace('default', 'nobody')])],
    [0.5, () => add(JUDGE, ['CONFIG', 'SET', 'requirepass', password(dice)])],
    [0.3, () => add(JUDGE, ['CONFIG', 'SET', 'acl-pubsub-default', dice.word('allchannels resetchannels')])],
    [0.3, () => add(JUDGE, ['CONFIG', 'SET', 'acllog-max-len', dice.word('0 1 3 128')])],
    [4, () => add(anyone(), ['EVAL', dice.pick(SCRIPTS), ...dice.pick([['0'], ['0'], ['1', 's1']]), ...dataLine()])],
    [1, () => add(anyone(), ['EVAL', SCRIPTS[2], '0', ...question()])],
    [1, () => add(anyone(), ['FCALL', 'relay', '0', ...dataLine()])],
    [
      1,
      () => add(anyone(), ['SORT', 'l1', 'ALPHA', 'GET', dice.word('# s* h*->a'), ...dice.times(0, 1, () => 'DESC')]),
    ],
    [1, () => add(anyone(), [dice.word('SORT SORT_RO'), 'none', 'BY', dice.word('nosort s* #')])],
    [2, () => add(anyone(), [dice.word('PUBLISH PUBLISH SPUBLISH'), channel(dice), 'm'])],
    [
      2,
      () => {
        const queued = dice.times(1, 4, () => (dice.chance(0.2) ? ['PUBLISH', channel(dice), 'm'] : dataLine()));
        whileRulesChange(anyone(), [['MULTI'], ...queued], [['EXEC']]);
      },
    ],
    [
      1,
      () => {
        const verb = dice.word('SUBSCRIBE SSUBSCRIBE PSUBSCRIBE');
        const name = verb === 'PSUBSCRIBE' ? channelPattern(dice) : channel(dice);
        whileRulesChange('S', [['RESET'], ['AUTH', username(dice), 'pw'], [verb, name]], [['PING']]);
      },
    ],
    [
      1,
      () => {
        const wait = dice.pick([
          ['BLPOP', 'w1', '0'],
          ['BLMOVE', 'w1', 'l2', 'LEFT', 'LEFT', '0'],
        ]);
        whileRulesChange(
          'W',
          [['AUTH', username(dice), 'pw'], wait],
          [
            ['RPUSH', 'w1', 'a'],
            ['DEL', 'w1'],
          ],
          JUDGE,
        );
      },
    ],
    [
      groups.includes('timeseries') ? 5 * compacting.length : 0,
      () => {
        const [connection, args] = [anyone(), lineFor(compacting[0])];
        add(connection, ['DISCARD'], args);
        steps.at(-1)!.push({ connection: JUDGE, args: ['TS.DELETERULE', ...args.slice(1, 3)] });
      },
    ],
  ];
  const deck = moves.flatMap(([weight, move]) => Array.from({ length: weight * 10 }, () => move));

  add(JUDGE, logIn, ['FUNCTION', 'LOAD', RELAY], ['FUNCTION', 'LOAD', libraries[1]]);
  for (const group of new Set([...groups, 'string', 'list']))
    for (const args of sceneFor(dice, group)) if (nameOf(args) !== COMPACTING) add(JUDGE, args);
  for (const [connection, name] of Object.entries({ A: 'ann', B: 'bob', C: 'cy' })) {
    const start = dice.pick([
      '+@all',
      '+@all &c*',
      '+@all ~* &*',
      '+@all ~*1 %R~* &c1',
      '+@read +@transaction',
      '+@write',
    ]);
    add(JUDGE, ['ACL', 'SETUSER', name, 'on', '>pw', ...start.split(' ')], ['ACL', 'SETUSER', name, ...rules.some(6)]);
    add(connection, ['AUTH', name, 'pw']);
  }
  for (const end = steps.length + STEPS_PER_EPISODE; steps.length < end;) dice.pick(deck)();
  add(JUDGE, ['ACL', 'LIST'], ['ACL', 'LOG', '200'], ...reopen);
  return steps;
}
