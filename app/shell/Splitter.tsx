import { type KeyboardEvent, type PointerEvent, useState } from 'react';
import { clamp } from '../../engine/structures/clamp.ts';
import { isEmbedded } from '../ui/page-options.ts';
import { readSaved, writeSaved } from '../ui/saved.ts';
import styles from './Panes.module.css';

/** Where each divider starts, as a percentage of the box that it divides. */
const defaults = {
  lessonBeside: 46,
  lessonAbove: 60,
  threeColumns: 57,
  lessonWithCode: 37,
  withCode: 70,
  twoColumns: 44,
  keys: 27,
  stage: 64,
  sheet: 68,
  sheetUp: 77,
  framed: 47,
};

const LEAST = 15;
const MOST = 85;
const KEY_STEP = 2;

const withinBounds = (percent: number) => clamp(percent, LEAST, MOST);

export interface Split {
  percent: number;
  isMoved: boolean;
  move: (percent: number) => void;
  reset: () => void;
}

export function useSplit(name: keyof typeof defaults): Split {
  const [moved, setMoved] = useState<Partial<typeof defaults>>({});
  const savedName = `split.${name}`;
  const move = (percent: number) => {
    setMoved({ ...moved, [name]: percent });
    if (!isEmbedded) writeSaved(savedName, String(withinBounds(percent)));
  };
  const percent = withinBounds(moved[name] ?? (Number(readSaved(savedName)) || defaults[name]));
  return { percent, isMoved: percent !== defaults[name], move, reset: () => move(defaults[name]) };
}

interface SplitterProps {
  label: string;
  split: Split;
  /** True between columns, false between rows. */
  vertical: boolean;
}

/**
 * Divides its parent. The panes stay in one CSS layout for every screen size, so that turning a phone remounts nothing;
 * react-resizable-panels would also take 18 kB of the first download.
 */
export function Splitter({ label, split: { percent, move, reset }, vertical }: SplitterProps) {
  function drag({ currentTarget, pointerId, clientX, clientY }: PointerEvent<HTMLElement>) {
    if (!currentTarget.hasPointerCapture(pointerId)) return;
    const box = currentTarget.parentElement!.getBoundingClientRect();
    move(100 * (vertical ? (clientX - box.left) / box.width : (clientY - box.top) / box.height));
  }

  function step(event: KeyboardEvent) {
    const [back, forth] = vertical ? ['ArrowLeft', 'ArrowRight'] : ['ArrowUp', 'ArrowDown'];
    const target = { [back]: percent - KEY_STEP, [forth]: percent + KEY_STEP, Home: LEAST, End: MOST }[event.key];
    if (target === undefined) return;
    event.preventDefault();
    move(target);
  }

  return (
    <div
      role="separator"
      tabIndex={0}
      aria-label={label}
      aria-orientation={vertical ? 'vertical' : 'horizontal'}
      aria-valuenow={Math.round(percent)}
      aria-valuemin={LEAST}
      aria-valuemax={MOST}
      className={styles.splitter}
      onPointerDown={(event) => event.currentTarget.setPointerCapture(event.pointerId)}
      onPointerMove={drag}
      onKeyDown={step}
      onDoubleClick={reset}
    />
  );
}
