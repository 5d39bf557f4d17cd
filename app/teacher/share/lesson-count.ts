import { materialLimits } from './material.ts';
import { refusal } from './refusals.ts';

export function checkLessonCount(count: number): void {
  if (count > materialLimits.lessons) throw refusal((t) => t.tooMany);
}
