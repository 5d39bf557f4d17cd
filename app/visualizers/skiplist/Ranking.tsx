import type { CSSProperties } from 'react';
import type { ShownTower } from '../../../engine/inspect/collections/skiplist-replay.ts';
import type { SkiplistView } from '../../../engine/inspect/views/skiplist.ts';
import { formatDouble } from '../../../engine/protocol/double.ts';
import { useMessages } from '../../i18n/catalogue.ts';
import { formatCount } from '../../i18n/format.ts';
import { Name } from '../../ui/Name.tsx';
import { useLabel } from '../frame/caption.tsx';
import { Panel } from '../frame/Figure.tsx';
import { identityOf } from './labels.ts';
import { messages } from './messages.ts';
import styles from './Ranking.module.css';

/** A score's bar, from 0 to 1. Bars start at zero unless some scores are below it. */
function share(score: number, { lowest, highest }: SkiplistView['scores']): number {
  const floor = Math.min(0, lowest);
  const fraction = (score - floor) / (highest - floor);
  return Number.isFinite(fraction) ? fraction : Number(score === Infinity);
}

/** The same members as a leaderboard. A row whose rank changes slides to its new place. */
export function Ranking({ view, onPick }: { view: SkiplistView; onPick: (tower: ShownTower) => void }) {
  const t = useMessages(messages);
  const label = useLabel();
  const { ranking, length, scores } = view;
  return (
    <Panel title={t.ranking} note={t.rankingNote}>
      <div className={styles.ranking} style={{ '--digits': formatCount(length).length } as CSSProperties}>
        <p aria-hidden className={styles.head}>
          <span>ZREVRANK</span>
          <span>ZRANK</span>
        </p>
        <ol style={{ height: `calc(${ranking.length} * var(--row-height))` }}>
          {ranking.map((tower, row) => (
            <li key={identityOf(tower, row)} style={{ '--row': row } as CSSProperties}>
              <button
                type="button"
                className={styles.row}
                data-ranked={tower.rank}
                data-mark={tower.mark}
                title={t.tower(label(tower.member, 200), formatDouble(tower.score), tower.rank, tower.spans.length)}
                onClick={() => onPick(tower)}
              >
                <small>{formatCount(length - 1 - tower.rank)}</small>
                <span>
                  <Name>{label(tower.member, 80)}</Name>
                </span>
                <b>{formatDouble(tower.score)}</b>
                <small>{formatCount(tower.rank)}</small>
                <i style={{ scale: `${share(tower.score, scores)} 1` }} />
              </button>
            </li>
          ))}
        </ol>
      </div>
    </Panel>
  );
}

/** The hash table's entries for the members in view. They are by name, to show that it knows nothing of rank. */
export function MemberMap({ towers, length, lookedUp }: { towers: ShownTower[]; length: number; lookedUp: string[] }) {
  const t = useMessages(messages);
  const label = useLabel();
  return (
    <Panel title={t.map} note={t.mapNote}>
      <ul className={styles.map}>
        {towers
          .toSorted((a, b) => (a.member < b.member ? -1 : 1))
          .map((tower, index) => (
            <li
              key={identityOf(tower, index)}
              data-mark={tower.mark !== 'read' || lookedUp.includes(tower.member) ? tower.mark : undefined}
            >
              <span>{label(tower.member, 16)}</span> → <b>{formatDouble(tower.score)}</b>
            </li>
          ))}
        {length > towers.length && <li className={styles.more}>{t.more(length - towers.length)}</li>}
      </ul>
    </Panel>
  );
}
