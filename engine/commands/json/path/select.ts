import { clamp } from '../../../structures/clamp.ts';
import {
  type Container,
  isContainer,
  type Json,
  placeOf,
  type Route,
  type Step,
  stepAt,
} from '../../../structures/json/tree.ts';
import type { Work } from '../work.ts';
import { compare } from './compare.ts';
import type { Filter, Operand, Selector, Test } from './syntax.ts';

/** A value that a path led to, with the way back to the root. */
export interface Match {
  value: Json;
  parent: Match | undefined;
  step: Step;
}

export const rootMatch = (value: Json): Match => ({ value, parent: undefined, step: 0 });

export function routeOf(match: Match): Route {
  const route: Step[] = [];
  for (let each = match; each.parent; each = each.parent) route.push(each.step);
  return route.reverse();
}

/** An index before the start means the first item, and not none. */
const fromStart = (index: number, length: number) => clamp(index < 0 ? length + index : index, 0, length);

/** All that the selectors lead to from `root`, in Redis's order. A value may be among them more than once. */
export function select(root: Match, selectors: readonly Selector[], work: Work): Match[] {
  let matches = [root];
  for (const selector of selectors) {
    const next: Match[] = [];
    for (const match of matches) if (isContainer(match.value)) apply(selector, match, match.value, next, root, work);
    if (next.length === 0) return next;
    matches = next;
  }
  return matches;
}

function apply(selector: Selector, parent: Match, container: Container, found: Match[], root: Match, work: Work): void {
  const { items } = container;
  const { length } = items;

  function visit(place: number): void {
    work.spend(1);
    if (place < 0 || place >= length) return;
    const child: Match = { value: items[place]!, parent, step: stepAt(container, place) };
    if (selector.kind === 'descendants') {
      if (isContainer(child.value)) apply(selector, child, child.value, found, root, work);
    } else if (selector.kind !== 'filter' || passes(selector.filter, child, root, work)) {
      work.budget.checkReply(found.push(child));
    }
  }

  if (selector.kind === 'names') {
    if (container.names) for (const name of selector.names) visit(placeOf(container, name));
  } else if (selector.kind === 'indexes') {
    if (!container.names) for (const index of selector.indexes) visit(fromStart(index, length));
  } else if (selector.kind === 'slice') {
    const end = container.names ? 0 : fromStart(selector.end, length);
    for (let place = fromStart(selector.start, length); place < end; place += selector.stride) visit(place);
  } else {
    if (selector.kind === 'descendants') work.budget.checkReply(found.push(parent));
    for (let place = 0; place < length; place++) visit(place);
  }
}

const passes = (filter: Filter, current: Match, root: Match, work: Work): boolean =>
  filter.some((all) => all.every((part) => (Array.isArray(part) ? passes : holds)(part as never, current, root, work)));

/** A side may match several values, and then any one will do. */
function holds({ left, operator, right }: Test, current: Match, root: Match, work: Work): boolean {
  work.spend(2);
  // Inside a path from `@`, Redis takes `$` for that `@` too.
  const sideOf = (operand: Operand) =>
    'from' in operand ? select(operand.from === '@' ? current : root, operand.selectors, work) : [operand];
  const lefts = sideOf(left);
  if (!operator) return lefts.length > 0;
  const rights = sideOf(right!);
  const isMet = lefts.some((a) => rights.some((b) => compare(a, operator === '!=' ? '==' : operator, b, work)));
  return isMet !== (operator === '!=');
}
