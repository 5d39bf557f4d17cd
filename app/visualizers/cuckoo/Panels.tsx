import type { BucketsView, VisitView } from '../../../engine/inspect/views/cuckoo.ts';
import { useMessages } from '../../i18n/catalogue.ts';
import shared from '../bloom/Bloom.module.css';
import { useLabel } from '../frame/caption.tsx';
import { Panel } from '../frame/Figure.tsx';
import styles from './Cuckoo.module.css';
import { messages } from './messages.ts';

export const mistakes: VisitView['outcome'][] = ['falsePositive', 'lost', 'deletedAnother', 'refused'];

/** The item, all that the filter makes of it, and how it fared. */
export function Visitor({ visit: { item, fingerprint, homes, outcome } }: { visit: VisitView }) {
  const t = useMessages(messages);
  const label = useLabel();
  return (
    <p className={shared.visitor}>
      <code>{label(item)}</code>
      <span>
        {t.fingerprint} <strong className={styles.fingerprint}>{fingerprint}</strong> · {t.homes(...homes)}
      </span>
      <b data-verdict={mistakes.includes(outcome) ? 'falsePositive' : outcome}>{t.outcomes[outcome]}</b>
    </p>
  );
}

export function Kicks({ visit: { kicks, kickCount }, bucketSize }: { visit: VisitView; bucketSize: number }) {
  const t = useMessages(messages);
  const label = useLabel();
  return (
    <Panel title={t.kicks(kickCount)} note={t.kicksNote(kicks.length < kickCount)}>
      <ol className={shared.owners}>
        {kicks.map(({ fingerprint, owner, from, to }, index) => (
          <li key={index}>
            <span className={styles.number}>{index + 1}</span>{' '}
            <strong className={styles.fingerprint}>{fingerprint}</strong> {owner && `${label(owner, 12)}: `}
            {t.move(Math.floor(from / bucketSize), Math.floor(to / bucketSize))}
          </li>
        ))}
      </ol>
    </Panel>
  );
}

/** How full each table is. Choosing one draws it. */
export function Tables({ filter, onChoose }: { filter: BucketsView; onChoose: (index: number) => void }) {
  const t = useMessages(messages);
  return (
    <Panel title={t.tables(filter.tableCount)} note={t.tablesNote(filter.tableCount)}>
      <div className={shared.layers}>
        {filter.tables.map(({ index, buckets, filled }) => {
          const slots = buckets * filter.bucketSize;
          const percent = `${Math.floor((100 * filled) / slots)}%`;
          return (
            <button
              key={index}
              type="button"
              aria-pressed={index === filter.table.index}
              onClick={() => onChoose(index)}
            >
              <b>{t.table(index + 1)}</b>
              <span>{t.taken(filled, slots)}</span>
              <span className={shared.fill}>
                <i style={{ width: percent }} />
              </span>
              <span>{percent}</span>
            </button>
          );
        })}
      </div>
    </Panel>
  );
}
