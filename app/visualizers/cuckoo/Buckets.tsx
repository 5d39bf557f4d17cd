import { useId } from 'react';
import type { BucketsView } from '../../../engine/inspect/views/cuckoo.ts';
import { clamp } from '../../../engine/structures/clamp.ts';
import { useMessages } from '../../i18n/catalogue.ts';
import { formatCount } from '../../i18n/format.ts';
import { columnsOf, useLabel } from '../frame/caption.tsx';
import styles from './Cuckoo.module.css';
import { messages } from './messages.ts';

const NARROWEST = 66;
const WIDEST = 104;
/** Between buckets, where the arrows run. */
const GAP = 16;
const PAD = 3;
const HEADING = 18;
const CHAR_WIDTH = 6.2;

/** An arrow leaves a slot this far above its middle, and arrives as far below. */
const LANE = 6;

export const columnsFor = (width: number): number => [8, 4].find((count) => count * NARROWEST <= width) ?? 2;

interface Point {
  x: number;
  y: number;
}

/** From the side of one slot to the side of another, bowed so that a move and its return do not overlap. */
function arrowBetween(from: Point, to: Point, halfWidth: number) {
  const way = Math.sign(to.x - from.x);
  const [x1, x2] = [from.x + (way || 1) * (halfWidth - 2), to.x - (way || -1) * (halfWidth + 1)];
  const reach = way === 0 ? 18 : clamp(Math.abs(x2 - x1) / 3, 8, 48);
  const [c1, c2] = [x1 + (way || 1) * reach, x2 - (way || -1) * reach];
  const bow = from.y === to.y && Math.abs(x2 - x1) > 2 * halfWidth ? -way * 30 : 0;
  const [y1, y2] = [from.y - LANE, to.y + LANE];
  return { x1, y1, path: `M${x1} ${y1}C${c1} ${y1 + bow} ${c2} ${y2 + bow} ${x2} ${y2}` };
}

/** Each bucket as a stack of slots, with an arrow for each fingerprint that was kicked out. */
export function Buckets({
  filter: { buckets, table, bucketSize, visit },
  width,
}: {
  filter: BucketsView;
  width: number;
}) {
  const t = useMessages(messages);
  const label = useLabel();
  const arrowhead = useId();
  const columns = Math.min(buckets.length, columnsFor(width));
  const pitch = clamp(width / columns, NARROWEST, WIDEST);
  const slotWidth = pitch - GAP - 2 * PAD;
  const hasNames = buckets.some(({ slots }) => slots.some(({ owner }) => owner));
  const slotHeight = hasNames && bucketSize <= 4 ? 32 : 24;
  const boxHeight = buckets[0]!.slots.length * (slotHeight + PAD) + PAD;
  const rowHeight = HEADING + boxHeight + 8;
  const cornerOf = (index: number): Point => ({
    x: GAP / 2 + (index % columns) * pitch,
    y: HEADING + Math.floor(index / columns) * rowHeight,
  });
  const centres = new Map(
    buckets.flatMap(({ slots }, index) => {
      const { x, y } = cornerOf(index);
      const centreOf = (row: number) => ({
        x: x + PAD + slotWidth / 2,
        y: y + PAD + row * (slotHeight + PAD) + slotHeight / 2,
      });
      return slots.map(({ slot }, row) => [slot, centreOf(row)] as const);
    }),
  );

  function shortened(owner: Parameters<typeof label>[0]): string {
    let chars = Math.floor(slotWidth / CHAR_WIDTH);
    while (chars > 1 && columnsOf(label(owner, chars)) * CHAR_WIDTH > slotWidth) chars--;
    return label(owner, chars);
  }

  return (
    <svg
      className={styles.buckets}
      width={columns * pitch}
      height={Math.ceil(buckets.length / columns) * rowHeight}
      role="img"
      aria-label={t.grid(table.buckets, bucketSize)}
    >
      <marker id={arrowhead} viewBox="0 0 8 8" refX={7} refY={4} markerWidth={5} markerHeight={5} orient="auto">
        <path className={styles.arrowhead} d="M0 0L8 4L0 8z" />
      </marker>
      {buckets.map(({ bucket, slots }, index) => {
        const { x, y } = cornerOf(index);
        const isHome = visit?.homes.includes(bucket) ?? false;
        const number = formatCount(bucket);
        const followsGap = index > 0 && buckets[index - 1]!.bucket < bucket - 1;
        return (
          <g key={bucket} className={styles.bucket} data-home={isHome || undefined}>
            {followsGap && (
              <text className={styles.gap} x={x - GAP / 2} y={y + boxHeight / 2}>
                ⋯
              </text>
            )}
            <text className={styles.heading} x={x + (pitch - GAP) / 2} y={y - HEADING / 2 + 1}>
              {isHome && (number.length + 5) * CHAR_WIDTH < pitch ? `${t.home} ${number}` : number}
            </text>
            <rect className={styles.box} x={x} y={y} width={pitch - GAP} height={boxHeight} rx={7} />
            {slots.map(({ slot, fingerprint, owner, mark }) => {
              const centre = centres.get(slot)!;
              const isNamed = owner && slotHeight > 24;
              return (
                <g
                  key={slot}
                  className={styles.slot}
                  data-filled={fingerprint > 0 || undefined}
                  data-gone={mark === 'removed' || undefined}
                  transform={`translate(${centre.x} ${centre.y})`}
                >
                  <rect
                    data-mark={mark}
                    x={-slotWidth / 2}
                    y={-slotHeight / 2}
                    width={slotWidth}
                    height={slotHeight}
                    rx={4}
                  />
                  {fingerprint > 0 && <text y={isNamed ? -6 : 0}>{fingerprint}</text>}
                  {isNamed && (
                    <text className={styles.owner} y={8}>
                      {shortened(owner)}
                    </text>
                  )}
                </g>
              );
            })}
          </g>
        );
      })}
      {visit?.kicks.map(({ from, to }, index) => {
        const { x1, y1, path } = arrowBetween(centres.get(from)!, centres.get(to)!, slotWidth / 2);
        return (
          <g key={`${visit.item.bytes} ${index}`} className={styles.kick}>
            <path d={path} pathLength={1} markerEnd={`url(#${arrowhead})`} />
            <circle cx={x1} cy={y1} r={7} />
            <text x={x1} y={y1}>
              {index + 1}
            </text>
          </g>
        );
      })}
    </svg>
  );
}
