import { escapeMarkup } from '../../ui/escape-markup.ts';

/** HTML that `element` has made. Whatever else is put into it is text. */
export class Markup {
  constructor(readonly source: string) {}
}

export type Content = Markup | string | number | false | undefined | readonly Content[];

function sourceOf(content: Content): string {
  if (content instanceof Markup) return content.source;
  if (typeof content === 'object') return content.map(sourceOf).join('');
  // Replies are full of quotes, which only an attribute must escape.
  return content === false || content === undefined ? '' : escapeMarkup(String(content)).replaceAll('&quot;', '"');
}

/** Writes an element. An attribute that is `true` has no value, and one that is `false` or undefined is left out. */
export function element(
  name: string,
  attributes: Record<string, string | number | boolean | undefined>,
  ...content: Content[]
): Markup {
  const written = Object.entries(attributes).map(([key, value]) =>
    value === true
      ? ` ${key}`
      : value === false || value === undefined
        ? ''
        : ` ${key}="${escapeMarkup(String(value))}"`,
  );
  const end = ['br', 'link', 'meta'].includes(name) ? '' : `${sourceOf(content)}</${name}>`;
  return new Markup(`<${name}${written.join('')}>${end}`);
}

/** The same, with no attributes. */
export const tag = (name: string, ...content: Content[]): Markup => element(name, {}, ...content);
