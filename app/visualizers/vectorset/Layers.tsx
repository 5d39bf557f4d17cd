import type { Point, Space } from '../../../engine/inspect/views/vectorset.ts';
import { clamp } from '../../../engine/structures/clamp.ts';
import { useMessages } from '../../i18n/catalogue.ts';
import { useLabel } from '../frame/caption.tsx';
import type { Size } from '../frame/useSize.ts';
import { centredIn, LabelRoom, squareAround } from '../geo/labels.ts';
import { between, diamondAt, fitting } from './fit.ts';
import { messages } from './messages.ts';
import styles from './VectorSet.module.css';

const GAP = 8;
const PADDING = { x: 24, y: 7 };
/** How far a sheet leans, for each pixel of its height. */
const LEAN = 0.45;
const TITLE_WIDTH = 44;
/** With more, names would hide the links. */
const MOST_NAMED = 12;
/** Layer 0 is the most crowded, so it is this many times as tall. */
const GROUND = 1.8;

interface LayersProps extends Size {
  space: Space;
  /** How much of the journey to draw, if not all. */
  step: number | undefined;
}

/** The graph's layers as a stack of sheets, on which each element keeps its place. */
export function Layers({ space: { dots, layers, journey, search, kept }, step, width, height: room }: LayersProps) {
  const t = useMessages(messages);
  const label = useLabel();
  const top = layers.length - 1;
  const pitch = clamp(room / (top + GROUND), 32, 130);
  const height = pitch * (top + GROUND);
  const heightOf = (layer: number) => pitch * (layer === 0 ? GROUND : 1) - GAP;
  const lean = Math.min(LEAN * heightOf(0), width / 8);
  const [left, span] = [TITLE_WIDTH, width - TITLE_WIDTH - lean - 2];
  // Where the query's length would mislead, its nearest element marks the place.
  const query = kept === undefined ? undefined : search?.query;
  const unit = fitting(query ? [...dots, query] : dots, { x: 0, y: 0, width: 1, height: 1 }, true);

  const onSheet = (layer: number, x: number, y: number): Point => ({
    x: left + x + lean * (1 - y / heightOf(layer)),
    y: (top - layer) * pitch + GAP / 2 + y,
  });
  function at(point: Point, layer: number): Point {
    const { x, y } = unit(point);
    return onSheet(layer, PADDING.x + x * (span - 2 * PADDING.x), PADDING.y + y * (heightOf(layer) - 2 * PADDING.y));
  }

  const stops = (journey?.stops ?? [])
    .slice(0, (step ?? Infinity) + 1)
    .map((stop) => ({ ...stop, point: at(dots[stop.dot]!, stop.layer) }));
  const labels = new LabelRoom({ width, height });
  labels.reserve({ x: 0, y: 0, width: TITLE_WIDTH, height });
  for (const { point } of stops) labels.reserve(squareAround(point, 5));
  const marked = dots.filter(({ mark, level }) => mark && level >= 0).map((dot) => ({ dot, point: at(dot, 0) }));
  const arrivals = stops
    .filter(({ dot }, index) => index === step || stops[index - 1]?.dot !== dot)
    .map(({ dot, point }) => ({ dot: dots[dot]!, point }));
  const idle = journey || dots.length > MOST_NAMED ? [] : dots.filter(({ level, mark }) => level >= 0 && !mark);
  const names = [...marked, ...arrivals.toReversed(), ...idle.map((dot) => ({ dot, point: at(dot, dot.level) }))].map(
    ({ dot, point }) => ({ text: label(dot.name, 14), box: labels.beside(point, label(dot.name, 14)) }),
  );
  const isHit = (index: number) => step === undefined && search?.hits.some(({ dot }) => dot === index);

  return (
    <svg role="img" aria-label={t.graph} width={width} height={height} className={styles.layers}>
      {layers.map((links, layer) => {
        const bottom = heightOf(layer);
        const corners = [
          onSheet(layer, 0, 0),
          onSheet(layer, span, 0),
          onSheet(layer, span, bottom),
          onSheet(layer, 0, bottom),
        ];
        const line = ([from, to]: [number, number]) => {
          const { x1, y1, x2, y2 } = between(at(dots[from]!, layer), at(dots[to]!, layer));
          return `M${x1} ${y1}L${x2} ${y2}`;
        };
        const ownLinks = links.filter((link) => link.some((dot) => dots[dot]!.mark));
        return (
          <g key={layer}>
            <polygon points={corners.map(({ x, y }) => `${x},${y}`).join(' ')} className={styles.sheet} />
            <text x={0} y={corners[0]!.y + bottom / 2} className={styles.layerName}>
              {t.layer(layer)}
            </text>
            <path d={links.map(line).join('')} className={styles.links} data-crowded={links.length > 60} />
            {step === undefined && <path d={ownLinks.map(line).join('')} className={styles.ownLinks} />}
            {query && layer === 0 && <polygon points={diamondAt(at(query, 0), 9)} className={styles.query} />}
            {dots.map((dot, index) => {
              const { x, y } = at(dot, layer);
              const isProminent = dot.mark !== undefined || (layer === 0 && isHit(index));
              const look = isProminent || !journey ? styles.dot : styles.passed;
              return (
                dot.level >= layer && (
                  <circle key={index} cx={x} cy={y} r={isProminent ? 5 : 3} className={look} data-mark={dot.mark} />
                )
              );
            })}
          </g>
        );
      })}
      {stops.map(({ point, layer }, index) => {
        const last = stops[index - 1];
        return (
          <g key={index} className={styles.stop}>
            {last && <line {...between(last.point, point)} data-descends={last.layer !== layer} />}
            <circle cx={point.x} cy={point.y} r={index === stops.length - 1 ? 7 : 4.5} />
          </g>
        );
      })}
      {names.map(
        ({ text, box }, index) =>
          box && (
            <text key={index} {...centredIn(box)} className={styles.name}>
              {text}
            </text>
          ),
      )}
    </svg>
  );
}
