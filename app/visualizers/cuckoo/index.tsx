import type { Mark } from '../../../engine/inspect/scene.ts';
import type cuckooView from '../../../engine/inspect/views/cuckoo.ts';
import type { SlotView, VisitView } from '../../../engine/inspect/views/cuckoo.ts';
import { useMessages } from '../../i18n/catalogue.ts';
import { formatCount } from '../../i18n/format.ts';
import shared from '../bloom/Bloom.module.css';
import { Answers } from '../frame/Answers.tsx';
import { useLabel } from '../frame/caption.tsx';
import { Figure, type TextTable } from '../frame/Figure.tsx';
import { Pager } from '../frame/Pager.tsx';
import type { VisualizerProps } from '../frame/registry.ts';
import { Stepper } from '../frame/Stepper.tsx';
import { useSize } from '../frame/useSize.ts';
import { useWindow } from '../frame/useWindow.ts';
import { Buckets, columnsFor } from './Buckets.tsx';
import { cuckooCaption, plainCuckooCaption } from './caption.ts';
import { messages } from './messages.ts';
import { Kicks, mistakes, Tables, Visitor } from './Panels.tsx';

const marks: Partial<Record<VisitView['outcome'], Mark>> = {
  placed: 'added',
  kicked: 'added',
  deleted: 'removed',
  given: 'read',
  maybe: 'read',
  falsePositive: 'read',
};

export default function CuckooPicture({ address, summary, isInside }: VisualizerProps) {
  const t = useMessages(messages);
  const label = useLabel();
  const [sizeRef, { width }] = useSize();
  const [view, onMove] = useWindow<typeof cuckooView>('cuckoo', {
    ...address,
    count: Math.max(8, 2 * columnsFor(width)),
  });
  if (!view) return null;

  if (!isInside) {
    const size = summary?.size ?? 0;
    return (
      <Answers
        caption={plainCuckooCaption(view.caption, label)}
        figure={formatCount(size)}
        unit={t.noted(size)}
        answers={view.answers.map(({ item, outcome }) => ({
          name: label(item),
          text: marks[outcome] === 'added' ? t.added : t.outcomes[outcome],
          mark: marks[outcome],
          isWrong: mistakes.includes(outcome),
        }))}
        note={t.promise}
      />
    );
  }

  const { filter, replay } = view;
  const { visit, buckets = [] } = filter ?? {};

  function table(): TextTable {
    const named = ({ fingerprint, owner }: SlotView) => (owner ? `${fingerprint} (${label(owner)})` : fingerprint);
    const rows = buckets.map(({ bucket, slots }) => [
      bucket,
      slots.flatMap((slot) => (slot.fingerprint > 0 && slot.mark !== 'removed' ? named(slot) : [])).join(', '),
      [
        ...(visit?.homes.includes(bucket) ? [t.home] : []),
        ...slots.flatMap(({ fingerprint, mark }) => (mark ? `${fingerprint} ${t.marks[mark]}` : [])),
      ].join(', '),
    ]);
    return { columns: t.columns, rows };
  }

  const toolbar = filter && (
    <>
      <Stepper replay={replay} onMove={onMove} />
      {!visit && (
        <Pager
          offset={buckets[0]!.bucket}
          count={buckets.length}
          total={filter.table.buckets}
          onMove={({ offset }) => onMove({ offset, part: filter.table.index })}
        />
      )}
    </>
  );

  return (
    <Figure caption={cuckooCaption(view.caption, label)} toolbar={toolbar} table={table} sizeRef={sizeRef}>
      {filter && (
        <>
          <div className={shared.stage}>
            {visit && <Visitor visit={visit} />}
            <Buckets filter={filter} width={width} />
            <p className={shared.note}>
              {t.grid(filter.table.buckets, filter.bucketSize)}
              {(buckets.length < filter.table.buckets || buckets[0]!.slots.length < filter.bucketSize) && (
                <span>{t.onlySome}</span>
              )}
              {buckets.some(({ slots }) => slots.some(({ owner }) => owner)) && <span>{t.names}</span>}
            </p>
          </div>
          {visit && visit.kickCount > 0 && <Kicks visit={visit} bucketSize={filter.bucketSize} />}
          <Tables filter={filter} onChoose={(part) => onMove({ part, step: replay.step })} />
        </>
      )}
    </Figure>
  );
}
