import {
  ChevronDown,
  CircleAlert,
  CircleCheck,
  CircleDot,
  CodeXml,
  Link,
  Package,
  Play,
  TriangleAlert,
} from 'lucide-react';
import { useCallback, useMemo, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { describeCause, isBroken } from '../../../lessons/kit/problems.ts';
import { CodeEditor } from '../../editor/CodeEditor.tsx';
import type { EditorHandle } from '../../editor/editor-props.ts';
import { useMessages } from '../../i18n/catalogue.ts';
import { Button } from '../../ui/Button.tsx';
import { openDialog } from '../../ui/dialogs.tsx';
import { EmptyState } from '../../ui/EmptyState.tsx';
import { Menu } from '../../ui/Menu.tsx';
import { Spacer } from '../../ui/Pane.tsx';
import { useMediaQuery } from '../../ui/useMediaQuery.ts';
import { problemMessages } from '../problem-messages.ts';
import { openEmbed, openExport, openShare } from '../dialogs.ts';
import { DeskBar, type Side } from './DeskBar.tsx';
import type { Tell } from './DraftControls.tsx';
import { openData, openDraft, setText } from './drafts.ts';
import { EitherCopy } from './EitherCopy.tsx';
import { assistant, startRecording, startTrying, typedLines } from './errands.ts';
import { messages } from './messages.ts';
import { withEmptyStep } from './new-step.ts';
import { readSettings } from './settings/settings.ts';
import { SettingsForm } from './settings/SettingsForm.tsx';
import { useChecked } from './useChecked.ts';
import { useProved } from './useProved.ts';
import { usePublishing } from './usePublishing.ts';
import styles from './Write.module.css';

const MOST_LISTED = 50;

/** The lesson's text, its preview and the checker's findings, with all that can be done next. */
export function Desk({ text, tell, onLeave }: { text: string; tell: Tell; onLeave: () => void }) {
  const t = useMessages(messages);
  const wording = useMessages(problemMessages);
  const quick = useChecked(text);
  const { checked, isProving, withPrograms } = useProved(quick);
  const { progress, publish, cancel } = usePublishing(text, { quick, withPrograms }, tell);
  const editor = useRef<EditorHandle>(null);
  const [line, setLine] = useState(0);
  const [chosenSide, setSide] = useState<Side>('text');
  const isNarrow = useMediaQuery('(max-width: 800px)');
  const side = chosenSide === 'preview' && !isNarrow ? 'text' : chosenSide;
  const settings = useMemo(() => readSettings(text), [text]);
  const isTouch = useMediaQuery('(pointer: coarse)');
  const typed = typedLines();

  const marks = useMemo(
    () =>
      checked?.problems
        .slice(0, MOST_LISTED)
        .map(({ cause, ...mark }) => ({ ...mark, message: describeCause(cause, wording) })) ?? [],
    [checked, wording],
  );
  const asides = useMemo(
    () =>
      marks.map(({ line, message, severity }) => ({
        line,
        text: message.split('\n')[0]!,
        isError: severity === 'error',
      })),
    [marks],
  );

  function edit(next: string) {
    setText(next);
    setLine(editor.current?.selectedLines()[0] ?? 0);
  }

  function goTo(line: number) {
    flushSync(() => setSide('text'));
    editor.current?.goToLine(line);
    editor.current?.focus();
  }

  function showLastStep() {
    setLine(Infinity);
    goTo(readSettings(openDraft().text).steps.at(-1)?.line ?? 1);
  }

  async function record() {
    const { lesson } = await assistant.call('parse', [withEmptyStep(text), undefined, openData()]);
    if (!lesson) return tell(t.recordTroubles.broken);
    onLeave();
    await startRecording(lesson);
  }

  const tryFrom = useCallback(
    (step?: number) => void startTrying(step).then(onLeave, (failure: Error) => tell(failure.message)),
    [onLeave, tell],
  );

  const recordings = [
    { label: t.recordNew, run: () => void record() },
    {
      label: t.recordTyped(typed.length),
      run: () =>
        void openDialog(() => import('./RecordDialog.tsx'), {
          typed,
          onAdded: () => setLine(Infinity),
        }),
    },
  ];
  const recordButton =
    typed.length === 0 ? (
      <Button icon={CircleDot} className={styles.record} onClick={() => void record()}>
        {t.record}
      </Button>
    ) : (
      <Menu
        label={t.record}
        items={recordings}
        trigger={(props) => (
          <Button icon={CircleDot} className={styles.record} {...props}>
            {t.record} <ChevronDown aria-hidden />
          </Button>
        )}
      />
    );

  const verdict = (
    <>
      {checked?.isBlank && t.noSteps}
      {marks.length > 0 && (
        <span className={isBroken(checked!.problems) ? styles.error : styles.warning}>
          {t.findingCount(checked!.problems.length)}
        </span>
      )}
      {isProving && t.proving}
      {checked?.lesson && marks.length === 0 && !isProving && (
        <>
          <CircleCheck aria-hidden /> {t.sound}
        </>
      )}
    </>
  );

  return (
    <>
      <DeskBar settings={settings} side={side} isNarrow={isNarrow} onSide={setSide} onAdded={showLastStep} />
      <div className={styles.desk}>
        <div className={styles.source} hidden={side === 'preview'}>
          {side === 'settings' && <SettingsForm settings={settings} onStep={setLine} />}
          <div className={styles.text} hidden={side !== 'text'}>
            <CodeEditor
              handle={editor}
              language="markdown"
              label={t.text}
              value={text}
              onChange={edit}
              marks={marks}
              asides={isTouch ? undefined : asides}
            />
          </div>
          {!isTouch && marks.length > 0 && (
            <ul aria-label={t.findings} className={styles.findings}>
              {marks.map(({ line, severity, message }, index) => (
                <li key={index}>
                  <button type="button" onClick={() => goTo(line)}>
                    {severity === 'error' ? (
                      <CircleAlert aria-hidden className={styles.error} />
                    ) : (
                      <TriangleAlert aria-hidden className={styles.warning} />
                    )}
                    <b>{t.line(line)}</b> <span>{message}</span>
                  </button>
                </li>
              ))}
            </ul>
          )}
        </div>
        <section aria-label={t.preview} tabIndex={0} className={styles.preview} hidden={isNarrow && side !== 'preview'}>
          {checked?.shown && (
            <EitherCopy
              lesson={checked.shown}
              handout={checked.handout}
              line={line}
              onTry={checked.lesson && tryFrom}
            />
          )}
          {checked && !checked.shown && (
            <EmptyState
              icon={CircleDot}
              title={checked.isBlank ? t.noSteps : t.noPreview}
              hint={checked.isBlank && t.noStepsHint}
            />
          )}
        </section>
      </div>
      <div className={styles.actions}>
        {recordButton}
        <Button icon={Play} disabled={!checked?.lesson} onClick={() => tryFrom()}>
          {t.try}
        </Button>
        <p role="status" className={styles.verdict}>
          {progress ? t.checking(progress.lesson, progress.all) : verdict}
        </p>
        {progress && progress.all > 1 && (
          <Button small onClick={cancel}>
            {t.cancel}
          </Button>
        )}
        <Spacer />
        <div className={styles.publish}>
          <Button icon={Package} onClick={() => publish(openExport)}>
            {t.export}
          </Button>
          <Button icon={CodeXml} onClick={() => publish(openEmbed)}>
            {t.embed}
          </Button>
          <Button variant="primary" icon={Link} onClick={() => publish(openShare)}>
            {t.link}
          </Button>
        </div>
      </div>
    </>
  );
}
