import type { Bucket, PlotView, Point, Span } from '../../../engine/inspect/views/timeseries.ts';
import { clamp } from '../../../engine/structures/clamp.ts';
import { useMessages } from '../../i18n/catalogue.ts';
import type { Size } from '../frame/useSize.ts';
import { CHAR_WIDTH, timeAxis, valueAxis } from './axes.ts';
import { briefly, formatValue } from './format.ts';
import { messages } from './messages.ts';
import styles from './Series.module.css';

const HEADING = 20;
const FOOTER = 18;
const BARS = 44;
const INSET = 10;

/** These lie among the samples, and are drawn there. A sum or a count has a scale of its own. */
export const isLevel = ({ aggregator }: Bucket['results'][number]): boolean =>
  /^(min|max|avg|first|last|twa)$/.test(aggregator);

/** Broken at each NaN. */
const lineThrough = (points: Point[], place: (point: Point) => string) =>
  points
    .map((point, at) =>
      Number.isNaN(point.value) ? '' : `${Number.isNaN(points[at - 1]?.value ?? NaN) ? 'M' : 'L'}${place(point)}`,
    )
    .join('');

export function Plot({ series, width, height }: Size & { series: PlotView }) {
  const t = useMessages(messages);
  const { points, strays, buckets, covered, extent, horizon } = series;
  const levels = buckets.flatMap(({ results }) => results.filter(isLevel));
  const barOf = ({ results, kind }: Bucket) =>
    kind === 'read' ? results.find((result) => !isLevel(result))?.value : undefined;
  const bars = buckets.flatMap((bucket) => barOf(bucket) ?? []);
  const floor = height - FOOTER;
  const bottom = floor - (bars.length > 0 ? BARS : 0);
  const { y, ticks: values } = valueAxis(
    [...points, ...strays, ...levels].map(({ value }) => value),
    HEADING + INSET,
    bottom - INSET,
  );
  const left = 8 + CHAR_WIDTH * Math.max(2, ...values.map((value) => briefly(value).length));
  const right = Math.max(left + 4 * INSET, width - 4);
  const { x, ticks: times } = timeAxis(extent, buckets, left + INSET, right - INSET);
  const tallest = Math.max(...bars.filter(Number.isFinite).map(Math.abs), Number.MIN_VALUE);
  const isCrowded = points.length * 9 > right - left;

  function across({ start, end }: Span, margin = 0) {
    const from = clamp(x(start) - margin, left, right);
    return { x: from, width: clamp(x(end) + margin, left, right) - from };
  }

  function drawBucket(bucket: Bucket) {
    const { x: from, width: room } = across(bucket);
    const gap = room > 8 ? 1 : 0;
    const text = bucket.results.map(({ value }) => briefly(value)).join(' / ');
    const bar = barOf(bucket);
    const barHeight = bar === undefined || Number.isNaN(bar) ? 0 : (BARS - 6) * Math.min(1, Math.abs(bar) / tallest);
    return (
      <g key={`${bucket.kind} ${bucket.start}`} className={styles.bucket} data-kind={bucket.kind}>
        <title>{`${t.between(String(bucket.start), String(bucket.end))}: ${text}`}</title>
        <rect x={from + gap} width={room - 2 * gap} height={floor} rx={room > 8 ? 3 : 0} />
        {barHeight > 0 && <path d={`M${from + gap} ${floor}v${-barHeight}h${room - 2 * gap}v${barHeight}z`} />}
        {bucket.results.map(
          (result, at) =>
            isLevel(result) &&
            !Number.isNaN(result.value) && (
              <line key={at} x1={from + gap} x2={from + room - gap} y1={y(result.value)} y2={y(result.value)} />
            ),
        )}
        {text.length * (CHAR_WIDTH + 0.5) < room && (
          <text x={from + room / 2} y={HEADING / 2 + 1}>
            {text}
          </text>
        )}
      </g>
    );
  }

  function drawPoint({ time, value, mark, isStale }: Point, at: number) {
    const [cx, cy] = [x(time), Number.isNaN(value) ? bottom - 5 : y(value)];
    const isRinged = mark && !(mark === 'read' && isCrowded);
    return (
      <g
        key={at}
        className={styles.point}
        data-stale={isStale || undefined}
        data-stray={at < points.length ? undefined : mark}
        data-read={mark === 'read' || undefined}
      >
        <title>{`${time}: ${formatValue(value)}`}</title>
        {isRinged && <circle cx={cx} cy={cy} r={7} data-mark={mark} />}
        {Number.isNaN(value) || mark === 'removed' ? (
          <path d={`M${cx - 3} ${cy - 3}l6 6m0 -6l-6 6`} />
        ) : (
          <circle cx={cx} cy={cy} r={isCrowded ? 2 : 3} />
        )}
      </g>
    );
  }

  const place = ({ time, value }: Point) => `${x(time)} ${y(value)}`;
  const hidden = horizon > extent.start && { x: left, width: clamp(x(horizon), left, right) - left };
  const isBucketed = buckets.some(({ kind }) => kind === 'read');
  const band = covered && !isBucketed && across(covered, INSET);
  // Among buckets, only the range's ends are drawn, where they cut the plot.
  const cuts =
    covered && isBucketed
      ? [covered.start, covered.end].filter((time) => time > extent.start && time < extent.end)
      : [];
  return (
    <svg
      className={styles.plot}
      width={width}
      height={height}
      role="img"
      aria-label={t.plot(points.length, buckets.length)}
    >
      {hidden && (
        <g className={styles.hidden}>
          <rect {...hidden} height={floor} />
          {hidden.width > 56 && (
            <text x={left + hidden.width / 2} y={HEADING / 2 + 1}>
              {t.tooOld}
            </text>
          )}
        </g>
      )}
      {band && band.width > 0 && <rect {...band} y={1} height={floor - 1} rx={3} data-mark={covered.mark} />}
      {buckets.map(drawBucket)}
      {cuts.map((time, at) => (
        <line key={at} x1={x(time)} x2={x(time)} y1={HEADING} y2={floor} data-mark="read" />
      ))}
      {values.map((value) => (
        <g key={value} className={styles.grid}>
          <line x1={left} x2={right} y1={y(value)} y2={y(value)} />
          <text x={left - 6} y={y(value)} textAnchor="end">
            {briefly(value)}
          </text>
        </g>
      ))}
      <path
        className={styles.axis}
        d={`M${left} ${floor}H${right}${times.map(({ time }) => `M${x(time)} ${floor}v4`).join('')}`}
      />
      {times.map(({ time, label }) => (
        <text
          key={String(time)}
          x={clamp(x(time), (label.length * CHAR_WIDTH) / 2, width - (label.length * CHAR_WIDTH) / 2)}
          y={floor + 12}
          textAnchor="middle"
        >
          {label}
        </text>
      ))}
      <path
        className={styles.line}
        d={lineThrough(
          points.filter(({ isStale }) => !isStale),
          place,
        )}
      />
      {[...points, ...strays].map(drawPoint)}
    </svg>
  );
}
