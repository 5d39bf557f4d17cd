import type { CSSProperties } from 'react';
import type { GridView } from '../../../engine/inspect/views/cms.ts';
import { useMessages } from '../../i18n/catalogue.ts';
import styles from './Cms.module.css';
import { messages } from './messages.ts';

const compact = new Intl.NumberFormat('en', { notation: 'compact', maximumSignificantDigits: 2 });
/** A cell has room for four characters. */
const short = (count: number) => (count < 10_000 ? String(count) : compact.format(count));

/** The grid, darker where a counter is higher, with the item's counter in each row and the smallest of those. */
export function Counters({ grid: { rows, reading, width } }: { grid: GridView }) {
  const t = useMessages(messages);
  const columns = rows[0]!.counters.length;
  const highest = Math.max(1, ...rows.flatMap(({ counters }) => counters));
  return (
    <div className={styles.grid} style={{ '--columns': columns } as CSSProperties}>
      {rows.map(({ row, start, counters, hit }) => {
        const found = hit === undefined ? undefined : counters[hit - start];
        const isSmallest = found !== undefined && found === reading?.estimate;
        return (
          <div key={row} className={styles.row}>
            <span className={styles.name}>
              {t.row(row + 1)}
              {hit !== undefined && columns < width && <small>{t.column(hit)}</small>}
            </span>
            {counters.map((count, at) => (
              <span
                key={at}
                className={styles.cell}
                style={{ '--heat': Math.sqrt(count / highest) } as CSSProperties}
                data-zero={count === 0 || undefined}
                data-mark={start + at === hit ? (reading!.isAdding ? 'changed' : 'read') : undefined}
                data-unsigned
              >
                {short(count)}
              </span>
            ))}
            {found !== undefined && (
              <span className={styles.found} data-smallest={isSmallest || undefined}>
                {short(found)}
                {isSmallest && <small>{t.smallest}</small>}
              </span>
            )}
          </div>
        );
      })}
    </div>
  );
}
