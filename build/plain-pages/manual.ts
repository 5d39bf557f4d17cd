import { readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { Marked } from 'marked';
import { gfmHeadingId } from 'marked-gfm-heading-id';
import { currentMessages } from '../../app/i18n/catalogue.ts';
import { type Language, languageCodes } from '../../app/i18n/languages.ts';
import { element, Markup } from '../../app/lesson/sheet/markup.ts';
import { sheetMessages } from '../../app/lesson/sheet/messages.ts';
import { inProject } from '../in-project.ts';
import { page } from './frame.ts';
import { manualFiles } from './manual-files.ts';

const asPage = (path: string) => path.replace(/README\.md\b/, 'index.md').replace(/\.md\b/, '.html');

const folderOf = (language: Language) => (language === 'en' ? '' : `${language}/`);

const languageOf = (file: string) => languageCodes.find((code) => file.startsWith(`${code}/`)) ?? 'en';

function render(file: string) {
  const markdown = new Marked(gfmHeadingId(), {
    renderer: {
      link({ href, tokens }) {
        const text = new Markup(this.parser.parseInline(tokens));
        if (/^(https?:|#)/.test(href)) return element('a', { href }, text).source;
        // The site has no source files.
        const isOutside = posix.join(posix.dirname(file), href).startsWith('../');
        return isOutside ? text.source : element('a', { href: asPage(href) }, text).source;
      },
    },
  });
  const source = readFileSync(inProject(`docs/${file}`), 'utf8');
  const [title = '', opening = ''] = markdown
    .lexer(source)
    .flatMap((token) => (token.type === 'heading' || token.type === 'paragraph' ? (token.text as string) : []));
  const html = markdown
    .parse(source, { async: false })
    .replaceAll('<table>', '<div class="wide" tabindex="0"><table>')
    .replaceAll('</table>', '</table></div>');
  return { title, description: opening.replace(/\]\([^)]*\)|[[*`]/g, '').replace(/\s+/g, ' '), html };
}

/** The manual's pages in one language, whose messages are the current ones. */
export function manualPages(language: Language, siteUrl: string | undefined): [path: string, html: string][] {
  const t = currentMessages(sheetMessages);
  const files = manualFiles('.md');
  return files
    .filter((file) => languageOf(file) === language)
    .map((file) => {
      const name = file.slice(folderOf(language).length);
      const codes = languageCodes.filter((code) => files.includes(folderOf(code) + name));
      const paths = Object.fromEntries(codes.map((code) => [code, `manual/${folderOf(code)}${asPage(name)}`]));
      const { title, description, html } = render(file);
      const up = !name.endsWith('README.md') && element('a', { href: 'index.html' }, t.contents);
      const main = element('main', { class: 'sheet' }, new Markup(html));
      return [
        paths[language]!,
        page({ language, siteUrl, paths, title: `${title} · Keyspace`, description, up }, main),
      ];
    });
}
