/** Which of an array's slots a picture shows: those that matter around one index, with the gaps between them folded. */
import type { Int } from '../../protocol/integer.ts';
import { compareIndexes, LAST_INDEX, minus, plus } from '../../structures/array/indexes.ts';
import type { RedisArray } from '../../values/array.ts';

/** One slot, or a fold over a run of empty ones. */
export interface Stretch {
  low: Int;
  high: Int;
}

export interface SlotWindow {
  stretches: Stretch[];
  /** The nearest index that matters on each side of the window. */
  earlier: Int | undefined;
  later: Int | undefined;
}

/** A gap this short is drawn slot by slot. */
const LONGEST_OPEN_GAP = 2;

/** The stretches for the empty slots from `low` up to, but not including, `end`. */
function gap(low: Int, end: Int): Stretch[] {
  const length = minus(end, low);
  if (length > LONGEST_OPEN_GAP) return [{ low, high: minus(end, 1) }];
  return Array.from({ length: Number(length) }, (_, step) => ({ low: plus(low, step), high: plus(low, step) }));
}

/** The first few indexes on the way from one to another that hold an element, or are among the `others`. */
function nearest(array: RedisArray | undefined, others: readonly Int[], from: Int, isBackwards: boolean, most: number) {
  const found = others.filter((index) => (isBackwards ? index <= from : index >= from));
  const enough = found.length + most;
  array?.each(from, isBackwards ? 0 : LAST_INDEX, (_, index) => found.push(index) < enough);
  return [...new Set(found)].sort((a, b) => compareIndexes(a, b) * (isBackwards ? -1 : 1)).slice(0, most);
}

/**
 * About `room` stretches that hold `focus`, with up to `lead` indexes before it, and more if there is little after it.
 * `others` are shown though they are empty.
 */
export function slotWindow(
  array: RedisArray | undefined,
  others: readonly Int[],
  { focus, lead, room }: { focus: Int; lead: number; room: number },
): SlotWindow {
  const earlier = focus === 0 ? [] : nearest(array, others, minus(focus, 1), true, room + 1);
  const later = nearest(array, others, focus, false, room + 1);
  const shown = (later.length > 0 ? later : earlier).splice(0, 1);
  if (shown.length === 0) return { stretches: [], earlier: undefined, later: undefined };

  let used = 1;
  const fits = (low: Int, high: Int) => {
    const cost = 1 + gap(plus(low, 1), high).length;
    return used + cost <= room && (used += cost) > 0;
  };
  const reachBack = (most: number) => {
    for (let taken = 0; taken < most && earlier.length > 0 && fits(earlier[0]!, shown[0]!); taken++)
      shown.unshift(earlier.shift()!);
  };
  reachBack(lead);
  while (later.length > 0 && fits(shown.at(-1)!, later[0]!)) shown.push(later.shift()!);
  reachBack(room);

  const stretches = shown.flatMap((index, at) => [
    ...gap(at > 0 ? plus(shown[at - 1]!, 1) : earlier.length > 0 ? index : 0, index),
    { low: index, high: index },
  ]);
  return { stretches, earlier: earlier[0], later: later[0] };
}
