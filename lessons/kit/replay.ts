import { formatReply } from '../../engine/protocol/cli-format.ts';
import type { Input, Workspace, WorkspaceOptions } from '../../engine/workspace/workspace.ts';
import { Judge, type Verdict } from './judge.ts';
import type { Lesson, Step } from './lesson.ts';
import { rivalFor } from './path.ts';
import { type Exchange, perform, startOf } from './stage.ts';

/** An input of the student's, and when it came: in milliseconds since the step was started or last reset. */
export interface Move {
  input: Input;
  at: number;
}

export interface Marked extends Verdict {
  /** What was sent and answered, up to the move that passed. */
  history: Exchange[];
}

/** Marks an exercise from a student's recorded moves alone, as the player did: it passes as soon as any move does. */
export async function markExercise(
  lesson: Lesson,
  index: number,
  moves: readonly Move[],
  options?: WorkspaceOptions,
): Promise<Marked> {
  const step = lesson.steps[index]!;
  const start = await startOf(lesson, index, options);
  return replay(step, await Judge.at(step, start), start, moves);
}

/** Rivals are cut in here rather than recorded, so a file cannot leave them out. */
export async function replay(step: Step, judge: Judge, start: Workspace, moves: readonly Move[]): Promise<Marked> {
  const workspace = await start.copy();
  if (step.clock !== 'paused') await workspace.run({ type: 'clock', move: 'resume' }, 0);
  const history: Exchange[] = [];
  let verdict = await judge.judge(workspace, history);
  let acted = 0;
  for (const { input, at } of moves) {
    if (verdict.passed) break;
    const rival = rivalFor(step, acted, input);
    if (rival) acted++;
    if (rival?.when === 'before') await perform(workspace, rival.script, at);
    const answer = (await workspace.run(input, at)).find(({ late }) => !late);
    history.push({ input, reply: answer ? formatReply(answer.reply, answer.protocol) : [] });
    if (rival?.when === 'after') await perform(workspace, rival.script, at);
    verdict = await judge.judge(workspace, history);
  }
  return { ...verdict, history };
}
