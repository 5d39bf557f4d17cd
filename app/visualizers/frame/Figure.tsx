import clsx from 'clsx';
import { Table2 } from 'lucide-react';
import { type ReactNode, type Ref, useState } from 'react';
import { useMessages } from '../../i18n/catalogue.ts';
import { IconButton } from '../../ui/Button.tsx';
import { useAnnounce } from './Announcer.tsx';
import { Sentence } from './caption.tsx';
import { messages } from './figure-messages.ts';
import styles from './Figure.module.css';

export interface TextTable {
  columns: readonly string[];
  rows: readonly (readonly (string | number)[])[];
}

interface FigureProps {
  /** What the last command did. Mark names with `code`. */
  caption: string;
  /** Switches, a Pager or a Stepper. */
  toolbar?: ReactNode;
  /** What is drawn, in words. */
  table: () => TextTable;
  /** No padding and no scrolling, for a drawing that fills the space, such as a map. */
  bleed?: boolean;
  /** For `useSize`: the space that there is to draw in, less its padding. */
  sizeRef?: Ref<HTMLDivElement>;
  children: ReactNode;
}

export function Table({ columns, rows, className = styles.table }: TextTable & { className?: string }) {
  return (
    <table className={className}>
      <thead>
        <tr>
          {columns.map((column) => (
            <th key={column}>{column}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row, index) => (
          <tr key={index}>
            {row.map((cell, column) => (
              <td key={column}>{cell}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** What every picture shares: a caption, room to draw, a row of controls, and the same thing as text. */
export function Figure({ caption, toolbar, table, bleed, sizeRef, children }: FigureProps) {
  const t = useMessages(messages);
  const [asText, setAsText] = useState(false);
  useAnnounce(caption);
  return (
    <figure className={styles.figure}>
      <figcaption className={styles.caption}>
        <Sentence text={caption} />
      </figcaption>
      <div className={clsx(styles.stage, bleed && !asText && styles.bleed)}>
        <div ref={sizeRef} className={styles.measure} />
        <div data-drawing className={styles.drawing} tabIndex={bleed && !asText ? undefined : 0}>
          {asText ? <Table {...table()} /> : children}
        </div>
      </div>
      <div className={styles.toolbar}>
        <div>{toolbar}</div>
        <IconButton small icon={Table2} label={t.asText} aria-pressed={asText} onClick={() => setAsText(!asText)} />
      </div>
    </figure>
  );
}

/** What the data comes to, above a drawing of how Redis works that out. */
export const Lead = ({ figure, children }: { figure: string; children: ReactNode }) => (
  <p data-lead className={styles.lead}>
    <b>{figure}</b> {children}
  </p>
);

/** A titled part of a picture. */
export const Panel = ({ title, note, children }: { title: ReactNode; note?: ReactNode; children: ReactNode }) => (
  <div className={styles.panel}>
    <p>
      <b>{title}</b> {note}
    </p>
    {children}
  </div>
);
