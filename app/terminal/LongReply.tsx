import { useMessages } from '../i18n/catalogue.ts';
import { CopyButton } from '../ui/export.tsx';
import { VirtualRows } from '../ui/VirtualRows.tsx';
import { Line } from './Line.tsx';
import { messages } from './messages.ts';
import styles from './Output.module.css';

const LONGEST_BOXED_LINE = 2_000;
const LINE_HEIGHT = 20;

/** Scrolls in a box of its own, which draws only the lines in view. */
export default function LongReply({ lines, show }: { lines: readonly string[]; show: (text: string) => string }) {
  const t = useMessages(messages);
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
