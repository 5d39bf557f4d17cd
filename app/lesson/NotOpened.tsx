import { BookX } from 'lucide-react';
import { useMessages } from '../i18n/catalogue.ts';
import { Button } from '../ui/Button.tsx';
import { EmptyState } from '../ui/EmptyState.tsx';
import styles from './LessonPane.module.css';
import { openCourseMap } from './open-map.ts';
import { messages } from './messages.ts';
import { noticeMessages } from './notice-messages.ts';
import type { Playing } from './state.ts';

/** Why what an address names is no lesson. */
export default function NotOpened(trouble: Extract<Playing['trouble'], { kind: 'refused' | 'unknown' }>) {
  const t = useMessages(noticeMessages);
  const { courseMap } = useMessages(messages);
  return trouble.kind === 'refused' ? (
    <div role="alert" className={styles.page}>
      <EmptyState icon={BookX} title={trouble.title} hint={trouble.reason} />
    </div>
  ) : (
    <EmptyState icon={BookX} title={t.unknown(trouble.id.slice(0, 60))} hint={t.unknownHint}>
      <Button onClick={openCourseMap}>{courseMap}</Button>
    </EmptyState>
  );
}
