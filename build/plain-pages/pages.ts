import { currentMessages } from '../../app/i18n/catalogue.ts';
import { type Language, languageCodes } from '../../app/i18n/languages.ts';
import { lessonSheet } from '../../app/lesson/sheet/lesson.ts';
import { element, tag } from '../../app/lesson/sheet/markup.ts';
import { sheetMessages } from '../../app/lesson/sheet/messages.ts';
import type { Lesson } from '../../lessons/kit/lesson.ts';
import type { Transcription } from '../../lessons/kit/transcribe.ts';
import { page } from './frame.ts';

export interface Entry {
  id: string;
  chapter: string;
  lesson: Lesson;
}

/** The course in one language, whose messages are the current ones. */
export interface Edition {
  language: Language;
  entries: Entry[];
  siteUrl: string | undefined;
}

/** From the site's root. Without an id, it is the language's index. */
export const pathOf = (language: Language, id?: string): string => `learn/${language}/${id ? `${id}/` : ''}`;

const rootFrom = (id?: string) => (id ? '../../../' : '../../');

const pathsOf = (id?: string) => Object.fromEntries(languageCodes.map((code) => [code, pathOf(code, id)]));

const liveButton = (href: string, label: string) =>
  element('p', { class: 'live' }, element('a', { href }, label), tag('span', currentMessages(sheetMessages).liveHint));

export function lessonPage(edition: Edition, place: number, replies: Transcription | undefined): string {
  const t = currentMessages(sheetMessages);
  const { language, entries } = edition;
  const { id, chapter, lesson } = entries[place]!;
  const { title, summary = title, minutes } = lesson;
  const neighbours = [
    { rel: 'prev', label: t.previous, entry: entries[place - 1] },
    { rel: 'next', label: t.following, entry: entries[place + 1] },
  ].flatMap(({ entry, ...link }) => (entry ? { ...link, href: `../${entry.id}/`, title: entry.lesson.title } : []));
  const live = liveButton(`${rootFrom(id)}?lesson=${id}&lang=${language}`, t.openLive);
  return page(
    {
      ...edition,
      paths: pathsOf(id),
      title: t.pageTitle(title),
      description: summary,
      head: neighbours.map(({ rel, href }) => element('link', { rel, href })),
      up: element('a', { href: '../' }, t.allLessons),
    },
    [
      element(
        'main',
        { class: 'sheet' },
        element('p', { class: 'about' }, chapter, minutes && ` · ${t.minutes(minutes)}`),
        tag('h1', title),
        element('p', { class: 'about' }, summary),
        live,
        lessonSheet(lesson, { replies, linkTo: (other) => `../${other}/` }),
        live,
      ),
      element(
        'nav',
        { class: 'neighbours', 'aria-label': t.neighbours },
        neighbours.map(({ rel, href, label, title }) => element('a', { rel, href }, tag('small', label), ' ', title)),
      ),
    ],
  );
}

export function indexPage(edition: Edition): string {
  const t = currentMessages(sheetMessages);
  const { language, entries } = edition;
  const summary = t.courseSummary(entries.length);
  const item = ({ id, lesson }: Entry) =>
    tag('li', element('a', { href: `${id}/` }, lesson.title), ' ', lesson.summary);
  const chapters = [...new Set(entries.map(({ chapter }) => chapter))].map((title, index) => [
    tag('h2', tag('span', index + 1), ' ', title),
    element('ol', { class: 'lessons' }, entries.filter(({ chapter }) => chapter === title).map(item)),
  ]);
  const live = liveButton(`${rootFrom()}?lang=${language}`, t.startLive);
  const main = element(
    'main',
    { class: 'sheet' },
    tag('h1', t.courseTitle),
    element('p', { class: 'about' }, summary),
    live,
    chapters,
  );
  return page({ ...edition, paths: pathsOf(), title: `${t.courseTitle} · Keyspace`, description: summary }, main);
}
