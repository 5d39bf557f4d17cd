import type { Caption } from '../../../engine/inspect/captions/caption.ts';
import type { DigestFact } from '../../../engine/inspect/captions/tdigest.ts';
import { formatDouble } from '../../../engine/protocol/double.ts';
import { currentMessages } from '../../i18n/catalogue.ts';
import { code } from '../frame/caption.tsx';
import { wording } from '../frame/wording.ts';
import { percent, percentile, roughly } from './format.ts';
import { messages } from './messages.ts';

const exactly = (value: number) => code(formatDouble(value));

function sentence(fact: DigestFact): string {
  const t = currentMessages(messages);
  switch (fact.op) {
    case 'tdigest.holds':
      return fact.size === 0 ? t.holdsNone : t.holds(fact.size);
    case 'tdigest.created':
      return t.created(fact.compression);
    case 'tdigest.added':
      return t.added(fact.count, exactly(fact.last));
    case 'tdigest.merged':
      return t.merged(fact.sources);
    case 'tdigest.compressed':
      return t.compressed(fact.centroids);
    case 'tdigest.valueAt':
      return t.valueAt(percentile(fact.share), roughly(fact.value));
    case 'tdigest.shareAt':
      return t.shareAt(percent(fact.share), exactly(fact.value));
    case 'tdigest.min':
      return t.least(exactly(fact.value));
    case 'tdigest.max':
      return t.greatest(exactly(fact.value));
    case 'tdigest.trimmed':
      return t.trimmed(percentile(fact.low), percentile(fact.high), roughly(fact.mean));
    case 'tdigest.estimated':
      return t.estimated;
    case 'tdigest.unknown':
      return t.unknown;
    case 'tdigest.emptied':
      return t.emptied;
  }
}

export const digestCaption = wording(sentence);

/** Merging what was waiting is Redis's own business, which the distribution does not show. */
export const withoutMerging = (caption: Caption<DigestFact>): Caption<DigestFact> => ({
  ...caption,
  deeds: caption.deeds.map((facts) => facts.filter(({ op }) => op !== 'tdigest.compressed')),
});
