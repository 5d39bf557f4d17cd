import clsx from 'clsx';
import type { CSSProperties } from 'react';
import type { ListCell, ListView } from '../../../engine/inspect/views/list.ts';
import { clamp } from '../../../engine/structures/clamp.ts';
import { useMessages } from '../../i18n/catalogue.ts';
import { formatCount } from '../../i18n/format.ts';
import { Name } from '../../ui/Name.tsx';
import { columnsOf, useLabel } from '../frame/caption.tsx';
import { elementKeys } from '../frame/element-keys.ts';
import { useOffer } from '../frame/offer.tsx';
import styles from './List.module.css';
import { messages } from './messages.ts';

const NARROWEST_CELL = 48;
const WIDEST_CELL = 160;
const ROOMY_CELL = 80;
const HEIGHT = 112;
const CHAR_WIDTH = 8.5;
const CELL_PADDING = 22;

type ItemCell = Extract<ListCell, { kind: 'item' }>;

const isAdded = (cell: ListCell | undefined) => cell?.kind === 'item' && cell.mark === 'added';

/** How many cells to the side each one starts: new items come in from their end, and push the others along. */
function slides(cells: readonly ListCell[]): number[] {
  const addedCount = cells.filter(isAdded).length;
  let addedSoFar = 0;
  return cells.map((cell, position) => {
    if (cell.kind === 'removed') return position === 0 || cells[0]!.kind === 'removed' ? 0.6 : -0.6;
    if (!isAdded(cell)) return -Math.min(addedSoFar, 3);
    addedSoFar++;
    return isAdded(cells[0]) && addedCount < cells.length ? -Math.min(addedCount, 3) : isAdded(cells.at(-1)) ? 1 : 0;
  });
}

type Label = ReturnType<typeof useLabel>;

const textOf = (cell: ListCell, label: Label) =>
  cell.kind === 'gap'
    ? '⋯'
    : cell.item
      ? label(cell.item)
      : `×${formatCount(cell.kind === 'removed' ? cell.count : 1)}`;

function naturalWidth({ cells, length }: ListView, label: Label): number {
  const columns = Math.max(String(-length).length, ...cells.map((cell) => columnsOf(textOf(cell, label))));
  return Math.min(WIDEST_CELL, Math.max(NARROWEST_CELL + 8, columns * CHAR_WIDTH + CELL_PADDING));
}

/** The room that the strip needs to stay on one row. */
export const sizeOfStrip = (view: ListView, label: Label) => ({
  width: Math.max(3, view.cells.length) * naturalWidth(view, label),
  height: HEIGHT,
});

interface StripProps {
  name: string;
  view: ListView;
  width: number;
  isOneOfTwo?: boolean;
}

/** The items in a row from head to tail, with their indexes from the head above and from the tail below. */
export function Strip({ name, view, width, isOneOfTwo }: StripProps) {
  const t = useMessages(messages);
  const label = useLabel();
  const offer = useOffer();
  const { cells, length } = view;

  const natural = naturalWidth(view, label);
  // A little squeezing is worth keeping the list on one row.
  const perRow = Math.max(
    2,
    width / cells.length >= Math.max(NARROWEST_CELL, natural * 0.85) ? cells.length : Math.floor(width / natural),
  );
  const cellWidth = Math.min(Math.max(natural, ROOMY_CELL), width / Math.min(perRow, cells.length));
  const offsets = slides(cells);
  const keyOf = elementKeys(view.replay.serial);

  function offerFor({ index, item }: ItemCell) {
    const whole = item.bytes.length === item.length;
    offer({
      element: label(item),
      commands: [
        ['LINDEX', name, index],
        ['LSET', name, index, 'new'],
        ...(whole
          ? [
              ['LINSERT', name, 'BEFORE', item.bytes, 'new'],
              ['LREM', name, 1, item.bytes],
            ]
          : []),
        ...(index === 0 ? [['LPOP', name]] : []),
        ...(index === length - 1 ? [['RPOP', name]] : []),
      ],
    });
  }

  const shape = {
    '--cell': `${cellWidth}px`,
    '--squeeze': Math.min(1, (cellWidth - CELL_PADDING) / (natural - CELL_PADDING)),
    '--per-row': clamp(perRow, 1, cells.length),
  } as CSSProperties;
  return (
    <div className={clsx(styles.strip, isOneOfTwo && styles.paired)} style={shape}>
      <p className={styles.ends}>
        <span>{t.head}</span>
        <span>{t.tail}</span>
      </p>
      {cells.length === 0 && <p className={styles.empty}>{t.empty}</p>}
      <ol>
        {cells.map((cell, position) => (
          <li
            key={keyOf(textOf(cell, label), offsets[position] !== 0)}
            className={clsx(offsets[position] && styles.sliding)}
            style={{ '--slide': offsets[position] } as CSSProperties}
          >
            <small aria-hidden>{cell.kind === 'item' && cell.index}</small>
            {cell.kind === 'item' ? (
              <button
                type="button"
                className={styles.item}
                data-index={cell.index}
                data-mark={cell.mark}
                title={label(cell.item, 200)}
                aria-label={t.itemAt(textOf(cell, label), cell.index)}
                onClick={() => offerFor(cell)}
              >
                <span>
                  <Name>{textOf(cell, label)}</Name>
                </span>
              </button>
            ) : (
              <span
                className={cell.kind === 'gap' ? styles.gap : styles.item}
                data-mark={cell.kind === 'removed' ? 'removed' : cell.isRead ? 'read' : undefined}
              >
                <span>
                  <Name>{textOf(cell, label)}</Name>
                </span>
              </span>
            )}
            <small aria-hidden={cell.kind !== 'gap'}>
              {cell.kind === 'item' ? cell.index - length : cell.kind === 'gap' && `(${formatCount(cell.count)})`}
            </small>
          </li>
        ))}
      </ol>
    </div>
  );
}
