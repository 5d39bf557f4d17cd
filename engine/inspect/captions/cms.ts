import type { Int } from '../../protocol/integer.ts';
import type { CmsEvent, CountMinSketch, Reading } from '../../values/cms.ts';
import { type Preview, preview, type Touch } from '../scene.ts';
import type { Teller } from './caption.ts';

export type CmsFact =
  | { op: 'cms.holds'; size: number; total: Int }
  | { op: 'cms.created'; width: number; depth: number }
  | { op: 'cms.merged'; sources: number }
  | { op: 'cms.raised' | 'cms.asked'; item: Preview; estimate: number; truth: number | undefined }
  /** `tooHigh` of the estimates are known to be above the truth. */
  | { op: 'cms.raisedMany' | 'cms.askedMany'; items: number; tooHigh: number }
  | { op: 'cms.hashedMany' };

export const isReading = (event: CmsEvent): event is Reading => event.op === 'cms.add' || event.op === 'cms.ask';

export const isTooHigh = ({ estimate, truth }: Pick<Reading, 'estimate' | 'truth'>): boolean =>
  estimate > (truth ?? Infinity);

function factsOf({ events, dropped }: Touch<CmsEvent>): CmsFact[] {
  const [first] = events;
  if (!first) return [];
  if (first.op === 'cms.create') return [{ ...first, op: 'cms.created' }];
  if (first.op === 'cms.merge') return [{ ...first, op: 'cms.merged' }];
  if (dropped > 0) return [{ op: 'cms.hashedMany' }];
  const op = first.op === 'cms.add' ? 'cms.raised' : 'cms.asked';
  if (events.length === 1) return [{ op, item: preview(first.item), estimate: first.estimate, truth: first.truth }];
  return [{ op: `${op}Many`, items: events.length, tooHigh: events.filter(isReading).filter(isTooHigh).length }];
}

export const cmsTeller = (sketch: CountMinSketch | undefined): Teller<CmsEvent, CmsFact> => {
  const summary = { op: 'cms.holds', size: sketch?.size ?? 0, total: sketch?.total ?? 0 } as const;
  return { type: 'cms', summary, resizing: ['cms.hashedMany', 'cms.merged'], factsOf };
};
