import { BookOpen } from 'lucide-react';
import { useMessages } from '../i18n/catalogue.ts';
import { builtInCourse } from '../lesson/built-in-course.ts';
import { openCourseMap } from '../lesson/open-map.ts';
import { usePlayer } from '../lesson/store.ts';
import { SANDBOX } from '../session/screen.ts';
import { useSession } from '../session/store.ts';
import { Button, type ButtonProps, IconButton } from '../ui/Button.tsx';
import { MenuPopover } from '../ui/Menu.tsx';
import { isEmbedded } from '../ui/page-options.ts';
import { isOffered, quickActions } from './actions.ts';
import { Menu } from './menu/Menu.ts';
import { messages } from './messages.ts';
import styles from './TopBar.module.css';

const Place = (props: ButtonProps) => <Button variant="ghost" className={styles.place} {...props} />;

/** Where one can go. A phone has no room for Teach, and a crowded bar only for the lessons: the menu has the others. */
export function Places({ isCompact, isCrowded }: { isCompact: boolean; isCrowded: boolean }) {
  const t = useMessages(messages);
  const workspace = useSession(({ id }) => id);
  const isInLesson = usePlayer(({ open }) => !!open);
  // An embed shows the lesson that its page chose, unless that is a whole course.
  const hasMap = usePlayer(({ course }) => !isEmbedded || (course !== builtInCourse && course.lessonIds.length > 1));
  const { sandbox, lab } = quickActions;
  const learn = { 'aria-haspopup': 'dialog', 'aria-current': isInLesson, onClick: openCourseMap } as const;
  if (isCrowded) return hasMap && <IconButton icon={BookOpen} label={t.learn} {...learn} />;
  return (
    <>
      {hasMap && <Place {...learn}>{t.learn}</Place>}
      {isOffered(sandbox) && (
        <Place aria-current={workspace === SANDBOX} onClick={sandbox.run}>
          {t.actions.sandbox}
        </Place>
      )}
      {isOffered(lab) && (
        <Place aria-haspopup="dialog" aria-current={workspace.startsWith('lab/')} onClick={lab.run}>
          {t.actions.lab}
        </Place>
      )}
      {!isCompact && !isEmbedded && (
        <MenuPopover label={t.teach} trigger={(props) => <Place {...props}>{t.teach}</Place>}>
          {(close) => <Menu isForTeachers close={close} />}
        </MenuPopover>
      )}
    </>
  );
}
