import type { Bytes } from '../../protocol/bytes.ts';
import { fail } from '../../protocol/errors.ts';
import type { Budget } from '../../server/limits.ts';
import type { Grid } from '../../structures/sketch/grid.ts';
import { makeRoomFor } from '../bloom/access.ts';

export { writes } from '../bloom/access.ts';
export const reads = { flags: ['readonly', 'module'], keyUse: 'RO' } as const;

/** A process cannot address this much, so Redis fails to get it on any machine. */
const ADDRESS_SPACE = 2 ** 47;
const BYTES_PER_STEP = 16;

export function makeRoomForSketch(budget: Budget, bytes: number, beyondRedis: string): void {
  if (bytes >= ADDRESS_SPACE) fail(beyondRedis);
  makeRoomFor(budget, bytes);
}

/** Every row hashes every item again, and a grid may have millions of rows. */
export function checkHashing(budget: Budget, { depth }: Grid, words: readonly Bytes[], moreSteps = 0): void {
  let steps = moreSteps;
  for (const word of words) steps += 1 + word.length / BYTES_PER_STEP;
  budget.checkWork(depth * steps);
}
