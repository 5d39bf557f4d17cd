import clsx from 'clsx';
import { type KeyboardEvent, useEffect, useId, useRef, useState } from 'react';
import type { KeyRow, KeysView } from '../../engine/inspect/views/keys.ts';
import { clamp } from '../../engine/structures/clamp.ts';
import { useMessages } from '../i18n/catalogue.ts';
import { subjectOf } from '../session/screen.ts';
import { showSubject, useSession } from '../session/store.ts';
import { useInside } from '../session/use-inside.ts';
import { TypeBadge } from '../ui/Badge.tsx';
import { showPane } from '../ui/layout.ts';
import { MarkTag } from '../ui/Mark.tsx';
import { Name } from '../ui/Name.tsx';
import { Spacer } from '../ui/Pane.tsx';
import { useBytes } from '../ui/useBytes.ts';
import { VirtualRows, type VirtualRowsHandle } from '../ui/VirtualRows.tsx';
import styles from './KeyList.module.css';
import { messages } from './messages.ts';
import { useRowHeight } from './room.ts';
import { TimeLeft } from './TimeLeft.tsx';

/** Rows are fetched in whole pages, so that most scrolling asks the worker for nothing. */
const PAGE = 32;
const PAGE_KEY_ROWS = 10;
const LONGEST_NAME = 300;

function Cells({ row, isInside }: { row: KeyRow; isInside: boolean }) {
  const t = useMessages(messages);
  const name = useBytes()(row.key.slice(0, LONGEST_NAME)) || '""';
  return (
    <>
      <TypeBadge type={row.look} className={styles.type} />
      <code title={name}>
        <Name>{name}</Name>
      </code>
      {row.mark && <MarkTag mark={row.mark} />}
      <Spacer />
      <TimeLeft expiresAt={row.expiresAt} />
      {isInside && (
        <span className={styles.encoding} title={t.encoding}>
          {row.encoding}
        </span>
      )}
      <span className={styles.size}>{t.size[row.type](row.size)}</span>
    </>
  );
}

interface Props {
  view: KeysView;
  server: string;
  db: number;
  onRange: (range: { offset: number; count: number }) => void;
}

function RangeRequest({ start, end, onRange }: { start: number; end: number } & Pick<Props, 'onRange'>) {
  const offset = PAGE * Math.floor(start / PAGE);
  const count = PAGE * Math.max(2, Math.ceil((end - offset) / PAGE));
  useEffect(() => onRange({ offset, count }), [offset, count, onRange]);
  return null;
}

export default function KeyRows({ view: { total, offset, rows, touchedRow }, server, db, onRange }: Props) {
  const t = useMessages(messages);
  const id = useId();
  const list = useRef<VirtualRowsHandle>(null);
  const rowHeight = useRowHeight();
  const { isInside } = useInside();
  const subject = useSession(subjectOf);
  const shownKey = subject && 'key' in subject && subject.db === db ? subject.key : undefined;
  const [wanted, setWanted] = useState(0);
  const cursor = Math.min(wanted, total - 1);

  useEffect(() => {
    if (touchedRow !== undefined) list.current!.reveal(touchedRow);
  }, [touchedRow]);

  function open(index: number) {
    const row = rows[index - offset];
    if (!row) return;
    setWanted(index);
    const { chosen } = useSession.getState();
    showSubject({ server, db, key: row.key }, chosen?.pinned && 'key' in chosen.subject);
    showPane('picture');
  }

  function onKeyDown(event: KeyboardEvent) {
    const steps = {
      ArrowDown: 1,
      ArrowUp: -1,
      PageDown: PAGE_KEY_ROWS,
      PageUp: -PAGE_KEY_ROWS,
      Home: -total,
      End: total,
      Enter: 0,
      ' ': 0,
    };
    const step = steps[event.key as keyof typeof steps] as number | undefined;
    if (step === undefined) return;
    event.preventDefault();
    if (step === 0) return open(cursor);
    const next = clamp(cursor + step, 0, total - 1);
    setWanted(next);
    list.current!.reveal(next);
  }

  return (
    <VirtualRows
      handle={list}
      role="listbox"
      aria-label={t.keyList}
      aria-activedescendant={rows[cursor - offset] && `${id}-${cursor}`}
      className={styles.rows}
      count={total}
      rowHeight={rowHeight}
      onKeyDown={onKeyDown}
    >
      {(start, end) => (
        <>
          <RangeRequest start={start} end={end} onRange={onRange} />
          {Array.from({ length: end - start }, (_, nth) => {
            const index = start + nth;
            const row = rows[index - offset];
            if (!row) return <div key={index} style={{ height: rowHeight }} />;
            return (
              <div
                key={`key ${row.key}`}
                id={`${id}-${index}`}
                role="option"
                aria-selected={row.key === shownKey}
                aria-posinset={index + 1}
                aria-setsize={total}
                className={clsx(styles.row, index === cursor && styles.cursor)}
                style={{ height: rowHeight }}
                onClick={() => open(index)}
              >
                <Cells row={row} isInside={isInside} />
              </div>
            );
          })}
        </>
      )}
    </VirtualRows>
  );
}
