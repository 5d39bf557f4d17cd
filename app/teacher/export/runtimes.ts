import { fromBuffer } from '../../../engine/protocol/bytes.ts';
import type { Lesson } from '../../../lessons/kit/lesson.ts';
import type { Language } from '../../../runner/protocol.ts';
import { programLanguages } from '../../editor/languages.ts';
import { translated } from '../../i18n/catalogue.ts';
import { builtInCourse } from '../../lesson/built-in-course.ts';
import { escapeMarkup } from '../../ui/escape-markup.ts';
import type { Material } from '../share/material.ts';
import { missing, siteFile, siteText } from './site-files.ts';

/** About what each adds to the single file. */
export const ADDED_MEGABYTES = { js: 0.6, python: 10 };

const usesLanguage = ({ steps }: Lesson, language: Language) =>
  steps.some(({ exercise }) => exercise?.program?.starters[language] ?? exercise?.program?.solutions[language]);

async function lessonsIn(material: Material): Promise<Lesson[]> {
  if (material.kind === 'lessons')
    return [...(await translated(import('../share/read.ts'))).parseLessons(material).values()];
  if (material.kind === 'sandbox' || !builtInCourse.lessonIds.includes(material.lesson)) return [];
  return [await builtInCourse.load(material.lesson, 'en')];
}

/** Those in which an exercise gives a program to start from, to break, or as its solution. */
export async function languagesNeededBy(material: Material): Promise<readonly Language[]> {
  if (material.kind === 'builtIn' && material.lesson === 'all') return programLanguages;
  const lessons = await lessonsIn(material);
  return programLanguages.filter((language) => lessons.some((lesson) => usesLanguage(lesson, language)));
}

type Listed = { path: string; bytes: number };

async function elementFor(language: Language, { path, bytes }: Listed): Promise<string> {
  const content = await siteFile(path);
  if (content.length !== bytes) throw missing(path);
  const packed = new Response(new Blob([content]).stream().pipeThrough(new CompressionStream('gzip')));
  const text = btoa(fromBuffer(new Uint8Array(await packed.arrayBuffer())));
  return `<script type="application/gzip" data-runtime="${language}" id="${escapeMarkup(path)}">${text}</script>`;
}

/** The runtimes' files, as elements for the single file. `programs/guests/download.ts` reads them. */
export async function runtimeElements(languages: readonly Language[]): Promise<string> {
  if (languages.length === 0) return '';
  // The site's own list, since the single file comes from there too, and may be newer than this page.
  const listed: Partial<Record<Language, Listed[]>> = JSON.parse(await siteText('runtimes/index.json', /^\{/));
  const elements = languages.flatMap((language) => (listed[language] ?? []).map((file) => elementFor(language, file)));
  return (await Promise.all(elements)).join('');
}
