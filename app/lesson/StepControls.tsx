import clsx from 'clsx';
import { ArrowLeft, ArrowRight, Check, ChevronDown, ChevronUp, FileCheck, RotateCcw } from 'lucide-react';
import { useEffect, useRef } from 'react';
import { tasksOf } from '../../lessons/kit/progress.ts';
import { translated, useMessages } from '../i18n/catalogue.ts';
import { Button, IconButton } from '../ui/Button.tsx';
import { rollSheet, useHasSheet, useLayout } from '../ui/layout.ts';
import { isEmbedded } from '../ui/page-options.ts';
import { PaneHeader } from '../ui/Pane.tsx';
import { shortcutLabel } from '../ui/shortcuts.ts';
import { builtInCourse } from './built-in-course.ts';
import styles from './LessonPane.module.css';
import { openCourseMap } from './open-map.ts';
import { messages } from './messages.ts';
import { useChosenPath } from './paths/chosen.ts';
import { ReadOn } from './ReadOn.tsx';
import type { Place } from './state.ts';
import { openLesson, player, usePlayer } from './store.ts';

export interface StepProps {
  place: Place;
  onHandIn: () => void;
}

export function StepBar({ place: { lesson, index, progress }, onHandIn }: StepProps) {
  const t = useMessages(messages);
  const list = useRef<HTMLOListElement>(null);

  useEffect(() => {
    const { current } = list;
    const item = current!.children[index] as HTMLElement;
    current!.scrollLeft = item.offsetLeft - (current!.clientWidth - item.offsetWidth) / 2;
  }, [index]);

  return (
    <PaneHeader className={styles.bar}>
      <ol ref={list} aria-label={t.steps} className={styles.steps}>
        {lesson.steps.map(({ title }, each) => {
          const { done } = progress.steps[each]!;
          const name = t.stepName(each + 1, title, done);
          return (
            <li key={each}>
              <button
                type="button"
                aria-label={name}
                title={name}
                aria-current={each === index && 'step'}
                className={clsx(styles.step, done && styles.done, lesson.homework && styles.answered)}
                onClick={() => each !== index && void player.goToStep(each)}
              >
                {done ? <Check aria-hidden /> : each + 1}
              </button>
            </li>
          );
        })}
      </ol>
      <IconButton icon={FileCheck} label={t.handIn} onClick={onHandIn} />
      <IconButton icon={RotateCcw} label={t.reset} onClick={() => void player.resetStep()} />
    </PaneHeader>
  );
}

/** Where the main button leads: on, back to a step that was skipped, or to the next lesson. */
function useWayOn({ id, lesson, index, step, record, progress }: Place) {
  const t = useMessages(messages);
  const course = usePlayer((player) => player.course);
  const path = useChosenPath();
  const { lessonIds } = course;
  const isReading = tasksOf(step).length === 0;
  const isReady = record.done || isReading;
  const way = (label: string, go?: () => unknown) => ({ label, isReady, go });
  const skipped = progress.steps.findIndex(({ done }) => !done);
  const nextLesson = lessonIds[lessonIds.indexOf(id) + 1];

  if (index < lesson.steps.length - 1) return way(isReady ? t.next : t.skip, () => player.goToStep(index + 1));
  if (isReading && !record.done) return way(t.finish);
  if (skipped >= 0 && skipped < index) return way(t.toStep(skipped + 1), () => player.goToStep(skipped));
  // An embed shows the lesson that its page chose, not the whole built-in course.
  if (isEmbedded && course === builtInCourse) return undefined;
  if (path && course.id === builtInCourse.id)
    return way(t.goOn, async () => (await translated(import('./paths/follow.ts'))).followPath(id));
  if (nextLesson) return way(t.nextLesson, () => openLesson(nextLesson));
  // A homework ends with its own button, to hand it in.
  return isEmbedded || lesson.homework ? undefined : way(t.courseMap, openCourseMap);
}

function SheetButton() {
  const t = useMessages(messages);
  const isUp = useLayout(({ isSheetUp }) => isSheetUp);
  return (
    useHasSheet() && (
      <Button
        variant="ghost"
        icon={isUp ? ChevronDown : ChevronUp}
        className={styles.sheet}
        onClick={() => rollSheet(!isUp)}
      >
        {isUp ? t.moreText : t.showPicture}
      </Button>
    )
  );
}

export function StepFooter({ place }: { place: Place }) {
  const t = useMessages(messages);
  const way = useWayOn(place);
  const button = useRef<HTMLButtonElement>(null);
  const isReady = way?.isReady;

  // The student's hands are in the terminal, so going on must not need the mouse.
  useEffect(() => {
    function onKey(event: KeyboardEvent) {
      // In the script editor, the same keys run a line.
      const isTaken = document.querySelector('dialog[open], [data-script-editor]:focus-within');
      if (event.key !== 'Enter' || !(event.ctrlKey || event.metaKey) || isTaken) return;
      event.preventDefault();
      event.stopPropagation();
      button.current!.click();
    }
    if (isReady) addEventListener('keydown', onKey, true);
    return () => removeEventListener('keydown', onKey, true);
  }, [isReady]);

  function goOn() {
    player.finishReading();
    void way!.go?.();
  }

  return (
    <div className={clsx(styles.footer, !isReady && styles.waiting)}>
      <Button
        variant="ghost"
        icon={ArrowLeft}
        aria-disabled={place.index === 0}
        onClick={() => void player.goToStep(place.index - 1)}
      >
        <span className={styles.back}>{t.back}</span>
      </Button>
      <SheetButton />
      <ReadOn />
      {isReady && <kbd className={styles.shortcut}>{shortcutLabel('Mod+Enter')}</kbd>}
      {way && (
        <Button ref={button} variant={isReady ? 'primary' : 'ghost'} onClick={goOn}>
          {way.label}
          <ArrowRight aria-hidden />
        </Button>
      )}
    </div>
  );
}
