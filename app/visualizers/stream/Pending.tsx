import { Fragment } from 'react';
import type { GroupView, PendingView } from '../../../engine/inspect/views/stream.ts';
import { formatDuration } from '../../session/clock/duration.ts';
import { messages as clockMessages } from '../../session/clock/messages.ts';
import { useClock } from '../../session/clock/useClock.ts';
import { useMessages } from '../../i18n/catalogue.ts';
import { Name } from '../../ui/Name.tsx';
import { useLabel } from '../frame/caption.tsx';
import { Panel } from '../frame/Figure.tsx';
import { useOffer } from '../frame/offer.tsx';
import { messages } from './messages.ts';
import styles from './Stream.module.css';

export function usePendingOffer(key: string, group: string): (pending: Pick<PendingView, 'id'>) => void {
  const offer = useOffer();
  return ({ id }) =>
    offer({
      element: id,
      commands: [
        ['XACK', key, group, id],
        ['XCLAIM', key, group, 'other', 0, id],
        ['XNACK', key, group, 'FAIL', 'IDS', 1, id],
      ],
    });
}

function IdleTime({ since }: { since: number }) {
  const { units } = useMessages(clockMessages);
  return useClock((now) => formatDuration(1000 * Math.floor((now - since) / 1000), units));
}

/** A group's consumers, each with the entries that it has yet to acknowledge. */
export function Pending({ name, group, length }: { name: string; group: GroupView; length: number }) {
  const t = useMessages(messages);
  const label = useLabel();
  const offerFor = usePendingOffer(name, group.name);
  const { holders, cursor, cursorRank, pendingCount, consumerCount } = group;
  const unlisted = consumerCount - holders.filter(({ consumer }) => consumer !== undefined).length;
  return (
    <Panel title={t.groupTitle(label(group.name))} note={t.groupNote(cursor, length - cursorRank, pendingCount)}>
      {holders.length > 0 && (
        <dl className={styles.holders}>
          {holders.map(({ consumer, count, pending }, index) => (
            <Fragment key={index}>
              <dt>{consumer === undefined ? <i>{t.nobody}</i> : <Name>{label(consumer)}</Name>}</dt>
              <dd>
                {pending.map((each) => (
                  <button
                    key={each.id}
                    type="button"
                    title={t.pendingTitle(String(each.deliveries))}
                    onClick={() => offerFor(each)}
                  >
                    <code>{each.id}</code>
                    {each.isDeleted && <em>{t.deleted}</em>}
                    {consumer !== undefined && <IdleTime since={each.deliveredAt} />}
                    {each.deliveries > 1 && <b>×{typeof each.deliveries === 'bigint' ? '∞' : each.deliveries}</b>}
                  </button>
                ))}
                {count === 0 ? t.nothingPending : count > pending.length && t.more(count - pending.length)}
              </dd>
            </Fragment>
          ))}
        </dl>
      )}
      {unlisted > 0 && <p className={styles.more}>⋮ {t.more(unlisted)}</p>}
    </Panel>
  );
}
