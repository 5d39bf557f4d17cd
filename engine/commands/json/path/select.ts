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
import type { JsonDocument } from '../../../values/json.ts';
import type { Work } from '../work.ts';
import { compare, type Side } from './compare.ts';
import type { Filter, Operand, Selector, Test } from './syntax.ts';

/** A value that a path led to, with the way back to the root. */
export interface Match {
  value: Json;
  parent: Match | undefined;
  step: Step;
}

export function routeOf(match: Match): Route {
  const route: Step[] = [];
  for (let each = match; each.parent; each = each.parent) route.push(each.step);
  return route.reverse();
}

/** An index before the start means the first item, and not none. */
const fromStart = (index: number, length: number) => clamp(index < 0 ? length + index : index, 0, length);

const childAt = (parent: Match, container: Container, place: number): Match => ({
  value: container.items[place]!,
  parent,
  step: stepAt(container, place),
});

/** All that the selectors lead to, in Redis's order. A value may be among them more than once. */
export function select(
  { root, size }: Pick<JsonDocument, 'root' | 'size'>,
  selectors: readonly Selector[],
  work: Work,
): Match[] {
  work.allowFor(size);
  const start: Match = { value: root, parent: undefined, step: 0 };
  return new Walk(work).follow(start, selectors);
}

class Walk {
  /** A filter's path from the document's root gives the same for each item that is tested. */
  private fromRoot: Map<Operand, Match[]> | undefined;
  private remembered = 0;

  constructor(private readonly work: Work) {}

  follow(root: Match, selectors: readonly Selector[]): Match[] {
    let matches = [root];
    for (const selector of selectors) {
      const next: Match[] = [];
      for (const match of matches) if (isContainer(match.value)) this.apply(selector, match, match.value, next, root);
      if (next.length === 0) return next;
      matches = next;
    }
    return matches;
  }

  private apply(selector: Selector, parent: Match, container: Container, found: Match[], root: Match): void {
    const { items, names } = container;
    const { length } = items;
    switch (selector.kind) {
      case 'names':
        if (names)
          for (const name of selector.names) this.pick(parent, placeOf(container, name), selector.names, found);
        return;
      case 'indexes':
        if (!names)
          for (const index of selector.indexes) this.pick(parent, fromStart(index, length), selector.indexes, found);
        return;
      case 'descendants':
        this.keep(parent, found);
        for (let place = 0; place < length; place++) {
          this.work.visit();
          const item = items[place];
          if (isContainer(item)) this.apply(selector, childAt(parent, container, place), item, found, root);
        }
        return;
    }
    const isSlice = selector.kind === 'slice';
    const end = !isSlice ? length : names ? 0 : fromStart(selector.end, length);
    for (
      let place = isSlice ? fromStart(selector.start, length) : 0;
      place < end;
      place += isSlice ? selector.stride : 1
    ) {
      this.work.visit();
      const child = childAt(parent, container, place);
      if (selector.kind !== 'filter' || this.passes(selector.filter, child, root)) this.keep(child, found);
    }
  }

  /** One of a list of names or indexes. A list of one cannot multiply the matches. */
  private pick(parent: Match, place: number, list: readonly unknown[], found: Match[]): void {
    if (list.length > 1) this.work.visit();
    else this.work.spend(1);
    const container = parent.value as Container;
    if (place >= 0 && place < container.items.length) this.keep(childAt(parent, container, place), found);
  }

  private keep(match: Match, found: Match[]): void {
    this.work.budget.checkReply(found.push(match));
  }

  private passes(filter: Filter, current: Match, root: Match): boolean {
    const isTrue = (part: Filter | Test) =>
      Array.isArray(part) ? this.passes(part, current, root) : this.holds(part, current, root);
    return filter.some((all) => all.every(isTrue));
  }

  /** A side may match several values, and then any one will do. */
  private holds({ left, operator, right }: Test, current: Match, root: Match): boolean {
    this.work.spend(2);
    const lefts = this.sideOf(left, current, root);
    if (!operator) return lefts.length > 0;
    const rights = this.sideOf(right!, current, root);
    const isNegated = operator === '!=';
    if (rights.length > 0)
      for (const a of lefts)
        for (const b of rights) if (compare(a, isNegated ? '==' : operator, b, this.work)) return !isNegated;
    return isNegated;
  }

  private sideOf(operand: Operand, current: Match, root: Match): Side[] {
    if (!('from' in operand)) return [operand];
    // Inside a path from `@`, Redis takes `$` for that `@` too.
    const start = operand.from === '@' ? current : root;
    if (start.parent) return this.follow(start, operand.selectors);
    let matches = (this.fromRoot ??= new Map<Operand, Match[]>()).get(operand);
    if (!matches) {
      this.fromRoot.set(operand, (matches = this.follow(start, operand.selectors)));
      this.work.budget.checkReply((this.remembered += matches.length));
    }
    return matches;
  }
}
