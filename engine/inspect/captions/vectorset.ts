import type { VectorEvent, VectorSet } from '../../values/vector-set.ts';
import { type Preview, preview } from '../scene.ts';
import type { Teller } from './caption.ts';

type Deed = 'added' | 'moved' | 'removed' | 'labelled' | 'unlabelled' | 'present' | 'absent';

export type VectorSetFact =
  | { op: 'vectorset.holds'; size: number; dimensions: number }
  | { op: `vectorset.${Deed}`; name: Preview }
  /** `best` leads what it gave, leaving aside the `element` that it started from. */
  | { op: 'vectorset.found'; count: number; best: Preview | undefined; element: Preview | undefined }
  | { op: 'vectorset.foundNone' };

const deeds = {
  'vector.remove': 'removed',
  'vector.label': 'labelled',
  'vector.unlabel': 'unlabelled',
  'vector.read': 'present',
  'vector.miss': 'absent',
} as const;

function factOf(event: VectorEvent): VectorSetFact {
  if (event.op !== 'vector.search') {
    const deed = event.op === 'vector.add' ? (event.isNew ? 'added' : 'moved') : deeds[event.op];
    return { op: `vectorset.${deed}`, name: preview(event.name) };
  }
  const { count, found, element } = event;
  if (count === 0) return { op: 'vectorset.foundNone' };
  const [best, from] = [found.find(({ name }) => name !== element)?.name, element].map((name) =>
    name === undefined ? undefined : preview(name),
  );
  return { op: 'vectorset.found', count, best, element: from };
}

export const vectorSetTeller = (set: VectorSet | undefined): Teller<VectorEvent, VectorSetFact> => ({
  type: 'vectorset',
  summary: { op: 'vectorset.holds', size: set?.size ?? 0, dimensions: set?.shape.dimensions ?? 0 },
  resizing: ['vectorset.added', 'vectorset.removed'],
  factsOf: ({ events }) => events.map(factOf),
});
