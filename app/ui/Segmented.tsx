import clsx from 'clsx';
import type { LucideIcon } from 'lucide-react';
import { useEffect, useId, useState } from 'react';
import styles from './controls.module.css';

export interface Option<Value> {
  value: Value;
  label: string;
}

export interface ChoiceProps<Value> {
  /** The accessible name. */
  label: string;
  value: Value;
  onChange: (value: Value) => void;
  className?: string;
}

interface SegmentedProps<Value> extends ChoiceProps<Value> {
  /** An option with an icon shows only that; its label becomes the tooltip. One with news shows a dot. */
  options: readonly (Option<Value> & { icon?: LucideIcon; hasNews?: boolean })[];
}

const spareNames = new Set<string>();

/** Chromium keeps each radio group's name for as long as the page lives, so names are used again. */
function useGroupName(): string {
  const fresh = useId();
  const [name] = useState(() => {
    const [spare = fresh] = spareNames;
    spareNames.delete(spare);
    return spare;
  });
  useEffect(() => {
    spareNames.delete(name);
    return () => void spareNames.add(name);
  }, [name]);
  return name;
}

/** A few exclusive choices, all in view. Native radio buttons give it its keyboard behaviour. */
export function Segmented<Value extends string | number>(props: SegmentedProps<Value>) {
  const name = useGroupName();
  return (
    <div role="radiogroup" aria-label={props.label} className={clsx(styles.segmented, props.className)}>
      {props.options.map(({ value, label, icon: Icon, hasNews }) => (
        <label key={value} title={Icon && label} className={clsx(hasNews && styles.news)}>
          <input type="radio" name={name} checked={value === props.value} onChange={() => props.onChange(value)} />
          {Icon && <Icon aria-hidden />}
          <span className={Icon && 'visually-hidden'}>{label}</span>
        </label>
      ))}
    </div>
  );
}
