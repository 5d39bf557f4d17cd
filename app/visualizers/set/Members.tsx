import clsx from 'clsx';
import type { Preview } from '../../../engine/inspect/scene.ts';
import type { SetView } from '../../../engine/inspect/views/set.ts';
import { useMessages } from '../../i18n/catalogue.ts';
import { Name } from '../../ui/Name.tsx';
import { useLabel } from '../frame/caption.tsx';
import { elementKeys } from '../frame/element-keys.ts';
import { useOffer } from '../frame/offer.tsx';
import { messages } from './messages.ts';
import styles from './Set.module.css';

function commandsFor(key: string, { bytes: member, length }: Preview) {
  if (member.length < length) return [['SMEMBERS', key]];
  return [
    ['SISMEMBER', key, member],
    ['SREM', key, member],
    ['SMOVE', key, 'other', member],
  ];
}

/** The members inside one outline, and outside it whatever was looked for in vain. An intset is an array. */
export function Members({ name, view }: { name: string; view: SetView }) {
  const t = useMessages(messages);
  const label = useLabel();
  const offer = useOffer();
  const { cells, size, offset, count, encoding, missed, replay } = view;
  const keyOf = elementKeys(replay.serial);
  const more = (hidden: number) => hidden > 0 && <li className={styles.more}>{t.more(hidden)}</li>;

  return (
    <div className={styles.members}>
      <ul className={clsx(styles.outline, encoding === 'intset' && styles.array)}>
        {cells.length === 0 && <li className={styles.more}>{t.empty}</li>}
        {more(offset)}
        {cells.map(({ member, mark, isAhead }) => (
          <li key={keyOf(member.bytes, mark !== undefined)} data-ahead={isAhead || undefined}>
            <button
              type="button"
              className={styles.member}
              data-mark={mark}
              data-member={mark === 'removed' ? undefined : ''}
              disabled={mark === 'removed'}
              title={label(member, 200)}
              onClick={() => offer({ element: label(member), commands: commandsFor(name, member) })}
            >
              <span>
                <Name>{label(member)}</Name>
              </span>
            </button>
          </li>
        ))}
        {more(size - offset - count)}
      </ul>
      {missed.count > 0 && (
        <ul className={styles.outside} aria-label={t.outside}>
          {missed.members.map((member, index) => (
            <li key={index} className={styles.member} data-mark="read">
              <span>∉ {label(member)}</span>
            </li>
          ))}
          {more(missed.count - missed.members.length)}
        </ul>
      )}
    </div>
  );
}
