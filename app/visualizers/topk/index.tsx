import type topKView from '../../../engine/inspect/views/topk.ts';
import type { PodiumView } from '../../../engine/inspect/views/topk.ts';
import { clamp } from '../../../engine/structures/clamp.ts';
import { useMessages } from '../../i18n/catalogue.ts';
import { formatCount } from '../../i18n/format.ts';
import { useLabel } from '../frame/caption.tsx';
import { Figure, Panel, type TextTable } from '../frame/Figure.tsx';
import { Pager } from '../frame/Pager.tsx';
import type { VisualizerProps } from '../frame/registry.ts';
import { useSize } from '../frame/useSize.ts';
import { useWindow } from '../frame/useWindow.ts';
import { topKCaption } from './caption.ts';
import { Heap } from './Heap.tsx';
import { messages } from './messages.ts';
import { Ranking } from './Ranking.tsx';
import styles from './TopK.module.css';

const RANK_HEIGHT = 30;
/** For an expelled item and the note. */
const FOOT_HEIGHT = 64;

function Buckets({ item, visits }: NonNullable<PodiumView['visitor']>) {
  const t = useMessages(messages);
  const label = useLabel();
  return (
    <Panel title={t.buckets(label(item))} note={t.bucketsNote}>
      <ul className={styles.buckets}>
        {visits.map(({ how, before, after }, row) => (
          <li key={row} data-own={(how !== 'worn' && how !== 'held') || undefined}>
            <b>{how === 'held' ? formatCount(after) : `${formatCount(before)} → ${formatCount(after)}`}</b>
            {t.visits[how]}
          </li>
        ))}
      </ul>
    </Panel>
  );
}

export default function TopKPicture({ address, isInside }: VisualizerProps) {
  const t = useMessages(messages);
  const label = useLabel();
  const [sizeRef, { width, height }] = useSize();
  const count = clamp(Math.floor((height - FOOT_HEIGHT) / RANK_HEIGHT), 3, 20);
  const [view, onMove] = useWindow<typeof topKView>('topk', { ...address, count });
  if (!view) return null;

  const { podium } = view;

  function table(): TextTable {
    const { ranking = [], places = [], expelled = [], offset = 0 } = podium ?? {};
    const rows = (isInside ? places : ranking).map((each, at) => [
      isInside ? at : offset + at + 1,
      each ? label(each.item) : t.empty,
      each?.count ?? 0,
    ]);
    const gone = expelled.map((each) => [t.out, label(each.item), each.count]);
    return { columns: isInside ? t.heapColumns : t.rankColumns, rows: [...rows, ...gone] };
  }

  const toolbar = podium && !isInside && (
    <Pager offset={podium.offset} count={count} total={podium.ranked ?? 0} onMove={onMove} />
  );

  return (
    <Figure caption={topKCaption(view.caption, label)} toolbar={toolbar} table={table} sizeRef={sizeRef}>
      {podium && (isInside ? <Heap podium={podium} room={width} /> : <Ranking podium={podium} />)}
      {isInside && podium?.visitor && <Buckets {...podium.visitor} />}
    </Figure>
  );
}
