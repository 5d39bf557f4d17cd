import type { Dot, Space } from '../../../engine/inspect/views/vectorset.ts';
import { useMessages } from '../../i18n/catalogue.ts';
import { useLabel } from '../frame/caption.tsx';
import { scoreText, valueText } from './fit.ts';
import { messages } from './messages.ts';
import styles from './VectorSet.module.css';

/** Beside the plot: what a search found, or else the element that the last command was about. */
export function Details({ space, onChoose }: { space: Space; onChoose: (dot: Dot) => void }) {
  const t = useMessages(messages);
  const label = useLabel();
  const { dots, search, subject, dimensions } = space;
  if (search) {
    return (
      <div className={styles.details}>
        <b>{t.ranking}</b>
        {search.hits.map(({ dot, score }, index) => (
          <button key={dot} type="button" className={styles.hit} onClick={() => onChoose(dots[dot]!)}>
            <i>{index + 1}</i>
            <code>{label(dots[dot]!.name)}</code>
            {scoreText(score)}
          </button>
        ))}
        {search.count > search.hits.length && t.more(search.count - search.hits.length)}
      </div>
    );
  }
  return (
    subject && (
      <dl className={styles.details}>
        <dt>{t.vector}</dt>
        <dd>{[...subject.values.map(valueText), ...(dimensions > subject.values.length ? ['…'] : [])].join(', ')}</dd>
        {subject.attributes && (
          <>
            <dt>{t.attributes}</dt>
            <dd>{label(subject.attributes, 160)}</dd>
          </>
        )}
      </dl>
    )
  );
}
