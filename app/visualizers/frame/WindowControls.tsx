import type { ReactNode } from 'react';
import type { ElementWindow } from '../../../engine/inspect/collections/element-window.ts';
import type { Replay } from '../../../engine/inspect/collections/replay.ts';
import { MarkLegend } from '../../ui/Mark.tsx';
import styles from './Figure.module.css';
import { Pager } from './Pager.tsx';
import { Stepper } from './Stepper.tsx';

interface WindowControlsProps {
  window: { offset: number; count: number; replay: Replay };
  total: number;
  serial: number | undefined;
  onMove: (moved: ElementWindow['moved']) => void;
  legend?: ReactNode;
}

/** The last command's replay. Then a pager while the window holds only part of a key, and otherwise the legend. */
export const WindowControls = ({
  window: { offset, count, replay },
  total,
  serial,
  onMove,
  legend,
}: WindowControlsProps) => (
  <>
    <Stepper count={replay.steps} step={replay.step} onStep={(step) => onMove({ step, serial })} />
    {total > count ? (
      <Pager offset={offset} count={count} total={total} onOffset={(to) => onMove({ offset: to, serial })} />
    ) : (
      <span className={styles.legend}>{legend ?? <MarkLegend marks={['added', 'changed', 'read', 'removed']} />}</span>
    )}
  </>
);
