import { Fragment } from 'react';
import type { Preview } from '../../../engine/inspect/scene.ts';
import { shareOfEnd } from '../../ui/shorten.ts';
import { useBytes } from '../../ui/useBytes.ts';

// Shown bytes never hold a control character, so a user's text cannot pass for this mark.
const CODE_MARK = '\u0001';

/** Sets a name or a value in code type, inside a caption's sentence. */
export const code = (text: string): string => CODE_MARK + text + CODE_MARK;

/** A sentence leaves spaces around a name, which Chinese drops when words such as "3 个元素" stand in its place. */
const GAP_IN_CHINESE = /(?<=\p{sc=Han}) (?=\p{sc=Han})/gu;

export const Sentence = ({ text }: { text: string }) =>
  text
    .split(CODE_MARK)
    .map((part, index) =>
      index % 2 ? <code key={index}>{part}</code> : <Fragment key={index}>{part.replace(GAP_IN_CHINESE, '')}</Fragment>,
    );

export type Label = (value: string | Preview, mostChars?: number) => string;

/** Bytes as a short label, by the user's choice of escapes. A long one loses its middle, and an empty one shows as "". */
export function useLabel(): Label {
  const show = useBytes();
  return (value, mostChars = 24) => {
    const bytes = typeof value === 'string' ? value : value.bytes;
    const mostBytes = 4 * (mostChars + 1);
    const chars = [...show(bytes.slice(0, mostBytes))];
    // The end of a very long value has not been sent to the page.
    if (value.length > bytes.length) return `${chars.slice(0, mostChars).join('')}…`;
    if (chars.length <= mostChars) return chars.join('') || '""';
    const end = [...show(bytes.slice(-mostBytes))].slice(-shareOfEnd(mostChars));
    return `${chars.slice(0, mostChars - end.length).join('')}…${end.join('')}`;
  };
}

export { columnsOf } from '../../ui/shorten.ts';
