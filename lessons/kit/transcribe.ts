import type { PlayedEntry } from '../../engine/workspace/play.ts';
import type { WorkspaceOptions } from '../../engine/workspace/workspace.ts';
import type { Lesson } from './lesson.ts';
import { wholeStep } from './path.ts';
import { perform, startOf } from './stage.ts';

/** For each step, and each line of `wholeStep` that sends something: its reply, then what other connections received. */
export type Transcription = PlayedEntry[][][];

/** Plays a lesson as its author wrote it. Its translations run the same commands, and so share the result. */
export async function transcribe(lesson: Lesson, options?: WorkspaceOptions): Promise<Transcription> {
  const steps: Transcription = [];
  let workspace = await startOf(lesson, 0, options);
  for (const [index, step] of lesson.steps.entries()) {
    if (index > 0 && lesson.homework) workspace = await startOf(lesson, index, options);
    else if (index > 0) await perform(workspace, step.setup);
    steps.push((await perform(workspace, wholeStep(step))).map(({ entries }) => entries));
  }
  return steps;
}
