import type { CSSProperties } from 'react';
import type { ArrayView } from '../../../engine/inspect/views/array.ts';
import { clamp } from '../../../engine/structures/clamp.ts';
import { useMessages } from '../../i18n/catalogue.ts';
import { formatCount } from '../../i18n/format.ts';
import { columnsOf, useLabel } from '../frame/caption.tsx';
import styles from './Array.module.css';
import { messages } from './messages.ts';
import { grouped, shortCount, shortIndex } from './numbers.ts';
import { SlotBox } from './SlotBox.tsx';

export const NARROWEST_CELL = 60;
const WIDEST_CELL = 150;
const CHAR_WIDTH = 8;
const CELL_PADDING = 18;

/** The slots in order, each under its index. A run of empty ones is folded into one cell. */
export function Row({ name, view, width }: { name: string; view: ArrayView; width: number }) {
  const t = useMessages(messages);
  const label = useLabel();
  const { cells, cursor, earlier, later } = view;
  const texts = cells.flatMap((cell) =>
    cell.kind === 'fold' ? shortCount(cell.slots) : [shortIndex(cell.index), cell.value ? label(cell.value) : ''],
  );
  const natural = clamp(Math.max(...texts.map(columnsOf)) * CHAR_WIDTH + CELL_PADDING, NARROWEST_CELL, WIDEST_CELL);
  const ends = Number(earlier !== undefined) + Number(later !== undefined);
  const perRow = clamp(Math.floor(width / natural), 3, Math.max(3, cells.length + ends));
  const shape = {
    '--cell': `${Math.min(natural * 1.25, width / perRow)}px`,
    '--per-row': Math.min(perRow, cells.length + ends),
  };
  const onwards = (
    <li aria-hidden>
      <span className={styles.onwards}>⋯</span>
    </li>
  );

  return (
    <div className={styles.row} style={shape as CSSProperties}>
      <dl className={styles.figures}>
        <dt>{t.elements}</dt>
        <dd>{formatCount(view.size)}</dd>
        <dt>{t.length}</dt>
        <dd>{grouped(view.length)}</dd>
      </dl>
      <ol>
        {earlier !== undefined && onwards}
        {cells.map((cell) =>
          cell.kind === 'fold' ? (
            <li key={cell.low}>
              <span className={styles.fold} title={`${cell.low} – ${cell.high}`}>
                <b>{shortCount(cell.slots)}</b>
                {t.emptySlots}
              </span>
            </li>
          ) : (
            <li key={cell.index}>
              <small aria-hidden title={cell.index}>
                {shortIndex(cell.index)}
              </small>
              <SlotBox name={name} slot={cell} />
              {cell.index === cursor && <em className={styles.cursor}>{t.next}</em>}
            </li>
          ),
        )}
        {later !== undefined && onwards}
      </ol>
    </div>
  );
}
