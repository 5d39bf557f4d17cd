import clsx from 'clsx';
import { Button, type IconButtonProps } from '../ui/Button.tsx';
import styles from './TopBar.module.css';

/** A tool of the top bar. Its name, or else `text`, stands beside its icon where the window has room. */
export const BarButton = ({ label, text = label, className, ...rest }: IconButtonProps & { text?: string }) => (
  <Button variant="ghost" aria-label={label} title={label} className={clsx(styles.tool, className)} {...rest}>
    <span>{text}</span>
  </Button>
);
