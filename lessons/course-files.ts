import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Lesson, lessonId } from './kit/lesson.ts';
import { parseLesson } from './kit/parse.ts';
import { describeCause } from './kit/problems.ts';

export const readLesson = (path: string) => ({ path, ...parseLesson(readFileSync(path, 'utf8')) });

/** For a build, which a lesson that cannot be read must stop. */
export function sound({ path, lesson, problems }: ReturnType<typeof readLesson>): Lesson {
  if (lesson) return lesson;
  throw new Error(problems.map(({ line, cause }) => `${path}:${line}: ${describeCause(cause)}`).join('\n'));
}

const filesOf = (language: string) =>
  (existsSync(join('lessons', language)) ? readdirSync(join('lessons', language)) : [])
    .filter((name) => name.endsWith('.md'))
    .sort((a, b) => a.localeCompare(b, 'en', { numeric: true }))
    .map((name) => ({
      name,
      id: lessonId(name),
      chapter: /^(\d\d(?=\d\d-)|\d)/.exec(name)?.[1],
      path: join('lessons', language, name),
    }));

const parsed = (file: ReturnType<typeof filesOf>[number]) => ({ ...file, ...readLesson(file.path) });

/** The built-in lessons of one language, in order, for the build and the tests. Both run from the project's root. */
export const courseFiles = (language: string) => filesOf(language).map(parsed);

/** The English course, with each lesson that the language has in its place. Its files are not read, which takes a while. */
export function lessonFilesIn(language: string) {
  const own = filesOf(language);
  return filesOf('en').map((english) => own.find(({ id }) => id === english.id) ?? english);
}

export const lessonsIn = (language: string) => lessonFilesIn(language).map(parsed);

/** The titles that one language has for chapters, by their numbers. */
export function chapterTitles(language: string): Record<string, string> {
  const path = join('lessons', language, 'chapters.json');
  return existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')) : {};
}
