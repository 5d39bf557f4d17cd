import { ChevronLeft, ChevronRight } from 'lucide-react';
import { useState } from 'react';
import type arrayView from '../../../engine/inspect/views/array.ts';
import { clamp } from '../../../engine/structures/clamp.ts';
import { useMessages } from '../../i18n/catalogue.ts';
import { IconButton } from '../../ui/Button.tsx';
import { Segmented } from '../../ui/Segmented.tsx';
import { useLabel } from '../frame/caption.tsx';
import { Centrepiece } from '../frame/Centrepiece.tsx';
import { messages as figureMessages } from '../frame/figure-messages.ts';
import { Figure, type TextTable } from '../frame/Figure.tsx';
import type { VisualizerProps } from '../frame/registry.ts';
import { useSize } from '../frame/useSize.ts';
import { useWindow } from '../frame/useWindow.ts';
import styles from './Array.module.css';
import { arrayCaption } from './caption.ts';
import { messages } from './messages.ts';
import { Ring } from './Ring.tsx';
import { NARROWEST_CELL, Row } from './Row.tsx';
import { layoutOf, Slices } from './Slices.tsx';

const tabs = ['row', 'ring'] as const;
const ROW_HEIGHT = 90;

export default function ArrayPicture({ address, isInside }: VisualizerProps) {
  const t = useMessages(messages);
  const paging = useMessages(figureMessages);
  const label = useLabel();
  const [sizeRef, room] = useSize();
  const [chosen, setChosen] = useState<(typeof tabs)[number]>();
  const rows = clamp(Math.floor(room.height / ROW_HEIGHT), 2, 3);
  const count = clamp(rows * Math.floor(room.width / NARROWEST_CELL) - 2, 8, 30);
  const [view, onMove] = useWindow<typeof arrayView>('array', { ...address, count });
  if (!view) return null;

  const tab = chosen ?? (view.ring?.isGiven ? 'ring' : 'row');
  const ring = !isInside && tab === 'ring' ? view.ring : undefined;
  const { earlier, later } = view;

  const table = (): TextTable =>
    isInside
      ? {
          columns: t.sliceColumns,
          rows: view.slices.map((each) => [
            `${each.base} – ${each.last}`,
            t.layouts[layoutOf(each)],
            each.count,
            each.room,
          ]),
        }
      : {
          columns: t.columns,
          rows: (ring ?? view).cells.map((cell) =>
            cell.kind === 'fold'
              ? [`${cell.low} – ${cell.high}`, ring ? '…' : `(${t.empty})`]
              : [cell.index, cell.value && cell.mark !== 'removed' ? label(cell.value, 200) : `(${t.empty})`],
          ),
        };

  const turnTo = (index: string | undefined, isLast: boolean) => (
    <IconButton
      small
      icon={isLast ? ChevronLeft : ChevronRight}
      label={isLast ? paging.earlier : paging.later}
      aria-disabled={index === undefined}
      onClick={() => index !== undefined && onMove({ slot: { index, isLast } })}
    />
  );
  const toolbar = (
    <>
      {!isInside && view.ring && (
        <Segmented
          label={t.show}
          value={tab}
          options={tabs.map((value) => ({ value, label: t.tabs[value] }))}
          onChange={setChosen}
        />
      )}
      {!ring && (earlier ?? later) !== undefined && (
        <span className={styles.pager}>
          {turnTo(earlier, true)}
          {turnTo(later, false)}
        </span>
      )}
    </>
  );

  return (
    <Figure caption={arrayCaption(view.caption, label)} toolbar={toolbar} table={table} sizeRef={sizeRef}>
      {isInside ? (
        <Slices view={view} />
      ) : (
        <Centrepiece follow={view.replay.serial}>
          {ring ? (
            <Ring name={address.key} ring={ring} used={view.size} room={room} />
          ) : (
            <Row name={address.key} view={view} width={room.width} />
          )}
        </Centrepiece>
      )}
      {ring && !ring.isGiven && <p className={styles.note}>{t.ringGuessed}</p>}
    </Figure>
  );
}
