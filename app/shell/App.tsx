import { useEffect } from 'react';
import { useLanguageTag, useMessages } from '../i18n/catalogue.ts';
import { usePlayer } from '../lesson/store.ts';
import { dropTarget } from '../terminal/paste/events.ts';
import { WorkBar } from './WorkBar.tsx';
import { TeachingBars } from '../teacher/TeachingBars.tsx';
import { Dialogs } from '../ui/dialogs.tsx';
import { Toasts } from '../ui/toast.tsx';
import { runShortcut } from './actions.ts';
import styles from './App.module.css';
import { messages } from './messages.ts';
import { Panes } from './Panes.tsx';
import { TopBar } from './TopBar.tsx';
import { fitToVisibleArea } from '../ui/viewport.ts';

export function App() {
  const t = useMessages(messages);
  const languageTag = useLanguageTag();
  const lesson = usePlayer(({ open }) => open?.lesson.title);

  useEffect(() => {
    document.documentElement.lang = languageTag;
    document.title = lesson ? `${lesson} · Keyspace` : t.title;
  }, [languageTag, t, lesson]);

  useEffect(() => {
    addEventListener('keydown', runShortcut);
    return () => removeEventListener('keydown', runShortcut);
  }, []);

  return (
    <div ref={fitToVisibleArea} className={styles.app} {...dropTarget()}>
      <TopBar />
      <Panes />
      <TeachingBars />
      <WorkBar />
      <Dialogs />
      <Toasts />
    </div>
  );
}
