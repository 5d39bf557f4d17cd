import clsx from 'clsx';
import type { LucideIcon } from 'lucide-react';
import { type ComponentProps, useMemo } from 'react';
import styles from './Button.module.css';

export interface ButtonProps extends ComponentProps<'button'> {
  variant?: 'primary' | 'secondary' | 'ghost' | 'danger';
  small?: boolean;
  icon?: LucideIcon;
}

export function Button({ variant = 'secondary', small, icon: Icon, className, children, ...rest }: ButtonProps) {
  const icon = useMemo(() => Icon && <Icon aria-hidden />, [Icon]);
  return (
    <button type="button" className={clsx(styles.button, styles[variant], small && styles.small, className)} {...rest}>
      {icon}
      {children}
    </button>
  );
}

export interface IconButtonProps extends Omit<ButtonProps, 'children'> {
  icon: LucideIcon;
  /** Its accessible name and tooltip. */
  label: string;
}

export function IconButton({ label, className, ...rest }: IconButtonProps) {
  return (
    <Button variant="ghost" aria-label={label} title={label} className={clsx(styles.square, className)} {...rest} />
  );
}
