import { resolve } from 'node:path';
import type { Plugin } from 'vite';
import { languageCodes } from '../app/i18n/languages.ts';
import { chapterTitles, lessonFilesIn, lessonsIn, readLesson, sound } from '../lessons/course-files.ts';
import { type Chapter, outlineOf } from '../lessons/kit/lesson.ts';
import { createGuideModules } from './guide.ts';

const COURSE = 'virtual:course';
const LATER = 'virtual:course-later';
const OUTLINE = 'virtual:course-outline/';

function outline(language: string): Chapter[] {
  const files = lessonsIn(language);
  return Object.entries({ ...chapterTitles('en'), ...chapterTitles(language) })
    .map(([number, title]) => ({
      number,
      title,
      lessons: files.filter(({ chapter }) => chapter === number).map((file) => outlineOf(file.id, sound(file))),
    }))
    .filter(({ lessons }) => lessons.length > 0);
}

const fetcher = (id: string) => `() => import(${JSON.stringify(id)})`;

const lessonFetchers = (language: string) =>
  lessonFilesIn(language).map(({ path }) => fetcher(`${resolve(path)}?lesson`));

/** For each language, the way to fetch its outline, and each lesson by its id, in the course's order. */
function courseModule(): string {
  const ids = JSON.stringify(lessonFilesIn('en').map(({ id }) => id));
  const rows = languageCodes.map((language) => {
    const later = `async () => (await import('${LATER}')).default.${language}[place - 1]()`;
    const lessons = `ids.map((id, place) => [id, place === 0 ? ${lessonFetchers(language)[0]} : ${later}])`;
    return `${language}: { outline: ${fetcher(OUTLINE + language)}, lessons: new Map(${lessons}) }`;
  });
  return `const ids = ${ids}; export default { ${rows.join()} }`;
}

/** The names of the files of all lessons but the first, which a first visit does not need. */
const laterModule = (): string =>
  `export default { ${languageCodes.map((language) => `${language}: [${lessonFetchers(language).slice(1).join()}]`).join()} }`;

/** Students never see an exercise's trial answers, so they are left out of the download. */
const asModule = (value: unknown) =>
  `export default ${JSON.stringify(value, (name, each: unknown) => (name === 'trials' ? [] : each))}`;

/** Parses the built-in lessons when the site is built, so that the page needs no Markdown or YAML library for them. */
export const lessonsPlugin = (guideModule = createGuideModules()): Plugin => ({
  name: 'keyspace-lessons',
  enforce: 'pre',
  resolveId: (id) => (id.startsWith(COURSE) ? `\0${id}` : undefined),
  load(id) {
    if (id === `\0${COURSE}`) return courseModule();
    if (id === `\0${LATER}`) return laterModule();
    if (id.startsWith(`\0${OUTLINE}`)) return asModule(outline(id.slice(OUTLINE.length + 1)));
    if (!id.endsWith('.md?lesson')) return guideModule(id, (problem) => this.warn(problem));
    const path = id.slice(0, -'?lesson'.length);
    this.addWatchFile(path);
    return asModule(sound(readLesson(path)));
  },
});
