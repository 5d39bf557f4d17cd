import type { Bytes } from '../../protocol/bytes.ts';
import type { Check, Request, RuleChange, Selector, User } from '../../server/access.ts';
import { placedRulesOf } from './describe.ts';
import { allowsCommand, appliesTo, decidingRule, type Denial, denialBy, grantingRule } from './verdict.ts';

// What the trace keeps for the picture and for coaching. It is bounded, whatever the line and the user.

const MOST_SELECTORS = 3;
const MOST_NEEDS = 3;
const MOST_RULES = 24;
const LONGEST_NAME = 1024;

function testsBy(selector: Selector, place: number, request: Request): Check['selectors'][number] {
  const denial = denialBy(selector, request);
  const isTried = allowsCommand(selector, request);
  // Redis stops at the first thing that is missing.
  const tried = isTried ? request.needs.slice(0, denial ? request.needs.indexOf(denial.need!) + 1 : undefined) : [];
  const shown = tried.length > MOST_NEEDS ? [...tried.slice(0, MOST_NEEDS - 1), tried.at(-1)!] : tried;
  const rule = decidingRule(selector, request);
  const sign = selector.commands[rule]![0];
  const overruled = selector.commands.findLastIndex(
    (each, at) => at < rule && each[0] !== sign && appliesTo(each, request),
  );
  return {
    place,
    command: { allows: isTried, ...(!request.isFree && { rule, overruled }) },
    needs: shown.map((need) => ({
      ...need,
      name: need.name.slice(0, LONGEST_NAME) as Bytes,
      rule: grantingRule(selector, need),
    })),
  };
}

export function checkNote(username: string, { selectors }: User, request: Request, denial: Denial | undefined): Check {
  const isDecisive = (selector: Selector) => {
    const own = denialBy(selector, request);
    return denial ? own !== undefined && own.need === denial.need : own === undefined;
  };
  const decisive = selectors.findIndex(isDecisive);
  const tried = [...selectors.keys()].slice(0, denial ? undefined : decisive + 1);
  const places = tried.filter((place) => place < MOST_SELECTORS || place === decisive);
  return {
    op: 'checked',
    username,
    command: request.command,
    isAllowed: !denial,
    decisive,
    selectors: places.map((place) => testsBy(selectors[place]!, place, request)),
  };
}

export function changeNote(username: string, before: User | undefined, after: User): RuleChange {
  const lacking = (rules: string[], others: Set<string>) => rules.filter((rule) => !others.has(rule));
  const [had, has] = [before ? placedRulesOf(before) : [], placedRulesOf(after)];
  const clipped = (rules: string[]) => rules.slice(0, MOST_RULES).map((rule) => rule.slice(0, LONGEST_NAME));
  return {
    op: 'user.set',
    username,
    isNew: !before,
    added: clipped(lacking(has, new Set(had))),
    removed: clipped(lacking(had, new Set(has))),
  };
}
