import type { ArrayView, SliceView } from '../../../engine/inspect/views/array.ts';
import { useMessages } from '../../i18n/catalogue.ts';
import { Panel } from '../frame/Figure.tsx';
import styles from './Array.module.css';
import { messages } from './messages.ts';
import { shortIndex } from './numbers.ts';

export const layoutOf = ({ isDense }: SliceView) => (isDense ? 'dense' : 'sparse');

/** The slices that exist, from the first slot in view, with how Redis lays each out and how full it is. */
export function Slices({ view: { slices, sliceCount, sliceSize } }: { view: ArrayView }) {
  const t = useMessages(messages);
  return (
    <Panel title={t.slices(sliceCount, sliceSize)} note={t.slicesNote}>
      <ol className={styles.slices}>
        {slices.map((slice) => (
          <li key={slice.base}>
            <code>{`${shortIndex(slice.base)} – ${shortIndex(slice.last)}`}</code>
            <b>{t.layouts[layoutOf(slice)]}</b>
            <i aria-hidden>
              <i style={{ width: `${(100 * slice.count) / slice.room}%` }} />
            </i>
            <small>{t.used(slice.count, slice.room)}</small>
          </li>
        ))}
      </ol>
      {sliceCount > slices.length && <p className={styles.note}>{t.moreSlices(sliceCount - slices.length)}</p>}
      {[...new Set(slices.map(layoutOf))].map((layout) => (
        <p key={layout}>
          <b>{t.layouts[layout]}</b> {t.layoutNotes[layout]}
        </p>
      ))}
    </Panel>
  );
}
