import { useLanguage } from '../../i18n/catalogue.ts';
import { builtInCourse } from '../built-in-course.ts';
import { openCourseMap } from '../open-map.ts';
import { openLesson } from '../store.ts';
import { lessonAfter, pathNamed } from './choice.ts';
import { useChosenPath } from './chosen.ts';

/** Goes on from a lesson to the next of the chosen path. Where that ends, the map offers the others. */
export async function followPath(from: string): Promise<void> {
  const path = pathNamed(useChosenPath.getState());
  const next = path && lessonAfter(from, path, await builtInCourse.outline(useLanguage.getState()));
  await (next ? openLesson(next.id) : openCourseMap());
}
