/** Chooses which of a document's values to draw: what was marked or opened, then the upper levels, while there is room. */
import { clamp } from '../../structures/clamp.ts';
import { isContainer, type Json, type Step } from '../../structures/json/tree.ts';
import { placeIn } from '../../values/json.ts';
import type { Marked } from './marks.ts';

export interface Branch {
  value: Json;
  marked?: Marked;
  /** Those that are drawn, by their places. */
  children: Map<number, Branch>;
  ghosts: Marked[];
}

const MOST_ROWS = 48;
/** A container with no more than this is drawn whole. */
const FEW = 12;
const SAMPLE = 5;
export const PAGE = 20;

const branchOf = (value: Json): Branch => ({ value, children: new Map(), ghosts: [] });

/** `opened` are ways down by places. Each ends at the first of a page that a student asked for. */
export function outlineOf(root: Json, marks: readonly Marked[], opened: readonly (readonly number[])[]): Branch {
  const top = branchOf(root);
  let rows = 1;

  function child(branch: Branch | undefined, place: number): Branch | undefined {
    const value = isContainer(branch?.value) ? branch.value.items[place] : undefined;
    if (!branch || value === undefined) return undefined;
    if (!branch.children.has(place)) {
      branch.children.set(place, branchOf(value));
      rows++;
    }
    return branch.children.get(place);
  }

  const named = (branch: Branch | undefined, step: Step) =>
    isContainer(branch?.value) ? child(branch, placeIn(branch.value, step)) : undefined;

  for (const marked of marks) {
    if (rows >= MOST_ROWS) break;
    const branch = (marked.removed ? marked.route.slice(0, -1) : marked.route).reduce(named, top);
    if (!branch) continue;
    if (!marked.removed) {
      branch.marked = marked;
      continue;
    }
    branch.ghosts.push(marked);
    rows++;
    // The item after it shows where it was.
    if (typeof marked.removed.step === 'number') named(branch, marked.route.at(-1)!);
  }

  const queue = [top];
  for (const branch of queue) {
    const length = isContainer(branch.value) ? branch.value.items.length : 0;
    const count = length <= FEW ? length : SAMPLE;
    const [first = 0] = branch.children.keys();
    const start = clamp(first - 1, 0, length - count);
    if (rows + count <= MOST_ROWS) for (let place = start; place < start + count; place++) child(branch, place);
    queue.push(...branch.children.values());
  }

  for (const places of opened) {
    const branch = places.slice(0, -1).reduce(child, top);
    for (let step = 0; step < PAGE; step++) child(branch, places.at(-1)! + step);
  }
  return top;
}
