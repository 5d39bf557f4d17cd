import type digestView from '../../../engine/inspect/views/tdigest.ts';
import { clamp } from '../../../engine/structures/clamp.ts';
import { useMessages } from '../../i18n/catalogue.ts';
import { formatCount } from '../../i18n/format.ts';
import { useLabel } from '../frame/caption.tsx';
import { Figure, type TextTable } from '../frame/Figure.tsx';
import { Pager } from '../frame/Pager.tsx';
import type { VisualizerProps } from '../frame/registry.ts';
import { useSize } from '../frame/useSize.ts';
import { useWindow } from '../frame/useWindow.ts';
import { inSentences } from '../frame/wording.ts';
import { digestCaption, withoutMerging } from './caption.ts';
import { Centroids } from './Centroids.tsx';
import styles from './Digest.module.css';
import { Histogram, Percentiles } from './Distribution.tsx';
import { percent, percentile, roughly } from './format.ts';
import { messages } from './messages.ts';

export default function DigestPicture({ address, isInside }: VisualizerProps) {
  const t = useMessages(messages);
  const label = useLabel();
  const [sizeRef, { width, height }] = useSize();
  const [view, onMove] = useWindow<typeof digestView>('tdigest', address);
  if (!view) return null;

  const { nodes, distribution } = view;
  const plot = { width, height: clamp(height - (isInside ? 140 : 96), 130, 300) };
  const notes = [distribution ? t.barsNote : t.nothing];
  if (distribution?.isLogarithmic) notes.push(t.logarithmic);
  if (distribution?.isSampled) notes.push(t.sampled);

  function table(): TextTable {
    if (nodes && isInside) {
      const rows = nodes.centroids.map(({ mean, weight }, at) => [
        nodes.offset + at + 1,
        roughly(mean),
        formatCount(weight),
      ]);
      return { columns: t.nodeColumns, rows };
    }
    const { percentiles = [], bins = [] } = distribution ?? {};
    const rows = [
      ...percentiles.map(({ share, value }) => [t.min, `${percentile(share)} ≈ ${roughly(value)}`, percent(share)]),
      ...bins.flatMap(({ from, to, share }) => (share > 0 ? [[roughly(from), roughly(to), percent(share)]] : [])),
    ];
    return { columns: t.binColumns, rows };
  }

  const toolbar = nodes && isInside && (
    <Pager offset={nodes.offset} count={nodes.centroids.length} total={nodes.merged} onMove={onMove} />
  );

  return (
    <Figure
      caption={digestCaption(isInside ? view.caption : withoutMerging(view.caption), label)}
      toolbar={toolbar}
      table={table}
      sizeRef={sizeRef}
    >
      {nodes && isInside && <Centroids nodes={nodes} {...plot} />}
      {nodes && !isInside && (
        <div className={styles.stage}>
          {distribution && <Percentiles distribution={distribution} />}
          {distribution && <Histogram distribution={distribution} {...plot} />}
          <p className={styles.note}>{inSentences(notes)}</p>
        </div>
      )}
    </Figure>
  );
}
