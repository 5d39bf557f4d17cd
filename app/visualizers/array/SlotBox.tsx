import clsx from 'clsx';
import type { Slot } from '../../../engine/inspect/views/array.ts';
import { useMessages } from '../../i18n/catalogue.ts';
import { Name } from '../../ui/Name.tsx';
import { useLabel } from '../frame/caption.tsx';
import { useOffer } from '../frame/offer.tsx';
import styles from './Array.module.css';
import { messages } from './messages.ts';

/** One slot, full or empty. A click offers the commands for it. */
export function SlotBox({ name, slot: { index, value, mark } }: { name: string; slot: Slot }) {
  const t = useMessages(messages);
  const label = useLabel();
  const offer = useOffer();
  const isFull = value !== undefined && mark !== 'removed';
  const commands = [
    ['ARGET', name, index],
    ['ARSET', name, index, 'new'],
    [isFull ? 'ARDEL' : 'ARSEEK', name, index],
  ];
  return (
    <button
      type="button"
      className={clsx(styles.slot, !value && styles.vacant)}
      data-mark={mark}
      title={value && label(value, 200)}
      aria-label={t.slotAt(isFull ? label(value) : t.empty, index)}
      onClick={() => offer({ element: index, commands })}
    >
      <span>{value && <Name>{label(value)}</Name>}</span>
    </button>
  );
}
