import type { CuckooEvent, Visit } from '../../values/cuckoo.ts';
import { type Preview, preview, type Touch } from '../scene.ts';
import type { Teller } from './caption.ts';

/**
 * What the filter's answer was worth. It is `maybe` where nothing is known of what the filter was given, and `lost`
 * for an item whose fingerprint was deleted in another's name.
 */
export type Verdict = 'absent' | 'lost' | 'given' | 'falsePositive' | 'maybe';

export type CuckooFact =
  | { op: 'cuckoo.holds'; size: number }
  | { op: 'cuckoo.created'; buckets: number; bucketSize: number }
  | { op: 'cuckoo.placed'; item: Preview; hasKicked: boolean }
  | { op: 'cuckoo.refused'; item: Preview }
  | { op: 'cuckoo.asked' | 'cuckoo.skipped' | 'cuckoo.deleted'; item: Preview; verdict: Verdict }
  | { op: 'cuckoo.counted'; item: Preview; copies: number }
  /** `passed` went in, or were found. */
  | { op: 'cuckoo.placedMany' | 'cuckoo.askedMany'; items: number; passed: number }
  | { op: 'cuckoo.grew' | 'cuckoo.compacted'; tables: number }
  | { op: 'cuckoo.hashedMany' };

export const isVisit = (event: CuckooEvent): event is Visit => 'item' in event;

export function verdictOf({ path, wasGiven }: Visit): Verdict {
  if (path.length === 0) return wasGiven ? 'lost' : 'absent';
  return wasGiven === undefined ? 'maybe' : wasGiven ? 'given' : 'falsePositive';
}

function factAbout(visit: Visit, isAdding: boolean): CuckooFact {
  const { op, path, copies } = visit;
  const item = preview(visit.item);
  if (copies !== undefined) return { op: 'cuckoo.counted', item, copies };
  if (op === 'cuckoo.add')
    return path.length > 0 ? { op: 'cuckoo.placed', item, hasKicked: path.length > 1 } : { op: 'cuckoo.refused', item };
  const verdict = verdictOf(visit);
  return {
    op: op === 'cuckoo.delete' ? 'cuckoo.deleted' : isAdding ? 'cuckoo.skipped' : 'cuckoo.asked',
    item,
    verdict,
  };
}

function workOf({ events, dropped, call }: Touch<CuckooEvent>): CuckooFact[] {
  if (dropped > 0) return [{ op: 'cuckoo.hashedMany' }];
  const visits = events.filter(isVisit);
  const isAdding = /add|insert/.test(call.name);
  if (visits.length <= 1) return visits.map((visit) => factAbout(visit, isAdding));
  const passed = visits.filter(({ op, path }) => path.length > 0 && (op === 'cuckoo.add') === isAdding).length;
  return [{ op: isAdding ? 'cuckoo.placedMany' : 'cuckoo.askedMany', items: visits.length, passed }];
}

function factsOf(touch: Touch<CuckooEvent>): CuckooFact[] {
  const { events, dropped } = touch;
  const created = events.find((event) => event.op === 'cuckoo.create');
  const grown = dropped > 0 ? undefined : events.findLast((event) => event.op === 'cuckoo.grow');
  const compacted = events.find((event) => event.op === 'cuckoo.compact');
  return [
    ...(created ? [{ ...created, op: 'cuckoo.created' } as const] : []),
    ...workOf(touch),
    ...(grown ? [{ op: 'cuckoo.grew', tables: grown.table + 1 } as const] : []),
    ...(compacted ? [{ op: 'cuckoo.compacted', tables: compacted.tables } as const] : []),
  ];
}

export const cuckooTeller = (size: number): Teller<CuckooEvent, CuckooFact> => ({
  type: 'cuckoo',
  summary: { op: 'cuckoo.holds', size },
  resizing: ['cuckoo.hashedMany'],
  factsOf,
});
