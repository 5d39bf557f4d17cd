import { defineMessages } from '../../i18n/catalogue.ts';
import { formatCount as n, plural } from '../../i18n/format.ts';

export const messages = defineMessages('visualizers/bloom', {
  show: 'Show',
  tabs: { bits: 'Grid', rate: 'False positives' },
  noted: (count: number, rate: string) => `${count === 1 ? 'item' : 'items'} noted · ${rate} false positives`,
  promise: 'It keeps no items. A “no” is certain, and a “yes” may be wrong.',
  hashedTo: (hashes: number, shown: number) =>
    `is hashed to ${plural(hashes, 'bit')}${shown < hashes ? `; ${shown} are drawn` : ''}`,
  verdicts: {
    absent: 'Certainly not there',
    given: 'Probably there',
    maybe: 'Probably there',
    falsePositive: 'False positive',
  },
  addVerdicts: { absent: 'New', given: 'Seen before', maybe: 'Probably seen before', falsePositive: 'False positive' },
  grid: (ones: number, bits: number) => `${n(ones)} of ${n(bits)} bits are 1`,
  onlyRows: 'Only the rows that it lands in are drawn.',
  owners: 'Who set these bits',
  ownersNote: 'Keyspace remembers a small filter’s items, to show you this. Redis does not.',
  layers: (count: number) => plural(count, 'layer'),
  layersNote: (count: number): string =>
    count === 1 ? 'The bar is the share of bits that are 1.' : 'New items go in the last. A lookup asks them all.',
  layer: (number: number) => `Layer ${number}`,
  taken: (count: number, capacity: number) => `${n(count)} of ${plural(capacity, 'item')}`,
  plot: 'The chance of a false positive against the share of bits that are 1',
  plotTitle: 'The fuller, the more often wrong',
  plotNote: (hashes: number) =>
    `A stranger gets through if ${hashes === 1 ? 'its one bit happens' : `all ${n(hashes)} of its bits happen`} to be 1.`,
  axis: 'share of bits that are 1',
  now: (rate: string) => `now ${rate}`,
  atCapacity: 'at capacity',
  trial: 'Put to the test',
  trialNote: (expected: string, isSure: boolean) =>
    `From the fill alone, expect ${expected}.${isSure ? '' : ' This takes it that you added no name like stranger:1.'}`,
  tried: (passed: number, tried: number, rate: string) =>
    `Of ${n(tried)} made-up names, ${n(passed)} would get through: ${rate}.`,
  catchOne: 'Catch one in the act:',
  spotColumns: ['Hash', 'Bit', 'It was', 'Set by'],
  layerColumns: ['Layer', 'Items', 'Capacity', 'Bits', 'Bits at 1', 'Hashes', 'Chance'],
  holds: (size: number) => `The filter has noted ${plural(size, 'item')}, and keeps only bits.`,
  holdsNone: 'The filter has noted no item.',
  created: (bits: number, hashes: number) =>
    `A new filter has ${n(bits)} bits, and ${plural(hashes, 'hash', 'hashes')} for each item.`,
  grew: (layer: number, bits: number) => `The filter was full, so it gained layer ${layer}, of ${n(bits)} bits.`,
  full: 'The filter is full, and cannot grow.',
  offered: {
    absent: (item: string, zeros: number) => `${item} turned ${plural(zeros, 'bit')} from 0 to 1.`,
    given: (item: string) => `${item} was added before, so its bits are already 1.`,
    maybe: (item: string) => `The bits of ${item} are already 1, so nothing changed.`,
    falsePositive: (item: string) =>
      `${item} is new, but others have set all its bits, so the filter takes it for a repeat.`,
  },
  asked: {
    absent: (item: string, zeros: number) =>
      `${item} has ${plural(zeros, 'bit')} at 0, so it was certainly never added.`,
    given: (item: string) => `Every bit of ${item} is 1, and it really was added.`,
    maybe: (item: string) => `Every bit of ${item} is 1, so it was probably added.`,
    falsePositive: (item: string) => `A false positive: ${item} was never added, but others have set all its bits.`,
  },
  offeredMany: (items: number, passed: number) =>
    passed === 0
      ? `${n(items)} items set their bits.`
      : `Of ${n(items)} items, ${n(passed)} found every bit already 1.`,
  askedMany: (items: number, passed: number) =>
    `Of ${n(items)} items, ${passed === 0 ? 'none' : n(passed)} found every bit at 1.`,
  falsely: (count: number) => (count === 1 ? 'One is a false positive.' : `${n(count)} are false positives.`),
  hashedMany: 'Many items were hashed.',
  plain: {
    holds: (size: number) => `The filter has noted ${plural(size, 'item')}.`,
    created: () => 'A new filter was made.',
    grew: () => 'The filter was full, so it grew.',
    offered: {
      absent: (item: string) => `${item} is new, and was noted.`,
      given: (item: string) => `${item} was added before.`,
      maybe: (item: string) => `${item} was probably added before, so nothing changed.`,
      falsePositive: (item: string) => `${item} is new, but the filter takes it for a repeat.`,
    },
    asked: {
      absent: (item: string) => `${item} was certainly never added.`,
      given: (item: string) => `The filter says that ${item} is probably there, and it really was added.`,
      maybe: (item: string) => `${item} was probably added.`,
      falsePositive: (item: string) => `A false positive: ${item} was never added, but the filter lets it through.`,
    },
    offeredMany: (items: number, passed: number) =>
      passed === 0 ? `${n(items)} items were noted.` : `Of ${n(items)} items, ${n(passed)} seemed to be there already.`,
    askedMany: (items: number, passed: number) =>
      `Of ${n(items)} items, ${passed === 0 ? 'none' : n(passed)} may be there.`,
    hashedMany: 'Many items came in one command.',
  },
});
