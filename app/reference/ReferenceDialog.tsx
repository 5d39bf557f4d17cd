import clsx from 'clsx';
import { ArrowLeft, SearchX } from 'lucide-react';
import { type KeyboardEvent, useEffect, useId, useRef, useState } from 'react';
import type { CommandGroup } from '../../engine/protocol/spec.ts';
import { useMessages } from '../i18n/catalogue.ts';
import { useSession } from '../session/store.ts';
import { useAllSpecs } from '../session/use-all-specs.ts';
import { previewScript } from '../terminal/paste/events.ts';
import { Button } from '../ui/Button.tsx';
import { Dialog, type DialogProps } from '../ui/Dialog.tsx';
import { EmptyState } from '../ui/EmptyState.tsx';
import { Input } from '../ui/Field.tsx';
import { scrollToRow } from '../ui/scroll-to-row.ts';
import { Select } from '../ui/Select.tsx';
import { verbatimInput } from '../ui/verbatim-input.ts';
import { messages } from './messages.ts';
import styles from './Reference.module.css';
import { type Hit, isHit, keyOf, type Row, rowsOf } from './rows.ts';
import { summaries } from './summary-messages.ts';
import { groups, searchTopics, topicsOf } from './topics.ts';
import { TopicView } from './TopicView.tsx';

/** Safari ends a composition before it reports the Enter that ended it, and gives that key this code. */
const IME_KEY_CODE = 229;

/** Makes it a search of more than commands, with the wording for that. */
interface Wider extends Partial<typeof messages.en> {
  find: (query: string) => Hit[];
  /** Why `find` has nothing to give yet. */
  notice: string | undefined;
}

interface Props extends DialogProps {
  /** The command to start on. */
  title?: string | undefined;
  group?: CommandGroup | undefined;
  wider?: Wider;
}

export default function ReferenceDialog({ wider, onClose, ...start }: Props) {
  const t = { ...useMessages(messages), ...wider };
  const summaryOf = useMessages(summaries);
  const listId = useId();
  const list = useRef<HTMLDivElement>(null);
  const [query, setQuery] = useState('');
  const [group, setGroup] = useState(start.group ?? '');
  const [chosen, setChosen] = useState(start.title);
  /** A narrow screen shows either the list or one command. */
  const [isReading, setReading] = useState(start.title !== undefined);
  const topics = searchTopics(topicsOf(useAllSpecs()), query).filter((topic) => group === '' || topic.group === group);
  const found = rowsOf(topics, wider && group === '' ? wider.find(query) : [], query);
  const notice = query.trim() !== '' && group === '' && wider?.notice;
  const index = Math.max(
    0,
    found.findIndex((row) => keyOf(row) === chosen),
  );
  const row = found[index];

  useEffect(() => scrollToRow(list.current?.children[index] as HTMLElement), [index, query, group, isReading]);

  function onKeyDown(event: KeyboardEvent) {
    if (event.nativeEvent.isComposing || event.keyCode === IME_KEY_CODE) return;
    if (event.key === 'Enter' && row) {
      // The key must not go on to press whatever gets the focus next.
      event.preventDefault();
      pick(row);
    }
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!step) return;
    event.preventDefault();
    const next = found[index + step];
    if (next) setChosen(keyOf(next));
  }

  function search(text: string) {
    setQuery(text);
    setChosen(undefined);
    setReading(false);
  }

  function pick(picked: Row) {
    if (isHit(picked)) return picked.open();
    setChosen(picked.title);
    setReading(true);
  }

  function tryExample(script: string) {
    onClose();
    previewScript(script, useSession.getState().active, row!.title);
  }

  const active = row && `${listId}-${index}`;
  return (
    <Dialog title={t.title} size="large" onClose={onClose}>
      <div className={styles.filters}>
        <Input
          {...verbatimInput}
          data-autofocus
          type="search"
          aria-label={t.search}
          aria-controls={row && listId}
          aria-activedescendant={active}
          placeholder={t.searchHint}
          value={query}
          onChange={(event) => search(event.target.value)}
          onKeyDown={onKeyDown}
        />
        <Select
          label={t.group}
          value={group}
          options={[{ value: '', label: t.allGroups }, ...groups.map((value) => ({ value, label: t.groups[value] }))]}
          onChange={setGroup}
        />
        <span role="status" className="visually-hidden">
          {t.found(found.length)}
        </span>
      </div>
      {notice && <p className={styles.notice}>{notice}</p>}
      <div className={clsx(styles.browser, isReading && styles.reading)}>
        {row ? (
          <>
            <div
              ref={list}
              id={listId}
              role="listbox"
              tabIndex={0}
              aria-label={t.commands}
              aria-activedescendant={active}
              className={styles.list}
              onKeyDown={onKeyDown}
            >
              {found.map((each, at) => (
                <div
                  key={keyOf(each)}
                  id={`${listId}-${at}`}
                  role="option"
                  aria-selected={at === index}
                  onClick={() => pick(each)}
                >
                  {isHit(each) ? (
                    <b>
                      <each.icon aria-hidden />
                      {each.title}
                    </b>
                  ) : (
                    <code>{each.title}</code>
                  )}
                  <span>{isHit(each) ? each.detail : summaryOf[each.summaryName]}</span>
                </div>
              ))}
            </div>
            <section aria-label={row.title} className={styles.detail}>
              <Button small variant="ghost" icon={ArrowLeft} className={styles.back} onClick={() => setReading(false)}>
                {t.back}
              </Button>
              {isHit(row) ? row.preview : <TopicView topic={row} onTry={tryExample} />}
            </section>
          </>
        ) : (
          !notice && <EmptyState icon={SearchX} title={t.noneFound} hint={t.noneFoundHint} />
        )}
      </div>
    </Dialog>
  );
}
