import { Fragment } from 'react';
import { revealUtf8 } from '../../engine/protocol/cli-args.ts';
import { useMessages } from '../i18n/catalogue.ts';
import { CopyButton } from '../ui/export.tsx';
import { useShowsEscapes } from '../ui/useBytes.ts';
import { VirtualRows } from '../ui/VirtualRows.tsx';
import { messages } from './messages.ts';
import styles from './Output.module.css';

/** A longer reply scrolls in a box of its own, which draws only the lines in view. */
export const MOST_INLINE_LINES = 500;
const MOST_INLINE_CHARS = 50_000;
const LONGEST_BOXED_LINE = 2_000;
const LINE_HEIGHT = 20;

const lineParts = /^((?: *\d+[)~#] )*)(\([a-z ]+\)|OK$|QUEUED$)?(.*)$/s;

function Line({ text }: { text: string }) {
  const [, numbering, label = '', value] = lineParts.exec(text)!;
  const tone = label === '(error)' ? styles.error : /^[OQ]/.test(label) ? styles.status : undefined;
  return (
    <>
      {numbering && <span className={styles.faint}>{numbering}</span>}
      {label && <span className={tone ?? styles.faint}>{label}</span>}
      {tone && value ? <span className={tone}>{value}</span> : value}
    </>
  );
}

function isLong(lines: readonly string[]): boolean {
  return lines.length > MOST_INLINE_LINES || lines.reduce((sum, line) => sum + line.length, 0) > MOST_INLINE_CHARS;
}

/** The lines are as redis-cli prints them. */
export function Reply({ lines }: { lines: readonly string[] }) {
  const t = useMessages(messages);
  const show = useShowsEscapes() ? String : revealUtf8;

  if (!isLong(lines)) {
    return (
      <pre data-reply className={styles.reply}>
        {lines.map((line, index) => (
          <Fragment key={index}>
            {index > 0 && '\n'}
            <Line text={show(line)} />
          </Fragment>
        ))}
      </pre>
    );
  }

  return (
    <div className={styles.long}>
      <div className={styles.longBar}>
        {t.longReply(lines.length)}
        <CopyButton small variant="ghost" text={() => show(lines.join('\n'))} />
      </div>
      <VirtualRows
        data-reply
        role="group"
        aria-live="off"
        aria-label={t.longReply(lines.length)}
        className={styles.longLines}
        count={lines.length}
        rowHeight={LINE_HEIGHT}
      >
        {(start, end) =>
          lines.slice(start, end).map((line, index) => (
            <pre key={start + index} style={{ height: LINE_HEIGHT }}>
              <Line text={show(line.slice(0, LONGEST_BOXED_LINE))} />
              {line.length > LONGEST_BOXED_LINE && <span className={styles.faint}> {t.cutShort}</span>}
            </pre>
          ))
        }
      </VirtualRows>
    </div>
  );
}
