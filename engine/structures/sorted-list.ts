import { bisect } from './bisect.ts';

const LONGEST_RUN = 256;

/** Items in order, held in short runs so that an insertion or removal moves only a few of them. */
export class SortedList<Item extends Key, Key = Item> {
  private readonly runs: Item[][] = [];
  size = 0;

  constructor(private readonly compare: (a: Key, b: Key) => number) {}

  get first(): Item | undefined {
    return this.runs[0]?.[0];
  }

  get last(): Item | undefined {
    return this.runs.at(-1)?.at(-1);
  }

  find(key: Key): Item | undefined {
    const run = this.runs[this.runOf(key)];
    const item = run?.[this.placeIn(run, key)];
    return item !== undefined && this.compare(item, key) === 0 ? item : undefined;
  }

  /** No equal item may be there. */
  insert(item: Item): void {
    const { runs, last } = this;
    this.size++;
    if (last === undefined) return void runs.push([item]);
    const goesLast = this.compare(last, item) < 0;
    const index = goesLast ? runs.length - 1 : this.runOf(item);
    const run = runs[index]!;
    if (goesLast) run.push(item);
    else run.splice(this.placeIn(run, item), 0, item);
    if (run.length > LONGEST_RUN) runs.splice(index + 1, 0, run.splice(LONGEST_RUN / 2));
  }

  /** The item must be there. */
  remove(item: Item): void {
    const index = this.runOf(item);
    const run = this.runs[index]!;
    run.splice(this.placeIn(run, item), 1);
    if (run.length === 0) this.runs.splice(index, 1);
    this.size--;
  }

  /** The items that are not before `start`, in order. The list must not change meanwhile. */
  *from(start?: Key): Generator<Item> {
    const firstRun = start === undefined ? 0 : this.runOf(start);
    for (let index = firstRun; index < this.runs.length; index++) {
      const run = this.runs[index]!;
      const place = index === firstRun && start !== undefined ? this.placeIn(run, start) : 0;
      for (let i = place; i < run.length; i++) yield run[i]!;
    }
  }

  /** All the items in order, in short arrays. */
  inRuns(): readonly (readonly Item[])[] {
    return this.runs;
  }

  /** The items that are not after `start`, from the last. */
  *downFrom(start: Key): Generator<Item> {
    for (let index = Math.min(this.runOf(start), this.runs.length - 1); index >= 0; index--) {
      const run = this.runs[index]!;
      for (let i = bisect(run.length, (at) => this.compare(run[at]!, start) <= 0) - 1; i >= 0; i--) yield run[i]!;
    }
  }

  /** The first `count` of those that pass the test. */
  take(count: number, start?: Key, passes: (item: Item) => boolean = () => true): Item[] {
    const taken: Item[] = [];
    if (count > 0) for (const item of this.from(start)) if (passes(item) && taken.push(item) >= count) break;
    return taken;
  }

  private runOf(key: Key): number {
    return bisect(this.runs.length, (index) => this.compare(this.runs[index]!.at(-1)!, key) < 0);
  }

  private placeIn(run: Item[], key: Key): number {
    return bisect(run.length, (index) => this.compare(run[index]!, key) < 0);
  }
}
