import { defineMessages } from '../../i18n/catalogue.ts';
import { formatCount as n, plural } from '../../i18n/format.ts';

export const messages = defineMessages('visualizers/cuckoo', {
  noted: (count: number): string => (count === 1 ? 'item noted' : 'items noted'),
  promise: 'It keeps no items, so a “yes” may be wrong. Delete only what you added.',
  added: 'Added',
  fingerprint: 'fingerprint',
  homes: (first: number, second: number) =>
    first === second ? `both homes are bucket ${n(first)}` : `homes ${n(first)} and ${n(second)}`,
  outcomes: {
    placed: 'Moved in',
    kicked: 'Kicked its way in',
    refused: 'No room',
    deleted: 'Deleted',
    deletedAnother: 'Wrong item deleted',
    absent: 'Not there',
    lost: 'False negative',
    given: 'Probably there',
    maybe: 'Probably there',
    falsePositive: 'False positive',
  },
  home: 'home',
  grid: (buckets: number, bucketSize: number) => `${plural(buckets, 'bucket')} of ${plural(bucketSize, 'slot')}`,
  onlySome: 'Only some are drawn.',
  names: 'Redis keeps only the numbers.',
  kicks: (count: number) => plural(count, 'kick'),
  kicksNote: (isCut: boolean) => `Each goes to its other home.${isCut ? ' The first few are drawn.' : ''}`,
  move: (from: number, to: number) => `bucket ${n(from)} → ${n(to)}`,
  tables: (count: number) => plural(count, 'table'),
  tablesNote: (count: number): string =>
    count === 1 ? 'The fuller it is, the more kicks.' : 'A lookup asks them all, and each can err.',
  table: (number: number) => `Table ${number}`,
  taken: (filled: number, slots: number) => `${n(filled)} of ${plural(slots, 'slot')}`,
  columns: ['Bucket', 'Fingerprints', 'Last command'],
  marks: { added: 'added', changed: 'moved here', read: 'found', removed: 'deleted' },
  holds: (size: number) => `The filter has ${plural(size, 'item')}, and keeps one byte of each.`,
  holdsNone: 'The filter counts no item.',
  created: (buckets: number, bucketSize: number) =>
    `A new filter has ${plural(buckets, 'bucket')} of ${plural(bucketSize, 'slot')}.`,
  placed: (item: string) => `The fingerprint of ${item} took a free slot.`,
  kicked: (item: string) => `Both homes of ${item} were full, so it kicked a fingerprint out to its other home.`,
  refused: (item: string) => `No kicks could make room for ${item}, and the filter cannot grow.`,
  asked: {
    absent: (item: string) => `Neither home of ${item} has its fingerprint.`,
    lost: (item: string) =>
      `A false negative: ${item} was added, but its fingerprint went when another item was deleted.`,
    given: (item: string) => `The fingerprint of ${item} is at home, and it really was added.`,
    maybe: (item: string) => `The fingerprint of ${item} is at home, so it is probably there.`,
    falsePositive: (item: string) => `A false positive: ${item} is not there, but an item with its fingerprint is.`,
  },
  skipped: 'So it was not added.',
  deleted: (item: string) => `One fingerprint of ${item} was taken out.`,
  deletedAnother: (item: string) => `${item} was not there, so the fingerprint that went belonged to another item.`,
  counted: (item: string, copies: number) => `The homes of ${item} show its fingerprint ${plural(copies, 'time')}.`,
  placedMany: (items: number, passed: number) =>
    passed === items ? `${n(items)} fingerprints went in.` : `Of ${n(items)} fingerprints, ${n(passed)} went in.`,
  askedMany: (items: number, passed: number) =>
    `Of ${n(items)} items, ${passed === 0 ? 'none' : n(passed)} found their fingerprint at home.`,
  grew: (tables: number) => `Kicking found no room, so the filter grew to ${n(tables)} tables.`,
  compacted: (tables: number) => `The filter was tidied towards its oldest table, and has ${plural(tables, 'table')}.`,
  hashedMany: 'Many items were hashed.',
  plain: {
    holds: (size: number) => `The filter has noted ${plural(size, 'item')}.`,
    created: () => 'A new filter was made.',
    placed: (item: string) => `${item} was added.`,
    kicked: (item: string) => `${item} was added, after others had moved to make room.`,
    refused: (item: string) => `There is no room for ${item}, and the filter cannot grow.`,
    asked: {
      absent: (item: string) => `${item} is not there.`,
      lost: (item: string) => `A false negative: ${item} was added, but went when another item was deleted.`,
      given: (item: string) => `The filter says that ${item} is probably there, and it really is.`,
      maybe: (item: string) => `${item} is probably there.`,
      falsePositive: (item: string) => `A false positive: ${item} is not there, but the filter lets it through.`,
    },
    deleted: (item: string) => `${item} was deleted once.`,
    deletedAnother: (item: string) => `${item} was not there, so another item went in its place.`,
    counted: (item: string, copies: number) => `${item} seems to be there ${plural(copies, 'time')}.`,
    placedMany: (items: number, passed: number) =>
      passed === items ? `${n(items)} items went in.` : `Of ${n(items)} items, ${n(passed)} went in.`,
    askedMany: (items: number, passed: number) =>
      `Of ${n(items)} items, ${passed === 0 ? 'none' : n(passed)} may be there.`,
    grew: () => 'The filter was full, so it grew.',
    compacted: () => 'The filter was tidied.',
    hashedMany: 'Many items came in one command.',
  },
});
