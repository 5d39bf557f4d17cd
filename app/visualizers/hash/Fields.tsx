import { ArrowRight, Timer } from 'lucide-react';
import type { CSSProperties } from 'react';
import type { HashRow, HashView } from '../../../engine/inspect/views/hash.ts';
import { useMessages } from '../../i18n/catalogue.ts';
import { Countdown } from '../../session/clock/Countdown.tsx';
import { Name } from '../../ui/Name.tsx';
import { columnsOf, useLabel } from '../frame/caption.tsx';
import { elementKeys } from '../frame/element-keys.ts';
import { useOffer } from '../frame/offer.tsx';
import styles from './Hash.module.css';
import { messages } from './messages.ts';

const LONGEST_LABEL = 120;

function commandsFor(key: string, { field: { bytes: field, length }, value, expiresAt }: HashRow) {
  if (field.length < length) return [['HKEYS', key]];
  return [
    ['HGET', key, field],
    ['HSET', key, field, 'new'],
    ...(/^-?\d+$/.test(value.bytes) ? [['HINCRBY', key, field, 1]] : []),
    ['HDEL', key, field],
    expiresAt === undefined ? ['HEXPIRE', key, 60, 'FIELDS', 1, field] : ['HPERSIST', key, 'FIELDS', 1, field],
  ];
}

/** Each field with an arrow to its value, and the time that it has left. */
export function Fields({ name, view }: { name: string; view: HashView }) {
  const t = useMessages(messages);
  const label = useLabel();
  const offer = useOffer();
  const { rows, offset, count, size, replay } = view;
  const letters = Math.max(0, ...rows.map(({ field }) => columnsOf(label(field, LONGEST_LABEL))));
  const keyOf = elementKeys(replay.serial);
  const more = (hidden: number) => hidden > 0 && <p className={styles.more}>⋮ {t.more(hidden)}</p>;

  return (
    <div className={styles.fields} style={{ '--letters': letters } as CSSProperties}>
      <p className={styles.heading} aria-hidden>
        <span>{t.field}</span>
        <span />
        <span>{t.value}</span>
        {rows.some(({ expiresAt }) => expiresAt !== undefined) && <span className={styles.ttl}>{t.ttl}</span>}
      </p>
      {more(offset)}
      {rows.length === 0 && <p className={styles.more}>{t.empty}</p>}
      {rows.map((row) => {
        const [field, value] = [label(row.field, LONGEST_LABEL), label(row.value, LONGEST_LABEL)];
        const isGone = row.mark === 'removed';
        return (
          <button
            key={keyOf(field, row.mark !== undefined)}
            type="button"
            className={styles.row}
            data-mark={row.mark}
            data-ahead={row.isAhead || undefined}
            data-field={isGone ? undefined : field}
            disabled={isGone}
            onClick={() => offer({ element: label(row.field), commands: commandsFor(name, row) })}
          >
            <b title={field}>
              <Name>{field}</Name>
            </b>
            <ArrowRight aria-hidden />
            <span className={styles.value} title={value}>
              {row.before && <del>{label(row.before, 12)}</del>}
              <span>{value}</span>
            </span>
            {row.expiresAt !== undefined && (
              <span className={styles.ttl} data-ttl>
                <Timer role="img" aria-label={t.ttl} />
                <Countdown until={row.expiresAt} />
              </span>
            )}
          </button>
        );
      })}
      {more(size - offset - count)}
    </div>
  );
}
