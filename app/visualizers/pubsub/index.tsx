import clsx from 'clsx';
import { Radio } from 'lucide-react';
import type pubSubView from '../../../engine/inspect/views/pubsub.ts';
import { clamp } from '../../../engine/structures/clamp.ts';
import { useMessages } from '../../i18n/catalogue.ts';
import { useView } from '../../session/use-view.ts';
import { EmptyState } from '../../ui/EmptyState.tsx';
import { Name } from '../../ui/Name.tsx';
import { useLabel } from '../frame/caption.tsx';
import { DraftButton } from '../frame/DraftButton.tsx';
import { Figure } from '../frame/Figure.tsx';
import { useOffer } from '../frame/offer.tsx';
import { useSize } from '../frame/useSize.ts';
import { pubSubCaption } from './caption.ts';
import { messages } from './messages.ts';
import styles from './PubSub.module.css';

const TALLEST_ROW = 52;
const SHORTEST_ROW = 42;
const HEADING_HEIGHT = 24;

/** Where the three columns' boxes begin and end, as shares of the width. */
const columns = { publisher: [0, 0.22], topic: [0.33, 0.65], subscriber: [0.78, 1] } as const;

/** A message's way from its publisher, through channels and patterns, to each subscriber. */
export default function PubSubPicture() {
  const t = useMessages(messages);
  const label = useLabel();
  const offer = useOffer();
  const [sizeRef, room] = useSize();
  const { width } = room;
  const view = useView<typeof pubSubView>('pubsub', undefined);
  if (!view) return null;
  const { server, topics, sent } = view;
  if (topics.length === 0) {
    return (
      <EmptyState icon={Radio} title={t.empty} hint={t.emptyHint}>
        <DraftButton line="SUBSCRIBE news" />
      </EmptyState>
    );
  }

  const listeners = [
    ...new Set(topics.flatMap(({ subscribers, reached = [] }) => [...subscribers, ...reached])),
  ].sort();
  const isLost = sent?.receivers === 0;
  const listenerRows = listeners.length + Number(isLost);
  const mostRows = Math.max(topics.length, listenerRows);
  const rowHeight = clamp((room.height - HEADING_HEIGHT) / mostRows, SHORTEST_ROW, TALLEST_ROW);
  const height = rowHeight * mostRows;
  const yOf = (row: number, rows: number) => height / 2 + (row - (rows - 1) / 2) * rowHeight;
  const place = ([from, to]: readonly [number, number], y: number) => ({
    left: from * width,
    width: (to - from) * width,
    top: y,
  });

  function wire(
    key: string,
    from: number,
    fromY: number,
    to: number,
    toY: number,
    className: string | false | undefined,
  ) {
    const [start, end] = [from * width, to * width];
    const middle = (start + end) / 2;
    const path = `M${start} ${fromY}C${middle} ${fromY} ${middle} ${toY} ${end} ${toY}`;
    return <path key={key} d={path} pathLength={1} className={clsx(styles.wire, className)} />;
  }

  const wires = topics.flatMap(({ subscribers, reached }, row) => {
    const y = yOf(row, topics.length);
    const outward = (name: string, to: number, look: string | false | undefined) =>
      wire(`${row} ${name}`, columns.topic[1], y, columns.subscriber[0], yOf(to, listenerRows), look);
    return [
      reached && wire(`${row}`, columns.publisher[1], height / 2, columns.topic[0], y, styles.carrying),
      ...subscribers.map((name) =>
        outward(name, listeners.indexOf(name), reached?.includes(name) && clsx(styles.carrying, styles.second)),
      ),
      reached && isLost && outward('nobody', listeners.length, styles.lost),
    ];
  });

  const message = sent && label(sent.message);
  const table = () => ({
    columns: [t.channels, t.subscribers, t.reached],
    rows: topics.map(({ name, subscribers, reached }) => [
      label(name, 200),
      subscribers.join(' '),
      reached?.join(' ') ?? '',
    ]),
  });

  return (
    <Figure caption={pubSubCaption(view.caption, label)} table={table} sizeRef={sizeRef}>
      <div key={sent?.serial} className={styles.diagram}>
        <p className={styles.headings}>
          <span>{t.publisher}</span>
          <span>{t.channels}</span>
          <span>{t.subscribers}</span>
        </p>
        <div style={{ height }}>
          <svg width={width} height={height} aria-hidden>
            {wires}
          </svg>
          <div className={clsx(styles.box, !sent && styles.absent)} style={place(columns.publisher, height / 2)}>
            <b>{sent?.connection ?? '?'}</b>
            {message && <code>{message}</code>}
          </div>
          {topics.map(({ name, isPattern, reached }, row) => (
            <button
              key={row}
              type="button"
              className={clsx(styles.box, styles.topic)}
              data-mark={reached && 'read'}
              style={place(columns.topic, yOf(row, topics.length))}
              onClick={() =>
                offer({
                  element: label(name),
                  to: { server },
                  commands: isPattern
                    ? [['PUBSUB', 'NUMPAT']]
                    : [
                        ['PUBLISH', name, 'hello'],
                        ['PUBSUB', 'NUMSUB', name],
                      ],
                })
              }
            >
              <code>
                <Name>{label(name)}</Name>
              </code>
              {isPattern && <small>{t.pattern}</small>}
            </button>
          ))}
          {listeners.map((name, row) => {
            const got = topics.some(({ reached }) => reached?.includes(name));
            return (
              <div
                key={name}
                className={styles.box}
                data-subscriber={name}
                data-mark={got ? 'added' : undefined}
                style={place(columns.subscriber, yOf(row, listenerRows))}
              >
                <b>{name}</b>
                {got && <code>{message}</code>}
              </div>
            );
          })}
          {isLost && (
            <div
              className={clsx(styles.box, styles.absent)}
              style={place(columns.subscriber, yOf(listeners.length, listenerRows))}
            >
              <small>{t.nobody}</small>
            </div>
          )}
        </div>
      </div>
    </Figure>
  );
}
