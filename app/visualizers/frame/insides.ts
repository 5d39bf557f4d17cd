import { type Look, looks } from '../../../engine/protocol/value-types.ts';

/**
 * The tabs behind a key's "Inside Redis" switch, by its type and encoding. The first is what the key really is.
 * A tab is a picture's folder, and its label is under `insides` in messages.ts.
 */
const insides: Record<string, readonly string[]> = {
  'string int': ['string'],
  'string embstr': ['string'],
  'string raw': ['string'],
  'list listpack': ['packed', 'ziplist'],
  'list quicklist': ['packed'],
  'hash listpack': ['packed'],
  'hash listpackex': ['packed'],
  'hash hashtable': ['dict'],
  'set intset': ['packed'],
  'set listpack': ['packed'],
  'set hashtable': ['dict'],
  'zset listpack': ['packed', 'skiplist'],
  'zset skiplist': ['skiplist', 'dict'],
};

/** A look with no row, such as a bitmap, already shows how it is stored. Every key has a tab for its memory. */
export const insidesOf = (look: Look, encoding: string): readonly string[] => [
  ...(look === 'geo' ? ['geo'] : []),
  ...(insides[`${look === 'geo' ? 'zset' : look} ${encoding}`] ?? [looks[look].picture]),
  'memory',
];
