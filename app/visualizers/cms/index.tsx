import type cmsView from '../../../engine/inspect/views/cms.ts';
import type { ReadingView } from '../../../engine/inspect/views/cms.ts';
import { clamp } from '../../../engine/structures/clamp.ts';
import { useMessages } from '../../i18n/catalogue.ts';
import { formatCount } from '../../i18n/format.ts';
import { Answers } from '../frame/Answers.tsx';
import { useLabel } from '../frame/caption.tsx';
import { Figure, Panel, type TextTable } from '../frame/Figure.tsx';
import { Pager } from '../frame/Pager.tsx';
import type { VisualizerProps } from '../frame/registry.ts';
import { Stepper } from '../frame/Stepper.tsx';
import { useSize } from '../frame/useSize.ts';
import { useWindow } from '../frame/useWindow.ts';
import { inSentences } from '../frame/wording.ts';
import { cmsCaption, plainCmsCaption } from './caption.ts';
import styles from './Cms.module.css';
import { Counters } from './Counters.tsx';
import { messages } from './messages.ts';

const CELL_WIDTH = 32;
/** For a row's name, and for what the item found there. */
const MARGINS = 124;
const MOST_SHARERS = 12;

function Verdict({ reading: { item, estimate, truth } }: { reading: ReadingView }) {
  const t = useMessages(messages);
  const label = useLabel();
  return (
    <p className={styles.verdict}>
      <code>{label(item)}</code>
      <span>
        {t.estimate} <b>{formatCount(estimate)}</b>
      </span>
      {truth !== undefined && (
        <i data-wrong={truth < estimate || undefined}>{truth < estimate ? t.truth(truth) : t.exact}</i>
      )}
    </p>
  );
}

function Sharers({ sharers }: Pick<ReadingView, 'sharers'>) {
  const t = useMessages(messages);
  const label = useLabel();
  return (
    <Panel title={t.sharers} note={t.sharersNote}>
      <ul className={styles.sharers}>
        {sharers.slice(0, MOST_SHARERS).map(({ item, count }) => (
          <li key={item.bytes}>
            <code>{label(item)}</code> +{formatCount(count)}
          </li>
        ))}
        {sharers.length > MOST_SHARERS && <li>…</li>}
      </ul>
    </Panel>
  );
}

export default function CmsPicture({ address, isInside }: VisualizerProps) {
  const t = useMessages(messages);
  const label = useLabel();
  const [sizeRef, { width }] = useSize();
  const columns = clamp(Math.floor((width - MARGINS) / CELL_WIDTH), 3, 24);
  const [view, onMove] = useWindow<typeof cmsView>('cms', { ...address, columns });
  if (!view) return null;

  if (!isInside) {
    return (
      <Answers
        caption={plainCmsCaption(view.caption, label)}
        figure={formatCount(view.total)}
        unit={t.counted}
        answers={view.answers.map(({ item, isAdding, estimate, truth = estimate }) => ({
          name: label(item),
          text: `≈ ${formatCount(estimate)}${truth < estimate ? ` · ${t.truth(truth)}` : ''}`,
          mark: isAdding ? 'changed' : 'read',
          isWrong: truth < estimate,
        }))}
        note={t.promise}
      />
    );
  }

  const { grid, replay } = view;
  const { rows = [], reading } = grid ?? {};
  const drawn = rows[0]?.counters.length ?? 0;

  const table = (): TextTable =>
    reading
      ? {
          columns: t.readingColumns,
          rows: rows.map(({ row, start, counters, hit }) => [row + 1, hit!, counters[hit! - start]!]),
        }
      : { columns: t.gridColumns, rows: rows.map(({ row, start, counters }) => [row + 1, start, counters.join(' ')]) };

  const toolbar = grid && (
    <>
      <Stepper replay={replay} onMove={onMove} />
      {!reading && <Pager offset={rows[0]!.start} count={drawn} total={grid.width} onMove={onMove} />}
    </>
  );

  return (
    <Figure caption={cmsCaption(view.caption, label)} toolbar={toolbar} table={table} sizeRef={sizeRef}>
      {grid && (
        <div className={styles.stage}>
          {reading && <Verdict reading={reading} />}
          <Counters grid={grid} />
          <p className={styles.note}>
            {inSentences([
              t.shape(grid.depth, grid.width),
              ...(rows.length < grid.depth ? [t.onlyRows(rows.length)] : []),
              ...(reading && drawn < grid.width ? [t.onlyParts] : []),
            ])}
          </p>
        </div>
      )}
      {reading && reading.sharers.length > 0 && <Sharers sharers={reading.sharers} />}
    </Figure>
  );
}
