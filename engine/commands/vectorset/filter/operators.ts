import { parseLenientDouble } from '../../../protocol/double.ts';

/** JSON's `true` and `false` are 1 and 0. */
export type Operand = number | string | null | readonly Operand[];

export interface Operator {
  precedence: number;
  /** Only `not` takes one operand, and gets it twice. */
  arity: 1 | 2;
  apply(a: Operand, b: Operand): number | boolean;
}

export const LONGEST_NUMBER = 255;

function numberOf(operand: Operand): number {
  if (typeof operand === 'number') return operand;
  if (typeof operand !== 'string' || operand.length > LONGEST_NUMBER) return 0;
  return parseLenientDouble(operand) ?? (/^[ \t-\r]*[+-]?nan(\(\w*\))?$/i.test(operand) ? NaN : 0);
}

export const isTrue = (operand: Operand): boolean => operand !== 0 && operand !== '' && operand !== null;

function areEqual(a: Operand, b: Operand): boolean {
  const comparesAsItIs = a === null || b === null || (typeof a === 'string' && typeof b === 'string');
  return comparesAsItIs ? a === b : numberOf(a) === numberOf(b);
}

function isIn(part: Operand, whole: Operand): boolean {
  if (typeof whole === 'string') return typeof part === 'string' && whole.includes(part);
  return typeof whole === 'object' && whole !== null && whole.some((item) => areEqual(part, item));
}

const binary = (precedence: number, apply: Operator['apply']): Operator => ({ precedence, arity: 2, apply });
const numeric = (precedence: number, apply: (a: number, b: number) => number | boolean) =>
  binary(precedence, (a, b) => apply(numberOf(a), numberOf(b)));

const not: Operator = { precedence: 6, arity: 1, apply: (a) => !isTrue(a) };
const and = binary(1, (a, b) => isTrue(a) && isTrue(b));
const or = binary(0, (a, b) => isTrue(a) || isTrue(b));

/** A spelling comes before any that it starts with. */
export const operators: Record<string, Operator> = {
  // C gives 1 for these powers, where JavaScript gives NaN.
  '**': numeric(5, (a, b) => (a === 1 || (a === -1 && Math.abs(b) === Infinity) ? 1 : a ** b)),
  '*': numeric(4, (a, b) => a * b),
  '/': numeric(4, (a, b) => a / b),
  '%': numeric(4, (a, b) => a % b),
  '+': numeric(3, (a, b) => a + b),
  '-': numeric(3, (a, b) => a - b),
  '>=': numeric(2, (a, b) => a >= b),
  '>': numeric(2, (a, b) => a > b),
  '<=': numeric(2, (a, b) => a <= b),
  '<': numeric(2, (a, b) => a < b),
  '==': binary(2, areEqual),
  '!=': binary(2, (a, b) => !areEqual(a, b)),
  in: binary(2, isIn),
  '!': not,
  not,
  '&&': and,
  and,
  '||': or,
  or,
};
