import type { Lesson } from '../../../lessons/kit/lesson.ts';
import { transcribe, type Transcription } from '../../../lessons/kit/transcribe.ts';
import { host } from '../workspaces.ts';

/** On a workspace of its own, so the student's data is not touched. */
export const replies = (lesson: Lesson): Promise<Transcription> => transcribe(lesson, { host });
