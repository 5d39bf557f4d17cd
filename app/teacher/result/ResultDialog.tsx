import { Download, Printer, RotateCcw, UserRoundPlus } from 'lucide-react';
import { useEffect, useMemo, useRef, useState } from 'react';
import { commonVersion } from '../../../lessons/kit/homework/student.ts';
import type { LessonWork } from '../../../lessons/kit/result.ts';
import { useMessages } from '../../i18n/catalogue.ts';
import { useStudent } from '../../lesson/student.ts';
import { Badge } from '../../ui/Badge.tsx';
import { Button } from '../../ui/Button.tsx';
import { Dialog, type DialogProps } from '../../ui/Dialog.tsx';
import { openDialog } from '../../ui/dialogs.tsx';
import { SaveButtons } from '../../ui/export.tsx';
import { Field } from '../../ui/Field.tsx';
import { fileNameFrom } from '../../ui/file-name.ts';
import { messages as uiMessages } from '../../ui/messages.ts';
import { messages as reportMessages } from '../report/messages.ts';
import { classLimits, MEGABYTE } from '../../worker/class/limits.ts';
import { mayChangePerson } from '../../ui/page-options.ts';
import { Warning } from '../share/parts.tsx';
import { gatherWork, redoStep, resultText } from './gather.ts';
import { messages } from './messages.ts';
import styles from './Result.module.css';

export default function ResultDialog({ onClose }: DialogProps) {
  const t = useMessages(messages);
  const { download } = useMessages(uiMessages);
  const { read } = useMessages(reportMessages);
  const { name, studentId } = useStudent();
  const [lessons, setLessons] = useState<LessonWork[]>();
  const [wasAsked, setWasAsked] = useState(false);
  const nameInput = useRef<HTMLInputElement>(null);
  const isNamed = name.trim() !== '';
  const isNumberFixed = lessons?.some(({ version }) => version !== commonVersion(version));
  const isTooLarge = useMemo(() => !!lessons && JSON.stringify(lessons).length > classLimits.fileBytes, [lessons]);
  useEffect(() => void gatherWork().then(setLessons), []);

  function askForName() {
    setWasAsked(true);
    nameInput.current!.focus();
  }

  function redo(id: string, step: number) {
    onClose();
    void redoStep(id, step);
  }

  const footer =
    isNamed && lessons?.length ? (
      <SaveButtons
        fileName={fileNameFrom(
          `${studentId} ${name} ${lessons.length === 1 ? lessons[0]!.title : ''}`,
          'keyspace.json',
        )}
        type="application/json"
        text={() => resultText(lessons)}
      />
    ) : (
      <Button variant="primary" icon={Download} disabled={!lessons?.length} onClick={askForName}>
        {download}
      </Button>
    );

  return (
    <Dialog title={t.title} footer={footer} onClose={onClose}>
      <div className={styles.fields}>
        <Field
          ref={nameInput}
          data-autofocus
          label={t.name}
          autoComplete="name"
          maxLength={100}
          value={name}
          error={wasAsked && !isNamed && t.nameNeeded}
          onChange={({ target }) => useStudent.setState({ name: target.value })}
        />
        <Field
          label={isNumberFixed ? t.studentId : t.optionalId}
          maxLength={40}
          value={studentId}
          readOnly={isNumberFixed}
          hint={isNumberFixed && t.numberFixed}
          onChange={({ target }) => useStudent.setState({ studentId: target.value })}
        />
      </div>
      {mayChangePerson && (
        <div>
          <Button
            small
            icon={UserRoundPlus}
            onClick={() => void openDialog(() => import('../afresh/AfreshDialog.tsx'))}
          >
            {t.notYours}
          </Button>
        </div>
      )}
      {!lessons && <p role="status">{t.gathering}</p>}
      {lessons?.length === 0 && <p>{t.nothing}</p>}
      <ul className={styles.lessons} hidden={!lessons?.length}>
        {lessons?.map(({ id, title, steps }) => {
          const done = steps.filter((step) => step.done).length;
          return (
            <li key={id}>
              <span>{title}</span>
              {steps.map(
                ({ unreplayable }, step) =>
                  unreplayable && (
                    <Button key={step} small icon={RotateCcw} onClick={() => redo(id, step)}>
                      {t.redo(step + 1)}
                    </Button>
                  ),
              )}
              <Badge tone={done === steps.length ? 'success' : 'neutral'}>{t.steps(done, steps.length)}</Badge>
            </li>
          );
        })}
      </ul>
      {lessons?.some(({ steps }) => steps.some(({ unreplayable }) => unreplayable)) && (
        <Warning>{t.unreplayable}</Warning>
      )}
      {isTooLarge && <Warning>{t.tooLarge(classLimits.fileBytes / MEGABYTE)}</Warning>}
      <p className={styles.note}>{t.contents}</p>
      {!!lessons?.length && (
        <div>
          <Button icon={Printer} onClick={() => void openDialog(() => import('./ReadDialog.tsx'), { lessons })}>
            {read}
          </Button>
        </div>
      )}
    </Dialog>
  );
}
