import clsx from 'clsx';
import { type CSSProperties, type ReactNode, useState } from 'react';
import { EditorDock } from '../editor/EditorDock.tsx';
import { useDocked } from '../editor/store.ts';
import { useMessages } from '../i18n/catalogue.ts';
import KeyList from '../keys/KeyList.tsx';
import { openResult } from '../teacher/open.ts';
import { Terminal } from '../terminal/Terminal.tsx';
import { Boundary } from '../ui/Boundary.tsx';
import { hasStage, type Pane, paneOnStage, useArrangement, useHasSheet, useLayout } from '../ui/layout.ts';
import { messages as uiMessages } from '../ui/messages.ts';
import { onDemand } from '../ui/on-demand.tsx';
import { landmarkName } from '../ui/page-options.ts';
import { useIsLow } from '../ui/viewport.ts';
import Picture from '../visualizers/Picture.tsx';
import { openSamples } from './actions.ts';
import { messages } from './messages.ts';
import styles from './Panes.module.css';
import { Splitter, useSplit } from './Splitter.tsx';

const LessonPane = onDemand(() => import('../lesson/LessonPane.tsx'));
const ProgramPane = onDemand(() => import('../programs/ProgramPane.tsx'));
const Workbench = onDemand(() => import('../programs/Workbench.tsx'));
const Scene = onDemand(() => import('./Scene.tsx'));

interface SectionProps {
  name: Pane | 'terminal';
  shown?: boolean;
  children: ReactNode;
}

/** Loads when it is first shown, and keeps its state while it is hidden. */
function Section({ name, shown = true, children }: SectionProps) {
  const { panes } = useMessages(uiMessages);
  const [wasShown, setWasShown] = useState(shown);
  if (shown && !wasShown) setWasShown(true);
  return (
    <section aria-label={panes[name]} hidden={!shown} className={clsx(styles.pane, styles[name])}>
      {wasShown && <Boundary>{children}</Boundary>}
    </section>
  );
}

export function Panes() {
  const t = useMessages(messages);
  const { panes } = useMessages(uiMessages);
  const arrangement = useArrangement();
  const layout = useLayout();
  const { offered, folded } = layout;
  const staged = hasStage(arrangement);
  const wide = arrangement === 'wide';
  const framed = arrangement === 'framed';
  const isLow = useIsLow();
  const isSheetUp = useHasSheet() && layout.isSheetUp;

  const isShown = (pane: Pane) =>
    staged
      ? paneOnStage(layout, arrangement) === pane || (framed && pane === 'lesson') || (isSheetUp && pane === 'picture')
      : offered[pane] && !folded[pane === 'keys' ? 'picture' : pane];
  const [lesson, keys, picture] = [isShown('lesson'), isShown('keys'), isShown('picture')];
  const keysFolded = !staged && folded.keys;
  const divided = keys || picture || (staged && lesson);

  const hasCode = useDocked(({ editor }) => !!editor);
  const lessonSplit = useSplit(hasCode ? 'lessonWithCode' : wide ? 'lessonBeside' : 'lessonAbove');
  const keysSplit = useSplit('keys');
  const columns = framed ? 'framed' : wide && lesson ? (hasCode ? 'withCode' : 'threeColumns') : 'twoColumns';
  const mainSplit = useSplit(
    arrangement === 'stacked' ? (isSheetUp ? 'sheetUp' : lesson ? 'sheet' : 'stage') : columns,
  );
  const sizes = {
    '--main-split': `${mainSplit.percent}%`,
    '--lesson-split': `${lessonSplit.percent}%`,
    '--keys-split': keysFolded ? 'calc(var(--bar) + 1px)' : `${keysSplit.percent}%`,
  };

  return (
    <main
      aria-label={landmarkName}
      className={clsx(styles.panes, styles[arrangement], divided && styles.divided, isLow && styles.low)}
      data-sheet-up={isSheetUp || undefined}
      style={sizes as CSSProperties}
    >
      <div className={styles.work}>
        <Section name="lesson" shown={lesson}>
          <LessonPane onHandIn={openResult} />
        </Section>
        {lesson && !staged && <Splitter label={t.resize(panes.lesson)} split={lessonSplit} vertical={wide} />}
        <Section name="terminal">
          <EditorDock Workbench={Workbench}>
            <Terminal ProgramPane={ProgramPane} />
          </EditorDock>
        </Section>
      </div>
      {divided && (
        <Splitter
          label={t.resize(framed ? panes.lesson : panes.terminal)}
          split={mainSplit}
          vertical={arrangement !== 'stacked'}
        />
      )}
      <div className={clsx(styles.data, !keysSplit.isMoved && styles.fitted)} hidden={!divided}>
        <Section name="keys" shown={keys}>
          <KeyList onSamples={openSamples} />
        </Section>
        {keys &&
          picture &&
          (keysFolded ? (
            <div className={styles.gap} />
          ) : (
            <Splitter label={t.resize(panes.keys)} split={keysSplit} vertical={false} />
          ))}
        <Section name="picture" shown={picture}>
          <Picture Scene={Scene} />
        </Section>
      </div>
    </main>
  );
}
