import { defineMessages } from '../../i18n/catalogue.ts';
import { formatCount as n, plural } from '../../i18n/format.ts';

const values = (count: number) => plural(count, 'value');

export const messages = defineMessages('visualizers/json', {
  root: 'root',
  object: (size: number) => plural(size, 'member'),
  array: (size: number) => plural(size, 'item'),
  more: (count: number) => `Show ${n(count)} more`,
  nextOf: (page: number, count: number) => `Show ${n(page)} of ${n(count)} more`,
  others: (count: number) => `and ${n(count)} more`,
  was: 'was',
  columns: ['Path', 'Type', 'Value'],
  holds: (size: number) => `It holds ${values(size)}, counting its objects and arrays.`,
  created: 'A new document was stored as a tree.',
  readWhole: 'The path led to the root, which is the whole document.',
  readSeveral: 'Several paths were followed.',
  matched: (path: string, count: number) => `${path} matched ${count === 0 ? 'nothing' : values(count)}.`,
  matchedFirst: (path: string, count: number) =>
    `${path} matched ${values(count)}, but a path without $ reads only the first.`,
  added: (what: string) => `Added ${what}.`,
  changed: (what: string) => `Replaced ${what}.`,
  removed: (what: string) => `Removed ${what}.`,
  values,
  editedMany: 'Too many values were edited to count here.',
  untouched: 'The document is as it was.',
});
