import { type Int, toInt } from '../../protocol/integer.ts';
import { LAST_INDEX, minus, modulo, plus } from '../../structures/array/indexes.ts';
import { type ArrayEvent, RedisArray } from '../../values/array.ts';
import { type ArrayFact, arrayTeller } from '../captions/array.ts';
import { type Caption, captionOf } from '../captions/caption.ts';
import { slotWindow, type Stretch } from '../collections/array-window.ts';
import type { ElementWindow } from '../collections/element-window.ts';
import { moveSince, type Replay, replayOf } from '../replay.ts';
import { collectionAt, latestTouches, type Mark, type Preview, preview, type Scene } from '../scene.ts';

// Indexes, and numbers of slots, are text, since they may need 64 bits.

export interface Slot {
  kind: 'slot';
  index: string;
  /** Undefined if it is empty. One that was just emptied still shows what it held. */
  value: Preview | undefined;
  mark: Mark | undefined;
}

/** Slots that are not drawn one by one: in a row they are all empty, and in a ring there is no room for them. */
export interface Fold {
  kind: 'fold';
  low: string;
  high: string;
  slots: string;
}

export interface RingView {
  size: string;
  /** Whether ARRING gave that size. Otherwise it is the array's length. */
  isGiven: boolean;
  next: string;
  newest: string | undefined;
  /** Clockwise. */
  cells: (Slot | Fold)[];
}

export interface SliceView {
  base: string;
  last: string;
  count: number;
  isDense: boolean;
  room: number;
}

export interface ArrayView {
  size: number;
  length: string;
  /** Undefined until the array's cursor has been used. */
  cursor: string | undefined;
  cells: (Slot | Fold)[];
  /** Where the window goes on, on each side. */
  earlier: string | undefined;
  later: string | undefined;
  ring: RingView | undefined;
  sliceSize: number;
  sliceCount: number;
  /** A few, from the window's first. */
  slices: SliceView[];
  caption: Caption<ArrayFact>;
  replay: Replay;
}

const LEAD = 2;
const MOST_SLICES = 6;
/** A ring has this many cells at most: the first figure in a window of fewer than `ROOMY`, as on a phone. */
const RING_CELLS = { tight: 8, roomy: 12 };
const ROOMY = 20;

type Marks = Map<Int, { mark: Mark; lost?: Preview }>;

/** In the order that the slots were reached. Reads count only if nothing was written. */
function marksOf(events: readonly ArrayEvent[]): Marks {
  const [written, read]: [Marks, Marks] = [new Map(), new Map()];
  for (const event of events) {
    if (event.op === 'array.repack') written.clear();
    else if (event.op === 'array.get' || event.op === 'array.match') read.set(event.index, { mark: 'read' });
    else if (event.op === 'array.delete') written.set(event.index, { mark: 'removed', lost: preview(event.old) });
    else if (event.op === 'array.set') {
      const isNew = event.old === undefined || written.get(event.index)?.mark === 'added';
      written.set(event.index, { mark: isNew ? 'added' : 'changed' });
    }
  }
  return written.size > 0 ? written : read;
}

function cellOf(array: RedisArray | undefined, marks: Marks, { low, high }: Stretch): Slot | Fold {
  if (low !== high)
    return { kind: 'fold', low: String(low), high: String(high), slots: String(plus(minus(high, low), 1)) };
  const [value, marked] = [array?.peek(low), marks.get(low)];
  return {
    kind: 'slot',
    index: String(low),
    value: value === undefined ? marked?.lost : preview(value),
    mark: marked?.mark,
  };
}

function ringOf(array: RedisArray, marks: Marks, most: number): RingView {
  const size = array.ringSize ?? array.length;
  const next = modulo(array.cursor, size);
  const isWhole = size <= most;
  const latest = [...marks.keys()].findLast((index) => index < size);
  const start = isWhole ? 0 : minus(plus(latest ?? next, size), most / 2 - 1);
  const at = (step: number) => modulo(plus(start, step), size);
  const drawn = isWhole ? Number(size) : most - 1;
  const cells = Array.from({ length: drawn }, (_, step) => cellOf(array, marks, { low: at(step), high: at(step) }));
  if (!isWhole)
    cells.push({ kind: 'fold', low: String(at(drawn)), high: String(at(-1)), slots: String(minus(size, drawn)) });
  const newest = array.cursor === 0 || array.peek(array.newest) === undefined ? undefined : String(array.newest);
  return { size: String(size), isGiven: array.ringSize !== undefined, next: String(next), newest, cells };
}

const slicesFrom = ({ directory }: RedisArray, index: Int): SliceView[] =>
  directory.slices.take(MOST_SLICES, { base: directory.baseOf(index) }).map(({ base, count, layout }) => ({
    base: String(base),
    last: String(plus(base, directory.sliceSize - 1)),
    count,
    isDense: layout.isDense,
    room: layout.room,
  }));

export default function arrayView(scene: Scene, window: ElementWindow): ArrayView {
  const { count: room, ...address } = window;
  const array = collectionAt(scene, address, RedisArray);
  const { size = 0, length = 0, cursor = 0 } = array ?? {};
  const touches = latestTouches<ArrayEvent>(scene, address);
  const last = touches.at(-1);
  const events = touches.flatMap((touch) => touch.events).filter(({ op }) => op.startsWith('array.'));
  // Once some events are missing, a later command may have undone what the rest tell.
  const marks = marksOf(touches.length > 1 && touches.some(({ dropped }) => dropped > 0) ? [] : events);
  const hasCursor = cursor > 0 && cursor <= LAST_INDEX;

  const { slot } = moveSince(last, window);
  const [marked] = marks.keys();
  const range = events.find((event) => event.op === 'array.range');
  const focus = slot
    ? toInt(BigInt(slot.index))
    : (marked ?? range?.low ?? (last?.call.name === 'arseek' ? cursor : 0));
  const lead = slot ? (slot.isLast ? room : 0) : LEAD;
  const others = [...marks.keys(), ...(hasCursor ? [cursor] : [])];
  const { stretches, earlier, later } = slotWindow(array, others, { focus, lead, room });
  return {
    size,
    length: String(length),
    cursor: hasCursor ? String(cursor) : undefined,
    cells: stretches.map((stretch) => cellOf(array, marks, stretch)),
    earlier: earlier?.toString(),
    later: later?.toString(),
    ring: array && ringOf(array, marks, room < ROOMY ? RING_CELLS.tight : RING_CELLS.roomy),
    sliceSize: array?.directory.sliceSize ?? 0,
    sliceCount: array?.directory.slices.size ?? 0,
    slices: array ? slicesFrom(array, stretches[0]?.low ?? 0) : [],
    caption: captionOf(scene, address, touches, arrayTeller(size, length)),
    replay: replayOf(last, 0, window),
  };
}
