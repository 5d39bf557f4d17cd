import { resolve } from 'node:path';
import type { Plugin } from 'vite';
import chapterTitles from '../lessons/chapters.json' with { type: 'json' };
import { courseFiles, type CourseLanguage, readLesson } from '../lessons/course-files.ts';
import { type Chapter, type Lesson, outlineOf } from '../lessons/kit/lesson.ts';

const COURSE = 'virtual:course';
const OUTLINE = 'virtual:course-outline/';

function sound({ path, lesson, problems }: ReturnType<typeof readLesson>): Lesson {
  if (lesson) return lesson;
  throw new Error(problems.map(({ line, message }) => `${path}:${line}: ${message.en}`).join('\n'));
}

function outline(language: CourseLanguage): Chapter[] {
  const files = courseFiles(language);
  return Object.entries(chapterTitles)
    .map(([number, titles]) => ({
      title: titles[language],
      lessons: files.filter(({ chapter }) => chapter === number).map((file) => outlineOf(file.id, sound(file))),
    }))
    .filter(({ lessons }) => lessons.length > 0);
}

/** In the course's order: each lesson's id, and the way to fetch it in each language. */
function courseModule(): string {
  const fetcher = (path: string) => `() => import(${JSON.stringify(`${resolve(path)}?lesson`)})`;
  const chinese = new Map(courseFiles('zh').map(({ id, path }) => [id, path]));
  const rows = courseFiles('en').map(
    ({ id, path }) => `[${JSON.stringify(id)}, { en: ${fetcher(path)}, zh: ${fetcher(chinese.get(id)!)} }]`,
  );
  return `export default new Map([${rows.join()}])`;
}

/** Students never see an exercise's trial answers, so they are left out of the download. */
const asModule = (value: unknown) =>
  `export default ${JSON.stringify(value, (name, each: unknown) => (name === 'trials' ? [] : each))}`;

/** Parses the built-in lessons when the site is built, so that the page needs no Markdown or YAML library for them. */
export const lessonsPlugin = (): Plugin => ({
  name: 'keyspace-lessons',
  enforce: 'pre',
  resolveId: (id) => (id.startsWith(COURSE) ? `\0${id}` : undefined),
  load(id) {
    if (id === `\0${COURSE}`) return courseModule();
    if (id.startsWith(`\0${OUTLINE}`)) return asModule(outline(id.slice(OUTLINE.length + 1) as CourseLanguage));
    if (!id.endsWith('.md?lesson')) return undefined;
    const path = id.slice(0, -'?lesson'.length);
    this.addWatchFile(path);
    return asModule(sound(readLesson(path)));
  },
});
