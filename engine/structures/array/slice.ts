import type { Bytes } from '../../protocol/bytes.ts';
import type { Int } from '../../protocol/integer.ts';
import { bisect } from '../bisect.ts';
import type { Layout } from './layout.ts';

/** The elements of one stretch of indexes, in order, by their offsets from its `base`. */
export class Slice {
  count: number;

  constructor(
    readonly base: Int,
    public layout: Layout,
    private offsets: number[] = [],
    /** A deleted element leaves a hole until holes are the greater part, so that deleting moves nothing. */
    private values: (Bytes | undefined)[] = [],
  ) {
    this.count = values.length;
  }

  get firstOffset(): number {
    return this.offsets[this.values.findIndex((value) => value !== undefined)]!;
  }

  get lastOffset(): number {
    return this.offsets[this.offsets.length - 1]!;
  }

  get(offset: number): Bytes | undefined {
    const place = this.placeOf(offset);
    return this.offsets[place] === offset ? this.values[place] : undefined;
  }

  set(offset: number, value: Bytes): void {
    const { offsets, values } = this;
    const place = this.placeOf(offset);
    if (offsets[place] !== offset || values[place] === undefined) this.count++;
    if (place === offsets.length || offsets[place] === offset) {
      offsets[place] = offset;
      values[place] = value;
    } else {
      offsets.splice(place, 0, offset);
      values.splice(place, 0, value);
    }
  }

  /** The element must be there. */
  delete(offset: number): void {
    const { offsets, values } = this;
    values[this.placeOf(offset)] = undefined;
    this.count--;
    while (values.length > 0 && values[values.length - 1] === undefined) {
      values.pop();
      offsets.pop();
    }
    if (values.length > 2 * this.count) ({ offsets: this.offsets, values: this.values } = this.elements());
  }

  /** Visits the elements between two offsets, until `visit` returns false. Returns whether it got through. */
  each(low: number, high: number, isBackwards: boolean, visit: (value: Bytes, offset: number) => unknown): boolean {
    const { offsets, values } = this;
    const [first, last] = [this.placeOf(low), this.placeOf(high + 1) - 1];
    for (let step = 0; step <= last - first; step++) {
      const place = isBackwards ? last - step : first + step;
      const value = values[place];
      if (value !== undefined && visit(value, offsets[place]!) === false) return false;
    }
    return true;
  }

  /** A copy without holes. */
  elements(): { offsets: number[]; values: Bytes[] } {
    return {
      offsets: this.offsets.filter((_, place) => this.values[place] !== undefined),
      values: this.values.filter((value) => value !== undefined),
    };
  }

  /** The first place whose offset is not below this one. In a slice with no gaps it takes no search. */
  private placeOf(offset: number): number {
    const { offsets } = this;
    if (offsets.length === 0 || offset > this.lastOffset) return offsets.length;
    const guess = Math.max(0, offset - offsets[0]!);
    if (guess < offsets.length && offsets[guess] === offset) return guess;
    return bisect(offsets.length, (place) => offsets[place]! < offset);
  }
}
