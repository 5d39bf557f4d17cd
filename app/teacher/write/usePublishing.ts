import { useEffect, useState } from 'react';
import { fingerprint } from '../../../lessons/kit/fingerprint.ts';
import { commonVersion } from '../../../lessons/kit/homework/student.ts';
import type { Parsed } from '../../../lessons/kit/parse.ts';
import { isBroken, type Problem } from '../../../lessons/kit/problems.ts';
import { currentMessages } from '../../i18n/catalogue.ts';
import { checkLessonCount } from '../share/lesson-count.ts';
import type { Material } from '../share/material.ts';
import { reasonFor } from '../share/refusals.ts';
import type { Tell } from './DraftControls.tsx';
import type { DraftFile } from './drafts-record.ts';
import { dataOf, materialOf, notePublished, openDraft, titleIn, useDrafts } from './drafts.ts';
import { assistant } from './errands.ts';
import { messages } from './messages.ts';
import type { Source } from './program-proofs.ts';
import type { Checked } from './useChecked.ts';

interface Checker {
  /** The findings for the lesson on screen. */
  quick: Checked | undefined;
  withPrograms: (source: Source, parsed: Parsed) => Promise<Problem[]>;
}

/** The version of each file that has passed, since checking a long course takes minutes. */
const passed = new Map<string, string>();

async function versionIfSound(file: DraftFile, { quick, withPrograms }: Checker): Promise<string | undefined> {
  const key = fingerprint([file.text, file.attached]);
  if (passed.has(key)) return passed.get(key);
  const source = { text: file.text, data: dataOf(file) };
  const found =
    file.text === quick?.text && !file.attached
      ? quick
      : await assistant.call('check', [source.text, source.data]).catch(() => undefined);
  if (!found?.lesson) return undefined;
  const problems = await withPrograms(source, found);
  if (isBroken(problems)) return undefined;
  const version = commonVersion(found.lesson.version);
  if (!problems.some(({ cause }) => cause[0] === 'programsUnchecked')) passed.set(key, version);
  return version;
}

/** Students get a course only if every lesson in it can be passed. An edit, or leaving the lesson, ends the check. */
export function usePublishing(text: string, checker: Checker, tell: Tell) {
  const [progress, setProgress] = useState<{ lesson: number; all: number; run: AbortController }>();
  const run = progress?.run;
  useEffect(() => () => run?.abort(), [run, text]);

  async function checkAndOpen(open: (material: Material) => Promise<void>, run: AbortController) {
    const { id, draft } = openDraft();
    checkLessonCount(draft.files.length);
    for (const [openFile, file] of draft.files.entries()) {
      setProgress({ lesson: openFile + 1, all: draft.files.length, run });
      const version = await versionIfSound(file, checker);
      if (run.signal.aborted) return;
      if (version === undefined) {
        useDrafts.setState({ openId: id, openFile });
        return tell(currentMessages(messages).fixFirst(titleIn(file)));
      }
      notePublished(id, openFile, version);
    }
    await open(materialOf(draft));
  }

  function publish(open: (material: Material) => Promise<void>): void {
    if (run) return;
    const started = new AbortController();
    started.signal.onabort = () => setProgress(undefined);
    checkAndOpen(open, started)
      .catch((failure) => started.signal.aborted || tell(reasonFor(failure)))
      .finally(() => started.abort());
  }

  return { progress, publish, cancel: () => run?.abort() };
}
