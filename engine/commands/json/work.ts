import { decodeUtf8 } from '../../protocol/bytes.ts';
import type { Budget } from '../../server/limits.ts';
import type { Json } from '../../structures/json/tree.ts';
import { compileRegex } from './path/regex.ts';

const BYTES_PER_STEP = 32;

/** One command's running count of steps. A short path can ask for any amount of work: `$..*..*..*`. */
export class Work {
  private steps = 0;
  private regexes: Map<string, (text: string) => boolean> | undefined;

  constructor(readonly budget: Budget) {}

  spend(steps: number): void {
    this.budget.checkWork((this.steps += steps));
  }

  /** For looking at one value, but not inside it. */
  spendOn(value: Json): void {
    this.spend(typeof value === 'string' ? 1 + value.length / BYTES_PER_STEP : 1);
  }

  /** Both are UTF-8. */
  matches(text: string, pattern: string): boolean {
    this.regexes ??= new Map();
    if (!this.regexes.has(pattern)) {
      const spend = (steps: number) => this.spend(steps);
      this.regexes.set(pattern, compileRegex(decodeUtf8(pattern)!, spend));
    }
    this.spend(text.length);
    return this.regexes.get(pattern)!(decodeUtf8(text)!);
  }
}
