import type { Addition } from '../../../engine/inspect/views/hyperloglog.ts';
import { INDEX_BITS, RUN_BITS } from '../../../engine/structures/hyperloglog/layout.ts';
import { useMessages } from '../../i18n/catalogue.ts';
import { Name } from '../../ui/Name.tsx';
import { useLabel } from '../frame/caption.tsx';
import styles from './HyperLogLog.module.css';
import { markOf } from './marks.ts';
import { messages } from './messages.ts';

/** One element's way in: its hash, the bits that pick a register, the run of zeros, and what the register does. */
export function Hashing({ addition: { element, hash, register, rank, before } }: { addition: Addition }) {
  const t = useMessages(messages);
  const label = useLabel();
  const bits = [hash.high, hash.low].map((half) => half.toString(2).padStart(32, '0')).join('');
  const runStart = Math.max(0, RUN_BITS - rank);
  const raised = rank > before;
  return (
    <div className={styles.hashing}>
      <p className={styles.element}>
        <code>
          <Name>{label(element)}</Name>
        </code>
        <span>{t.hashed}</span>
      </p>
      <p className={styles.tosses} data-hash={bits}>
        <span>
          <bdi>{bits.slice(0, runStart)}</bdi>
        </span>
        <b>{bits.slice(runStart, RUN_BITS)}</b>
      </p>
      <b className={styles.index}>{bits.slice(-INDEX_BITS)}</b>
      <p className={styles.run}>
        {t.run(rank - 1)} <b>{rank}</b>
      </p>
      <p className={styles.picked}>
        {t.registerWord} <b>{register}</b>
      </p>
      <p className={styles.verdict} data-mark={markOf(before, rank)}>
        {raised ? t.raisedTo(before, rank) : t.keptAt(before, rank)}
      </p>
    </div>
  );
}
