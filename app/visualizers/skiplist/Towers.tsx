import { type KeyboardEvent, useLayoutEffect, useRef } from 'react';
import type { Moment, ShownTower } from '../../../engine/inspect/collections/skiplist-replay.ts';
import { formatDouble } from '../../../engine/protocol/double.ts';
import { clamp } from '../../../engine/structures/clamp.ts';
import { useMessages } from '../../i18n/catalogue.ts';
import { formatCount } from '../../i18n/format.ts';
import { MarkSign } from '../../ui/Mark.tsx';
import { Scroller } from '../../ui/Scroller.tsx';
import { shortened } from '../../ui/shorten.ts';
import { columnsOf, useLabel } from '../frame/caption.tsx';
import type { Size } from '../frame/useSize.ts';
import { fitted, identityOf } from './labels.ts';
import { CHAR_WIDTH, type Column, focusOf, layOut } from './layout.ts';
import { ArrowLine, Links } from './Links.tsx';
import { messages } from './messages.ts';
import styles from './Skiplist.module.css';

const TOP = 10;
/** From the ground down: the backward link's cell, then three lines of text. */
const BACKWARD = 12;
const NAME_Y = 27;
const SCORE_Y = 41;
const RANK_Y = 55;
const FOOT = 60;
/** Just enough for a span's number above its link. */
const LOWEST_STOREY = 17;
/** What stays in view to the right of the tower that a step is about: its name, and the arrow that scrolls. */
const BEYOND_FOCUS = 90;

interface TowerProps {
  column: Column;
  ground: number;
  storey: number;
  onPick: (tower: ShownTower) => void;
}

function Tower({ column: { kind, tower, x, body, pitch }, ground, storey, onPick }: TowerProps) {
  const t = useMessages(messages);
  const label = useLabel();
  const { rank, member, spans, mark } = tower;
  const score = formatDouble(tower.score);
  const top = -spans.length * storey;
  const isNamed = kind === 'member' || kind === 'ghost';
  const room = Math.floor((pitch - 4) / CHAR_WIDTH);
  const description = t.tower(label(member, 200), score, rank, spans.length);
  const interaction = kind === 'member' && {
    role: 'button',
    tabIndex: 0,
    onClick: () => onPick(tower),
    onKeyDown: (event: KeyboardEvent) => {
      if (event.key !== 'Enter' && event.key !== ' ') return;
      event.preventDefault();
      onPick(tower);
    },
  };
  return (
    <g
      className={styles.tower}
      data-kind={kind}
      data-rank={rank}
      style={{ translate: `${x}px ${ground}px` }}
      {...interaction}
    >
      {kind !== 'header' && <title>{description}</title>}
      {isNamed && (
        <rect
          className={styles.target}
          x={-pitch / 2 + 1}
          y={top - 4}
          width={pitch - 2}
          height={FOOT - top + 3}
          rx={6}
        />
      )}
      <rect
        className={styles.body}
        data-mark={isNamed ? mark : undefined}
        x={-body / 2}
        y={top}
        width={body}
        height={(isNamed ? BACKWARD : 0) - top}
        rx={Math.min(3, body / 3)}
      />
      {body > 6 && (
        <path
          className={styles.floors}
          d={spans.map((_, level) => (level > 0 || isNamed ? `M${-body / 2} ${-level * storey}h${body}` : '')).join('')}
        />
      )}
      {kind === 'header' && (
        <text className={styles.note} y={NAME_Y}>
          {t.header}
        </text>
      )}
      {isNamed && (
        <>
          <text className={styles.name} y={NAME_Y} data-mark={mark}>
            {shortened(label(member, 200), room)}
          </text>
          <text className={styles.score} y={SCORE_Y}>
            {fitted(score, room)}
          </text>
          {kind === 'member' && (
            <text className={styles.note} y={RANK_Y}>
              {formatCount(rank)}
            </text>
          )}
          <MarkSign mark={mark} x={body / 2} y={top} />
        </>
      )}
    </g>
  );
}

/** The classic figure: a header, a tower for each member, and links between them on every level. */
export function Towers({ moment, room, onPick }: { moment: Moment; room: Size; onPick: TowerProps['onPick'] }) {
  const { width, height } = room;
  const t = useMessages(messages);
  const label = useLabel();
  const scroller = useRef<HTMLDivElement>(null);
  const labelChars = Math.max(
    ...[...moment.towers, ...moment.ghosts].map(({ member, score, rank }) =>
      Math.max(columnsOf(label(member)), formatDouble(score).length, formatCount(rank).length),
    ),
  );
  const layout = layOut(moment, width, labelChars);
  const { columns, levels, endX } = layout;
  const storey = clamp(
    Math.floor((height - TOP - FOOT) / levels),
    LOWEST_STOREY,
    levels > 7 ? 19 : levels > 4 ? 23 : 28,
  );
  const ground = TOP + levels * storey;
  const yOf = (level: number) => ground - (level + 0.5) * storey;
  const members = columns.filter(({ kind }) => kind === 'member');

  const focusX = focusOf(moment, layout);
  useLayoutEffect(() => {
    // As little as will show the action, so that the start of the path stays in view when it can.
    scroller.current?.scrollTo({ left: Math.max(0, focusX + BEYOND_FOCUS - width) });
  }, [focusX, width]);

  return (
    <Scroller boxRef={scroller}>
      <svg className={styles.drawing} role="group" aria-label={t.skiplist} width={layout.width} height={ground + FOOT}>
        <g aria-hidden className={styles.axis}>
          {Array.from({ length: levels }, (_, level) => (
            <text key={level} y={yOf(level) + 3.5}>
              L{level + 1}
            </text>
          ))}
          <text y={ground + SCORE_Y}>{t.score}</text>
          <text y={ground + RANK_Y}>{t.rank}</text>
        </g>
        <g aria-hidden className={styles.end}>
          <rect x={endX - 8} y={TOP} width={16} height={levels * storey} rx={3} />
          <text className={styles.note} x={endX} y={ground + NAME_Y}>
            NULL
          </text>
          {layout.gaps.map((x) => (
            <text key={x} className={styles.note} x={x} y={ground + NAME_Y}>
              ⋯
            </text>
          ))}
        </g>
        {columns.map((column, index) => (
          <Tower
            key={identityOf(column.tower, index)}
            column={column}
            ground={ground}
            storey={storey}
            onPick={onPick}
          />
        ))}
        <g aria-hidden className={styles.links} key={columns.map(({ x, tower }) => `${x} ${tower.member}`).join()}>
          <Links layout={layout} moment={moment} yOf={yOf} />
          {members.map(({ x, tower, pitch }, index) => {
            const previous = members[index - 1];
            return (
              <g key={index} className={`${styles.link} ${styles.backward}`} data-backward={tower.rank}>
                <circle cx={x} cy={ground + BACKWARD / 2} r={1.8} />
                {tower.rank > 0 && (
                  <ArrowLine
                    x1={x}
                    x2={previous ? previous.x + previous.body / 2 : x - pitch / 2 - 4}
                    y={ground + BACKWARD / 2}
                  />
                )}
              </g>
            );
          })}
        </g>
      </svg>
    </Scroller>
  );
}
