import type { ContenderView, PodiumView } from '../../../engine/inspect/views/topk.ts';
import { useMessages } from '../../i18n/catalogue.ts';
import { formatCount } from '../../i18n/format.ts';
import { Name } from '../../ui/Name.tsx';
import { useLabel } from '../frame/caption.tsx';
import { inSentences } from '../frame/wording.ts';
import { messages } from './messages.ts';
import styles from './TopK.module.css';

/** The leaders as bars, and under a line those who have just lost their places. */
export function Ranking({ podium: { k, ranked, offset, ranking, highest, expelled } }: { podium: PodiumView }) {
  const t = useMessages(messages);
  const label = useLabel();
  const bar = ({ item, count, mark }: ContenderView, rank: string | number, key: number) => (
    <li key={key} data-mark={mark}>
      <span>{rank}</span>
      <code>
        <Name>{label(item)}</Name>
      </code>
      <i style={{ width: `${Math.min(100, (100 * count) / Math.max(1, highest))}%` }} />
      <b>{formatCount(count)}</b>
    </li>
  );
  return (
    <div className={styles.stage}>
      <ul className={styles.ranking}>
        {ranking.map((each, at) => bar(each, offset + at + 1, at))}
        {expelled.map((each, at) => bar(each, t.out, -1 - at))}
      </ul>
      <p className={styles.note}>
        {ranked === undefined
          ? t.tooMany
          : inSentences([...(ranked < k ? [t.free(k - ranked)] : []), ...(ranked > 0 ? [t.estimates] : [])])}
      </p>
    </div>
  );
}
