import { useEffect, useLayoutEffect, useRef, useState } from 'react';
import { useMessages } from '../i18n/catalogue.ts';
import type { LogEntry } from '../session/log.ts';
import { Button } from '../ui/Button.tsx';
import { Entry } from './Entry.tsx';
import { messages } from './messages.ts';
import styles from './Output.module.css';
import { MOST_INLINE_LINES } from './Reply.tsx';

/** Only this much of the log is in the page until the user asks for more, so a long session stays as fast as a new one. */
const LINES_PER_PAGE = 600;
/** While a script floods the log, only a screenful is drawn. */
const FLOOD = { entries: 500, lines: 70, quietMs: 500 };

function useIsFlooded(newest = 0): boolean {
  const [settled, setSettled] = useState(newest);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(newest), FLOOD.quietMs);
    return () => clearTimeout(timer);
  }, [newest]);
  return newest - settled > FLOOD.entries;
}

/** Where the page of entries that ends before `end` starts. */
function pageStart(entries: readonly LogEntry[], end: number, size = LINES_PER_PAGE): number {
  let start = end;
  for (let lines = 0; start > 0 && lines < size;) {
    lines += 1 + Math.min(entries[--start]!.lines.length, MOST_INLINE_LINES);
  }
  return start;
}

/** Dropping the oldest entry moves all the others, so many go at once, when the page has grown too long. */
function useRecentStart(entries: readonly LogEntry[], size: number): number {
  const [firstId, setFirstId] = useState<number>();
  const kept = entries.findIndex(({ id }) => id === firstId);
  const [longest, shortest] = [size, 0.75 * size].map((lines) => pageStart(entries, entries.length, lines));
  if (kept >= longest! && kept <= shortest!) return kept;
  const start = longest === 0 ? 0 : shortest!;
  if (entries[start]?.id !== firstId) setFirstId(entries[start]?.id);
  return start;
}

interface Props {
  name: string;
  entries: readonly LogEntry[];
  /** Screen readers do not read out what arrives. */
  isQuiet?: boolean;
}

export function Output({ name, entries, isQuiet }: Props) {
  const t = useMessages(messages);
  const scroller = useRef<HTMLDivElement>(null);
  const lastCommand = entries.findLast(({ prompt }) => prompt !== undefined)?.id;
  const [opened, setOpened] = useState<{ fromId: number; lastCommand: number | undefined }>();

  const isScrolled = useRef(false);
  const isFlooded = useIsFlooded(entries.at(-1)?.id);

  const recent = useRecentStart(entries, isFlooded ? FLOOD.lines : LINES_PER_PAGE);
  const isOpened = opened !== undefined && opened.lastCommand === lastCommand;
  const start = isOpened ? entries.findIndex(({ id }) => id >= opened.fromId) : recent;
  const draw = (some: readonly LogEntry[]) => some.map((entry) => <Entry key={entry.id} entry={entry} />);

  // A command returns to the newest output. A message leaves the reader where they are.
  useLayoutEffect(() => {
    // To read `scrollTop` here would cost a layout.
    if (isScrolled.current) scroller.current!.scrollTop = 0;
  }, [lastCommand]);

  return (
    <div
      ref={scroller}
      role="log"
      aria-live={isQuiet ? 'off' : undefined}
      tabIndex={0}
      onScroll={({ currentTarget }) => void (isScrolled.current = currentTarget.scrollTop !== 0)}
      aria-label={t.output(name)}
      className={styles.output}
    >
      <div className={styles.entries}>
        <div aria-live="off">
          {start > 0 && (
            <Button
              small
              className={styles.earlier}
              onClick={() => setOpened({ fromId: entries[pageStart(entries, start)]!.id, lastCommand })}
            >
              {t.earlier}
            </Button>
          )}
          {draw(entries.slice(start, recent))}
        </div>
        {draw(entries.slice(recent))}
      </div>
    </div>
  );
}
