import { useMessages } from '../i18n/catalogue.ts';
import { builtInCourse } from '../lesson/built-in-course.ts';
import { leaveForSandbox, openLesson } from '../lesson/store.ts';
import { useSession } from '../session/store.ts';
import { Button } from '../ui/Button.tsx';
import { Dialog, type DialogProps } from '../ui/Dialog.tsx';
import { experiments } from './experiments.ts';
import styles from './Lab.module.css';
import { messages } from './messages.ts';
import { openExperiment, workspaceOf, startOver } from './open.ts';

export default function LabDialog({ onClose }: DialogProps) {
  const t = useMessages(messages);
  const session = useSession(({ id }) => id);
  const current = experiments.find((each) => workspaceOf(each) === session);
  const then = (go: () => Promise<void>) => () => {
    onClose();
    void go();
  };
  const footer = current && (
    <>
      <Button onClick={then(leaveForSandbox)}>{t.toSandbox}</Button>
      <Button onClick={then(() => startOver(current))}>{t.startOver(t.experiments[current.id].name)}</Button>
    </>
  );
  return (
    <Dialog title={t.title} size="large" footer={footer} onClose={onClose}>
      <p className={styles.muted}>{t.intro}</p>
      <ul className={styles.experiments}>
        {experiments.map(({ id, icon: Icon }) => (
          <li key={id}>
            <button type="button" aria-current={id === current?.id} onClick={then(() => openExperiment(id))}>
              <Icon aria-hidden />
              <b>{t.experiments[id].name}</b>
              <span className={styles.muted}>{t.experiments[id].about}</span>
            </button>
            {builtInCourse.lessonIds.includes(id) && (
              <Button
                small
                variant="ghost"
                aria-label={t.lessonOn(t.experiments[id].name)}
                onClick={then(() => openLesson(id, { course: builtInCourse }))}
              >
                {t.lesson}
              </Button>
            )}
          </li>
        ))}
      </ul>
    </Dialog>
  );
}
