import type L from 'leaflet';
import type { KeyboardEvent, ReactNode } from 'react';
import type { Patch } from '../../../engine/inspect/collections/geo-survey.ts';
import type { GeoView, Pin } from '../../../engine/inspect/views/geo.ts';
import { type Bounds, boundsOf } from '../../../engine/structures/geohash.ts';
import { useMessages } from '../../i18n/catalogue.ts';
import { MarkSign } from '../../ui/Mark.tsx';
import { useLabel } from '../frame/caption.tsx';
import { cityNames, graticule } from './backdrop.tsx';
import { type Camera, OVERSCAN } from './camera.ts';
import { cityMessages } from './city-messages.ts';
import { formatExactly, formatMetres, formatPlace } from './format.ts';
import styles from './Geo.module.css';
import { greatCircle, outlineOf } from './geometry.ts';
import { centredIn, huddlesOf, LabelRoom, nearestIn, squareAround } from './labels.ts';
import { messages } from './messages.ts';

export interface OverlayProps {
  view: GeoView;
  camera: Camera;
  /** While a search is replayed: the cell that it has reached. */
  cellReached: number | undefined;
  /** While a score's bits are replayed: the cell that they name so far. */
  prefix: Bounds | undefined;
  selected: Pin | undefined;
  hasStreets: boolean;
  /** With the pins that are too near it to tell apart, and itself. */
  onPick: (pin: Pin, huddle: Pin[]) => void;
}

const MOST_LABELS = 60;
const MOST_LABELS_AMONG_CROWDS = 20;
const compact = new Intl.NumberFormat('en', { notation: 'compact', maximumSignificantDigits: 2 });

/** The lower a pin's number, the sooner it gets a label. */
const priorityOf = ({ mark, outcome }: Pin) => (mark ? 0 : outcome?.verdict === 'hit' ? 1 : outcome ? 2 : 3);

function crowdBubbles(crowds: Patch[], camera: Camera, room: LabelRoom): ReactNode {
  const largest = Math.max(...crowds.map(({ count }) => count));
  return crowds.map((crowd) => {
    const { x, y, width, height } = camera.boxOf(crowd);
    const centre = { x: x + width / 2, y: y + height / 2 };
    const weight = Math.sqrt(crowd.count / largest);
    const radius = 9 + weight * (Math.min(width, height, 44) / 2 - 10);

    const isCovered = camera.shows(centre) && room.covers(squareAround(centre, 8));
    room.reserve(squareAround(centre, 0.75 * radius));
    return (
      <g key={`${crowd.west} ${crowd.south}`} className={styles.crowd} data-crowd={crowd.count}>
        <circle cx={centre.x} cy={centre.y} r={radius} fillOpacity={0.14 + 0.26 * weight} />
        {!isCovered && <text {...centre}>{crowd.count < 1000 ? crowd.count : compact.format(crowd.count)}</text>}
      </g>
    );
  });
}

function searchShapes({ area, cells }: NonNullable<GeoView['search']>, camera: Camera, reached = Infinity): ReactNode {
  const { x, y } = camera.pixelOf(area.centre);
  return (
    <>
      {cells.slice(0, reached + 1).map((cell, index) => (
        <rect
          key={index}
          className={styles.cell}
          data-cell={index === reached ? 'current' : 'scanned'}
          {...camera.boxOf(boundsOf(cell))}
        />
      ))}
      <polygon className={styles.area} data-area={area.kind} points={camera.pointsOf(outlineOf(area), area.centre)} />
      <path className={styles.centre} d={`M${x - 9} ${y}h18M${x} ${y - 9}v18`} />
    </>
  );
}

/** Each cell's place in the scan, in a corner of the part of it that is in view. */
function cellNumbers(
  { cells }: NonNullable<GeoView['search']>,
  camera: Camera,
  room: LabelRoom,
  reached = Infinity,
): ReactNode {
  return cells.slice(0, reached + 1).map((cell, index) => {
    const { x, y, width, height } = camera.boxOf(boundsOf(cell));
    const [left, right] = [Math.max(x, 0) + 10, Math.min(x + width, camera.width) - 10];
    const [top, bottom] = [Math.max(y, 12) + 10, Math.min(y + height, camera.height) - 10];
    const corners = [top, bottom].flatMap((row) =>
      [right, left].map((column) => squareAround({ x: column, y: row }, 7)),
    );
    const box = left < right && top < bottom && room.claim(...corners);
    return (
      box && (
        <text key={index} {...centredIn(box)}>
          {index + 1}
        </text>
      )
    );
  });
}

function distanceLine(
  { ends, metres, unit }: NonNullable<GeoView['distance']>,
  camera: Camera,
  room: LabelRoom,
): ReactNode {
  const way = greatCircle(ends[0]!, ends[1]!);
  const middle = way[way.length >> 1]!;
  // Metres are only the default, and the caption has every digit of them.
  const text = unit === 1 ? formatMetres(metres) : formatExactly(metres, unit);
  const [start, centre, end] = [way[0]!, middle, way.at(-1)!].map((place) =>
    camera.pixelOf(place, camera.turnsFor(middle)),
  ) as [L.Point, L.Point, L.Point];
  // A short line would vanish under its own label.
  const width = 16 + 7 * text.length;
  const isLong = start.distanceTo(end) > 2 * width;
  const box = isLong
    ? room.claim({ x: centre.x - width / 2, y: centre.y - 9, width, height: 18 })
    : room.beside(centre, text);
  return (
    <g className={styles.distance} data-distance={metres}>
      <polyline points={camera.pointsOf(way, middle)} />
      {box && isLong && <rect {...box} rx={9} />}
      {box && <text {...centredIn(box)}>{text}</text>}
    </g>
  );
}

/** Everything drawn over the coastlines. The parts are made in the order of their claim to room for labels. */
export function Overlay({ view, camera, cellReached, prefix, selected, hasStreets, onPick }: OverlayProps) {
  const t = useMessages(messages);
  const cities = useMessages(cityMessages);
  const label = useLabel();
  const { width, height, corner } = camera;
  const room = new LabelRoom(camera);
  // The zoom buttons, the scale and the credits.
  room.reserve({ x: width - 34, y: 0, width: 34, height: 86 });
  room.reserve({ x: 0, y: height - 26, width: 112, height: 26 });
  room.reserve({ x: width - 170, y: height - 16, width: 170, height: 16 });

  const placed = view.pins
    .map((pin, index) => ({ pin, index, pixel: camera.pixelOf(pin) }))
    .filter(({ pixel }) => camera.shows(pixel, view.crowds.length > 0 ? OVERSCAN : 1))
    .sort((a, b) => priorityOf(a.pin) - priorityOf(b.pin));
  const isDense = placed.length > MOST_LABELS;
  const dotOf = ({ pixel }: (typeof placed)[number]) => squareAround(pixel, isDense ? 3 : 5);
  // In a throng, the name of a member that the command is about may cover the dots of the others.
  const bystanders = isDense ? placed.filter(({ pin }) => priorityOf(pin) > 1) : [];
  for (const each of placed.slice(0, placed.length - bystanders.length)) room.reserve(dotOf(each));
  const distance = view.distance && distanceLine(view.distance, camera, room);

  // Among crowds, or around a busy search, the others go unnamed.
  const lastLabelled = view.crowds.length > 0 || (isDense && view.search) ? 1 : Infinity;
  const mostLabels = view.crowds.length > 0 ? MOST_LABELS_AMONG_CROWDS : MOST_LABELS;
  const nameable = placed.filter(({ pin }) => priorityOf(pin) <= lastLabelled && pin.mark !== 'removed');
  const huddles = huddlesOf(nameable);
  const huddleOf = new Map(huddles.flatMap((huddle) => huddle.map((each) => [each, huddle] as const)));
  const labelled = new Set<string>();
  const pins = placed.map((each) => {
    const { pin, index, pixel } = each;
    if (pin === bystanders[0]?.pin) for (const other of bystanders) room.reserve(dotOf(other));
    const outcome = (pin.outcome?.cell ?? 0) > (cellReached ?? Infinity) ? undefined : pin.outcome;
    const isSelected = selected?.score === pin.score && selected.member.bytes === pin.member.bytes;
    // One label speaks for a huddle: its first name, and how many more there are.
    const huddle = huddleOf.get(each) ?? (pin.mark ? [each] : []);
    const name = label(pin.member, 16) + (huddle.length > 1 ? ` +${huddle.length - 1}` : '');
    const wantsLabel = huddle[0] === each && labelled.size < mostLabels && camera.shows(pixel);
    const others = wantsLabel ? nameable.flatMap((other) => (huddle.includes(other) ? [] : other.pixel)) : [];
    const { box, needsLine } = (wantsLabel && room.forPin(pixel, others, name, pin.mark || isSelected ? 10 : 6)) || {};
    if (box) labelled.add(name.toLowerCase());
    const lineEnd = box && needsLine && nearestIn(box, pixel);
    const pick = () =>
      onPick(
        pin,
        huddle.map((other) => other.pin),
      );
    const radius = isDense && !pin.mark ? 3 : 4.5;
    const onKeyDown = (event: KeyboardEvent) => {
      if (event.key !== 'Enter' && event.key !== ' ') return;
      event.preventDefault();
      pick();
    };
    return (
      <g
        key={index}
        className={styles.pin}
        data-pin={index}
        data-verdict={view.search && (outcome?.verdict ?? 'unseen')}
        role="button"
        data-huddle={huddle.length > 1 ? huddle.map((other) => other.index).join() : undefined}
        tabIndex={box ? 0 : -1}
        onKeyDown={onKeyDown}
      >
        <title>{`${label(pin.member, 200)} (${formatPlace(pin)})${outcome ? ` · ${t.verdicts[outcome.verdict]}` : ''}`}</title>
        {lineEnd && <line className={styles.leader} x1={pixel.x} y1={pixel.y} x2={lineEnd.x} y2={lineEnd.y} />}
        {(pin.mark ?? isSelected) && (
          <circle className={styles.halo} data-mark={pin.mark} cx={pixel.x} cy={pixel.y} r={8} />
        )}
        <circle
          className={styles.dot}
          data-gone={pin.mark === 'removed' || undefined}
          cx={pixel.x}
          cy={pixel.y}
          r={radius}
        />
        {view.named.length === 1 && <MarkSign mark={pin.mark} x={pixel.x} y={pixel.y} />}
        {box && (
          <text {...centredIn(box)} data-mark={pin.mark === 'removed' ? pin.mark : undefined}>
            {name}
          </text>
        )}
      </g>
    );
  });
  const crowds = crowdBubbles(view.crowds, camera, room);
  const numbers = view.search && cellNumbers(view.search, camera, room, cellReached);

  const grid = graticule(camera, room);
  const towns = !hasStreets && cityNames(camera, room, cities, labelled);

  return (
    <svg
      className={styles.overlay}
      role="group"
      aria-label={t.members}
      style={{ left: corner.x, top: corner.y }}
      width={width}
      height={height}
    >
      {grid}
      <g aria-hidden>
        {view.search && searchShapes(view.search, camera, cellReached)}
        {prefix && <rect className={styles.cell} data-cell="current" {...camera.boxOf(prefix)} />}
        {towns}
        {crowds}
        <g className={styles.numbers}>{numbers}</g>
        {distance}
      </g>
      {pins.reverse()}
    </svg>
  );
}
