import type { ReactNode } from 'react';
import type { Mark } from '../../../engine/inspect/scene.ts';
import { useMessages } from '../../i18n/catalogue.ts';
import { Name } from '../../ui/Name.tsx';
import styles from './Answers.module.css';
import { messages } from './figure-messages.ts';
import { Figure, Lead } from './Figure.tsx';

export interface Answer {
  /** The item, as a label. */
  name: string;
  text: string;
  mark?: Mark | undefined;
  isWrong?: boolean;
}

interface AnswersProps {
  caption: string;
  toolbar?: ReactNode;
  figure: string;
  /** What the figure counts. */
  unit: string;
  /** For each item of the last command. */
  answers: Answer[];
  /** How far the answers can be trusted. */
  note: string;
}

const MOST_ANSWERS = 12;

/** The picture of a type that keeps no items: what it has counted, and what it said of those it was just given. */
export function Answers({ caption, toolbar, figure, unit, answers, note }: AnswersProps) {
  const t = useMessages(messages);
  // Of too many, the wrong ones are those to look at.
  const shown = (
    answers.length > MOST_ANSWERS ? answers.toSorted((a, b) => Number(!a.isWrong) - Number(!b.isWrong)) : answers
  ).slice(0, MOST_ANSWERS);
  const table = () => ({
    columns: t.answerColumns,
    rows: [[unit, figure], ...answers.map(({ name, text }) => [name, text])],
  });
  return (
    <Figure caption={caption} toolbar={toolbar} table={table}>
      <div className={styles.answers}>
        <Lead figure={figure}>{unit}</Lead>
        {shown.length > 0 && (
          <ul>
            {shown.map(({ name, text, mark, isWrong }, at) => (
              <li key={at} data-mark={mark}>
                <code>
                  <Name>{name}</Name>
                </code>
                <span data-wrong={isWrong || undefined}>{text}</span>
              </li>
            ))}
          </ul>
        )}
        {shown.length < answers.length && <small>{t.moreAnswers(answers.length - shown.length)}</small>}
        <small>{note}</small>
      </div>
    </Figure>
  );
}
