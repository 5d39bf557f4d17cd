import { INT64_MAX } from '../../../protocol/integer.ts';
import { isContainer, isJsonArray, isNumeric, type Json, sameTree } from '../../../structures/json/tree.ts';
import type { Work } from '../work.ts';
import type { Match } from './select.ts';
import type { Operand, Operator } from './syntax.ts';

export type Side = Match | Extract<Operand, { literal: Json }>;

const valueOf = (side: Side) => ('literal' in side ? side.literal : side.value);

/** Redis treats an integer beyond the signed 64 bits as a float, except when it prints it. */
export const asRedisReads = (value: Json): Json =>
  typeof value === 'bigint' && value > INT64_MAX ? Number(value) : value;

/** Negative, 0 or positive; or NaN, which fails every comparison, for values of different kinds and for containers. */
function order(left: Json, right: Json): number {
  const [a, b] = [asRedisReads(left), asRedisReads(right)];
  if (typeof a !== typeof b) return isNumeric(a) && isNumeric(b) ? order(Number(a), Number(b)) : NaN;
  if (isContainer(a) || isContainer(b)) return NaN;
  return a === b ? 0 : a! < b! ? -1 : 1;
}

const packingOf = (value: Json | undefined) => (isJsonArray(value) ? value.packing : undefined);

/** Two values of the document are equal only if Redis stores them alike: both packed, and at one width, or neither. */
function areEqual(a: Match, b: Match, work: Work): boolean {
  if (!packingOf(a.parent?.value) !== !packingOf(b.parent?.value)) return false;
  return sameTree(a.value, b.value, (x, y) => {
    work.spendOn(x);
    if (isContainer(x) && isContainer(y)) return packingOf(x) === packingOf(y);
    return isNumeric(x) && isNumeric(y) ? x <= y && x >= y : x === y;
  });
}

export function compare(left: Side, operator: Exclude<Operator, '!='>, right: Side, work: Work): boolean {
  const [a, b] = [valueOf(left), valueOf(right)];
  work.spendOn(a);
  switch (operator) {
    case '=~':
      if ('literal' in left || ('literal' in right && right.hasEscapes)) return false;
      return typeof a === 'string' && typeof b === 'string' && work.matches(a, b);
    case '==':
      return 'literal' in left || 'literal' in right ? order(a, b) === 0 : areEqual(left, right, work);
    case '<':
      return order(a, b) < 0;
    case '<=':
      return order(a, b) <= 0;
    case '>':
      return order(a, b) > 0;
    case '>=':
      return order(a, b) >= 0;
  }
}
