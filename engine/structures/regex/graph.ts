/** A regular expression as a graph to walk, with its counted repeats written out. */
import type { Regex } from './tree.ts';

export interface Node {
  readonly id: number;
  /** The bytes that it takes, if it takes one. */
  readonly accepts: Uint8Array | undefined;
  /** What must hold for a walk to pass. */
  readonly anchors: number;
  readonly next: Node[];
}

/** What making one part costs, so that the limit on work bounds the graph's memory too. */
const STEPS_PER_PART = 200;

export function graphOf(regex: Regex, spend: (steps: number) => void): { start: Node; goal: Node } {
  let count = 0;
  const node = (next: Node[], anchors = 0, accepts?: Uint8Array): Node => ({ id: count++, accepts, anchors, next });

  /** The way in by `entry`, or else past the part, if it may match nothing. */
  const orPast = (entry: Node, empty: number | undefined, past: Node) =>
    empty === undefined ? entry : node([entry, node([past], empty)]);

  /** The way into a part for a walk that takes at least one byte in it, and then goes on to `after`. */
  function into(part: Regex, after: Node): Node {
    spend(STEPS_PER_PART);
    if (part.kind === 'anchor') return node([]);
    if (part.kind === 'byte') return node([after], 0, part.accepts);
    let entry = node([]);
    if (part.kind === 'choice') {
      for (const item of part.items) entry.next.push(into(item, after));
      return entry;
    }

    // Built from the end. `rest` is what follows an item that took a byte, and `entry` one that took none.
    let rest = after;
    if (part.kind === 'repeat' && part.min < part.max) {
      const { item, min, max } = part;
      if (max === Infinity) {
        const loop = node([after]);
        loop.next.push((entry = into(item, loop)));
        if (min <= 1) return entry;
        rest = orPast(entry, item.empty ?? 0, after);
      } else {
        for (let left = max - min; left > 0; left--) {
          entry = orPast(into(item, rest), item.empty, entry);
          rest = orPast(entry, item.empty ?? 0, after);
        }
      }
    }
    const items = part.kind === 'repeat' ? new Array<Regex>(part.min).fill(part.item) : part.items;
    for (const item of items.toReversed()) {
      const taking = into(item, rest);
      [entry, rest] = [orPast(taking, item.empty, entry), orPast(taking, item.empty, rest)];
    }
    return entry;
  }

  const goal = node([]);
  return { start: orPast(into(regex, goal), regex.empty, goal), goal };
}
