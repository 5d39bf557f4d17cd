import { fromBuffer } from '../../engine/protocol/bytes.ts';
import type { Reply } from '../../engine/protocol/reply.ts';
import { bytesOf } from '../../engine/structures/vectors/quantization.ts';
import { Dice } from '../../engine/testing/dice.ts';

export type Call = (...args: string[]) => Reply | Promise<Reply>;

export interface Trial {
  seed: number;
  size: number;
  dimensions: number;
  /** With none, the vectors point anywhere. */
  clusters: number;
  /** For every VADD. */
  options: string[];
  /** The share that is removed again. */
  removed: number;
}

const QUERIES = 300;

function vectorsOf({ seed, dimensions, clusters }: Trial): (dice: Dice) => string[] {
  const noise = (dice: Dice) => new Float32Array(dimensions).map(() => dice.fraction() + dice.fraction() - 1);
  const seeded = new Dice(seed);
  const centres = seeded.times(clusters, clusters, () => noise(seeded));
  return (dice) => {
    const centre = clusters > 0 ? dice.pick(centres) : new Float32Array(dimensions);
    return ['FP32', fromBuffer(bytesOf(noise(dice).map((value, at) => centre[at] + value / 2)))];
  };
}

export async function fill(call: Call, trial: Trial): Promise<void> {
  const [dice, vector] = [new Dice(~trial.seed), vectorsOf(trial)];
  await call('DEL', 'v');
  for (let n = 0; n < trial.size; n++)
    await call('VADD', 'v', ...vector(dice), `e${n}`, 'SETATTR', `{"n":${n}}`, ...trial.options);
  for (const n of dice.distinctBelow(trial.size, trial.size * trial.removed)) await call('VREM', 'v', `e${n}`);
}

/** The share of the true ten nearest that a search finds. One as near as the tenth counts. */
export async function recall(call: Call, trial: Trial, options: string[]): Promise<number> {
  const [dice, vector] = [new Dice(trial.seed + 1), vectorsOf(trial)];
  const scores = async (...args: string[]) =>
    ((await call('VSIM', 'v', ...args, 'WITHSCORES', 'NOTHREAD')) as string[]).filter((_, at) => at % 2).map(Number);
  let found = 0;
  for (let query = 0; query < QUERIES; query++) {
    const args = [...vector(dice), ...options];
    const tenth = (await scores(...args, 'TRUTH')).at(-1);
    found += (await scores(...args)).filter((score) => score >= tenth).length;
  }
  return found / (10 * QUERIES);
}
