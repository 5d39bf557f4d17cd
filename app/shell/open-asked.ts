import { translated, useLanguage } from '../i18n/catalogue.ts';
import { askedStep, lessonOfEntry } from '../lesson/address.ts';
import { builtInCourse } from '../lesson/built-in-course.ts';
import { leaveForSandbox, openLesson, useProgress } from '../lesson/store.ts';
import { session } from '../session/store.ts';

/** Starts to fetch the lesson that the address is likely to open, while progress is read and the page is drawn. */
export function fetchAsked(options: URLSearchParams): void {
  const id = options.get('lesson') ?? builtInCourse.lessonIds[0]!;
  if (builtInCourse.lessonIds.includes(id)) builtInCourse.load(id, useLanguage.getState()).catch(() => undefined);
}

/** A reload resumes. Only a new visit, or one that finds no progress, goes to the step that the address names. */
export const stepOnArrival = (options: URLSearchParams, isBack?: boolean): number | undefined =>
  (session.storage.tab.noteOn('step') ?? isBack) && Object.keys(useProgress.getState().last).length > 0
    ? undefined
    : askedStep(options);

/** Opens what an address asks for: `?lesson=ID&step=N`, or else where the student left off, or else lesson 1. */
export async function openAsked(options: URLSearchParams, stepOf = stepOnArrival): Promise<void> {
  const experiment = options.get('lab');
  if (experiment) return void (await (await translated(import('../lab/open.ts'))).openExperiment(experiment));
  const asked = options.get('lesson');
  if (asked === 'none') return leaveForSandbox();
  const course = builtInCourse;
  const last = lessonOfEntry(course) ?? course.lessonIds.find((id) => id === useProgress.getState().last[course.id]);
  await openLesson(asked || (last ?? course.lessonIds[0]!), { course, step: stepOf(options), quiet: true });
}
