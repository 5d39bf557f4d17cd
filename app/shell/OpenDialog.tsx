import { FolderOpen } from 'lucide-react';
import { type DragEvent, useState } from 'react';
import { useMessages } from '../i18n/catalogue.ts';
import { addEntry } from '../lesson/address.ts';
import { follow } from '../lesson/store.ts';
import { keepOpened } from '../teacher/share/kept-data.ts';
import { addressFor, ownAddress } from '../teacher/share/link.ts';
import { dataIn, LESSON_FILE_TYPES, type Lessons } from '../teacher/share/material.ts';
import { messages } from '../teacher/share/messages.ts';
import { playLessons } from '../teacher/share/open.ts';
import { parseUrl } from '../teacher/share/parse-url.ts';
import { Hint, Problem } from '../teacher/share/parts.tsx';
import { handedOut, readFiles } from '../teacher/share/read.ts';
import { refusal } from '../teacher/share/refusals.ts';
import styles from '../teacher/share/Share.module.css';
import { useAttempt } from '../teacher/share/useMade.ts';
import { Button } from '../ui/Button.tsx';
import { Dialog, type DialogProps } from '../ui/Dialog.tsx';
import { Input } from '../ui/Field.tsx';
import { FileButton } from '../ui/FileButton.tsx';
import { verbatimInput } from '../ui/verbatim-input.ts';
import { openAddress } from './arrive.ts';

/** A Keyspace link stands for what it opens, and any other address for the file there. */
function addressIn(text: string): string {
  if (!parseUrl(text)) throw refusal((t) => t.notAddress(text));
  const { search, hash, searchParams } = new URL(text);
  const isLink = hash.startsWith('#open=') || searchParams.has('lesson');
  return isLink ? search + hash : `?${new URLSearchParams({ lesson: text })}`;
}

/** More would make the address slow to handle. */
const MOST_DATA_IN_ADDRESS = 200_000;

/** Large data files stay in this browser, and the address only names them. */
async function addressOfOpened(lessons: Lessons): Promise<string> {
  const data = dataIn(handedOut(lessons));
  const isLarge = data.reduce((sum, { content }) => sum + content.size, 0) > MOST_DATA_IN_ADDRESS;
  if (isLarge) await keepOpened(data);
  return addressFor(lessons, {}, isLarge);
}

export default function OpenDialog({ onClose }: DialogProps) {
  const t = useMessages(messages);
  const [typed, setTyped] = useState('');
  const { attempt, isBusy, error } = useAttempt();

  /** The address bar keeps what was opened, so that a reload or a bookmark brings it back. */
  async function goTo(address: string, open: () => Promise<void>) {
    await follow(() => open().then(() => addEntry(ownAddress() + address)));
    onClose();
  }

  const openFiles = (files: File[]) =>
    attempt(async () => {
      const lessons = await readFiles(files);
      // Made first, so that the address never names another lesson than the one on screen.
      const address = await addressOfOpened(lessons).catch(() => '');
      await goTo(address, () => playLessons(lessons));
    });

  const openTyped = () =>
    attempt(async () => {
      const address = addressIn(typed.trim());
      await goTo(address, () => openAddress(new URL(address, location.href)));
    });

  function drop(event: DragEvent) {
    event.preventDefault();
    openFiles([...event.dataTransfer.files]);
  }

  return (
    <Dialog title={t.open} onClose={onClose}>
      <div className={styles.drop} onDragOver={(event) => event.preventDefault()} onDrop={drop}>
        <FileButton
          data-autofocus
          multiple
          variant="primary"
          icon={FolderOpen}
          accept={LESSON_FILE_TYPES}
          onFiles={openFiles}
        >
          {t.chooseFiles}
        </FileButton>
        <Hint>{t.filesHint}</Hint>
      </div>
      <div className={styles.withButton}>
        <Input
          {...verbatimInput}
          inputMode="url"
          aria-label={t.address}
          placeholder={t.address}
          value={typed}
          onChange={(event) => setTyped(event.target.value)}
          onKeyDown={({ key, nativeEvent }) =>
            key === 'Enter' && !nativeEvent.isComposing && typed.trim() && openTyped()
          }
        />
        <Button disabled={isBusy || !typed.trim()} onClick={openTyped}>
          {t.openAddress}
        </Button>
      </div>
      <Problem text={error} />
    </Dialog>
  );
}
