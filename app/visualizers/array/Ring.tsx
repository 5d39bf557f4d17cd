import type { RingView } from '../../../engine/inspect/views/array.ts';
import { clamp } from '../../../engine/structures/clamp.ts';
import { useMessages } from '../../i18n/catalogue.ts';
import type { Size } from '../frame/useSize.ts';
import styles from './Array.module.css';
import { messages } from './messages.ts';
import { shortCount, shortIndex } from './numbers.ts';
import { SlotBox } from './SlotBox.tsx';

const CELL_HEIGHT = 66;
/** A ring of a few slots has room for longer values. */
const cellWidthFor = (cells: number) => (cells <= 6 ? 96 : 64);
/** The height that each slot needs along the ring's sides. */
const RISE_PER_SLOT = 11;

interface RingProps {
  name: string;
  ring: RingView;
  used: number;
  room: Size;
}

/** The slots clockwise from the top, as ARRING goes round them. In a low pane the ring is flattened. */
export function Ring({ name, ring: { cells, size, next, newest }, used, room }: RingProps) {
  const t = useMessages(messages);
  const cellWidth = cellWidthFor(cells.length);
  const ry = clamp((room.height - CELL_HEIGHT) / 2, Math.max(62, RISE_PER_SLOT * cells.length), 70 + 8 * cells.length);
  const rx = clamp((room.width - cellWidth) / 2, 100, Math.max(1.5 * ry, 16 * cells.length));
  const [width, height] = [2 * rx + cellWidth, 2 * ry + CELL_HEIGHT];
  const pointAt = (place: number) => {
    const angle = (2 * Math.PI * place) / cells.length;
    const heading = (Math.atan2(ry * Math.sin(angle), rx * Math.cos(angle)) * 180) / Math.PI;
    return { left: width / 2 + rx * Math.sin(angle), top: height / 2 - ry * Math.cos(angle), heading };
  };

  return (
    <div className={styles.ring} style={{ width, height }}>
      <svg width={width} height={height} aria-hidden>
        <ellipse cx={width / 2} cy={height / 2} rx={rx} ry={ry} />
        {cells.map((_, place) => {
          const { left, top, heading } = pointAt(place + 0.5);
          return <path key={place} d="M-3-4 4 0-3 4z" transform={`translate(${left} ${top}) rotate(${heading})`} />;
        })}
      </svg>
      <p>
        <b>{t.ringOf(shortCount(size))}</b>
        {t.ringUsed(used)}
      </p>
      <ol>
        {cells.map((cell, place) => {
          const { left, top } = pointAt(place);
          return (
            <li key={place} style={{ left, top, width: cellWidth }}>
              {cell.kind === 'fold' ? (
                <span className={styles.fold} title={`${cell.low} – ${cell.high}`}>
                  <b>{shortCount(cell.slots)}</b>
                  {t.moreSlots}
                </span>
              ) : (
                <>
                  <small aria-hidden>{shortIndex(cell.index)}</small>
                  <SlotBox name={name} slot={cell} />
                  {cell.index === next ? (
                    <em className={styles.cursor}>{t.next}</em>
                  ) : (
                    cell.index === newest && <em>{t.newest}</em>
                  )}
                </>
              )}
            </li>
          );
        })}
      </ol>
    </div>
  );
}
