import { currentMessages } from '../../app/i18n/catalogue.ts';
import { type Language, languageCodes, languages } from '../../app/i18n/languages.ts';
import { lessonSheet } from '../../app/lesson/sheet/lesson.ts';
import { type Content, element, tag } from '../../app/lesson/sheet/markup.ts';
import { sheetMessages } from '../../app/lesson/sheet/messages.ts';
import type { Lesson } from '../../lessons/kit/lesson.ts';
import type { Transcription } from '../../lessons/kit/transcribe.ts';

export interface Entry {
  id: string;
  chapter: string;
  lesson: Lesson;
}

/** The course in one language, whose messages are the current ones. */
export interface Edition {
  language: Language;
  entries: Entry[];
  /** Where the site is published, with a closing slash. Search engines want whole addresses for a page's languages. */
  siteUrl: string | undefined;
}

/** From the site's root. Without an id, it is the language's index. */
export const pathOf = (language: Language, id?: string): string => `learn/${language}/${id ? `${id}/` : ''}`;

const rootFrom = (id?: string) => (id ? '../../../' : '../../');

function page(
  { language, siteUrl }: Edition,
  id: string | undefined,
  title: string,
  description: string,
  head: Content,
  body: Content,
): string {
  const t = currentMessages(sheetMessages);
  const root = rootFrom(id);
  const others = languageCodes.filter((code) => code !== language);
  const alternate = (hreflang: string, code: Language) =>
    element('link', { rel: 'alternate', hreflang, href: (siteUrl ?? root) + pathOf(code, id) });
  const html = element(
    'html',
    { lang: languages[language].tag },
    tag(
      'head',
      element('meta', { charset: 'utf-8' }),
      element('meta', { name: 'viewport', content: 'width=device-width, initial-scale=1' }),
      tag('title', title),
      element('meta', { name: 'description', content: description }),
      element('meta', { property: 'og:title', content: title }),
      element('meta', { property: 'og:description', content: description }),
      siteUrl && element('link', { rel: 'canonical', href: siteUrl + pathOf(language, id) }),
      languageCodes.map((code) => alternate(languages[code].tag, code)),
      alternate('x-default', 'en'),
      head,
      element('link', { rel: 'icon', href: `${root}icon.svg` }),
      element('link', { rel: 'stylesheet', href: `${root}learn/style.css` }),
    ),
    tag(
      'body',
      tag(
        'header',
        element('a', { class: 'brand', href: `${root}?lang=${language}` }, 'Keyspace'),
        id && element('a', { href: '../' }, t.allLessons),
        element(
          'nav',
          { 'aria-label': t.languages },
          others.map((code) => {
            const { tag: lang, name } = languages[code];
            return element('a', { lang, hreflang: lang, href: root + pathOf(code, id) }, name);
          }),
        ),
      ),
      body,
    ),
  );
  return `<!doctype html>${html.source}\n`;
}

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
    edition,
    id,
    t.pageTitle(title),
    summary,
    neighbours.map(({ rel, href }) => element('link', { rel, href })),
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
  return page(edition, undefined, `${t.courseTitle} · Keyspace`, summary, [], main);
}
