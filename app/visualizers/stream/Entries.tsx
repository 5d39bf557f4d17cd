import clsx from 'clsx';
import { Check, Hourglass } from 'lucide-react';
import { type CSSProperties, Fragment } from 'react';
import type { GroupView, LaneCell, StreamRow, StreamView } from '../../../engine/inspect/views/stream.ts';
import { useMessages } from '../../i18n/catalogue.ts';
import { Name } from '../../ui/Name.tsx';
import { useLabel } from '../frame/caption.tsx';
import { elementKeys } from '../frame/element-keys.ts';
import { useOffer } from '../frame/offer.tsx';
import { messages } from './messages.ts';
import { usePendingOffer } from './Pending.tsx';
import styles from './Stream.module.css';

function Entry({ name, row }: { name: string; row: StreamRow }) {
  const label = useLabel();
  const offer = useOffer();
  const { id, fields, fieldCount, mark } = row;
  const words = fields.map((word) => label(word, 40));
  const commands = [
    ['XRANGE', name, id, id],
    ['XREAD', 'STREAMS', name, id],
    ['XDEL', name, id],
    ['XTRIM', name, 'MINID', id],
  ];
  return (
    <button
      type="button"
      className={styles.entry}
      data-mark={mark}
      data-id={mark === 'removed' ? undefined : id}
      disabled={mark === 'removed'}
      title={[id, ...words].join(' ')}
      onClick={() => offer({ element: id, commands })}
    >
      <b>
        <bdi>{id}</bdi>
      </b>
      <span>
        {words.map((word, index) => (index % 2 === 0 ? <i key={index}>{word} </i> : `${word}  `))}
        {2 * fieldCount > fields.length && '…'}
      </span>
    </button>
  );
}

function Cell({ name, group, cell: { state, pending, mark } }: { name: string; group: GroupView; cell: LaneCell }) {
  const t = useMessages(messages);
  const label = useLabel();
  const offerFor = usePendingOffer(name, group.name);
  return pending ? (
    <button type="button" className={styles.cell} data-state={state} data-mark={mark} onClick={() => offerFor(pending)}>
      <Hourglass role="img" aria-label={t.states.pending} />
      <span>
        <Name>{pending.consumer === undefined ? t.nobody : label(pending.consumer)}</Name>
      </span>
    </button>
  ) : (
    <span className={styles.cell} data-state={state} data-mark={mark} role="img" aria-label={t.states[state]}>
      {state === 'done' && <Check aria-hidden />}
    </span>
  );
}

export function LaneLegend() {
  const t = useMessages(messages);
  return (
    <span className={styles.legend}>
      {(['done', 'pending', 'undelivered'] as const).map((state) => (
        <Fragment key={state}>
          <span className={styles.cell} data-state={state} aria-hidden>
            {state === 'done' ? <Check /> : state === 'pending' && <Hourglass />}
          </span>
          {t.states[state]}
        </Fragment>
      ))}
    </span>
  );
}

/** The entries from oldest to newest. Beside them each group has a lane, with its cursor as a line across it. */
export function Entries({ name, view, exists }: { name: string; view: StreamView; exists: boolean }) {
  const t = useMessages(messages);
  const label = useLabel();
  const { rows, lanes, offset, count, length, replay } = view;
  const keyOf = elementKeys(replay.serial);
  const newer = length - offset - count;

  /** The gap above the entry of this rank. */
  const cursorsAt = (rank: number | undefined, isNodeEdge = false) => (
    <div className={clsx(styles.gap, isNodeEdge && styles.nodeEdge)}>
      <span />
      {lanes.map((group) => (
        <span
          key={group.name}
          className={clsx(group.cursorRank === rank && styles.cursor)}
          data-cursor={group.cursorRank === rank ? rank : undefined}
        >
          {group.cursorRank === rank && t.cursor}
        </span>
      ))}
    </div>
  );

  return (
    <div
      className={clsx(styles.entries, lanes.length > 0 && styles.withLanes)}
      style={{ '--lanes': lanes.length, '--letters': Math.max(0, ...rows.map(({ id }) => id.length)) } as CSSProperties}
    >
      <div className={clsx(styles.heading, rows.length === 0 && styles.bare)}>
        <p className={styles.titles}>
          <span>{t.id}</span>
          <span>{t.fields}</span>
        </p>
        {lanes.map((group) => (
          <b key={group.name}>
            <Name>{label(group.name)}</Name>
          </b>
        ))}
      </div>
      {offset > 0 && <p className={styles.more}>⋮ {t.older(offset)}</p>}
      {rows.map((row) => (
        <Fragment
          key={keyOf(
            row.id,
            [row, ...row.lanes].some(({ mark }) => mark),
          )}
        >
          {cursorsAt(row.rank, row.startsNode && row.rank !== 0)}
          <div className={styles.row}>
            <Entry name={name} row={row} />
            {row.lanes.map((cell, lane) => (
              <Cell key={lane} name={name} group={lanes[lane]!} cell={cell} />
            ))}
          </div>
        </Fragment>
      ))}
      {cursorsAt(offset + count)}
      {rows.length === 0 && <p className={styles.more}>{exists ? t.empty : t.missing}</p>}
      {newer > 0 && <p className={styles.more}>⋮ {t.newer(newer)}</p>}
    </div>
  );
}
