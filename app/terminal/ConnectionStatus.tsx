import clsx from 'clsx';
import { Eye, Hourglass, ListOrdered, type LucideIcon, Radio } from 'lucide-react';
import type { ReactNode } from 'react';
import type { ConnectionView } from '../../engine/inspect/connections.ts';
import { joinArgs } from '../../engine/protocol/cli-args.ts';
import { Countdown } from '../session/clock/Countdown.tsx';
import { useMessages } from '../i18n/catalogue.ts';
import { interrupt } from '../session/actions.ts';
import { Button } from '../ui/Button.tsx';
import { Name } from '../ui/Name.tsx';
import { Scroller } from '../ui/Scroller.tsx';
import { useBytes } from '../ui/useBytes.ts';
import { isWaiting } from './connection-state.ts';
import styles from './ConnectionStatus.module.css';
import { focusConnection } from './focus.ts';
import { messages } from './messages.ts';
import { statusMessages } from './status-messages.ts';

function Row({ icon: Icon, label, children }: { icon: LucideIcon; label: string; children: ReactNode }) {
  return (
    <p className={styles.row}>
      <Icon aria-hidden />
      <b>{label}</b> {children}
    </p>
  );
}

/** What the server is holding for a connection: its wait, subscriptions, watched keys and queue. */
export default function ConnectionStatus({ connection }: { connection: ConnectionView }) {
  const t = { ...useMessages(messages), ...useMessages(statusMessages) };
  const show = useBytes();
  const { name, blocked, channels, patterns, watched, transaction } = connection;
  const subscriptions = [...channels, ...patterns];
  const warning = transaction?.refused ? t.refused : watched.some(({ touched }) => touched) && t.spoiled;
  const chips = (names: string[]) =>
    names.map((each, index) => (
      <code key={index}>
        <Name>{show(each)}</Name>
      </code>
    ));

  // The button is about to go. A tap leaves the focus alone, since moving it would open a phone's keyboard.
  function free({ detail: clicks }: { detail: number }) {
    void interrupt(name);
    if (clicks === 0) focusConnection(name);
  }

  return (
    <div data-status className={clsx(styles.status, (blocked || warning) && styles.alert)}>
      <Scroller isVertical className={styles.rows} tabIndex={0} role="group" aria-label={t.status(name)}>
        <div>
          {warning && <p className={styles.warning}>{warning}</p>}
          {blocked && (
            <Row icon={Hourglass} label={blocked.keys.length > 0 ? t.waitingFor : t.states.blocked}>
              {chips(blocked.keys)} {blocked.deadline !== undefined && <Countdown until={blocked.deadline} />}
            </Row>
          )}
          {subscriptions.length > 0 && (
            <Row icon={Radio} label={t.subscribedTo}>
              {chips(subscriptions)}
            </Row>
          )}
          {watched.length > 0 && (
            <Row icon={Eye} label={t.states.watching}>
              {watched.map(({ key, touched }, index) => (
                <code key={index}>
                  {show(key)} {touched && <em>{t.touched}</em>}
                </code>
              ))}
            </Row>
          )}
          {transaction && (
            <Row icon={ListOrdered} label={t.queued(transaction.length)}>
              {transaction.queue.map((argv, index) => (
                <code key={index}>{joinArgs(argv)}</code>
              ))}
              {transaction.length > transaction.queue.length && '…'}
            </Row>
          )}
        </div>
      </Scroller>
      {isWaiting(connection) && (
        <Button small title={t.freeHint} onClick={free}>
          {t.free}
        </Button>
      )}
    </div>
  );
}
