import { ChevronsUpDown, Pin, Shapes } from 'lucide-react';
import { type ComponentType, useState } from 'react';
import { useShallow } from 'zustand/shallow';
import { useMessages } from '../i18n/catalogue.ts';
import { subjectOf } from '../session/screen.ts';
import { showSubject, useSession } from '../session/store.ts';
import { Boundary } from '../ui/Boundary.tsx';
import { IconButton } from '../ui/Button.tsx';
import { EmptyState } from '../ui/EmptyState.tsx';
import { Menu } from '../ui/Menu.tsx';
import { onDemand } from '../ui/on-demand.tsx';
import { isRestricted } from '../ui/page-options.ts';
import { PaneHeader, Spacer } from '../ui/Pane.tsx';
import { Announcer } from './frame/Announcer.tsx';
import { DraftButton } from './frame/DraftButton.tsx';
import styles from './frame/Frame.module.css';
import { messages } from './frame/messages.ts';
import { type DrawOffer, OfferSlot } from './frame/offer-slot.ts';

const KeyPane = onDemand(() => import('./frame/KeyPane.tsx'));

/** A page that allows only some commands might refuse them. */
const firstCommands = isRestricted
  ? []
  : ['RPUSH list one two three', 'ZADD salary 500 lisi 800 wangwu', 'SETBIT days 4 1'];

/** The pane that draws the key or scene that the last command was about. */
export default function Picture({ Scene }: { Scene: ComponentType<{ name: string }> }) {
  const t = useMessages(messages);
  const subject = useSession(useShallow(subjectOf));
  const sessionId = useSession(({ id }) => id);
  const pinned = useSession(({ chosen }) => chosen?.pinned ?? false);
  const input = useSession(({ latest }) => latest?.input);
  const identity = JSON.stringify([sessionId, subject]);
  const moment = `${identity}${input}`;
  const [offered, setOffered] = useState<{ draw: DrawOffer; moment: string; opener: Element | null }>();

  const choices = [
    { label: t.lastCommand, run: () => showSubject(undefined) },
    ...Object.entries(t.scenes).map(([scene, label]) => ({
      label,
      group: 'scenes',
      run: () => showSubject({ scene }),
    })),
  ];
  const buttons = (
    <span className={styles.buttons}>
      {subject && (
        <IconButton icon={Pin} label={t.pin} aria-pressed={pinned} onClick={() => showSubject(subject, !pinned)} />
      )}
      <Menu
        label={t.showOther}
        align="end"
        items={choices}
        trigger={(props) => <IconButton icon={ChevronsUpDown} label={t.showOther} {...props} />}
      />
    </span>
  );

  function closeOffer() {
    const { opener } = offered!;
    if (opener instanceof HTMLElement || opener instanceof SVGElement) opener.focus({ preventScroll: true });
    setOffered(undefined);
  }

  const scene = subject && 'scene' in subject ? subject.scene : undefined;
  return (
    <OfferSlot value={(draw) => setOffered({ draw, moment, opener: document.activeElement })}>
      <div className={styles.body}>
        {subject && 'key' in subject ? (
          <Boundary key={identity}>
            <KeyPane address={subject} buttons={buttons} />
          </Boundary>
        ) : (
          <>
            <PaneHeader className={styles.sceneHeader}>
              <h2>{t.scenes[scene ?? ''] ?? t.title}</h2>
              <Spacer />
              {buttons}
            </PaneHeader>
            {scene ? (
              <Boundary key={identity}>
                <Scene name={scene} />
              </Boundary>
            ) : (
              <EmptyState icon={Shapes} title={t.nothingYet} hint={t.nothingYetHint}>
                {firstCommands.map((line) => (
                  <DraftButton key={line} line={line} />
                ))}
              </EmptyState>
            )}
          </>
        )}
        {offered?.moment === moment && offered.draw(closeOffer)}
      </div>
      <Announcer />
    </OfferSlot>
  );
}
