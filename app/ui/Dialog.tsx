import clsx from 'clsx';
import { X } from 'lucide-react';
import { type ReactNode, type SyntheticEvent, useId, useLayoutEffect, useRef } from 'react';
import { useMessages } from '../i18n/catalogue.ts';
import { IconButton } from './Button.tsx';
import styles from './Dialog.module.css';
import { messages } from './messages.ts';

export interface DialogProps {
  onClose: () => void;
}

interface Props extends DialogProps {
  title: string;
  /** `full` fills the window and has no padding, for editors. */
  size?: 'small' | 'medium' | 'large' | 'full';
  footer?: ReactNode;
  children: ReactNode;
}

/** The content fills the dialog, so only its backdrop is left to hit. Safari 17 and 18 have no `closedby`. */
const isOnBackdrop = ({ target, currentTarget }: SyntheticEvent) => target === currentTarget;

/** A modal dialog, open while it is mounted. An element with `data-autofocus` gets the focus. */
export function Dialog({ title, size = 'medium', footer, children, onClose }: Props) {
  const t = useMessages(messages);
  const titleId = useId();
  const ref = useRef<HTMLDialogElement>(null);
  const wasPressedOutside = useRef(false);

  useLayoutEffect(() => {
    const dialog = ref.current!;
    dialog.showModal();
    dialog.querySelector<HTMLElement>('[data-autofocus]')?.focus();
    // Closing before removal is what hands the focus back.
    return () => dialog.close();
  }, []);

  return (
    <dialog
      ref={ref}
      aria-labelledby={titleId}
      className={clsx(styles.dialog, styles[size])}
      onPointerDown={(event) => (wasPressedOutside.current = isOnBackdrop(event))}
      // The second half of a double click on the dialog's button lands on the backdrop.
      onClick={(event) =>
        size !== 'full' && event.detail < 2 && wasPressedOutside.current && isOnBackdrop(event) && ref.current?.close()
      }
      onClose={(event) => event.target === ref.current && !ref.current.open && onClose()}
    >
      <div className={styles.header}>
        <h2 id={titleId}>{title}</h2>
        <IconButton icon={X} label={t.close} onClick={onClose} />
      </div>
      <div className={styles.body}>{children}</div>
      {footer && <div className={styles.footer}>{footer}</div>}
    </dialog>
  );
}
