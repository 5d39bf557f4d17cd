import clsx from 'clsx';
import { Check, MessageCircleQuestion, NotebookText, Play, Search, SquareTerminal } from 'lucide-react';
import { type CSSProperties, useEffect, useState } from 'react';
import { paths } from '../../lessons/guide/paths.ts';
import type { Chapter, LessonOutline } from '../../lessons/kit/lesson.ts';
import { isFinished, type LessonProgress, stepsDone } from '../../lessons/kit/progress.ts';
import { useLanguage, useMessages } from '../i18n/catalogue.ts';
import { Button } from '../ui/Button.tsx';
import { Dialog, type DialogProps } from '../ui/Dialog.tsx';
import { showPane } from '../ui/layout.ts';
import { isEmbedded } from '../ui/page-options.ts';
import { hasPlainPages } from '../ui/plain-pages.ts';
import { progressAt, storedUnder } from './all-progress.ts';
import { builtInCourse } from './built-in-course.ts';
import { progressKey } from './course.ts';
import styles from './CourseMap.module.css';
import { mapMessages } from './map-messages.ts';
import { lessonsOn, pathNamed } from './paths/choice.ts';
import { useChosenPath } from './paths/chosen.ts';
import { PathChoice } from './paths/PathChoice.tsx';
import { lessonSlots } from './slots.ts';
import { leaveForSandbox, openLesson, usePlayer, useProgress } from './store.ts';

interface EntryProps {
  lesson: LessonOutline;
  progress: LessonProgress | undefined;
  isOpen: boolean;
  onPick: () => void;
}

function Entry({ lesson: { title, summary, minutes, steps }, progress, isOpen, onPick }: EntryProps) {
  const t = useMessages(mapMessages);
  const done = stepsDone(progress);
  const finished = isFinished(progress);
  const state = finished ? t.complete : done > 0 ? t.steps(done, steps) : minutes && t.minutes(minutes);
  return (
    <li>
      <button type="button" className={styles.entry} aria-current={isOpen} onClick={onPick}>
        <span
          className={clsx(styles.ring, finished && styles.full)}
          style={{ '--done': done / steps } as CSSProperties}
        >
          {finished && <Check aria-hidden />}
        </span>
        <b>{title}</b>
        <small>{state}</small>
        {summary && <span className={styles.summary}>{summary}</span>}
      </button>
    </li>
  );
}

export default function CourseMap({ onClose }: DialogProps) {
  const t = useMessages(mapMessages);
  const language = useLanguage();
  const player = usePlayer();
  const { lessons, last } = useProgress();
  const [course, setCourse] = useState(player.course);
  const isBuiltIn = course.id === builtInCourse.id;
  const chosenPath = pathNamed(useChosenPath());
  const path = isBuiltIn ? chosenPath : undefined;
  const [chapters, setChapters] = useState<Chapter[] | 'failed'>([]);

  useEffect(() => void course.outline(language).then(setChapters, () => setChapters('failed')), [course, language]);

  useEffect(() => {
    if (chapters === 'failed') return;
    for (const { id, version } of chapters.flatMap((chapter) => chapter.lessons)) {
      const own = progressKey(course, id, version);
      const hasOthers = course.source !== undefined || storedUnder(course, id).some(([key]) => key !== own);
      // A lesson that cannot be loaded shows what this version has.
      if (hasOthers && course.lessonIds.includes(id)) progressAt(course, id).catch(() => undefined);
    }
  }, [course, chapters]);

  const all = chapters === 'failed' ? [] : chapters.flatMap((chapter) => chapter.lessons);
  const progressOf = (id: string) => lessons[progressKey(course, id, all.find((each) => each.id === id)!.version)];
  const isDone = (id: string) => isFinished(progressOf(id));
  const followed = path && chapters !== 'failed' ? lessonsOn(path, chapters) : all;
  const count = (path ? paths[path] : course.lessonIds).length;
  const finished = followed.filter(({ id }) => isDone(id)).length;
  const from = Math.max(
    0,
    followed.findIndex(({ id }) => id === last[course.id]),
  );
  const next = [...followed.slice(from), ...followed].find(({ id }) => !isDone(id));
  const hasBegun = followed.some(({ id }) => stepsDone(progressOf(id)) > 0);

  function leave(go: () => Promise<void>) {
    onClose();
    void go();
  }
  const pick = (id: string) => leave(() => openLesson(id, { course }).then(() => showPane('lesson')));

  const listOf = (outlines: LessonOutline[]) => (
    <ol>
      {outlines.map((lesson) => (
        <Entry
          key={lesson.id}
          lesson={lesson}
          progress={progressOf(lesson.id)}
          isOpen={course === player.course && lesson.id === player.open?.id}
          onPick={() => pick(lesson.id)}
        />
      ))}
    </ol>
  );

  const footer = !isEmbedded && (
    <>
      <span className={styles.sandboxHint}>{t.sandboxHint}</span>
      {course !== builtInCourse && <Button onClick={() => setCourse(builtInCourse)}>{t.builtIn}</Button>}
      <Button icon={SquareTerminal} onClick={() => leave(leaveForSandbox)}>
        {t.sandbox}
      </Button>
    </>
  );
  return (
    <Dialog title={t.title} size={course.lessonIds.length > 6 ? 'large' : 'medium'} footer={footer} onClose={onClose}>
      {chapters === 'failed' ? (
        <p role="alert">{t.failed}</p>
      ) : (
        <>
          <div className={styles.top}>
            <label>
              {t.progress(finished, count)}
              <progress value={finished} max={count} />
            </label>
            {next && (
              <Button autoFocus variant="primary" icon={Play} onClick={() => pick(next.id)}>
                <span>{(hasBegun ? t.continue : t.start)(next.title)}</span>
              </Button>
            )}
          </div>
          <div className={styles.tools}>
            <Button icon={Search} onClick={() => leave(() => lessonSlots.openGuide({ name: 'search', course }))}>
              {t.search}
            </Button>
            {isBuiltIn && (
              <Button
                icon={MessageCircleQuestion}
                onClick={() => leave(() => lessonSlots.openGuide({ name: 'interview' }))}
              >
                {t.interview}
              </Button>
            )}
            {isBuiltIn && hasPlainPages && (
              <a href={`learn/${language}/`} className={styles.plain}>
                {t.plainPages}
              </a>
            )}
          </div>
          {isBuiltIn && all.length > 0 && <PathChoice chapters={chapters} chosen={path} isDone={isDone} />}
          <div className={styles.chapters}>
            {path && all.length > 0 && (
              <section aria-label={t.path} className={styles.followed}>
                <p>{next ? t.paths[path].about : t.pathDone}</p>
                {listOf(followed)}
              </section>
            )}
            {chapters.map(({ title, number, lessons: entries }, index) => (
              <section key={index}>
                <div className={styles.heading}>
                  <h3>
                    {chapters.length > 1 && <span>{index + 1}</span>} {title}
                  </h3>
                  {number && (
                    <Button
                      small
                      variant="ghost"
                      icon={NotebookText}
                      aria-label={t.recapOf(title)}
                      onClick={() => void lessonSlots.openGuide({ name: 'recap', chapter: number, onLeave: onClose })}
                    >
                      {t.recap}
                    </Button>
                  )}
                </div>
                {listOf(entries)}
              </section>
            ))}
          </div>
        </>
      )}
    </Dialog>
  );
}
