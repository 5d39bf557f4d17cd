import clsx from 'clsx';
import { HardDrive, MemoryStick, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import type { PersistenceView } from '../../../engine/lab/views/persistence.ts';
import { useMessages } from '../../i18n/catalogue.ts';
import { Countdown } from '../../session/clock/Countdown.tsx';
import { Name } from '../../ui/Name.tsx';
import { useLabel } from '../../visualizers/frame/caption.tsx';
import { timeOfDay, useGlance } from '../parts.tsx';
import { messages } from './messages.ts';
import styles from './Persistence.module.css';

interface Props {
  view: PersistenceView;
}

interface BoxProps {
  id: 'memory' | 'rdb' | 'aof';
  title: string;
  /** A start would read this file. */
  isRead?: boolean;
  empty: string | false;
  foot?: ReactNode;
  children: ReactNode;
}

function Box({ id, title, isRead, empty, foot, children }: BoxProps) {
  const t = useMessages(messages);
  const Icon = id === 'memory' ? MemoryStick : HardDrive;
  return (
    <div
      role="group"
      aria-label={title}
      className={clsx(styles.box, id === 'memory' && styles.memory, empty && styles.empty)}
    >
      <b>
        <Icon aria-hidden />
        {title}
      </b>
      <div className={styles.lines}>{empty ? <small>{empty}</small> : children}</div>
      {!empty && foot && <small>{foot}</small>}
      {isRead && <small className={styles.read}>{t.readAtStart}</small>}
    </div>
  );
}

function Keys({ contents: { rows, total }, showsRisk }: { contents: PersistenceView['memory']; showsRisk?: boolean }) {
  const t = useMessages(messages);
  const [label, glance] = [useLabel(), useGlance()];
  return (
    <>
      {rows.map(({ key, value, afterCut }) => {
        const isAtRisk = showsRisk && afterCut?.print !== value.print;
        const fate = afterCut ? t.wouldRevert(glance(afterCut)) : t.wouldVanish;
        return (
          <p
            key={key}
            data-type={value.type}
            className={clsx(styles.line, isAtRisk && styles.risk)}
            title={isAtRisk ? fate : undefined}
          >
            <code>
              <Name>{label(key)}</Name>
            </code>
            <code className={styles.value}>{glance(value)}</code>
            {isAtRisk && <TriangleAlert role="img" aria-label={fate} />}
          </p>
        );
      })}
      {total > rows.length && <small>{t.more(total - rows.length)}</small>}
    </>
  );
}

export function MemoryBox({ view: { memory, down } }: Props) {
  const t = useMessages(messages);
  const hasRisk = memory.rows.some(({ value, afterCut }) => afterCut?.print !== value.print);
  const legend = (
    <>
      <TriangleAlert aria-hidden /> {t.atRisk}
    </>
  );
  return (
    <Box id="memory" title={t.memory} empty={down ? t.gone : memory.total === 0 && t.noKeys} foot={hasRisk && legend}>
      <Keys contents={memory} showsRisk />
    </Box>
  );
}

export function RdbBox({ view: { rdb, startsFrom, saveAt } }: Props) {
  const t = useMessages(messages);
  const next = saveAt < Infinity && (
    <>
      <br />
      <Countdown label={t.nextSave} until={saveAt} />
    </>
  );
  return (
    <Box
      id="rdb"
      title="dump.rdb"
      isRead={startsFrom === 'rdb'}
      empty={!rdb && t.noRdb}
      foot={
        rdb && (
          <>
            {t.savedAt(timeOfDay(rdb.at))}
            {next}
          </>
        )
      }
    >
      {rdb && (rdb.total > 0 ? <Keys contents={rdb} /> : <small>{t.noKeys}</small>)}
    </Box>
  );
}

function Commands({ commands, hasEarlier }: NonNullable<PersistenceView['aof']>['synced']) {
  const label = useLabel();
  return (
    <>
      {hasEarlier && <small>⋯</small>}
      {commands.map((argv, index) => (
        <p key={index} className={styles.line}>
          <code>{argv.map((word) => label(word)).join(' ')}</code>
        </p>
      ))}
    </>
  );
}

export function AofBox({ view: { aof, startsFrom, isLogging, down } }: Props) {
  const t = useMessages(messages);
  return (
    <Box
      id="aof"
      title="AOF"
      isRead={startsFrom === 'aof'}
      empty={!aof && t.noAof}
      foot={aof && (isLogging || down ? t.bytes(aof.bytes) : t.stopped)}
    >
      {aof && (
        <>
          <p className={clsx(styles.line, styles.base)}>{t.base(aof.baseKeys)}</p>
          <Commands {...aof.synced} />
          {aof.unsynced > 0 && (
            <div className={styles.cache}>
              <small>{t.cache}</small>
              <Commands {...aof.cached} />
              <small>
                <Countdown label={t.fsyncIn} until={aof.fsyncAt} />
              </small>
            </div>
          )}
        </>
      )}
    </Box>
  );
}
