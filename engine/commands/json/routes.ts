/** A path's matches as routes, which outlive edits, in an order in which one edit does not move the next one's value. */
import { compareBytes } from '../../protocol/bytes.ts';
import type { Route, Step } from '../../structures/json/tree.ts';
import { type Match, routeOf } from './path/select.ts';
import type { Work } from './work.ts';

/** Each step is kept, sorted and followed again. */
const WORK_PER_STEP = 4;

export function routeFor(match: Match, work: Work): Route {
  const route = routeOf(match);
  work.spend(WORK_PER_STEP * route.length);
  return route;
}

const indexLike = (step: Step) => (typeof step === 'number' || /^\+?\d{1,19}$/.test(step) ? Number(step) : -1);

/** Names in order, then indexes from the highest; and what is inside a value before that value. */
export function deepestFirst(a: Route, b: Route): number {
  for (let level = 0; level < a.length && level < b.length; level++) {
    if (a[level] === b[level]) continue;
    const [x, y] = [indexLike(a[level]!), indexLike(b[level]!)];
    return x === y ? compareBytes(String(a[level]), String(b[level])) : x < 0 || y < 0 ? x - y : y - x;
  }
  return b.length - a.length;
}

const isInside = (route: Route, outer: Route) =>
  route.length > outer.length && outer.every((step, level) => step === route[level]);

/** In the order of `deepestFirst`, less each that lies inside another. */
export function outermost(routes: Route[]): Route[] {
  if (routes.length < 2) return routes;
  const kept: Route[] = [];
  for (const route of routes.sort(deepestFirst).reverse())
    if (kept.length === 0 || !isInside(route, kept.at(-1)!)) kept.push(route);
  return kept.reverse();
}
