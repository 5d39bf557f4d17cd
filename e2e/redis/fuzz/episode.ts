import { Dice } from '../../../engine/testing/dice.ts';
import { type CommandDoc, dataGroups, nameOf } from './catalogue.ts';
import { commandLine } from './command-line.ts';
import { guard } from './guards.ts';
import { isAutomaticId } from './left-open.ts';
import { changeSetting, LAST_SCENE_STREAM_MS, sceneFor, settings } from './scenes.ts';
import { relays } from './scripts.ts';
import { hasTolerance } from './tolerances.ts';
import { keyFor } from './values.ts';
import { vectorCompanions } from './vectorset.ts';

export interface Line {
  connection: string;
  args: string[];
}

/** Lines that only make sense together, so shrinking keeps or drops them as one. */
export type Step = Line[];

export interface Plan {
  /** The commands to test. */
  commands: readonly CommandDoc[];
  /** All that are built, those that are never sent too. */
  catalogue?: readonly CommandDoc[];
  /** The names of all that may be sent, to set a scene for them. */
  available: ReadonlySet<string>;
  payloads: readonly string[];
  /** Those that may be changed, if not all. */
  settings?: readonly string[];
}

const STEPS_PER_EPISODE = 120;
const BLOCKING = /^(b[lrz]|xread)/;
const SUBSCRIBING = /subscribe$/;
/** A script gets these maps with tables for keys, and Lua orders those by their addresses. */
const UNORDERED_IN_LUA = /^(bf|cms|topk|cf|tdigest)\.info$/;
/** These undo a scene, so they come seldom. */
const SWEEPING = /^(flush|swapdb|select|reset|(script|function)\|flush)|help$/;

/** A random pick is checked against the whole, read just before; and what SPOP leaves is thrown away. */
const companions: Record<string, (args: string[]) => string[][]> = {
  spop: (args) => [['SMEMBERS', args[1]], args, ['SCARD', args[1]], ['DEL', args[1]]],
  srandmember: (args) => [['SMEMBERS', args[1]], args],
  hrandfield: (args) => [['HGETALL', args[1]], args],
  zrandmember: (args) => [['ZRANGE', args[1], '0', '-1', 'WITHSCORES'], args],
  randomkey: (args) => [['KEYS', '*'], args],
  ...vectorCompanions,
};

/** A scene, then random commands from a few groups, on several connections. The seed decides it all. */
export function planEpisode(seed: number, plan: Plan): Step[] {
  const { commands, available, payloads, settings: names = Object.keys(settings) } = plan;
  const dice = new Dice(seed);
  const steps: Step[] = [];
  const streamClock = { ms: LAST_SCENE_STREAM_MS };
  const add = (connection: string, ...lines: string[][]) => {
    if (lines.every((args) => available.has(nameOf(args)))) steps.push(lines.map((args) => ({ connection, args })));
  };
  const lineFor = (command: CommandDoc) => guard(commandLine({ dice, command, payloads, streamClock }), dice);

  function addCommand(command: CommandDoc, connection: string): void {
    const { name, group } = command;
    if (name === 'config|set') return add(connection, changeSetting(dice, dice.pick(names)));
    if (name === 'config|get') return add(connection, ['CONFIG', 'GET', changeSetting(dice, dice.pick(names))[2]]);
    if (name.startsWith('command|getkeys'))
      return add(connection, [...name.split('|'), ...lineFor(dice.pick(commands))]);
    const args = lineFor(command);
    if (name in companions && (args.length > 1 || name === 'randomkey'))
      return add(connection, ...companions[name](args));
    const relayed =
      mixed &&
      dataGroups.includes(group) &&
      !hasTolerance(name) &&
      !isAutomaticId(args) &&
      !UNORDERED_IN_LUA.test(name) &&
      dice.chance(0.03);
    add(connection, relayed ? ['EVAL', dice.pick(relays), '0', ...args] : args);
    if (dataGroups.includes(group) && dice.chance(0.1)) add('A', ['OBJECT', 'ENCODING', keyFor(dice, group)]);
  }

  const groups = dice.times(1, 3, () => dice.pick(commands).group);
  const focus = commands.filter(({ group }) => groups.includes(group));
  const mixed = commands.some(({ group }) => group === 'scripting');
  const nextCommand = (): CommandDoc => {
    const command = dice.pick(dice.chance(0.88) ? focus : commands);
    return SWEEPING.test(command.name) && dice.chance(0.8) ? nextCommand() : command;
  };

  if (dice.chance(0.5)) for (const name of names) if (dice.chance(0.5)) add('A', changeSetting(dice, name));
  if (dice.chance(0.5)) add('E', ['PSUBSCRIBE', '__key*']);
  for (const connection of 'ABC') if (dice.chance(0.3)) add(connection, ['HELLO', '3']);
  const typed = groups.every((group) => group !== 'generic' && dataGroups.includes(group));
  for (const group of new Set([...groups, ...dice.times(1, typed ? 1 : 7, () => dice.pick(dataGroups))])) {
    for (const args of sceneFor(dice, group)) add('A', args);
  }

  for (const end = steps.length + STEPS_PER_EPISODE; steps.length < end;) {
    const command = nextCommand();
    if (dice.chance(0.015)) for (const args of sceneFor(dice, dice.pick(groups))) add('A', args);
    if (dice.chance(0.02)) {
      if (dice.chance(0.6)) add('A', ['WATCH', keyFor(dice, command.group)]);
      addCommand(command, dice.word('B C D'));
      add('A', ['MULTI']);
      dice.times(0, 4, () => addCommand(nextCommand(), 'A'));
      add('A', [dice.chance(0.9) ? 'EXEC' : 'DISCARD']);
    } else if (SUBSCRIBING.test(command.name) || command.name === 'multi') addCommand(command, dice.word('B C'));
    else addCommand(command, dice.word(BLOCKING.test(command.name) ? 'B C D F G H' : 'A A A A A A B C'));
  }
  return steps;
}
