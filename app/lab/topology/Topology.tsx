import { Cable } from 'lucide-react';
import type { ReactNode } from 'react';
import type { ServerView, TopologyView } from '../../../engine/lab/views/topology.ts';
import { clamp } from '../../../engine/structures/clamp.ts';
import { useMessages } from '../../i18n/catalogue.ts';
import { Button } from '../../ui/Button.tsx';
import { Scroller } from '../../ui/Scroller.tsx';
import type { TextTable } from '../../visualizers/frame/Figure.tsx';
import type { Size } from '../../visualizers/frame/useSize.ts';
import { act } from '../act.ts';
import { messages } from '../messages.ts';
import type { Spot } from './layout.ts';
import { roleOf, ServerCard } from './ServerCard.tsx';
import styles from './Topology.module.css';
import { Wire, type WireSpec } from './Wire.tsx';

const TALLEST_ROW = 66;
const SHORTEST_ROW = 48;
/** A card's share of its row. */
const CARD_SHARE = 0.84;
/** Room for the terminals' badges and a focus ring. */
const MARGIN = 7;

interface TopologyProps {
  topology: TopologyView;
  spots: Spot[];
  wires: WireSpec[];
  room: Size;
  card?: (server: ServerView) => ReactNode;
}

/** Server cards in columns, and the links between them. It scrolls sideways if they do not fit. */
export function Topology({ topology, spots, wires, room: { width, height: tallest }, card }: TopologyProps) {
  const columns = 1 + Math.max(...spots.map(({ column }) => column));
  const cardWidth = clamp(width / (1.7 * columns - 0.7), 88, 140);
  const gap = clamp((width - columns * cardWidth) / Math.max(1, columns - 1), 30, 190);
  const rows = 1 + Math.max(...spots.map(({ row }) => row));
  const rowHeight = clamp(Math.floor(tallest / rows), SHORTEST_ROW, TALLEST_ROW);
  const cardHeight = Math.round(rowHeight * CARD_SHARE);
  const corners = new Map(
    spots.map(({ port, column, row }) => [port, { left: column * (cardWidth + gap), top: MARGIN + row * rowHeight }]),
  );
  const height = Math.max(...Array.from(corners.values(), ({ top }) => top)) + cardHeight + MARGIN;
  return (
    <Scroller className={styles.scroller}>
      <div className={styles.plane} style={{ width: columns * (cardWidth + gap) - gap, height }}>
        {wires.map((wire) => {
          const [from, to] = [corners.get(wire.from), corners.get(wire.to)];
          const link = topology.links.find(({ ports }) => ports.includes(wire.from) && ports.includes(wire.to));
          if (!from || !to || !link || from.left >= to.left) return null;
          const start = [from.left + cardWidth, from.top + cardHeight / 2] as const;
          return (
            <Wire
              key={link.ports.join()}
              wire={wire}
              link={link}
              start={start}
              end={[to.left, to.top + cardHeight / 2]}
            />
          );
        })}
        {topology.servers.map(
          (server) =>
            corners.has(server.port) && (
              <div
                key={server.port}
                className={styles.spot}
                style={{ ...corners.get(server.port), width: cardWidth, height: cardHeight }}
              >
                {card?.(server) ?? <ServerCard server={server} topology={topology} />}
              </div>
            ),
        )}
      </div>
    </Scroller>
  );
}

/** A wire to each replica from its primary. */
export const replicationWires = (servers: readonly ServerView[]): WireSpec[] =>
  servers.flatMap(({ port, primary, upstream, offset }) =>
    primary
      ? { from: primary, to: port, look: upstream && upstream.status !== 'connect' ? 'flowing' : 'idle', pulse: offset }
      : [],
  );

/** Also for cut links that no wire shows. */
export function HealAll({ topology }: { topology: TopologyView }) {
  const t = useMessages(messages);
  if (!topology.links.some(({ isCut }) => isCut)) return null;
  return (
    <Button small icon={Cable} onClick={() => act('@heal')}>
      {t.healAll}
    </Button>
  );
}

export function useTopologyTable(): (topology: TopologyView) => TextTable {
  const t = useMessages(messages);
  return ({ servers }) => ({
    columns: t.columns,
    rows: servers.map((each) => [
      each.port,
      each.down ? t.downs[each.down] : t.roles[roleOf(each)],
      each.primary ?? '',
      each.offset,
      each.keys,
    ]),
  });
}
