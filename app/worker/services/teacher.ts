import type { DataFile } from '../../../engine/assist/data/file.ts';
import { decodeTextFile } from '../../../engine/assist/paste/decode.ts';
import { joinArgs, revealUtf8 } from '../../../engine/protocol/cli-args.ts';
import { formatReply } from '../../../engine/protocol/cli-format.ts';
import { browserLimits } from '../../../engine/server/limits.ts';
import type { Input } from '../../../engine/workspace/workspace.ts';
import type { Exchange } from '../../../lessons/kit/attempt.ts';
import type { Judge } from '../../../lessons/kit/judge.ts';
import type { Lesson } from '../../../lessons/kit/lesson.ts';
import { isPack, type Moves, SHORT_WORK } from '../../../lessons/kit/moves.ts';
import { checkLesson, checkPrograms } from '../../../lessons/kit/prove.ts';
import { summarize } from '../../../lessons/kit/prove-exercise.ts';
import { type Recording, recordStep } from '../../../lessons/kit/record.ts';
import { judgeOf, markExercise, replay } from '../../../lessons/kit/replay.ts';
import { readResult, type Result, type ResultFault } from '../../../lessons/kit/result.ts';
import { inflated, textIn } from '../../../lessons/kit/result-moves.ts';
import type { Failure } from '../../../lessons/kit/verdict.ts';
import { borrow } from '../../../runner/remote.ts';
import { shorten } from '../../i18n/format.ts';
import { host as usualHost } from '../workspaces.ts';

export { parseLesson as parse } from '../../../lessons/kit/parse.ts';
export { findAnswer } from '../../../lessons/kit/record.ts';
export { unpack } from '../class/unpack.ts';

/** Judging copies the data, and a full heap ends the tab, so anyone's commands get less room than the page's own. */
const limits = { ...browserLimits, totalBytes: browserLimits.totalBytes / 4 };
const host = { ...usualHost, limits };
/** An endless script on the way to a right answer must leave time for that answer. */
const markingHost = { ...host, limits: { ...limits, scriptMs: 1000 } };

/** The editor waits 15 seconds, and a lesson must not look broken only because it has many near misses. */
export const check = (source: string, data?: DataFile[]) => checkLesson(source, { host, data, nearMissMs: 8000 });

export const provePrograms = async (port: MessagePort, source: string, data: DataFile[], index: number) =>
  (await checkPrograms(source, index, { host, data, lodge: borrow(port) })).problems;

export const record = (lesson: Lesson, recording: Recording) => recordStep(lesson, recording, { host });

export async function read(file: Blob): Promise<Result | ResultFault> {
  let result: Result | ResultFault;
  try {
    result = readResult(decodeTextFile(new Uint8Array(await file.arrayBuffer())));
  } catch {
    return 'notResult';
  }
  if (typeof result === 'string') return result;
  const packs = result.lessons.flatMap(({ steps }) => steps.flatMap(({ moves }) => moves.filter(isPack)));
  for (const pack of packs) if (!(await textIn(pack).catch(() => undefined))) return 'damaged';
  if (result.version > 1) return result;
  return (await import('../../../lessons/kit/format-1.ts')).withIdentities(result);
}

let judge: Judge;

/** Sets up the exercise that `mark` then judges, once for the whole class. */
export async function prepare(lesson: Lesson, index: number): Promise<void> {
  judge = await judgeOf(lesson, index, { host: markingHost });
}

export const passes = async (lesson: Lesson, index: number, moves: Moves): Promise<boolean> =>
  (await markExercise(lesson, index, await inflated(moves), { host: markingHost })).passed;

const MOST_REPLY_LINES = 12;
const LONGEST_LINE = 500;

const clipped = (line: string) => shorten(line, LONGEST_LINE);

function spelled(input: Input): string | undefined {
  if (input.type === 'command') return `${input.connection}> ${revealUtf8(joinArgs(input.argv))}`;
  if (input.type === 'lab') return `@${input.words.join(' ')}`;
  if (input.type === 'interrupt') return `@interrupt ${input.connection}`;
  if (input.type === 'unlock') return '@unlock';
  if (input.type !== 'clock') return undefined;
  return `@clock ${typeof input.move === 'object' ? `+${input.move.by}ms` : input.move}`;
}

export interface Replayed {
  passed: boolean;
  /** Why not. `detail` has the wanted replies, so it is for the teacher alone. */
  failure?: { kind: Failure['kind']; detail: string; failedCase: number | undefined } | undefined;
  /** The student's inputs, with the replies that the replay gave them. */
  transcript: {
    line: string;
    reply: string[];
    at: number;
    /** How many are left out just before this one. */
    omitted?: number;
  }[];
}

/** Of a transcript that is longer than any short work, so many lines are kept at each end. */
const LINES_AT_EACH_END = 50;

function transcriptOf(history: readonly Exchange[]): Replayed['transcript'] {
  const all = history.filter(({ input }) => !['open', 'close', 'tick'].includes(input.type));
  const omitted =
    all.length > SHORT_WORK.count ? all.splice(LINES_AT_EACH_END, all.length - 2 * LINES_AT_EACH_END) : [];
  return all.map(({ input, answer, at }, place) => {
    const reply = answer ? formatReply(answer.reply, answer.protocol) : [];
    const shown = reply.length > MOST_REPLY_LINES ? [...reply.slice(0, MOST_REPLY_LINES), '…'] : reply;
    const gap = omitted.length > 0 && place === LINES_AT_EACH_END && { omitted: omitted.length };
    return { line: clipped(spelled(input)!), reply: shown.map(clipped), at, ...gap };
  });
}

export async function mark(moves: Moves): Promise<Replayed> {
  const { passed, history, failures, failedCase } = await replay(judge, await inflated(moves));
  const first = failures.find(({ kind }) => kind !== 'open') ?? failures[0];
  const failure = first && { kind: first.kind, detail: clipped(revealUtf8(summarize(first))), failedCase };
  return { passed, failure, transcript: transcriptOf(history) };
}
