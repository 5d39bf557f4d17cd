import clsx from 'clsx';
import { type ComponentProps, type ReactNode, useId } from 'react';
import controls from './controls.module.css';
import styles from './Field.module.css';
import { verbatimInput } from './verbatim-input.ts';

export const Input = ({ className, ...rest }: ComponentProps<'input'>) => (
  <input className={clsx(controls.input, className)} {...rest} />
);

export const TextArea = ({ className, ...rest }: ComponentProps<'textarea'>) => (
  <textarea className={clsx(controls.input, controls.area, className)} {...verbatimInput} {...rest} />
);

interface FieldProps extends ComponentProps<'input'> {
  label: string;
  hint?: ReactNode;
  error?: ReactNode;
}

/** A labelled text input, with a hint that gives way to an error. */
export function Field({ label, hint, error, className, ...rest }: FieldProps) {
  const id = useId();
  return (
    <div className={clsx(styles.field, className)}>
      <label htmlFor={id}>{label}</label>
      <Input id={id} aria-describedby={`${id}-note`} aria-invalid={Boolean(error)} {...rest} />
      <p id={`${id}-note`} aria-live="polite" className={error ? styles.error : styles.hint}>
        {error || hint}
      </p>
    </div>
  );
}
