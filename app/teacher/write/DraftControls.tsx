import { ArrowLeft, ArrowRight, ChevronDown, Download, Ellipsis, FolderOpen, Plus, Trash2 } from 'lucide-react';
import { useMemo } from 'react';
import { translated, useMessages } from '../../i18n/catalogue.ts';
import { Button, IconButton } from '../../ui/Button.tsx';
import { Input } from '../../ui/Field.tsx';
import { FileButton } from '../../ui/FileButton.tsx';
import { Menu, type MenuItem } from '../../ui/Menu.tsx';
import { Select } from '../../ui/Select.tsx';
import { LESSON_FILE_TYPES } from '../share/material.ts';
import { openedLessons } from '../share/open.ts';
import { reasonFor, refusal } from '../share/refusals.ts';
import { DataMenu } from './data/DataMenu.tsx';
import { downloadDraft, downloadHandout } from './download-draft.ts';
import { changeFiles, type OpenDraft, saveAsDraft, saveDraft, titleIn, titleOfDraft, useDrafts } from './drafts.ts';
import { messages } from './messages.ts';
import { isHomeworkText } from './settings/settings.ts';
import { templateWords } from './template-messages.ts';
import { type Template, templates } from './templates.ts';
import { useWorkedHomework } from './worked-homework.ts';
import styles from './Write.module.css';

/** Something to tell the teacher, with a way back if there is one. */
export type Tell = (text: string, undo?: () => void) => void;

export function useTemplates(start: (text: string) => void): MenuItem[] {
  const t = useMessages(messages);
  const words = useMessages(templateWords);
  return Object.entries(templates).map(([name, write]) => ({
    label: t.templates[name as Template],
    run: () => start(write(words)),
  }));
}

export const startDraft = (text: string): void => saveDraft({ title: '', files: [{ name: '', text }] });

export function OpenFiles({ tell }: { tell: Tell }) {
  const t = useMessages(messages);
  async function open(chosen: File[]) {
    try {
      const { title, files } = await (await translated(import('../share/read.ts'))).readFiles(chosen);
      if (files.length === 0) throw refusal((t) => t.noLessons);
      await saveAsDraft({ title, files });
    } catch (failure) {
      tell((failure as Error).message);
    }
  }
  return (
    <FileButton multiple accept={LESSON_FILE_TYPES} icon={FolderOpen} onFiles={(files) => void open(files)}>
      {t.open}
    </FileButton>
  );
}

/** Which draft is open, and which of its lessons. */
export function DraftControls({ open, tell }: { open: OpenDraft; tell: Tell }) {
  const { id, draft, index } = open;
  const t = useMessages(messages);
  const drafts = useDrafts((state) => state.drafts);
  const { files } = draft;
  const isCourse = files.length > 1;
  const onScreen = openedLessons();
  const fresh = [...useTemplates(startDraft), useWorkedHomework(tell)];
  const added = useTemplates((text) => changeFiles((all) => [...all, { name: '', text }], files.length));
  const move = (to: number) => changeFiles((all) => all.with(index, all[to]!).with(to, all[index]!), to);

  const hasHomework = useMemo(() => files.some(({ text }) => isHomeworkText(text)), [files]);
  const downloads = hasHomework
    ? [
        { label: t.downloadOwn, run: () => downloadDraft(draft) },
        { label: t.downloadHandout, run: () => downloadHandout(draft).catch((failure) => tell(reasonFor(failure))) },
      ]
    : [{ label: isCourse ? t.downloadCourse : t.downloadLesson, run: () => downloadDraft(draft) }];

  function remove() {
    changeFiles((all) => all.toSpliced(index, 1));
    tell(t.deleted(titleIn(files[index]!)), () => {
      const now = useDrafts.getState().drafts[id] ?? { ...draft, files: [] };
      saveDraft({ ...now, files: now.files.toSpliced(index, 0, files[index]!) }, index, id);
    });
  }

  const menu = (label: string, items: MenuItem[]) => (
    <Menu
      label={label}
      items={items}
      trigger={(props) => (
        <Button icon={Plus} {...props}>
          {label} <ChevronDown aria-hidden />
        </Button>
      )}
    />
  );

  return (
    <div className={styles.tools}>
      <Select
        label={t.draft}
        className={styles.picker}
        value={id}
        options={Object.entries(drafts).map(([value, each]) => ({ value, label: titleOfDraft(each) || t.untitled }))}
        onChange={(openId) => useDrafts.setState({ openId, openFile: 0 })}
      />
      {menu(t.newDraft, [
        ...fresh,
        ...(onScreen ? [{ label: t.copyOnScreen, group: 'copy', run: () => void saveAsDraft(onScreen) }] : []),
      ])}
      <OpenFiles tell={tell} />
      <span className={styles.rule} />
      {isCourse && (
        <>
          <Input
            aria-label={t.courseTitle}
            placeholder={t.courseTitle}
            className={styles.picker}
            value={draft.title}
            onChange={({ target }) => saveDraft({ ...draft, title: target.value }, index, id)}
          />
          <Select
            label={t.lesson}
            className={styles.picker}
            value={index}
            options={files.map((file, value) => ({ value, label: `${value + 1}. ${titleIn(file)}` }))}
            onChange={(openFile) => useDrafts.setState({ openId: id, openFile })}
          />
        </>
      )}
      {menu(t.addLesson, added)}
      <DataMenu open={open} tell={tell} />
      <Menu
        label={t.more}
        items={[
          ...downloads.map((item) => ({ ...item, icon: Download })),
          { label: t.moveEarlier, icon: ArrowLeft, disabled: index === 0, run: () => move(index - 1) },
          { label: t.moveLater, icon: ArrowRight, disabled: index === files.length - 1, run: () => move(index + 1) },
          { label: t.delete, icon: Trash2, group: 'delete', run: remove },
        ]}
        trigger={(props) => <IconButton icon={Ellipsis} label={t.more} {...props} />}
      />
    </div>
  );
}
