import type { Inline, Prose } from '../../../lessons/kit/lesson.ts';
import { type Content, element, tag } from './markup.ts';

/** Gives the address of another lesson. */
export type LinkTo = (id: string) => string;

export const listing = (text: string): Content => tag('pre', tag('code', text));

export const inlines = (content: Inline[], linkTo: LinkTo): Content =>
  content.map((inline) => {
    if (typeof inline === 'string') return inline;
    if (inline.type === 'br') return tag('br');
    if (inline.type === 'code') return tag('code', inline.text);
    if (inline.type !== 'link') return tag(inline.type, inlines(inline.children, linkTo));
    const id = /^\?lesson=([^&]*)/i.exec(inline.href)?.[1];
    return element('a', { href: id ? linkTo(id) : inline.href }, inlines(inline.children, linkTo));
  });

export function blocks(prose: Prose[], linkTo: LinkTo): Content {
  const row = (name: string, cells: Inline[][]) =>
    tag(
      'tr',
      cells.map((cell) => tag(cell.length > 0 ? name : 'td', inlines(cell, linkTo))),
    );
  return prose.map((block) => {
    switch (block.type) {
      case 'paragraph':
      case 'heading':
        return tag(block.type === 'heading' ? 'h3' : 'p', inlines(block.children, linkTo));
      case 'quote':
        return tag('blockquote', blocks(block.children, linkTo));
      case 'list': {
        const items = block.items.map((item) => tag('li', blocks(item, linkTo)));
        return element(block.start === undefined ? 'ul' : 'ol', { start: block.start }, items);
      }
      case 'listing':
        return listing(block.text);
      case 'table':
        return tag(
          'table',
          tag('thead', row('th', block.head)),
          tag(
            'tbody',
            block.rows.map((cells) => row('td', cells)),
          ),
        );
    }
  });
}
