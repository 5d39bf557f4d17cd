import type { Part, Prose } from '../../lessons/kit/lesson.ts';

/** The last paragraph before an exercise, with any list under it, is what it asks. */
export function promptIn(part: Part | undefined): Prose[] {
  if (part?.type !== 'prose') return [];
  return part.prose.slice(
    Math.max(
      0,
      part.prose.findLastIndex(({ type }) => type === 'paragraph'),
    ),
  );
}

export const hasPrompt = (part: Part | undefined): boolean => part?.type === 'exercise' || part?.type === 'written';
