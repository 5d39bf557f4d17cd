import type { DistributionView, Point } from '../../../engine/inspect/views/tdigest.ts';
import { clamp } from '../../../engine/structures/clamp.ts';
import { useMessages } from '../../i18n/catalogue.ts';
import type { Size } from '../frame/useSize.ts';
import styles from './Digest.module.css';
import { percentile, roughly } from './format.ts';
import { messages } from './messages.ts';

const SIDE = 8;
const BELOW = 30;
const FLAG_HEIGHT = 20;
const CHAR_WIDTH = 6.4;
const WIDEST_BAR = 48;

export function Percentiles({ distribution: { min, max, percentiles } }: { distribution: DistributionView }) {
  const t = useMessages(messages);
  const figures = [
    [t.min, min] as const,
    ...percentiles.map(({ share, value }) => [percentile(share), value] as const),
    [t.max, max] as const,
  ];
  return (
    <dl className={styles.figures}>
      {figures.map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{roughly(value)}</dd>
        </div>
      ))}
    </dl>
  );
}

/** Each flag takes the lowest row in which it covers no other. */
function flagsOver(points: Point[], textOf: (point: Point) => string, x: (at: number) => number, width: number) {
  const rowEnds: number[] = [];
  return points
    .toSorted((a, b) => a.at - b.at)
    .map((point) => {
      const text = textOf(point);
      const length = text.length * CHAR_WIDTH + 12;
      const left = clamp(x(point.at) - length / 2, 1, width - length - 1);
      const free = rowEnds.findIndex((end) => end < left);
      const row = free < 0 ? rowEnds.length : free;
      rowEnds[row] = left + length + 2;
      return { pole: x(point.at), text, left, length, row };
    });
}

/** The shape of the numbers, with a flag at each percentile, or at each place that the last command read. */
export function Histogram({ distribution, width, height }: Size & { distribution: DistributionView }) {
  const t = useMessages(messages);
  const { bins, ticks, percentiles, readings, added, isTrimmed, min, max } = distribution;
  const x = (at: number) => SIDE + at * (width - 2 * SIDE);
  const isRead = readings.length > 0;
  const flags = isRead
    ? flagsOver(readings, ({ share, value }) => `${percentile(share)} ≈ ${roughly(value)}`, x, width)
    : flagsOver(percentiles, ({ share }) => percentile(share), x, width);
  const top = FLAG_HEIGHT * Math.max(1, ...flags.map(({ row }) => row + 1)) + 6;
  const floor = Math.max(top + 40, height - BELOW);
  const tallest = Math.max(...bins.map(({ share }) => share)) || 1;
  const barWidth = Math.min(WIDEST_BAR, (x(1) - x(0)) / bins.length - 1.5);
  const [from, to] =
    isTrimmed && isRead ? readings.map(({ at }) => at) : [0, readings.length === 1 ? readings[0]!.at : 1];

  return (
    <svg className={styles.plot} width={width} height={floor + BELOW} role="img" aria-label={t.histogram}>
      {bins.map(({ share }, bin) => {
        const middle = (bin + 0.5) / bins.length;
        const tall = share > 0 ? Math.max(2, (share / tallest) * (floor - top)) : 0;
        const isOutside = (bin + 1) / bins.length < from! || bin / bins.length > to!;
        return (
          <rect
            key={bin}
            className={styles.bar}
            data-outside={isOutside || undefined}
            x={x(middle) - barWidth / 2}
            y={floor - tall}
            width={barWidth}
            height={tall}
            rx={2}
          />
        );
      })}
      <line className={styles.axis} x1={x(0)} x2={x(1)} y1={floor} y2={floor} />
      {flags.map(({ pole, row }, index) => (
        <line
          key={index}
          className={styles.pole}
          data-read={isRead || undefined}
          x1={pole}
          x2={pole}
          y1={top - 8 - row * FLAG_HEIGHT}
          y2={floor}
        />
      ))}
      {flags.map(({ text, left, length, row }, index) => (
        <g key={index} className={styles.flag} transform={`translate(${left} ${top - 5 - (row + 1) * FLAG_HEIGHT})`}>
          <rect data-mark={isRead ? 'read' : undefined} width={length} height={FLAG_HEIGHT - 3} rx={8.5} />
          <text x={length / 2} y={(FLAG_HEIGHT - 3) / 2}>
            {text}
          </text>
        </g>
      ))}
      {added.map((at, index) => (
        <circle key={index} data-mark="added" cx={x(at)} cy={floor + 7} r={3.5} />
      ))}
      <g transform={`translate(0 ${floor + 21})`}>
        <text x={x(bins.length > 1 ? 0 : 0.5)} textAnchor={bins.length > 1 ? 'start' : 'middle'}>
          {roughly(min)}
        </text>
        {ticks.map(({ value, at }) => (
          <text key={value} x={x(at)} textAnchor="middle">
            {roughly(value)}
          </text>
        ))}
        {bins.length > 1 && (
          <text x={x(1)} textAnchor="end">
            {roughly(max)}
          </text>
        )}
      </g>
    </svg>
  );
}
