import { formatReply } from '../../engine/protocol/cli-format.ts';
import { connectionViews } from '../../engine/inspect/connections.ts';
import { verbatim } from '../../engine/protocol/reply.ts';
import { Workspace } from '../../engine/workspace/workspace.ts';
import { onFreshConnections } from '../../lessons/kit/check.ts';
import type { Lesson, Script, Step } from '../../lessons/kit/lesson.ts';
import { inputsOf, matches, wholeStep } from '../../lessons/kit/path.ts';
import { isErrorReply, mismatchesIn, type Performed, perform } from '../../lessons/kit/stage.ts';
import { copyData } from './servers/copy-data.ts';
import { missingModuleIn } from './servers/modules.ts';
import { startRedis } from './servers/real-redis.ts';
import { RealSide } from './servers/real-side.ts';

/** These name other servers, or end this one. They are never sent to a real server. */
const LAB_COMMANDS = 'REPLICAOF|SLAVEOF|MIGRATE|FAILOVER|CLUSTER|SENTINEL|SHUTDOWN|DEBUG SEGFAULT';
/** A lesson's calendar stands at 2026-01-01, and real Redis's does not. */
const CALENDAR_COMMANDS =
  'EXPIREAT|PEXPIREAT|EXPIRETIME|PEXPIRETIME|HEXPIREAT|HPEXPIREAT|SET EXAT|SET PXAT|GETEX EXAT|GETEX PXAT';

const sends = (script: Script, pattern: string) => inputsOf(script).some((input) => matches(pattern, input));

const needsLab = (script: Script) =>
  sends(script, LAB_COMMANDS) || inputsOf(script).some(({ type }) => !['command', 'clock', 'interrupt'].includes(type));

function reasonToSkip(script: Script): string | undefined {
  if (inputsOf(script).some(({ type }) => type === 'clock')) return 'it moves the clock';
  return sends(script, CALENDAR_COMMANDS) ? 'it depends on the date' : undefined;
}

const isMidway = (workspace: Workspace) =>
  connectionViews(workspace).some(
    (each) =>
      each.transaction ??
      each.blocked ??
      each.user ??
      each.watched.length + each.channels.length + each.patterns.length > 0,
  );

/** Gives the real server the engine's data, after a step that it did not run or that drew random numbers. */
async function catchUp(real: RealSide, workspace: Workspace): Promise<void> {
  await copyData(workspace, real.control);
  for (const { name, db } of connectionViews(workspace)) {
    real.hangUp(name);
    await real.send(name, ['SELECT', `${db}`]);
  }
}

/** What the engine performed, with the real server's replies in place of its own. */
async function repeat(real: RealSide, performed: Performed[]): Promise<Performed[]> {
  const repeated: Performed[] = [];
  for (const each of performed) {
    const { input, source } = each;
    if (input.type === 'interrupt') real.hangUp(input.connection);
    if (input.type !== 'command') continue;
    const arrivals = await real.send(input.connection, input.argv);
    // RESP2 does not mark text that redis-cli prints as it is.
    const isText = matches('DEBUG HTSTATS|DEBUG HTSTATS-KEY', input);
    const printed = (name: string) =>
      (arrivals.get(name) ?? []).flatMap((reply) =>
        formatReply(isText && typeof reply === 'string' ? verbatim(reply) : reply, 3),
      );
    const { line, connection, command } = source;
    const others = [...arrivals.keys()].filter((name) => name !== connection);
    const entries = [
      { line, connection, command, reply: printed(connection) },
      ...others.map((name) => ({ line, connection: name, reply: printed(name) })),
    ];
    repeated.push({ ...each, reply: printed(connection), entries });
  }
  return repeated;
}

/** A step's own lines, with its check right after the solution. A check that writes needs a copy, so it is left out. */
function linesOf(step: Step, workspace: Workspace): { script: Script; withoutCheck: boolean } {
  const turns = [...step.setup, ...wholeStep(step)];
  const { check = [], solution = [] } = step.exercise ?? {};
  const onlyReads = inputsOf(check).every(
    (input) => input.type === 'command' && !workspace.host.commands.find(input.argv)?.is.write,
  );
  const runs = onlyReads && !reasonToSkip(check) && !sends(check, 'EVAL|EVALSHA|FCALL|PUBLISH|SUBSCRIBE|SELECT|AUTH');
  const end = turns.indexOf(solution.at(-1)!) + 1;
  return { script: runs ? turns.toSpliced(end, 0, ...onFreshConnections(check)) : turns, withoutCheck: !runs };
}

/** Real time passes while a lesson is replayed, so a lifetime may have dropped a little. */
function isDrift(command: string | undefined, written: string[], actual: string[]): boolean {
  const unit = { TTL: 1, PTTL: 1000 }[command?.split(' ', 1)[0]!.toUpperCase() ?? ''];
  const [before, after] = [written, actual].map(([line]) => Number(line?.replace('(integer) ', '')));
  return unit !== undefined && after > 0 && after <= before && before - after <= 10 * unit;
}

/** Plays a lesson on a new real server, and holds its written replies and its checks against that server's. */
export async function replayLesson(lesson: Lesson) {
  const outcome = { compared: 0, differences: [] as string[], skipped: [] as string[] };
  const workspace = Workspace.start();
  const steps = lesson.steps.map((step) => ({ ...step, ...linesOf(step, workspace) }));
  const parts = [{ line: 1, title: 'Set-up', script: lesson.setup, withoutCheck: false }, ...steps];
  if (parts.some(({ script }) => needsLab(script)))
    return { ...outcome, skipped: ['1: the whole lesson: it needs the lab'] };
  const words = parts
    .flatMap(({ script }) => inputsOf(script))
    .flatMap((input) => (input.type === 'command' ? input.argv : []));
  const lack = await missingModuleIn(words);
  if (lack) return { ...outcome, skipped: [`1: the whole lesson: ${lack}`] };

  const redis = await startRedis();
  const real = await RealSide.open(redis.port);
  const written: Script = [];
  const repeated: Performed[] = [];
  let behind: 'skipped' | 'random' | undefined;
  try {
    for (const { line, title, script, withoutCheck } of parts) {
      if (behind && !isMidway(workspace)) behind = void (await catchUp(real, workspace));
      const reason = behind === 'skipped' ? 'it goes on from a skipped step' : reasonToSkip(script);
      const performed = await perform(workspace, script);
      if (reason) {
        outcome.skipped.push(`${line}: "${title}": ${reason}`);
        behind = 'skipped';
        continue;
      }
      if (withoutCheck) outcome.skipped.push(`${line}: the check of "${title}": it writes or moves the clock`);
      const answers = await repeat(real, performed);
      for (const { source, reply } of answers) {
        const ours = performed.find((each) => each.source === source)!.reply;
        if (isErrorReply(reply) !== isErrorReply(ours))
          outcome.differences.push(`${source.line}: Redis gives ${reply}`);
      }
      written.push(...script);
      repeated.push(...answers);
      if (sends(script, 'SPOP|XADD *')) behind = 'random';
    }
  } finally {
    real.close();
    redis.stop();
  }
  outcome.compared = written.filter(({ reply }) => reply).length;
  for (const { entry, actual } of mismatchesIn(written, repeated)) {
    if (!isDrift(entry.command, entry.reply!, actual)) outcome.differences.push(`${entry.line}: Redis gives ${actual}`);
  }
  return outcome;
}
