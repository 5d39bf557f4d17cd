import type { Budget } from '../../server/limits.ts';

/** Counts one command's steps, and ends the command once they pass the limit. */
export type Spend = (steps: number) => void;

export function meterFor(budget: Budget): Spend {
  let spent = 0;
  return (steps) => budget.checkWork((spent += steps));
}
