import { ChevronDown, ChevronRight, DatabaseZap, Search } from 'lucide-react';
import { useLayoutEffect, useRef, useState } from 'react';
import type keysView from '../../engine/inspect/views/keys.ts';
import { encodeUtf8 } from '../../engine/protocol/bytes.ts';
import { useMessages } from '../i18n/catalogue.ts';
import { useSession } from '../session/store.ts';
import { useView } from '../session/use-view.ts';
import { Boundary } from '../ui/Boundary.tsx';
import { Button, IconButton } from '../ui/Button.tsx';
import { EmptyState } from '../ui/EmptyState.tsx';
import { hasStage, toggleFold, useArrangement, useLayout } from '../ui/layout.ts';
import { onDemand } from '../ui/on-demand.tsx';
import { isRestricted } from '../ui/page-options.ts';
import { PaneHeader, Spacer } from '../ui/Pane.tsx';
import { Select } from '../ui/Select.tsx';
import { verbatimInput } from '../ui/verbatim-input.ts';
import styles from './KeyList.module.css';
import { messages } from './messages.ts';
import { useRoomFor } from './room.ts';

const KeyRows = onDemand(() => import('./KeyRows.tsx'));

/** The list follows the active connection's database, until the user picks another. */
function useDatabase() {
  const connection = useSession(({ connections, active }) => connections.find(({ name }) => name === active));
  const { server = '', address, isDown, db: selected = 0 } = connection ?? {};
  const [choice, setChoice] = useState({ selected, db: selected });
  if (choice.selected !== selected) setChoice({ selected, db: selected });
  return { server, address, isDown, db: choice.db, choose: (db: number) => setChoice({ selected, db }) };
}

export default function KeyList({ onSamples }: { onSamples: () => void }) {
  const t = useMessages(messages);
  const { server, address, isDown, db, choose } = useDatabase();
  const [filter, setFilter] = useState('');
  const [range, setRange] = useState({ offset: 0, count: 64 });
  const view = useView<typeof keysView>('keys', { server, db, filter: encodeUtf8(filter), ...range });
  const canFold = !hasStage(useArrangement());
  const isFolded = useLayout(({ folded }) => folded.keys) && canFold;
  const size = view?.sizes[db] ?? 0;
  const room = useRoomFor(size);
  const header = useRef<HTMLDivElement>(null);
  // A pane is a size container, which cannot take its height from its content.
  useLayoutEffect(() => header.current!.parentElement!.style.setProperty('--rows', `${room}px`), [room]);

  return (
    <>
      <PaneHeader ref={header} className={styles.header}>
        <h2>{address ? t.keysOn(address.split(':')[1]!) : t.keys}</h2>
        {size > 0 && <span className={styles.count}>{t.count(view!.total, size)}</span>}
        <Spacer />
        <label className={styles.filter} hidden={isFolded || (size === 0 && filter === '')}>
          <Search aria-hidden />
          <input
            {...verbatimInput}
            aria-label={t.filter}
            placeholder={t.filterPlaceholder}
            value={filter}
            onChange={(event) => setFilter(event.target.value)}
          />
        </label>
        {view && (
          <Select
            quiet
            label={t.database}
            className={styles.database}
            value={db}
            options={view.sizes.map((keys, value) => ({
              value,
              label: t.databaseOption(value, value === db ? 0 : keys),
            }))}
            onChange={choose}
          />
        )}
        {canFold && (
          <IconButton
            small
            icon={isFolded ? ChevronRight : ChevronDown}
            label={t.keyList}
            aria-expanded={!isFolded}
            onClick={() => toggleFold('keys')}
          />
        )}
      </PaneHeader>
      {view && !isFolded && (
        <Boundary>
          {view.total > 0 ? (
            <KeyRows view={view} server={server} db={db} onRange={setRange} />
          ) : size > 0 ? (
            <EmptyState title={t.noMatch} hint={t.noMatchHint}>
              <Button small onClick={() => setFilter('')}>
                {t.clearFilter}
              </Button>
            </EmptyState>
          ) : isDown ? (
            <EmptyState title={t.down} hint={t.downHint} />
          ) : (
            <EmptyState title={t.empty(db)} hint={t.emptyHint}>
              {!isRestricted && (
                <Button small icon={DatabaseZap} onClick={onSamples}>
                  {t.samples}
                </Button>
              )}
            </EmptyState>
          )}
        </Boundary>
      )}
    </>
  );
}
