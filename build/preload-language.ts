import type { Plugin, Rolldown } from 'vite';
import { languageCodes } from '../app/i18n/languages.ts';

/**
 * It picks the language as `preferredLanguage` does; a wrong pick would only waste a download. It is a file, since the
 * Content-Security-Policy in docs/teachers/hosting.md allows no inline script.
 */
const script = (files: Record<string, string>) => `{
const files = ${JSON.stringify(files)}, asked = navigator.languages.map((tag) => tag.split('-')[0]);
try { asked.unshift(localStorage['keyspace.lang']) } catch {}
asked.unshift(/[?&#]lang=(\\w+)/.exec(location)?.[1]);
const href = files[asked.find((code) => code in files)];
if (href) document.head.append(Object.assign(document.createElement('link'), { rel: 'modulepreload', href }));
}`;

const fileOf = (bundle: Rolldown.OutputBundle, code: string) =>
  Object.values(bundle).find(({ name }) => name === `language-${code}`)?.fileName ?? '';

/** The page waits for the reader's language. A small script asks for it while the page's own is still downloading. */
export function preloadLanguage(): Plugin {
  let fileName: string;
  return {
    name: 'keyspace-preload-language',
    apply: 'build',
    generateBundle(_, bundle) {
      const source = script(Object.fromEntries(languageCodes.map((code) => [code, fileOf(bundle, code)])));
      fileName = this.getFileName(this.emitFile({ type: 'asset', name: 'language.js', source }));
    },
    transformIndexHtml: {
      order: 'post',
      handler: () => [{ tag: 'script', attrs: { async: true, src: `./${fileName}` }, injectTo: 'head' }],
    },
  };
}
