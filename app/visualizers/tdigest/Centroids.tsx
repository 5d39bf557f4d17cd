import type { NodesView } from '../../../engine/inspect/views/tdigest.ts';
import { useMessages } from '../../i18n/catalogue.ts';
import { formatCount } from '../../i18n/format.ts';
import { Panel } from '../frame/Figure.tsx';
import type { Size } from '../frame/useSize.ts';
import styles from './Digest.module.css';
import { roughly } from './format.ts';
import { messages } from './messages.ts';

const GUTTER = 44;
const ABOVE = 16;
const BELOW = 20;
const WIDEST_BAR = 44;
const CHAR_WIDTH = 6.2;

/** The centroids in order, each as tall as its weight. */
function Weights({ nodes: { centroids, merged }, width, height }: Size & { nodes: NodesView }) {
  const t = useMessages(messages);
  const pitch = Math.min(WIDEST_BAR, (width - GUTTER - 12) / centroids.length);
  const floor = height - BELOW;
  // One tall row of single numbers would look heavy.
  const heaviest = Math.max(4, ...centroids.map(({ weight }) => weight));
  const every = (texts: string[]) =>
    Math.ceil((Math.max(...texts.map(({ length }) => length)) * CHAR_WIDTH + 6) / pitch);
  const means = centroids.map(({ mean }) => roughly(mean));
  const weights = centroids.map(({ weight }) => formatCount(weight));
  const [meansApart, weightsApart] = [every(means), every(weights)];
  return (
    <svg className={styles.plot} width={width} height={height} role="img" aria-label={t.centroids(merged)}>
      <text y={ABOVE / 2}>{t.weight}</text>
      <text y={floor + BELOW / 2}>{t.mean}</text>
      {centroids.map(({ weight, isRead }, index) => {
        const tall = Math.max(2, (weight / heaviest) * (floor - ABOVE));
        const gap = pitch > 6 ? 2 : 0.5;
        const isLabelled = weightsApart === 1 || index === centroids.findIndex((each) => each.weight === heaviest);
        return (
          <g key={index} transform={`translate(${GUTTER + (index + 0.5) * pitch} ${floor})`} textAnchor="middle">
            <rect
              className={isRead ? undefined : styles.bar}
              data-mark={isRead ? 'read' : undefined}
              x={(gap - pitch) / 2}
              y={-tall}
              width={pitch - gap}
              height={tall}
              rx={2}
            />
            {isLabelled && <text y={-tall - ABOVE / 2}>{weights[index]}</text>}
            {index % meansApart === 0 && <text y={BELOW / 2}>{means[index]}</text>}
          </g>
        );
      })}
      <line className={styles.axis} x1={GUTTER} x2={GUTTER + centroids.length * pitch} y1={floor} y2={floor} />
    </svg>
  );
}

/** What the digest really keeps: the merged centroids, and the nodes that wait behind them. */
export function Centroids({ nodes, width, height }: Size & { nodes: NodesView }) {
  const t = useMessages(messages);
  const { merged, waiting, newest, capacity } = nodes;
  return (
    <>
      <Panel title={t.centroids(merged)} note={merged > 0 ? t.centroidsNote : t.noCentroids}>
        {merged > 0 && <Weights nodes={nodes} width={width} height={height} />}
      </Panel>
      {waiting > 0 && (
        <Panel title={t.waiting(waiting)} note={t.waitingNote(capacity)}>
          <ul className={styles.waiting}>
            {newest.length < waiting && <li>…</li>}
            {newest.map(({ mean, isAdded }, index) => (
              <li key={index} data-mark={isAdded ? 'added' : undefined}>
                {roughly(mean)}
              </li>
            ))}
          </ul>
        </Panel>
      )}
    </>
  );
}
