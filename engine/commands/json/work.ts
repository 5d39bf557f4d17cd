import { decodeUtf8 } from '../../protocol/bytes.ts';
import type { Budget } from '../../server/limits.ts';
import type { Json } from '../../structures/json/tree.ts';
import { compileRegex } from './path/regex.ts';

const BYTES_PER_STEP = 32;
/** A path that does not multiply its matches, with its reply, meets each value fewer times than this. */
const PLAIN_PASSES = 16;
/** What it really takes to keep or print a match, beside a step such as comparing two numbers. */
const STEPS_PER_EXTRA_VISIT = 20;

/** One command's running count of steps. A short path can ask for any amount of work: `$..*..*..*`. */
export class Work {
  private steps = 0;
  private plainVisits = 0;
  private regexes: Map<string, (text: string) => boolean> | undefined;

  constructor(readonly budget: Budget) {}

  spend(steps: number): void {
    this.budget.checkWork((this.steps += steps));
  }

  /** Call before following a path in a document of this many values. */
  allowFor(values: number): void {
    this.plainVisits += PLAIN_PASSES * values;
  }

  /** For meeting one value. It is cheap until the documents' size no longer explains it, so an explosion ends soon. */
  visit(): void {
    this.spend(this.plainVisits-- > 0 ? 1 : STEPS_PER_EXTRA_VISIT);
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
