import type seriesView from '../../../engine/inspect/views/timeseries.ts';
import { clamp } from '../../../engine/structures/clamp.ts';
import { useMessages } from '../../i18n/catalogue.ts';
import { useLabel } from '../frame/caption.tsx';
import { Figure, type TextTable } from '../frame/Figure.tsx';
import { Pager } from '../frame/Pager.tsx';
import type { VisualizerProps } from '../frame/registry.ts';
import { useSize } from '../frame/useSize.ts';
import { useWindow } from '../frame/useWindow.ts';
import { seriesCaption } from './caption.ts';
import { formatValue } from './format.ts';
import { messages } from './messages.ts';
import { Labels, Legend, Rules } from './Panels.tsx';
import { Plot } from './Plot.tsx';
import styles from './Series.module.css';

const WORDS_HEIGHT = 76;
const RULES_HEIGHT = 76;

export default function SeriesPicture({ address }: VisualizerProps) {
  const t = useMessages(messages);
  const label = useLabel();
  const [sizeRef, { width, height }] = useSize();
  const [view, onMove] = useWindow<typeof seriesView>('timeseries', address);
  if (!view) return null;
  const { series } = view;

  function table(): TextTable {
    const { buckets = [], points = [] } = series ?? {};
    const rows = [
      ...buckets.flatMap(({ start, end, kind, results }) =>
        results.map(({ aggregator, value }) => [
          t.between(String(start), String(end)),
          formatValue(value),
          t.kinds[kind](aggregator),
        ]),
      ),
      ...points.map(({ time, value, isStale }) => [String(time), formatValue(value), isStale ? t.tooOld : t.sample]),
    ];
    return { columns: t.columns, rows };
  }

  const toolbar = series && (
    <Pager
      offset={series.offset}
      count={Math.min(series.stored, series.pageSize)}
      total={series.stored}
      onMove={onMove}
    />
  );
  const below = WORDS_HEIGHT + (series?.source || series?.ruleCount ? RULES_HEIGHT : 0);
  return (
    <Figure caption={seriesCaption(view.caption, label)} toolbar={toolbar} table={table} sizeRef={sizeRef}>
      {series && (
        <div className={styles.stage}>
          <Labels series={series} />
          {series.stored + series.strays.length > 0 ? (
            <>
              <Plot series={series} width={width} height={clamp(height - below, 130, 340)} />
              <Legend series={series} />
            </>
          ) : (
            <p className={styles.empty}>{t.noSamples}</p>
          )}
        </div>
      )}
      {series && <Rules series={series} />}
    </Figure>
  );
}
