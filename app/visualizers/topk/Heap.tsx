import type { ContenderView, PodiumView } from '../../../engine/inspect/views/topk.ts';
import { useMessages } from '../../i18n/catalogue.ts';
import { formatCount } from '../../i18n/format.ts';
import { Name } from '../../ui/Name.tsx';
import { useLabel } from '../frame/caption.tsx';
import { Panel } from '../frame/Figure.tsx';
import { messages } from './messages.ts';
import styles from './TopK.module.css';

const LEVEL_HEIGHT = 56;
const NODE_HEIGHT = 36;
const WIDEST_NODE = 92;
const WIDEST_TREE = 620;
/** Below this, eight leaves cannot be read. */
const ROOM_FOR_FOUR_LEVELS = 480;

const levelOf = (place: number) => 31 - Math.clz32(place + 1);

/** The heap as a tree, with the item that was last pushed out beside its root. */
export function Heap({ podium: { k, places: all, expelled }, room }: { podium: PodiumView; room: number }) {
  const t = useMessages(messages);
  const label = useLabel();
  const places = all.slice(0, room < ROOM_FOR_FOUR_LEVELS ? 7 : 15);
  const levels = levelOf(places.length - 1) + 1;
  const width = Math.min(room, WIDEST_TREE, Math.max(3, 2 ** (levels - 1)) * 124);
  const nodeWidth = Math.min(WIDEST_NODE, width / 2 ** (levels - 1) - 6);
  const centreOf = (place: number) => {
    const level = levelOf(place);
    return { x: ((place + 1.5 - 2 ** level) / 2 ** level) * width, y: level * LEVEL_HEIGHT + NODE_HEIGHT / 2 };
  };
  const node = (contender: ContenderView | undefined, { x, y }: { x: number; y: number }, key: number) => (
    <div
      key={key}
      className={styles.node}
      data-mark={contender?.mark}
      data-free={!contender || undefined}
      style={{ left: x - nodeWidth / 2, top: y - NODE_HEIGHT / 2, width: nodeWidth, height: NODE_HEIGHT }}
    >
      {contender ? (
        <code>
          <Name>{label(contender.item)}</Name>
        </code>
      ) : (
        t.empty
      )}
      {contender && <b>{formatCount(contender.count)}</b>}
    </div>
  );
  const gone = expelled.at(-1);
  const exit = { x: width - nodeWidth / 2 - 6, y: NODE_HEIGHT / 2 };
  const height = (levels - 1) * LEVEL_HEIGHT + NODE_HEIGHT;
  const edges = places.slice(1).map((_, at) => {
    const [from, to] = [centreOf(at >> 1), centreOf(at + 1)];
    return `M${from.x} ${from.y}L${to.x} ${to.y}`;
  });
  return (
    <Panel title={t.heap} note={t.heapNote}>
      <div className={styles.tree} style={{ width, height }}>
        <svg width={width} height={height} aria-hidden>
          <path d={edges.join('')} />
          {gone && <path data-mark="removed" d={`M${width / 2} ${exit.y}H${exit.x - nodeWidth / 2 - 3}`} />}
        </svg>
        {places.map((contender, place) => node(contender, centreOf(place), place))}
        {gone && node(gone, exit, -1)}
      </div>
      {places.length < k && <p className={styles.note}>{t.onlyPlaces(places.length, k)}</p>}
    </Panel>
  );
}
