import { commandTable } from '../../engine/commands/index.ts';
import { splitArgs } from '../../engine/protocol/cli-args.ts';
import { parseSyntax } from '../../engine/protocol/grammar.ts';
import { dataGroups, isFuzzed } from '../redis/fuzz/catalogue.ts';
import { commandLine } from '../redis/fuzz/command-line.ts';
import { guard } from '../redis/fuzz/guards.ts';
import { changeSetting, LAST_SCENE_STREAM_MS, sceneFor } from '../redis/fuzz/scenes.ts';
import { keyFor } from '../redis/fuzz/values.ts';
import { plots } from './plots.ts';
import { DATABASES } from './witness.ts';

/** A part of a syntax line, in the shape that the fuzzer walks. */
function argumentOf(part) {
  if (part.kind === 'token') return { name: part.token, type: 'pure-token', token: part.token };
  if (part.kind === 'argument') return { name: part.name, type: part.type };
  if ('items' in part)
    return { name: '', type: part.kind === 'choice' ? 'oneof' : 'block', arguments: part.items.map(argumentOf) };
  const inner = argumentOf(part.item);
  return { ...inner, flags: [...(inner.flags ?? []), part.kind === 'repeat' ? 'multiple' : 'optional'] };
}

export const commands = commandTable.all
  .filter(({ spec, subcommands }) => subcommands.size === 0 && isFuzzed(spec) && !/help$/.test(spec.name))
  .filter(({ spec }) => [...dataGroups, 'transactions', 'pubsub'].includes(spec.group))
  .map(({ spec: { name, group, syntax } }) => ({
    name,
    group,
    arguments: parseSyntax(syntax).slice(name.split('|').length).map(argumentOf),
  }));
const groups = [...dataGroups, 'transactions', 'pubsub'];

const MOVES = 60;
const RUN_ALL = 'for _, line in ipairs(cjson.decode(ARGV[1])) do redis.pcall(unpack(line)) end';

/** Only the witnessed databases are named. */
const staysNear = ([name, ...args]) =>
  !/^(move|copy)$/i.test(name) || args.every((word) => !/^([3-9]|1[0-5])$/.test(word));

export function readPlotLine(text) {
  const [, connection = 'A', rest] = /^(?:([A-Z])> )?(.*)$/s.exec(text);
  if (rest === '^C') return { type: 'interrupt', connection };
  if (rest.startsWith('+')) return { type: 'clock', move: { by: 1000 * Number(rest) } };
  return { type: 'command', connection, argv: splitArgs(rest) };
}

/** Inputs for a few families, on several connections. `clientOf` tells how a connection stands. */
export function* episode(dice, clientOf) {
  const focus = dice.times(1, 2, () => dice.pick(groups));
  const streamClock = { ms: LAST_SCENE_STREAM_MS };

  function* send(connection, argv) {
    const { blocked, subscriptionCount } = clientOf(connection) ?? {};
    if (blocked || (subscriptionCount > 0 && !/subscribe$/i.test(argv[0]))) yield { type: 'interrupt', connection };
    yield { type: 'command', connection, argv };
  }

  function line(group = dice.chance(0.85) ? dice.pick(focus) : dice.word('generic generic ' + groups.join(' '))) {
    const command = dice.pick(commands.filter((each) => each.group === group));
    const argv = guard(commandLine({ dice, command, payloads: ['none'], streamClock }), dice);
    return staysNear(argv) ? argv : line(group);
  }

  /** Commands that mostly meet on one key. */
  function* batch() {
    const key = keyFor(dice, dice.pick(focus));
    for (let left = dice.chance(0.02) ? 70 : dice.between(1, 8); left > 0; left--) {
      const argv = line();
      const [first] = commandTable.find(argv)?.keyPositions(argv) ?? [];
      if (first !== undefined && first < argv.length && dice.chance(0.7)) argv[first] = key;
      yield argv;
      if (dice.chance(0.1)) yield* sceneFor(dice, dice.pick(focus)).slice(0, 2);
    }
  }

  function* play(plot) {
    for (const input of plot.map(readPlotLine)) yield* input.argv ? send(input.connection, input.argv) : [input];
  }

  if (dice.chance(0.4)) for (const argv of dice.times(1, 6, () => changeSetting(dice))) yield* send('A', argv);
  const home = dice.word('0 0 1');
  if (home !== '0') for (const connection of 'ABCDEF') yield* send(connection, ['SELECT', home]);
  for (const group of [...focus, dice.pick(dataGroups)])
    for (const argv of sceneFor(dice, group)) yield* send('A', argv);

  for (let move = 0; move < MOVES; move++) {
    const [roll, connection] = [dice.below(100), dice.word('A A A B C')];
    if (roll < 68) {
      const argv = line();
      yield* send(/^(b[lrz]|xread)|subscribe$|^multi$/i.test(argv[0]) ? dice.word('B C D E F') : connection, argv);
    } else if (roll < 75) {
      if (dice.chance(0.4)) yield* send(connection, ['WATCH', keyFor(dice, dice.pick(focus))]);
      if (dice.chance(0.4)) yield* send('D', line());
      for (const argv of [['MULTI'], ...batch(), [dice.chance(0.9) ? 'EXEC' : 'DISCARD']])
        yield* send(connection, argv);
    } else if (roll < 79) {
      const lines = [...batch()].filter((argv) => argv.every((word) => /^[ -~]*$/.test(word)));
      yield* send(connection, ['EVAL', RUN_ALL, '0', JSON.stringify(lines)]);
    } else if (roll < 89) {
      yield* play(dice.pick(plots)(dice));
    } else if (roll < 92) {
      yield { type: 'clock', move: { by: 1000 * dice.pick([1, 6000, 2e8, 9e8]) } };
    } else if (roll < 95) {
      yield { type: 'interrupt', connection: dice.word('A B C D E F') };
    } else if (roll < 98) {
      for (const argv of sceneFor(dice, dice.pick(focus))) yield* send('A', argv);
    } else {
      const [one, other] = dice.shuffled(DATABASES).map(String);
      yield* send(connection, dice.pick([['SELECT', one], ['SELECT', home], ['SWAPDB', one, other], ['FLUSHDB']]));
    }
  }
}
