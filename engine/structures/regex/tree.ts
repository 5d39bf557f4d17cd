import { fail } from '../../protocol/errors.ts';

/** What may be asked of the place between two bytes. Several are joined with `|`. */
export const Anchor = { start: 1, end: 2, wordStart: 4, wordEnd: 8, boundary: 16, noBoundary: 32 } as const;

/** A regular expression over bytes. */
export type Regex = Shape & {
  /**
   * The anchors under which it matches no bytes at all, or undefined if it cannot. Redis's matcher keeps only one way
   * to match nothing, the leftmost, so `(^|$)` is `^` and so is `^?`.
   */
  readonly empty: number | undefined;
};

type Shape =
  | { kind: 'anchor' }
  | { kind: 'byte'; accepts: Uint8Array }
  | { kind: 'sequence' | 'choice'; items: Regex[] }
  | { kind: 'repeat'; item: Regex; min: number; max: number };

export const anchor = (anchors: number): Regex => ({ kind: 'anchor', empty: anchors });
export const nothing = anchor(0);

export const byteIn = (accepts: Uint8Array): Regex => ({ kind: 'byte', accepts, empty: undefined });

export function sequence(items: Regex[]): Regex {
  if (items.length < 2) return items[0] ?? nothing;
  const mayBeEmpty = items.every(({ empty }) => empty !== undefined);
  return { kind: 'sequence', items, empty: mayBeEmpty ? items.reduce((all, { empty }) => all | empty!, 0) : undefined };
}

export const choice = (items: Regex[]): Regex =>
  items.length === 1
    ? items[0]!
    : { kind: 'choice', items, empty: items.find(({ empty }) => empty !== undefined)?.empty };

export function repeat(item: Regex, min: number, max: number): Regex {
  if (max === 0) return nothing;
  return { kind: 'repeat', item, min, max, empty: min > 0 ? item.empty : (item.empty ?? 0) };
}

export const invalid = (reason: string): never => fail(`ERR invalid regular expression: ${reason}`);
