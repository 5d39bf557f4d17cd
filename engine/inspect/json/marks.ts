/** What the last commands did to a document, by where each value is now. An event's route is where it was then. */
import type { Route, Step } from '../../structures/json/tree.ts';
import type { Glimpse, JsonEvent } from '../../values/json.ts';
import type { Mark, Touch } from '../scene.ts';

export interface Marked {
  mark: Mark;
  /** For items that were removed from an array, it ends with the index of the one that now follows them. */
  route: Step[];
  was?: Glimpse;
  /** What was removed: the name or index of the first, and how many. */
  removed?: { step: Step; count: number };
}

const MOST_MARKS = 60;

const startsWith = (route: Route, start: Route) => start.every((step, level) => step === route[level]);

/** Moves the marks that follow a run of items which came or went, and drops those that went. */
function shifted(marks: Marked[], route: Route, by: number): Marked[] {
  const [level, first, holder] = [route.length - 1, route.at(-1)!, route.slice(0, -1)];
  return marks.filter((marked) => {
    const step = marked.route[level];
    if (step === undefined || !startsWith(marked.route, holder)) return true;
    const isGhost = marked.mark === 'removed' && marked.route.length === route.length;
    if (typeof first === 'string') return isGhost || by > 0 || (by === -1 && step !== first);
    if (typeof step === 'string' || step < first) return true;
    marked.route[level] = Math.max(first, step + by);
    return isGhost || step + by >= first;
  });
}

function after(marks: Marked[], event: JsonEvent): Marked[] {
  if (!('route' in event)) return marks;
  const route = [...event.route];
  if (event.op === 'json.change') {
    const earlier = marks.find(
      (each) => !each.removed && each.route.length === route.length && startsWith(each.route, route),
    );
    const isInside = (each: Marked) =>
      startsWith(each.route, route) && (!each.removed || each.route.length > route.length);
    return [...marks.filter((each) => !isInside(each)), earlier ?? { mark: 'changed', route, was: event.was }];
  }
  const step = route.at(-1);
  if (step === undefined) return [{ mark: 'added', route }];
  const { count } = event;
  if (event.op === 'json.remove')
    return [...shifted(marks, route, -count), { mark: 'removed', route, was: event.was, removed: { step, count } }];
  const added = Array.from({ length: Math.min(count, MOST_MARKS) }, (_, at): Marked => ({
    mark: 'added',
    route: route.with(-1, typeof step === 'number' ? step + at : step),
  }));
  return [...shifted(marks, route, count), ...added];
}

export function marksOf(touches: readonly Touch<JsonEvent>[]): Marked[] {
  const edits = touches.flatMap(({ events }) => events.filter((event) => 'route' in event));
  // An event that the trace had no room for may have moved the others.
  if (touches.some(({ dropped }) => dropped > 0) && edits.some(({ op }) => op !== 'json.change')) return [];
  if (edits.length > 0) return edits.reduce<Marked[]>((marks, event) => after(marks, event).slice(-MOST_MARKS), []);
  const routes = touches.at(-1)?.events.flatMap((event) => (event.op === 'json.match' ? event.routes : [])) ?? [];
  return routes.slice(0, MOST_MARKS).map((route) => ({ mark: 'read', route: [...route] }));
}
