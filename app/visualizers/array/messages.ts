import { defineMessages } from '../../i18n/catalogue.ts';
import { formatCount as n, plural } from '../../i18n/format.ts';

export const messages = defineMessages('visualizers/array', {
  show: 'Draw as',
  tabs: { row: 'Slots', ring: 'Ring' },
  elements: 'elements',
  length: 'length',
  empty: 'empty',
  next: 'next',
  newest: 'newest',
  emptySlots: 'empty',
  moreSlots: 'more',
  slotAt: (value: string, index: string) => `${value}, index ${index}`,
  ringOf: (size: string) => `Ring of ${size}`,
  ringUsed: (count: number) => `${n(count)} in use`,
  ringGuessed: 'Redis keeps no ring size: each ARRING gives one. This ring is as large as the array is long.',
  columns: ['Index', 'Value'],
  slices: (count: number, size: number) => `${plural(count, 'slice')} of ${n(size)} indexes`,
  slicesNote: 'Only a slice that holds something exists, so a gap takes no memory.',
  moreSlices: (count: number) => `and ${plural(count, 'other slice')}`,
  sliceColumns: ['Indexes', 'Layout', 'Elements', 'Room'],
  layouts: { dense: 'dense', sparse: 'sparse' },
  layoutNotes: {
    dense: 'A window with a slot for every index in it, used or not.',
    sparse: 'A short sorted list of offsets and values.',
  },
  used: (count: number, room: number) => `${n(count)} of ${n(room)} slots used`,
  holds: (count: number, length: string) => `The array holds ${plural(count, 'element')}, and its length is ${length}.`,
  filled: (index: string) => `Filled slot ${index}.`,
  overwrote: (index: string, old: string) => `Slot ${index} held ${old}, and was overwritten.`,
  wroteMany: (count: number, full: number) =>
    `Wrote ${plural(count, 'value')}${full > 0 ? `, overwriting ${n(full)}` : ''}.`,
  read: (index: string, value: string) => `Slot ${index} holds ${value}.`,
  readEmpty: (index: string) => `Slot ${index} is empty, so it reads as nil.`,
  readMany: (count: number, empty: number) =>
    `Read ${plural(count, 'slot')}${empty > 0 ? `, with nil for ${n(empty)} empty` : ''}.`,
  deleted: (count: number) => `Emptied ${plural(count, 'slot')}; no other element moved.`,
  deletedNothing: 'There was nothing to delete there.',
  repacked: (kept: number, lost: number) =>
    `To fit the size given, the ring was repacked from index 0: ${plural(kept, 'element')} kept${lost > 0 ? `, and ${n(lost)} dropped` : ''}.`,
  cursor: (index: string) => `Slot ${index} is next.`,
  cursorSpent: 'There is no index left to insert at.',
  listed: (low: string, high: string, found: number) => `Indexes ${low} to ${high} hold ${plural(found, 'element')}.`,
  matched: (low: string, high: string, found: number) =>
    `Searched indexes ${low} to ${high}: ${plural(found, 'match', 'matches')}.`,
  aggregated: (low: string, high: string, found: number) =>
    `${plural(found, 'element')} from index ${low} to ${high} went into the answer.`,
});
