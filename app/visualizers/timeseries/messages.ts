import { defineMessages } from '../../i18n/catalogue.ts';
import { formatCount as n, plural } from '../../i18n/format.ts';

export const messages = defineMessages('visualizers/timeseries', {
  plot: (samples: number, buckets: number) =>
    `A plot over time of ${plural(samples, 'sample')}, with ${plural(buckets, 'bucket')}`,
  noSamples: 'No samples yet',
  sample: 'Sample',
  unwritten: 'Not yet written',
  refused: 'Not stored',
  failedReading: 'Not a number',
  thinned: (stride: number) => `One sample in ${n(stride)}`,
  dated: (day: string) => `UTC, from ${day}`,
  tooOld: 'Too old',
  between: (start: string, end: string) => `From ${start} until ${end}`,
  kinds: {
    read: (aggregators: string) => `${aggregators} of each bucket`,
    written: (aggregator: string) => `${aggregator} of the closed bucket`,
    open: (aggregator: string) => `${aggregator} of the open bucket`,
  },
  columns: ['Time', 'Value', 'What it is'],
  spans: {
    day: (count: string) => `${count} ${count === '1' ? 'day' : 'days'}`,
    hour: (count: string) => `${count} h`,
    minute: (count: string) => `${count} min`,
    second: (count: string) => `${count} s`,
    ms: (count: string) => `${count} ms`,
  },
  keeps: (span: string) => `Keeps ${span}`,
  keepsAll: 'Keeps everything',
  policies: {
    block: 'Refuses duplicates',
    first: 'Duplicates: first wins',
    last: 'Duplicates: last wins',
    min: 'Duplicates: lower wins',
    max: 'Duplicates: higher wins',
    sum: 'Duplicates add up',
  },
  rules: (count: number) => plural(count, 'compaction rule'),
  rulesNote: 'A bucket is written when a sample arrives for a later one.',
  rule: (aggregator: string, span: string) => `${aggregator} of each ${span}`,
  soFar: (value: string) => `${value} so far`,
  filled: 'Filled by a rule',
  filledNote: 'The rule writes one sample for each bucket that closes.',
  thisSeries: 'this series',

  noNumber: 'no number',
  holds: (size: number) => `The series holds ${plural(size, 'sample')}.`,
  holdsNone: 'The series is empty.',
  created: 'A new time series.',
  altered: 'Its settings were applied.',
  matched: 'Its labels match the filter, so it was read.',
  followed: 'Its source changed, and the rule kept it in step.',
  offeredLots: 'It took too many samples at once to show each.',
  offered: {
    appended: (time: string, value: string) => `Appended ${value} at ${time}.`,
    inserted: (time: string, value: string) => `A late sample: ${value} went into its place at ${time}.`,
    merged: (time: string, value: string) =>
      `${time} already had a sample. By the duplicate policy it now holds ${value}.`,
    duplicate: (time: string, value: string) =>
      `${time} already has a sample, so the duplicate policy refused ${value}.`,
    ignored: (time: string, value: string) => `Ignored ${value} at ${time}: it is too near the last sample.`,
    tooOld: (time: string, value: string) => `Refused ${value} at ${time}: it is older than the series keeps.`,
  },
  offeredMany: (offered: number, stored: number) =>
    stored === offered ? `Stored ${plural(stored, 'sample')}.` : `Stored ${n(stored)} of ${plural(offered, 'sample')}.`,
  sent: (time: string, target: string) => `A rule wrote the bucket at ${time} to ${target}.`,
  received: (time: string, value: string) => `Its rule wrote ${value} for the bucket at ${time}.`,
  got: (time: string, value: string) => `Read the newest sample: ${value} at ${time}.`,
  read: (count: number) =>
    count === 0 ? 'The range gave no samples.' : `Read ${plural(count, 'sample')} from the range.`,
  bucketed: (count: number, span: string, aggregators: string) =>
    count === 0
      ? 'The range gave no buckets.'
      : `The range came back as ${plural(count, 'bucket')} of ${span}, summed up by ${aggregators}.`,
  deleted: (count: number) => (count === 0 ? 'No sample lay in that range.' : `Deleted ${plural(count, 'sample')}.`),
  linked: (source: string, target: string) => `From now on, a rule sums up new samples of ${source} in ${target}.`,
  unlinked: (source: string, target: string) => `${source} no longer feeds ${target}, which keeps what it has.`,
});
