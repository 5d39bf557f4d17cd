import { restrictsStrangers } from '../../engine/commands/acl/login.ts';
import type { Bytes } from '../../engine/protocol/bytes.ts';
import { unlock } from '../../engine/server/access.ts';
import type { Workspace } from '../../engine/workspace/workspace.ts';
import type { Script } from './lesson.ts';
import { argvOf } from './path.ts';
import { unorderedIn } from './replies.ts';
import { mismatchesIn, type Performed, perform } from './stage.ts';
import type { Failure } from './verdict.ts';

/** They name no key, and their replies depend on none. */
const blindToKeys = /^(select|multi|exec|discard|unwatch|ping|echo|publish|pubsub\|.*|config\|get)$/;
/** They can reach keys that they do not name. */
const reachesFurther = /^(sort|eval|fcall)/;

/** Every word that could name a key that the check reads, or undefined if it may depend on any key. */
function keysNeededBy(check: Script, workspace: Workspace): Set<Bytes> | undefined {
  const { state, config, commands } = workspace.main;
  const isWaiting = [...state.clients.values()].some(({ blocked, postponed }) => blocked ?? postponed);
  if (workspace.lab || config.maxmemory || isWaiting) return undefined;
  const lines = check.flatMap(({ input }) => (input?.type === 'command' ? [input.argv] : []));
  const staysWithinItsWords = (argv: readonly Bytes[]) => {
    const command = commands.find(argv);
    if (!command || reachesFurther.test(command.spec.name)) return false;
    return command.spec.keys[0] > 0 || blindToKeys.test(command.spec.name);
  };
  const hasLab = check.some(({ input }) => input?.type === 'lab');
  return !hasLab && lines.every(staysWithinItsWords) ? new Set(lines.flat()) : undefined;
}

/** A check's connections are new ones beside the student's, which stay blocked, subscribed or inside MULTI. */
export const onFreshConnections = (check: Script): Script =>
  check.map(({ input, ...line }) => {
    const connection = `check ${line.connection}`;
    return { ...line, connection, input: input && 'connection' in input ? { ...input, connection } : input };
  });

/** It follows every command, so its copy leaves out the keys that the check cannot see. */
async function performOnCopy(check: Script, workspace: Workspace, unlocks = false): Promise<Performed[]> {
  const copy = await workspace.copy(keysNeededBy(check, workspace));
  if (unlocks) copy.servers.forEach(unlock);
  await copy.run({ type: 'clock', move: 'pause' }, copy.now - copy.clock.offset);
  return perform(copy, check);
}

/**
 * Holds a workspace to an exercise's check. `goal` is the workspace as the solution leaves it. With `fillsIn`, a line
 * with no reply must get the one that it gets there.
 */
export async function prepareCheck(written: Script, start: Workspace, goal: Workspace, fillsIn = false) {
  // A student who locks the default user out must not lock the check out, unless locks are a part of the exercise.
  const unlocks = ![start, goal].some(({ servers }) => [...servers.values()].some(restrictsStrangers));
  const lines = onFreshConnections(written);
  const wanted = await performOnCopy(lines, goal);
  const atGoal = new Map(wanted.map(({ source, reply }) => [source, reply]));
  const check = lines.map((line) =>
    fillsIn && line.command && !line.reply ? { ...line, reply: atGoal.get(line) } : line,
  );
  const answerAt = (performed: Performed[], line: number) =>
    performed.find(({ source }) => source.line === line)?.answer;

  return async (workspace: Workspace): Promise<Failure[]> => {
    const performed = await performOnCopy(check, workspace, unlocks);
    return mismatchesIn(check, performed).map(({ entry: { line, reply = [] }, actual }) => {
      const before = check.slice(0, check.findLastIndex((each) => each.line === line) + 1);
      const argv = argvOf(before.findLast(({ command }) => command)?.input);
      const positions = argv.length > 0 ? goal.host.commands.find(argv)?.keyPositions(argv) : undefined;
      const expected = answerAt(wanted, line);
      return {
        ...{ kind: 'data', line, argv, keys: positions?.map((position) => argv[position]!) ?? [] },
        ...{ actual: answerAt(performed, line), expected, unordered: unorderedIn(expected) },
        isLater: before.some(({ input }) => input?.type === 'clock'),
        printed: { written: reply, actual },
      };
    });
  };
}
