import { History, Redo2, Undo2 } from 'lucide-react';
import { useState } from 'react';
import { useMessages } from '../../i18n/catalogue.ts';
import { session } from '../../session/store.ts';
import { onDemand } from '../../ui/on-demand.tsx';
import { Popover } from '../../ui/Popover.tsx';
import { BarButton } from '../BarButton.tsx';
import { messages } from './messages.ts';

const TimelinePanel = onDemand(() => import('./TimelinePanel.tsx'));

const { useTimeline, back, forth } = session.undo;

/** Redo and the timeline join the bar at the first undo, if it has room. They are always in the menu. */
export function UndoControls({ compact }: { compact: boolean }) {
  const t = useMessages(messages);
  const canUndo = useTimeline(({ position }) => position > 0);
  const canRedo = useTimeline(({ position, steps }) => position < steps.length - 1);
  const [hasUndone, setUndone] = useState(false);
  if (canRedo && !hasUndone) setUndone(true);
  return (
    <>
      <BarButton icon={Undo2} label={t.undo} aria-disabled={!canUndo} onClick={back} />
      {!compact && hasUndone && (
        <>
          <BarButton icon={Redo2} label={t.redo} aria-disabled={!canRedo} onClick={forth} />
          <Popover label={t.timeline} trigger={(props) => <BarButton icon={History} label={t.timeline} {...props} />}>
            <TimelinePanel />
          </Popover>
        </>
      )}
    </>
  );
}
