import { existsSync, readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { provideTranslations, switchLanguage } from '../../app/i18n/catalogue.ts';
import { languageCodes } from '../../app/i18n/languages.ts';
import { chapterTitles, lessonsIn, sound } from '../../lessons/course-files.ts';
import { transcribe, type Transcription } from '../../lessons/kit/transcribe.ts';
import { manualPages } from './manual.ts';
import { indexPage, lessonPage, pathOf } from './pages.ts';

/** With no script to choose a theme, the dark tokens follow the system's. */
function stylesheet(): string {
  const [tokens, ...rules] = ['app/ui/tokens.css', 'app/lesson/sheet/sheet.css', 'build/plain-pages/page.css'].map(
    (path) => readFileSync(path, 'utf8'),
  );
  const dark = /:root\[data-theme='dark'\] (\{[^}]*\})/;
  if (!dark.test(tokens!)) throw new Error('tokens.css has no dark theme');
  return [tokens!.replace(dark, '@media screen and (prefers-color-scheme: dark) { :root $1 }'), ...rules].join('');
}

async function translationOf(language: string, name: string): Promise<object | undefined> {
  const path = `app/languages/${language}/${name}.ts`;
  return existsSync(path) ? (await import(pathToFileURL(path).href)).default : undefined;
}

/** The files of every lesson's plain page and of the manual, by their paths in the site. It runs from the project's root. */
export async function plainPages(siteUrl?: string): Promise<Map<string, string>> {
  provideTranslations(translationOf);
  const files = new Map<string, string>();
  const played = new Map<string, Transcription>();
  for (const language of languageCodes) {
    await switchLanguage(language);
    const titles = { ...chapterTitles('en'), ...chapterTitles(language) };
    const entries = lessonsIn(language).map((file) => ({
      id: file.id,
      chapter: titles[file.chapter!] ?? '',
      lesson: sound(file),
    }));
    for (const [path, html] of manualPages(language, siteUrl)) files.set(path, html);
    const edition = { language, entries, siteUrl };
    files.set(`${pathOf(language)}index.html`, indexPage(edition));
    for (const [place, { id, lesson }] of entries.entries()) {
      const name = `${id} ${lesson.version}`;
      if (!played.has(name)) played.set(name, await transcribe(lesson));
      files.set(`${pathOf(language, id)}index.html`, lessonPage(edition, place, played.get(name)));
    }
  }
  const addresses = Array.from(files.keys(), (path) => siteUrl + path.replace(/index\.html$/, ''));
  if (siteUrl) files.set('sitemap.txt', `${[siteUrl, ...addresses].join('\n')}\n`);
  return files.set('learn/style.css', stylesheet());
}
