import clsx from 'clsx';
import { CirclePause, Clock } from 'lucide-react';
import { useMessages } from '../../i18n/catalogue.ts';
import { useSession } from '../../session/store.ts';
import { Button } from '../../ui/Button.tsx';
import { onDemand } from '../../ui/on-demand.tsx';
import { Popover } from '../../ui/Popover.tsx';
import styles from './Clock.module.css';
import { messages } from '../../session/clock/messages.ts';
import { useClock } from '../../session/clock/useClock.ts';

const ClockPanel = onDemand(() => import('./ClockPanel.tsx'));

export function ClockControl({ compact }: { compact: boolean }) {
  const t = useMessages(messages);
  const paused = useSession(({ clock }) => clock.pausedAt !== undefined);
  const time = useClock((now) => new Date(now).toTimeString().slice(0, 'hh:mm:ss'.length));
  return (
    <Popover
      label={t.clock}
      align={compact ? 'end' : 'start'}
      trigger={(props) => (
        <Button
          variant="ghost"
          icon={paused ? CirclePause : Clock}
          title={t.clock}
          className={clsx(styles.trigger, paused && styles.paused)}
          {...props}
        >
          <span className="visually-hidden">
            {t.clock} {paused && t.paused}
          </span>
          {!compact && time}
        </Button>
      )}
    >
      <ClockPanel time={time} paused={paused} />
    </Popover>
  );
}
