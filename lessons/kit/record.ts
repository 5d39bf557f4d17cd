import { commandTable } from '../../engine/commands/index.ts';
import { asBytes, type Bytes, upperAscii } from '../../engine/protocol/bytes.ts';
import { joinArgs, revealUtf8, splitArgs } from '../../engine/protocol/cli-args.ts';
import { type Comparison, DEFAULT_CONNECTION } from '../../engine/protocol/transcript.ts';
import type { Workspace, WorkspaceOptions } from '../../engine/workspace/workspace.ts';
import { cursorPlaceIn, doerOf, isDraw } from './chance.ts';
import type { Lesson, Script } from './lesson.ts';
import { parseScript } from './parse-blocks.ts';
import { argvOf } from './path.ts';
import { withCalls } from './patterns.ts';
import { type Outcome, recordCheck } from './record-check.ts';
import { recordUses } from './record-uses.ts';
import { saysTheSame, unorderedIn, valuesOf } from './replies.ts';
import { stepSchema } from './schema.ts';
import { isErrorReply, type Performed, perform, startOf } from './stage.ts';
import { type Deed, hasRun, Witness } from './witness.ts';

/** A line as it was typed in a terminal. */
export interface TypedLine {
  connection: string;
  line: string;
}

export interface Recording {
  setup: TypedLine[];
  solution: TypedLine[];
}

/** The insides of a new step's blocks. Without a check, it is a question. */
export interface RecordedStep {
  setup: string;
  solution: string;
  check: string;
  uses: string[];
  /** A lifetime, an idle time or a stream ID is read, which holds only while time stands still. */
  needsPause: boolean;
  /** Luck or the time decides a part of the result, so that part is not compared. */
  isLoose: boolean;
}

const MOST_CHECK_CHARS = 20_000;
/** How often an answer that draws or reads the clock is played again, to see what stays the same. */
const OTHER_LUCKS = 7;

/** They tell of the server's own life, which is another for each student. */
const reportsOnServer =
  /^(time|info|lastsave|hello|role|lolwut|client\|(id|info|list)|hotkeys\|get|memory\|(stats|doctor|malloc-stats)|slowlog\|(get|len)|latency\|.*)$/;

function scriptFrom(typed: TypedLine[]): Script {
  const lines = typed.map(({ connection, line }) => (/^\s*@/.test(line) ? line : `${connection}> ${line}`));
  return parseScript({ line: 0, lines }, () => undefined);
}

interface Take extends Outcome {
  performed: Performed[];
}

const drawnIn = (deeds: readonly Deed[]) =>
  withCalls(deeds).flatMap((deed) => (hasRun(deed) && isDraw(deed) ? valuesOf(deed.reply!) : []));

/** Plays an answer on a copy. With other luck, a word that the teacher copied from a draw follows that draw. */
async function play(start: Workspace, script: Script, luck = 0, drawnAtFirst: (string | null)[] = []): Promise<Take> {
  const workspace = await start.copy();
  if (luck > 0) {
    workspace.main.random.state = luck;
    await workspace.run({ type: 'clock', move: { by: luck } });
  }
  const witness = new Witness(workspace);
  const performed: Performed[] = [];
  for (const line of script) {
    const drawn = drawnIn(witness.deeds);
    const followed = argvOf(line.input).map((word, at) => (at > 0 && drawn[drawnAtFirst.indexOf(word)]) || word);
    const input = line.input?.type === 'command' ? { ...line.input, argv: followed.map(asBytes) } : line.input;
    witness.nextTurn();
    performed.push(...(await perform(workspace, [{ ...line, input }])));
  }
  return { workspace, deeds: witness.deeds, performed };
}

function hasNoOrder({ name, argv }: Deed): boolean {
  if (/^GEO(SEARCH|RADIUS)/.test(name)) return !argv.some((word) => /^(ASC|DESC)$/i.test(word));
  if (name === 'PUBSUB') return /CHANNELS$/i.test(argv[1] ?? '');
  return /^(KEYS|HKEYS|HVALS)$/.test(name) || cursorPlaceIn(name) !== undefined;
}

/** How far each line's reply is fixed. A key's lifetime varies too, but is held by the paused clock. */
function comparisonsOf([first, ...others]: Take[]): Comparison[] {
  return first!.performed.map(({ input, answer }, index) => {
    const deed = first!.deeds.find(({ argv }) => argv === argvOf(input));
    if (!deed || answer === undefined || (deed.isQueued && deed.reply !== answer)) return 'exact';
    const doer = doerOf(deed);
    const differs = ({ performed }: Take) =>
      !saysTheSame(answer, performed[index]!.answer ?? null, unorderedIn(answer));
    const isTimeLeft = /TTL$/.test(doer.name);
    if (isDraw(doer) || reportsOnServer.test(doer.spec?.name ?? '') || (!isTimeLeft && others.some(differs)))
      return 'varies';
    return hasNoOrder(doer) ? 'any order' : 'exact';
  });
}

/** A plain script where that says all, and otherwise a transcript. Only a question is judged by its replies. */
function written(performed: Performed[], comparisons: Comparison[], isQuestion: boolean): string {
  const isScript =
    (!isQuestion || comparisons.at(-1) === 'exact') &&
    performed.every(
      ({ source, reply, entries }) =>
        source.connection === DEFAULT_CONNECTION && entries.length === 1 && !isErrorReply(reply),
    );
  const lines = performed.flatMap(({ source: { action, command, connection }, entries: [own, ...later] }, index) => {
    if (isScript) return action ?? command!;
    const loosening = comparisons[index] === 'exact' ? [] : [`# ${comparisons[index]}`];
    const sent = action ? [action] : [...loosening, `${connection}> ${command}`, ...own!.reply.map(revealUtf8)];
    return [...sent, ...later.flatMap((entry) => [`${entry.connection}<`, ...entry.reply])];
  });
  return lines.join('\n');
}

const isOpenToChance = (deed: Deed) => isDraw(deed) || deed.name === 'XADD' || deed.name === 'TIME';

/** As it was recorded and then, if luck or the time has a part in it, with other luck. */
async function takesOf(start: Workspace, script: Script): Promise<Take[]> {
  const takes = [await play(start, script)];
  const { deeds } = takes[0]!;
  if (withCalls(deeds).some(isOpenToChance))
    for (let luck = 1; luck <= OTHER_LUCKS; luck++) takes.push(await play(start, script, luck, drawnIn(deeds)));
  return takes;
}

/** A set-up with each SPOP written as what it did, so that the step's data is the same whatever the luck. */
async function settled(start: Workspace, script: Script): Promise<Script> {
  const { performed, deeds } = await play(start, script);
  return performed.map(({ source, input }) => {
    const pop = deeds.find((deed) => deed.argv === argvOf(input) && deed.name === 'SPOP' && deed.changed.size > 0);
    if (!pop) return source;
    const line = joinArgs(['SREM', pop.argv[1]!, ...(valuesOf(pop.reply!) as string[])]);
    return scriptFrom([{ connection: source.connection, line }])[0]!;
  });
}

/**
 * Plays a recording at the start of the lesson's last step, and derives how to judge it from what its solution did.
 * Undefined if that would be too long to read.
 */
export async function recordStep(
  lesson: Lesson,
  recording: Recording,
  options?: WorkspaceOptions,
): Promise<RecordedStep | undefined> {
  const earlier = await startOf(lesson, lesson.steps.length - 1, options);
  const setups = await takesOf(earlier, await settled(earlier, scriptFrom(recording.setup)));
  const start = setups[0]!.workspace;
  const takes = await takesOf(start, scriptFrom(recording.solution));
  const { performed, deeds } = takes[0]!;
  const comparisons = comparisonsOf(takes);
  const varies = comparisons.findLast((_, index) => performed[index]!.source.command) === 'varies';
  const { check, isTimed, isLoose } = await recordCheck(start, takes);
  const uses = recordUses(deeds, check ? undefined : { varies });
  if (check.length > MOST_CHECK_CHARS || !stepSchema.safeParse({ uses }).success) return undefined;
  return {
    setup: written(setups[0]!.performed, comparisonsOf(setups), false),
    solution: written(performed, comparisons, check === ''),
    check,
    uses,
    needsPause: isTimed || deeds.some(({ spec }) => spec?.name === 'object|idletime'),
    isLoose: check ? isLoose : varies,
  };
}

const opensUnit = /^(WATCH|MULTI)$/;
/** They are how data is put in, so a look that follows one is a question about that data. */
const fills = /^(M?SET|P?SETEX|SETBIT|HM?SET|[LR]PUSH|[SZX]ADD|GEOADD|PFADD)$/;
/** A look, without its key, that shows the key whole. */
const showsWhole = /^(GET|EXISTS|SMEMBERS|HGETALL|[LZ]RANGE 0 -1( WITHSCORES)?|XRANGE - \+)$/;

/**
 * A first guess at which typed lines are the answer: the last, with the transaction or the scan that it ends. Only
 * where the last lines just show the keys that a command has edited, as LRANGE may after LPOP, is it that command.
 */
export function findAnswer(lines: readonly string[]): [first: number, last: number] {
  const commands = lines.map((line) => splitArgs(line) ?? []);
  const names = commands.map(([name = '']) => upperAscii(name));
  const isLook = (argv: Bytes[]) => argv.length > 0 && commandTable.find(argv)?.spec.flags.includes('readonly');
  const unitEndingAt = (last: number): [number, number] => {
    const place = cursorPlaceIn(names[last] ?? '');
    const earlier = names.slice(0, last).lastIndexOf('EXEC');
    const first = place
      ? names.findLastIndex((name, index) => name === names[last] && commands[index]![place] === '0')
      : names.findIndex((name, index) => names[last] === 'EXEC' && index > earlier && opensUnit.test(name));
    return [first < 0 ? last : first, last];
  };
  const edit = commands.findLastIndex((argv) => !isLook(argv));
  const [first] = unitEndingAt(edit);
  const edited = commands.slice(first, edit + 1).flat();
  const showsEdit = (argv: Bytes[]) =>
    edited.includes(argv[1]!) && showsWhole.test(upperAscii(argv.toSpliced(1, 1).join(' ')));
  const isShown = edit >= 0 && !fills.test(names[edit]!) && commands.slice(edit + 1).every(showsEdit);
  return unitEndingAt(isShown ? edit : lines.length - 1);
}
