/** One measurement beside its yardstick, both from the same run. The ratio is `ours / theirs`. */
export interface Row {
  work: string;
  ours: number;
  theirs: number;
  unit: string;
  /** What `theirs` was measured on. */
  against: string;
  /** Without one, the row is only for information. */
  target?: { atLeast: number } | { atMost: number };
  note?: string;
}

/** The default export of each file in `suites/`. It skips the work whose name is not `wanted`. */
export type Suite = (wanted: (work: string) => boolean) => AsyncIterable<Row>;

export const median = (values: readonly number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1];

export async function timed(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** Each side's highest score. The sides take turns, so that a busy spell of the machine falls on all of them. */
export async function bestOf(rounds: number, ...sides: (() => number | Promise<number>)[]): Promise<number[]> {
  const best = sides.map(() => -Infinity);
  for (let round = 0; round < rounds; round++) {
    for (const [index, side] of sides.entries()) best[index] = Math.max(best[index], await side());
  }
  return best;
}

/** Returns what reads the milliseconds since: by the clock, or in CPU time if that is less, as after an interruption. */
export function startTiming(): () => number {
  const cpu = process.cpuUsage();
  const start = performance.now();
  return () => {
    const elapsed = performance.now() - start;
    if (elapsed < 1) return elapsed;
    const { user, system } = process.cpuUsage(cpu);
    return Math.min(elapsed, (user + system) / 1000);
  };
}
