import { escapeMarkup } from '../../ui/escape-markup.ts';

const tag = (name: string, attributes: [string, string][]) =>
  `<${name} ${attributes.map(([key, value]) => `${key}="${escapeMarkup(value)}"`).join(' ')}></${name}>`;

/** With its own origin, a frame can save the student's work, and the site needs no CORS header. */
const SANDBOX_FLAGS = 'allow-scripts allow-same-origin allow-downloads allow-popups allow-popups-to-escape-sandbox';

export const iframeSnippet = (src: string, title: string, height: number, name: string): string =>
  tag('iframe', [
    ['src', src],
    ['title', title],
    ['name', name],
    ['width', '100%'],
    ['height', String(height)],
    ['style', 'border:0'],
    ['loading', 'lazy'],
    ['allow', 'clipboard-write'],
    ['sandbox', SANDBOX_FLAGS],
  ]);

export function elementSnippet(site: string, options: URLSearchParams): string {
  const script = tag('script', [
    ['type', 'module'],
    ['src', new URL('embed.js', site).href],
  ]);
  return `${script}\n${tag(
    'keyspace-playground',
    [...options].filter(([name]) => name !== 'embed'),
  )}`;
}
