import { Lightbulb, UserPen } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { pointsOf } from '../../../lessons/kit/homework/answers.ts';
import { useMessages } from '../../i18n/catalogue.ts';
import { Badge } from '../../ui/Badge.tsx';
import { Button } from '../../ui/Button.tsx';
import { openDialog } from '../../ui/dialogs.tsx';
import styles from './Class.module.css';
import { courseRows, sizeOf } from './csv.ts';
import { marksOf, pointsIn, totalsOf } from './marks.ts';
import { messages } from './messages.ts';
import { describeMark, outcomes, OutcomeSign, PointsSign } from './OutcomeSign.tsx';
import { remarksAcross, remarksOn } from './remarks.ts';
import type { Paper, Roster, Sheet, Student } from './roster.ts';
import { useFindings } from './store.ts';

const ROWS_PER_PAGE = 100;

const openPaper = (paper: Paper, step?: number) => void openDialog(() => import('./PaperDialog.tsx'), { paper, step });

interface Row {
  student: Student;
  totals: ReturnType<typeof totalsOf>;
  remarks: string[];
  cells: () => ReactNode;
  open?: () => void;
}

interface TableProps {
  label: string;
  heads: string[];
  rows: Row[];
  sheets: readonly Sheet[];
  foot?: string[];
}

function Table({ label, heads, rows, sheets, foot }: TableProps) {
  const t = useMessages(messages);
  const [shown, setShown] = useState(ROWS_PER_PAGE);
  const size = sizeOf(sheets);
  // A homework has no verdicts to try again after, and no solution to see.
  const hasTries = sheets.some(({ copy }) => !copy.lesson.homework);
  const [before, after] = hasTries
    ? [
        [t.points, t.passed],
        [t.attempts, t.hints, t.solutions],
      ]
    : [[t.points], []];
  return (
    <div role="group" aria-label={label} tabIndex={0} className={styles.scroller}>
      <table className={styles.table}>
        <thead>
          <tr>
            {[t.name, ...before, ...heads, ...after].map((head, column) => (
              <th key={column} scope="col" title={head}>
                <span>{head}</span>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.slice(0, shown).map(({ student, totals, remarks, cells, open }, index) => (
            <tr key={index}>
              <th scope="row">
                {open ? (
                  <button type="button" className={styles.name} onClick={open}>
                    {student.name}
                  </button>
                ) : (
                  student.name
                )}{' '}
                <small>{student.studentId}</small>{' '}
                {remarks.map((remark) => (
                  <Badge key={remark} tone="warning" className={styles.remark}>
                    {remark}
                  </Badge>
                ))}
              </th>
              <td className={styles.score}>
                <b>{totals.points}</b> / {size.points}
                {totals.toMark > 0 && <small>{t.toMarkCount(totals.toMark)}</small>}
              </td>
              {hasTries && (
                <td>
                  {totals.passed} / {size.exercises}
                </td>
              )}
              {cells()}
              {hasTries &&
                [totals.attempts, totals.hints, totals.solutions].map((count, at) => <td key={at}>{count}</td>)}
            </tr>
          ))}
        </tbody>
        {foot && (
          <tfoot>
            <tr>
              <th scope="row">{t.wholeClass}</th>
              {[...before.map(() => ''), ...foot, ...after.map(() => '')].map((text, column) => (
                <td key={column}>{text}</td>
              ))}
            </tr>
          </tfoot>
        )}
      </table>
      {rows.length > shown && (
        <Button className={styles.more} onClick={() => setShown(shown + ROWS_PER_PAGE)}>
          {t.more(rows.length - shown)}
        </Button>
      )}
    </div>
  );
}

/** Students × steps. A name leads to all of a student's commands, and for the mouse, so does each cell. */
export function SheetTable({ sheet }: { sheet: Sheet }) {
  const t = useMessages(messages);
  const findings = useFindings();
  const { lesson } = sheet.copy;
  const marks = sheet.papers.map((paper) => marksOf(paper, findings));
  const rows = sheet.papers.map((paper, row) => ({
    student: paper.student,
    totals: totalsOf(marks[row]!),
    remarks: remarksOn(paper, t),
    open: () => openPaper(paper),
    cells: () =>
      marks[row]!.map((mark, step) => (
        <td key={step} title={describeMark(mark, t)} className={styles.mark} onClick={() => openPaper(paper, step)}>
          {lesson.homework || mark.note?.points !== undefined ? <PointsSign mark={mark} /> : <OutcomeSign {...mark} />}
          {mark.hints > 0 && <Lightbulb aria-hidden className={styles.hinted} />}
          <span className="visually-hidden">{describeMark(mark, t)}</span>
        </td>
      )),
  }));
  const foot = lesson.steps.map((step, index) => {
    const known = marks.flatMap((row) => row[index]!.points ?? []);
    const most = pointsOf(step) * known.length;
    return most > 0 ? `${Math.round((100 * known.reduce((sum, points) => sum + points)) / most)}%` : '';
  });
  const used = new Set(marks.flat().map(({ outcome }) => outcome));
  const heads = lesson.steps.map(({ title }, index) => t.stepName(index + 1, title));
  return (
    <>
      <Table label={lesson.title} heads={heads} rows={rows} sheets={[sheet]} foot={foot} />
      <ul className={styles.legend}>
        {outcomes
          .filter((outcome) => used.has(outcome))
          .map((outcome) => (
            <li key={outcome}>
              <OutcomeSign outcome={outcome} /> {t.outcomes[outcome]}
            </li>
          ))}
        {marks.flat().some(({ note }) => note?.points !== undefined) && (
          <li>
            <UserPen aria-hidden /> {t.yourMark}
          </li>
        )}
        <li>
          <Lightbulb aria-hidden /> {t.hints}
        </li>
        <li>{lesson.homework ? t.pointsLegend : t.attemptsLegend}</li>
      </ul>
    </>
  );
}

/** Students × lessons. */
export function CourseTable({ roster }: { roster: Roster }) {
  const t = useMessages(messages);
  const rows = courseRows(roster, useFindings()).map(({ student, papers, lessons, totals }) => ({
    student,
    totals,
    remarks: remarksAcross(papers, t),
    cells: () =>
      papers.map((paper, index) => (
        <td key={index}>
          {paper ? (
            <button type="button" className={styles.name} onClick={() => openPaper(paper)}>
              {lessons[index]!.points} / {pointsIn(paper.lesson)}
            </button>
          ) : (
            '–'
          )}
        </td>
      )),
  }));
  const heads = roster.sheets.map(({ copy }) => copy.lesson.title);
  return <Table label={t.allLessons} heads={heads} rows={rows} sheets={roster.sheets} />;
}
