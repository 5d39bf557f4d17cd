import clsx from 'clsx';
import { BookUp, Download, FilePlus, GraduationCap, ListChecks, MessageSquareText } from 'lucide-react';
import { type DragEvent, useEffect, useState } from 'react';
import { RESULT_FORMAT } from '../../../lessons/kit/result.ts';
import { currentMessages, translated, useMessages } from '../../i18n/catalogue.ts';
import { Button } from '../../ui/Button.tsx';
import { Dialog, type DialogProps } from '../../ui/Dialog.tsx';
import { openDialog } from '../../ui/dialogs.tsx';
import { download } from '../../ui/download.ts';
import { EmptyState } from '../../ui/EmptyState.tsx';
import { Input } from '../../ui/Field.tsx';
import { fileNameFrom } from '../../ui/file-name.ts';
import { FileButton } from '../../ui/FileButton.tsx';
import { Spacer } from '../../ui/Pane.tsx';
import { Select } from '../../ui/Select.tsx';
import { LESSON_FILE_TYPES, type Lessons, type Material, Refusal } from '../share/material.ts';
import { useAttempt } from '../share/useMade.ts';
import styles from './Class.module.css';
import { courseCsv, sheetCsv } from './csv.ts';
import { filtered } from './filter.ts';
import { pointsIn } from './marks.ts';
import { messages } from './messages.ts';
import { loadNotes } from './note-store.ts';
import { countNotes } from './notes.ts';
import { FileList, WrongAnswers } from './Panels.tsx';
import { addFiles, addLessons, clearClass, notesAfterClearing, remark, useClass, useFindings } from './store.ts';
import { CourseTable, SheetTable } from './Tables.tsx';

const ALL = -1;

const reading = () => translated(import('../share/read.ts'));

async function lessonsAt(link: string): Promise<Material> {
  return (await translated(import('../share/pack.ts'))).unpack(link.replace(/^.*#open=/s, '').trim());
}

export default function ClassPage({ onClose }: DialogProps) {
  const t = useMessages(messages);
  const { handIns, refused, roster: whole, progress } = useClass();
  const findings = useFindings();
  const notes = countNotes(findings);
  const feedback = useAttempt();
  const [chosen, setChosen] = useState(ALL);
  const [filter, setFilter] = useState('');
  const [isOver, setIsOver] = useState(false);
  const [trouble, setTrouble] = useState('');
  const roster = filtered(whole, filter);
  const { sheets, missing } = roster;
  const sheet = sheets[sheets.length === 1 ? 0 : chosen];
  const isEmpty = handIns.length + refused.length === 0;

  async function addCopy(coming: Promise<Material | Lessons>) {
    try {
      const lessons = await coming;
      if (lessons.kind !== 'lessons') throw new Refusal();
      const parsed = (await reading()).parseLessons(lessons);
      if ([...parsed.values()].some(({ homework }) => homework?.isHandout))
        throw new Refusal(currentMessages(messages).isHandout);
      setTrouble('');
      await addLessons(lessons);
    } catch (failure) {
      setTrouble(currentMessages(messages).lessonRefused((failure as Error).message));
    }
  }

  // A draft may have changed since the page was last open.
  useEffect(() => void (useClass.getState().handIns.length > 0 ? remark() : loadNotes()), []);

  useEffect(() => {
    function onPaste(event: ClipboardEvent) {
      const text = event.clipboardData?.getData('text') ?? '';
      const files = [...(event.clipboardData?.files ?? [])];
      if (text.includes(RESULT_FORMAT)) void addFiles([new File([text], currentMessages(messages).pasted)]);
      else if (text.includes('#open=')) void addCopy(lessonsAt(text));
      else if (files.length > 0) void addFiles(files);
      else return;
      event.preventDefault();
    }
    addEventListener('paste', onPaste);
    return () => removeEventListener('paste', onPaste);
  }, []);

  function onDrag(event: DragEvent) {
    event.preventDefault();
    event.stopPropagation();
    setIsOver(event.type === 'dragover');
    if (event.type === 'drop') void addFiles([...event.dataTransfer.files]);
  }

  function saveCsv() {
    const text = sheet ? sheetCsv(sheet, findings, t) : courseCsv(roster, findings, t);
    download(fileNameFrom(sheet?.copy.lesson.title ?? t.title, 'csv'), text, 'text/csv;charset=utf-8');
  }

  async function saveFeedback() {
    const papers = (sheet ? [sheet] : sheets).flatMap((each) => each.papers);
    const zip = await (await translated(import('./Feedback.tsx'))).feedbackZip(papers, findings);
    download(fileNameFrom(`${sheet?.copy.lesson.title ?? t.title} ${t.feedback}`, 'zip'), zip, 'application/zip');
  }

  function clear() {
    const lost = notes - countNotes(notesAfterClearing());
    if (lost > 0) void openDialog(() => import('./ClearDialog.tsx'), { notes: lost });
    else clearClass();
  }

  const isReady = progress === undefined && sheets.some(({ papers }) => papers.length > 0);
  const addButtons = (
    <>
      <FileButton
        multiple
        icon={FilePlus}
        variant={isEmpty ? 'primary' : 'secondary'}
        onFiles={(files) => void addFiles(files)}
      >
        {t.addFiles}
      </FileButton>
      <FileButton
        multiple
        accept={LESSON_FILE_TYPES}
        icon={BookUp}
        variant={missing.size > 0 ? 'primary' : 'secondary'}
        onFiles={(files) => void addCopy(reading().then(({ readFiles }) => readFiles(files)))}
      >
        {t.addLesson}
      </FileButton>
    </>
  );

  return (
    <div onDragOver={onDrag} onDragLeave={onDrag} onDrop={onDrag}>
      <Dialog title={t.title} size="full" onClose={onClose}>
        <div aria-busy={progress !== undefined} className={clsx(styles.page, isOver && styles.over)}>
          {progress && (
            <progress aria-label={t.marking(0, 0)} max={progress.all || undefined} value={progress.done || undefined} />
          )}
          {!isEmpty && (
            <div className={styles.tools}>
              {addButtons}
              <Button variant="ghost" onClick={clear}>
                {t.clear}
              </Button>
              <Spacer />
              <Button
                icon={MessageSquareText}
                disabled={!isReady || feedback.isBusy}
                onClick={() => feedback.attempt(saveFeedback)}
              >
                {t.downloadFeedback}
              </Button>
              <Button variant="primary" icon={Download} disabled={!isReady} onClick={saveCsv}>
                {progress ? t.marking(progress.done, progress.all) : t.csv}
              </Button>
            </div>
          )}
          {(trouble || feedback.error) && (
            <p role="alert" className={styles.notice}>
              {trouble || feedback.error}
            </p>
          )}
          {isEmpty && notes > 0 && (
            <p className={styles.faint}>
              {t.notesKept(notes)}{' '}
              <Button small onClick={clear}>
                {t.clear}
              </Button>
            </p>
          )}
          {missing.size > 0 && (
            <p role="status" className={styles.notice}>
              {t.missingLead}{' '}
              <b>
                {Array.from(missing, ([title, files]) => t.missing(title, files))
                  .slice(0, 10)
                  .join(', ')}
              </b>
              <br />
              {t.missingHint}
            </p>
          )}
          {isEmpty ? (
            <div className={styles.dropZone}>
              <EmptyState icon={GraduationCap} title={t.drop} hint={t.dropHint}>
                {addButtons}
              </EmptyState>
            </div>
          ) : (
            <FileList />
          )}
          {sheets.length > 0 && (
            <>
              <div className={styles.tools}>
                {sheets.length === 1 ? (
                  <h3>{sheet!.copy.lesson.title}</h3>
                ) : (
                  <Select
                    label={t.lesson}
                    value={sheet ? chosen : ALL}
                    options={[
                      { value: ALL, label: t.allLessons },
                      ...sheets.map(({ copy }, value) => ({ value, label: copy.lesson.title })),
                    ]}
                    onChange={setChosen}
                  />
                )}
                {sheet && <span className={styles.faint}>{t.sources[sheet.copy.source]}</span>}
                <Spacer />
                {sheet && pointsIn(sheet.copy.lesson) > 0 && (
                  <Button
                    icon={ListChecks}
                    disabled={!isReady}
                    onClick={() => void openDialog(() => import('./QuestionDialog.tsx'), { sheet })}
                  >
                    {t.byQuestion}
                  </Button>
                )}
                <Input
                  type="search"
                  aria-label={t.find}
                  placeholder={t.find}
                  className={styles.find}
                  value={filter}
                  onChange={({ target }) => setFilter(target.value)}
                />
              </div>
              <div className={styles.results}>
                <div className={styles.main}>
                  {sheet ? <SheetTable sheet={sheet} /> : <CourseTable roster={roster} />}
                </div>
                {sheet && <WrongAnswers sheet={sheet} />}
              </div>
            </>
          )}
          <p className={styles.faint}>
            <b>{t.caveat}</b> {t.caveatDetail}
          </p>
        </div>
      </Dialog>
    </div>
  );
}
