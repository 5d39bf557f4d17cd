import { doubleText, packedText } from './number-text.ts';
import { isFloatPacking } from './packing.ts';
import { type Container, isContainer, type Json } from './tree.ts';

/** JSON.GET's options. */
export interface Layout {
  indent: string;
  newline: string;
  space: string;
}

export const compact: Layout = { indent: '', newline: '', space: '' };

// eslint-disable-next-line no-control-regex -- JSON escapes them.
const needsEscape = /["\\\x00-\x1f]/;

const quoted = (bytes: string) => (needsEscape.test(bytes) ? JSON.stringify(bytes) : `"${bytes}"`);

export const leafText = (value: Exclude<Json, Container>): string =>
  typeof value === 'string' ? quoted(value) : typeof value === 'number' ? doubleText(value) : String(value);

/** `charge` hears of each piece's bytes before the pieces are joined, and may refuse by throwing. */
export function printJson(root: Json, layout = compact, charge: (bytes: number) => void = () => {}): string {
  const { indent, newline, space } = layout;
  const charged = (text: string) => (charge(text.length + 1), text);

  function print(value: Json, level: number): string {
    if (!isContainer(value)) return charged(leafText(value));
    const { names, items } = value;
    if (items.length === 0) return charged(names ? '{}' : '[]');
    charge(2 + (items.length + 1) * (newline.length + indent.length * (level + 1) + (names ? space.length : 0)));
    const packing = !value.names && isFloatPacking(value.packing) && value.packing;
    const parts = items.map((item, place) => {
      if (packing) return charged(packedText(item as number, packing));
      return names ? `${charged(quoted(names[place]!))}:${space}${print(item, level + 1)}` : print(item, level + 1);
    });
    const outer = newline + indent.repeat(level);
    const body = outer + indent + parts.join(`,${outer}${indent}`) + outer;
    return names ? `{${body}}` : `[${body}]`;
  }

  return print(root, 0);
}
