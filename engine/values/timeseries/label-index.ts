import { type Bytes, untilNul } from '../../protocol/bytes.ts';

export type Label = readonly [name: Bytes, value: Bytes];

const NONE: ReadonlySet<Bytes> = new Set();

/** Labels are compared as C strings. */
export const termOf = (name: string, value: string): string => `${untilNul(name)}=${untilNul(value)}`;

/** Stands for a label with any value. No other term has a zero byte. */
export const anyValueOf = (name: string): string => `${untilNul(name)}\0`;

const termsOf = (labels: readonly Label[]) => labels.flatMap((label) => [termOf(...label), anyValueOf(label[0])]);

/** The keys of one database's series, by each of their labels. It follows from the data, so it is never saved. */
export class LabelIndex {
  private static readonly all = new WeakMap<object, LabelIndex>();
  private readonly keys = new Map<string, Set<Bytes>>();

  /** The index that goes with a database's dict, and is gone when that is. */
  static of(dict: object): LabelIndex {
    if (!this.all.has(dict)) this.all.set(dict, new LabelIndex());
    return this.all.get(dict)!;
  }

  keysWith(term: string): ReadonlySet<Bytes> {
    return this.keys.get(term) ?? NONE;
  }

  add(key: Bytes, labels: readonly Label[]): void {
    for (const term of termsOf(labels)) {
      this.keys.set(term, (this.keys.get(term) ?? new Set<Bytes>()).add(key));
    }
  }

  remove(key: Bytes, labels: readonly Label[]): void {
    for (const term of termsOf(labels)) {
      const keys = this.keys.get(term);
      if (keys?.delete(key) && keys.size === 0) this.keys.delete(term);
    }
  }
}
