import { defineMessages } from '../../i18n/catalogue.ts';
import { formatCount as n, plural } from '../../i18n/format.ts';

export const messages = defineMessages('visualizers/cms', {
  counted: 'counted in all',
  promise: 'It keeps no items. An estimate may be too high, but is never too low.',
  estimate: 'Estimate',
  truth: (count: number) => `true count ${n(count)}`,
  exact: 'exact',
  row: (number: number) => `hash ${number}`,
  column: (number: number) => `at ${n(number)}`,
  smallest: 'smallest',
  shape: (depth: number, width: number) => `${plural(depth, 'row')} of ${plural(width, 'counter')}.`,
  onlyParts: 'Each row shows the part that the item lands in.',
  onlyRows: (rows: number) => `${rows} rows are drawn.`,
  sharers: 'Who shares its smallest counter',
  sharersNote: 'Keyspace remembers a small sketch’s items, to show you this. Redis does not.',
  readingColumns: ['Row', 'Column', 'Counter'],
  gridColumns: ['Row', 'From column', 'Counters'],
  holds: (size: number, total: number | bigint) =>
    `The sketch has counted ${n(total)} in all, in ${plural(size, 'counter')}, and keeps no items.`,
  created: (depth: number, width: number) =>
    `A new sketch has ${plural(depth, 'row')} of ${plural(width, 'counter')}, all 0.`,
  merged: (sources: number) => `Each counter was worked out afresh from ${plural(sources, 'sketch', 'sketches')}.`,
  raised: (item: string, estimate: number) =>
    `${item} was counted in every row. Its smallest counter is now ${n(estimate)}.`,
  asked: (item: string, estimate: number) => `The smallest counter of ${item} is ${n(estimate)}.`,
  tooHighBy: (excess: number) => `That is ${n(excess)} too high, since others share each of its counters.`,
  raisedMany: (items: number) => `${n(items)} items were counted in every row.`,
  askedMany: (items: number) => `Each of ${n(items)} items got its smallest counter.`,
  tooHigh: (count: number) => (count === 1 ? 'One estimate is too high.' : `${n(count)} estimates are too high.`),
  hashedMany: 'Many items were hashed.',
  plain: {
    holds: (_: number, total: number | bigint) => `The sketch has counted ${n(total)} in all.`,
    created: () => 'A new sketch was made.',
    merged: (sources: number) => `It now holds the counts of ${plural(sources, 'sketch', 'sketches')}.`,
    raised: (item: string, estimate: number) => `${item} was counted. Its estimate is now ${n(estimate)}.`,
    asked: (item: string, estimate: number) => `The estimate for ${item} is ${n(estimate)}.`,
    tooHighBy: (excess: number) => `That is ${n(excess)} too high.`,
    raisedMany: (items: number) => `${n(items)} items were counted.`,
    askedMany: (items: number) => `${n(items)} items were looked up.`,
    hashedMany: 'Many items came in one command.',
  },
});
