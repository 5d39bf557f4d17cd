import type { Dot, Space } from '../../../engine/inspect/views/vectorset.ts';
import { useMessages } from '../../i18n/catalogue.ts';
import { useLabel } from '../frame/caption.tsx';
import type { Size } from '../frame/useSize.ts';
import { centredIn, LabelRoom, squareAround } from '../geo/labels.ts';
import { between, diamondAt, fitting } from './fit.ts';
import { messages } from './messages.ts';
import styles from './VectorSet.module.css';

const ORIGIN = { x: 0, y: 0 };
const MARGIN = { x: 36, y: 22 };

interface PlotProps extends Size {
  space: Space;
  /** It fits only a search's results, and leaves the rest to fall outside. */
  isCloseUp: boolean;
  onChoose: (dot: Dot) => void;
}

export function Plot({
  space: { dots, kept, dimensions, search, subject },
  isCloseUp,
  width,
  height,
  onChoose,
}: PlotProps) {
  const t = useMessages(messages);
  const label = useLabel();
  const isTrueToScale = kept === undefined;
  const inner = { ...MARGIN, width: width - 2 * MARGIN.x, height: height - 2 * MARGIN.y };
  // A query's length means nothing, so it is drawn as long as the longest vector.
  const reach = Math.max(...dots.map(({ x, y }) => Math.hypot(x, y)));
  const stretch = search && isTrueToScale && !subject ? reach / (Math.hypot(search.query.x, search.query.y) || 1) : 1;
  const sought = search && { x: search.query.x * stretch, y: search.query.y * stretch };
  const framed = isCloseUp ? search!.hits.map(({ dot }) => dots[dot]!) : dots;
  const at = fitting([...framed, ...(sought ? [sought] : []), ...(isTrueToScale ? [ORIGIN] : [])], inner);
  const [origin, query] = [at(ORIGIN), sought && at(sought)];

  const spots = dots.map((dot, index) => {
    const rank = 1 + (search?.hits.findIndex((hit) => hit.dot === index) ?? -1);
    const isProminent = rank > 0 || dot.mark !== undefined;
    return { dot, index, rank, isProminent, point: at(dot), radius: rank > 0 ? 8 : isProminent ? 7 : 4 };
  });
  const room = new LabelRoom({ width, height });
  const tag = isTrueToScale ? undefined : room.beside({ x: 0, y: 12 }, t.projection(dimensions));
  for (const { point, radius } of spots) room.reserve(squareAround(point, radius));
  if (query) room.reserve(squareAround(query, 9));
  const queryBox = query && !subject && room.beside(query, t.query, 12);
  const names = spots
    .toSorted((a, b) => Number(b.isProminent) - Number(a.isProminent) || a.rank - b.rank)
    .map((spot) => {
      const text = label(spot.dot.name, 16);
      return { ...spot, text, box: room.beside(spot.point, text, spot.radius + 3) };
    });
  const hub = isTrueToScale ? origin : query;

  return (
    <svg role="img" aria-label={t.plot} width={width} height={height} className={styles.plot}>
      {isTrueToScale && (
        <g className={styles.axes}>
          <line x1={0} x2={width} y1={origin.y} y2={origin.y} />
          <line x1={origin.x} x2={origin.x} y1={0} y2={height} />
          <text x={origin.x - 9} y={origin.y + 10}>
            0
          </text>
        </g>
      )}
      {spots.map(
        ({ index, point, isProminent }) =>
          hub &&
          (isTrueToScale || isProminent) && (
            <line key={index} {...between(hub, point)} className={styles.ray} data-prominent={isProminent} />
          ),
      )}
      {query && isTrueToScale && <line {...between(origin, query)} className={styles.aim} />}
      {query && <polygon points={diamondAt(query, subject ? 15 : 9)} className={styles.query} />}
      {names.toReversed().map(({ dot, index, point, radius, rank, isProminent, text, box }) => (
        <g key={index} className={styles.spot} data-prominent={isProminent} onClick={() => onChoose(dot)}>
          <title>{label(dot.name, 80)}</title>
          <circle cx={point.x} cy={point.y} r={12} className={styles.target} />
          <circle
            cx={point.x}
            cy={point.y}
            r={radius}
            className={dot.isRefused ? styles.refused : search && rank === 0 ? styles.passed : styles.dot}
            data-mark={dot.mark}
          />
          {rank > 0 && (
            <text {...point} className={styles.rank}>
              {rank}
            </text>
          )}
          {box && (
            <text {...centredIn(box)} className={styles.name} data-mark={dot.mark}>
              {text}
            </text>
          )}
        </g>
      ))}
      {tag && (
        <text {...centredIn(tag)} className={styles.tag}>
          {t.projection(dimensions)}
        </text>
      )}
      {queryBox && (
        <text {...centredIn(queryBox)} className={styles.queryName}>
          {t.query}
        </text>
      )}
    </svg>
  );
}
