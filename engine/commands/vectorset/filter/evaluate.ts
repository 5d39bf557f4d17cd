import { fieldOf } from './attributes.ts';
import type { Filter } from './compile.ts';
import { isTrue, type Operand } from './operators.ts';

const CHARACTERS_PER_STEP = 4;

const costOf = (operand: Operand) =>
  operand === null || typeof operand === 'number' ? 0 : operand.length / CHARACTERS_PER_STEP;

/** A field that is missing fails the whole filter, even on one side of an `or`. `spend` is told of the work. */
export function passes(filter: Filter, attributes: string, spend: (steps: number) => void): boolean {
  const stack: Operand[] = [];
  for (const step of filter) {
    if ('apply' in step) {
      const b = stack.pop() as Operand;
      const a = step.arity === 2 ? (stack.pop() as Operand) : b;
      spend(2 + costOf(a) + costOf(b));
      stack.push(Number(step.apply(a, b)));
    } else if ('value' in step) {
      stack.push(step.value);
    } else {
      spend(2 + costOf(attributes));
      const value = fieldOf(attributes, step.field);
      if (value === undefined) return false;
      stack.push(value);
    }
  }
  return isTrue(stack[0] as Operand);
}
