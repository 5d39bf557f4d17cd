import { defineMessages } from '../../i18n/catalogue.ts';
import { formatCount as n, plural } from '../../i18n/format.ts';

export const messages = defineMessages('visualizers/topk', {
  out: 'out',
  free: (count: number) => `${plural(count, 'place is', 'places are')} still free.`,
  estimates: 'The counts are estimates, and may be too low.',
  tooMany: 'This list is too long to rank in a picture. TOPK.LIST gives its order.',
  heap: 'The heap',
  heapNote: 'Its root is the next to go. A newcomer that reaches the root’s count takes its place.',
  onlyPlaces: (drawn: number, k: number) => `The first ${drawn} of ${n(k)} places are drawn.`,
  empty: 'free',
  buckets: (item: string) => `The buckets of ${item}`,
  bucketsNote: 'One in each row. The highest that it owns is its count.',
  visits: { filled: 'was free', raised: 'its own', taken: 'taken over', worn: 'worn down', held: 'another’s' },
  rankColumns: ['Rank', 'Item', 'Count'],
  heapColumns: ['Place', 'Item', 'Count'],
  holds: (size: number, k: number) => `The list has ${plural(k, 'place')}, and holds ${plural(size, 'item')}.`,
  created: (k: number) => `A new list has ${plural(k, 'place')}.`,
  entered: (item: string, count: number) => `${item} took a free place, with a count of ${n(count)}.`,
  pushedOut: (item: string, count: number, expelled: string) =>
    `${item} reached ${n(count)}, and pushed ${expelled} off the list.`,
  recounted: (item: string, count: number) => `${item} stays on the list, with a count of ${n(count)}.`,
  short: (item: string, count: number, lowest: number) =>
    `${item} has a count of ${n(count)}. It takes ${n(lowest)} to change the list.`,
  bidMany: (items: number, expelled: number) =>
    `${n(items)} items were counted, and ${expelled === 0 ? 'none' : n(expelled)} pushed another off the list.`,
  queried: (item: string, isListed: boolean) => `${item} is ${isListed ? '' : 'not '}on the list.`,
  queriedMany: (items: number, listed: number) =>
    `Of ${n(items)} items, ${listed === 0 ? 'none is' : plural(listed, 'is', 'are')} on the list.`,
  counted: (item: string, count: number) => `The estimate for ${item} is ${n(count)}.`,
  countedMany: (items: number) => `${n(items)} items were looked up.`,
  hashedMany: 'Many items came in one command.',
});
