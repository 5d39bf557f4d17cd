import { currentMessages } from '../../app/i18n/catalogue.ts';
import { type Language, languageCodes, languages } from '../../app/i18n/languages.ts';
import { type Content, element, tag } from '../../app/lesson/sheet/markup.ts';
import { sheetMessages } from '../../app/lesson/sheet/messages.ts';

export interface Page {
  language: Language;
  /** Where the site is published, with a closing slash. Search engines want whole addresses for a page's languages. */
  siteUrl: string | undefined;
  /** From the site's root, in each language that has this page. */
  paths: Partial<Record<Language, string>>;
  title: string;
  description: string;
  head?: Content;
  /** A link in the header, to the page above this one. */
  up?: Content;
}

/** What every plain page has around its body. It needs no script, and works from any base path. */
export function page({ language, siteUrl, paths, title, description, head, up }: Page, body: Content): string {
  const t = currentMessages(sheetMessages);
  const root = '../'.repeat(paths[language]!.split('/').length - 1);
  const codes = languageCodes.filter((code) => paths[code]);
  const others = codes.filter((code) => code !== language);
  const alternate = (hreflang: string, code: Language) =>
    element('link', { rel: 'alternate', hreflang, href: (siteUrl ?? root) + paths[code] });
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
      siteUrl && element('link', { rel: 'canonical', href: siteUrl + paths[language] }),
      codes.map((code) => alternate(languages[code].tag, code)),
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
        up,
        others.length > 0 &&
          element(
            'nav',
            { 'aria-label': t.languages },
            others.map((code) => {
              const { tag: lang, name } = languages[code];
              return element('a', { lang, hreflang: lang, href: root + paths[code] }, name);
            }),
          ),
      ),
      body,
    ),
  );
  return `<!doctype html>${html.source}\n`;
}
