import { ArrowDown } from 'lucide-react';
import { useMessages } from '../i18n/catalogue.ts';
import { IconButton } from '../ui/Button.tsx';
import styles from './LessonPane.module.css';
import { messages } from './messages.ts';

/** How much of the pane's height a press moves the text. */
const PAGE = 0.8;

/** Put last in a step's text, which it marks with `data-more` while its end is out of sight. */
export const End = () => <div ref={watchEnd} className={styles.end} />;

function watchEnd(end: HTMLElement | null) {
  if (!end) return undefined;
  const root = end.parentElement!;
  const sight = new IntersectionObserver((seen) => root.toggleAttribute('data-more', !seen.at(-1)!.isIntersecting), {
    root,
  });
  sight.observe(end);
  return () => sight.disconnect();
}

/** Says that the step goes on, where a short pane would make Skip look like the only way. Keys scroll the text itself. */
export function ReadOn() {
  const t = useMessages(messages);
  function scroll({ currentTarget }: { currentTarget: Element }) {
    const text = currentTarget.closest('section')!.querySelector('article')!;
    text.scrollBy({ top: text.clientHeight * PAGE });
  }
  return <IconButton icon={ArrowDown} label={t.readOn} tabIndex={-1} className={styles.readOn} onClick={scroll} />;
}
