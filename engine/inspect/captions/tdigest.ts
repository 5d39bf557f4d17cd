import type { DigestEvent, Reading } from '../../values/tdigest.ts';
import type { Touch } from '../scene.ts';
import type { Teller } from './caption.ts';

export type DigestFact =
  | { op: 'tdigest.holds'; size: number }
  | { op: 'tdigest.created'; compression: number }
  | { op: 'tdigest.added'; count: number; last: number }
  | { op: 'tdigest.merged'; sources: number }
  | { op: 'tdigest.compressed'; centroids: number }
  /** In `valueAt` the share was asked, and in `shareAt` the value. */
  | ({ op: 'tdigest.valueAt' | 'tdigest.shareAt' } & Reading)
  | { op: 'tdigest.min' | 'tdigest.max'; value: number }
  | { op: 'tdigest.trimmed'; low: number; high: number; mean: number }
  | { op: 'tdigest.estimated' | 'tdigest.unknown' | 'tdigest.emptied' };

const askedOps = {
  quantile: 'tdigest.valueAt',
  byRank: 'tdigest.valueAt',
  cdf: 'tdigest.shareAt',
  rank: 'tdigest.shareAt',
} as const;

function factOf(event: DigestEvent): DigestFact {
  switch (event.op) {
    case 'tdigest.create':
      return { op: 'tdigest.created', compression: event.compression };
    case 'tdigest.add':
      return { op: 'tdigest.added', count: event.count, last: event.latest.at(-1)! };
    case 'tdigest.merge':
      return { op: 'tdigest.merged', sources: event.sources };
    case 'tdigest.compress':
      return { op: 'tdigest.compressed', centroids: event.centroids };
    case 'tdigest.reset':
      return { op: 'tdigest.emptied' };
    case 'tdigest.trim':
      return Number.isNaN(event.mean) ? { op: 'tdigest.unknown' } : { ...event, op: 'tdigest.trimmed' };
    case 'tdigest.read': {
      const { by, value, share } = event;
      if (Number.isNaN(value) || !Number.isFinite(share)) return { op: 'tdigest.unknown' };
      return by === 'min' || by === 'max' ? { op: `tdigest.${by}`, value } : { op: askedOps[by], value, share };
    }
  }
}

function factsOf({ events, dropped, call }: Touch<DigestEvent>): DigestFact[] {
  const deeds = events.filter(({ op }) => op !== 'tdigest.compress').map(factOf);
  const isSeveral = deeds[0] && events.some(({ op }) => op === 'tdigest.read') && call.argv.length > 3;
  const isUnknown = deeds.every(({ op }) => op === 'tdigest.unknown');
  const told: DigestFact[] = isSeveral ? [{ op: isUnknown ? 'tdigest.unknown' : 'tdigest.estimated' }] : deeds;
  // A merge's destination is a new digest, and what became of the old one is of no interest.
  const compressed = events.findLast(({ op }) => op === 'tdigest.compress');
  return compressed && dropped === 0 && told[0]?.op !== 'tdigest.merged' ? [...told, factOf(compressed)] : told;
}

export const digestTeller = (size: number): Teller<DigestEvent, DigestFact> => ({
  type: 'tdigest',
  summary: { op: 'tdigest.holds', size },
  resizing: ['tdigest.added', 'tdigest.merged'],
  factsOf,
});
