/**
 * Reading a digest. Half of a centroid's weight is taken to lie on each side of its mean, spread evenly up to the next
 * mean. But a centroid of weight 1 is one real number, and lies exactly at its mean, as do the least and the greatest.
 */
import type { Centroids } from './centroids.ts';

/** Centroids in order. */
export interface Summary extends Readonly<Centroids> {
  readonly total: number;
  readonly min: number;
  readonly max: number;
}

/** The weight on each side of a centroid that is not spread out. */
const pinned = (weight: number) => (weight === 1 ? 0.5 : 0);

/** Rounding cannot take it outside the two. Where the sum overflows to NaN, it is the greater. */
function blend(a: number, pullOfA: number, b: number, pullOfB: number): number {
  const mixed = (a * pullOfA + b * pullOfB) / (pullOfA + pullOfB);
  const [low, high] = a <= b ? [a, b] : [b, a];
  const capped = mixed < high ? mixed : high;
  return low > capped ? low : capped;
}

/** The number that has this much weight below it. */
export function valueAtRank({ means, weights, total, min, max }: Summary, rank: number): number {
  const last = means.length - 1;
  if (last < 1) return means[0] ?? NaN;
  const [head, tail] = [weights[0]! / 2, weights[last]! / 2];
  if (head > 0.5 && rank < head) return min + ((rank - 1) / (head - 1)) * (means[0]! - min);
  if (rank > total - 1) return max;
  if (tail > 0.5 && total - rank <= tail) return max - ((total - rank - 1) / (tail - 1)) * (max - means[last]!);

  for (let left = 0, from = head; left < last; left++) {
    const to = from + (weights[left]! + weights[left + 1]!) / 2;
    if (to > rank) {
      const pastLeft = rank - from - pinned(weights[left]!);
      const shortOfRight = to - rank - pinned(weights[left + 1]!);
      if (pastLeft < 0) return means[left]!;
      if (shortOfRight <= 0) return means[left + 1]!;
      return blend(means[left]!, shortOfRight, means[left + 1]!, pastLeft);
    }
    from = to;
  }
  return max;
}

/** The share that lies beyond a point which is `inset` of the way from the outermost number to the nearest mean. */
const shareInTail = (inset: number, width: number, weight: number, total: number) =>
  (inset === 0 ? 0.5 : 1 + (inset / width) * (weight / 2 - 1)) / total;

/** The share of the weight below a number, with half of that which is at it. */
export function shareBelow({ means, weights, total, min, max }: Summary, value: number): number {
  const last = means.length - 1;
  if (last < 0) return NaN;
  if (value < min || value > max) return value < min ? 0 : 1;
  if (last === 0) return 0.5;
  if (value < means[0]!) return shareInTail(value - min, means[0]! - min, weights[0]!, total);
  if (value > means[last]!) return 1 - shareInTail(max - value, max - means[last]!, weights[last]!, total);

  for (let left = 0, before = 0; left < last; before += weights[left++]!) {
    const mean = means[left]!;
    if (mean === value) {
      let equal = 0;
      for (let at = left; means[at] === value; at++) equal += weights[at]!;
      return (before + equal / 2) / total;
    }
    if (mean < value && value < means[left + 1]!) {
      const [weight, next] = [weights[left]!, weights[left + 1]!];
      const spread = (weight + next) / 2 - pinned(weight) - pinned(next);
      const passed = spread && (spread * (value - mean)) / (means[left + 1]! - mean);
      return (before + weight / 2 + pinned(weight) + passed) / total;
    }
  }
  return 1 - 0.5 / total;
}

/** The mean of the numbers between two shares of the weight. */
export function meanBetween({ means, weights, total }: Summary, low: number, high: number): number {
  if (means.length < 2) return means[0] ?? NaN;
  const [from, to] = [Math.floor(total * low), Math.ceil(total * high)];
  let [sum, count] = [0, 0];
  for (let at = 0, before = 0; at < means.length && before < to; before += weights[at++]!) {
    // A centroid that both cuts fall in is counted up to its own start plus the upper cut's distance, as in RedisBloom.
    const kept = Math.min(Math.max(0, weights[at]! - Math.max(0, from - before)), to - before);
    sum += means[at]! * kept;
    count += kept;
  }
  return sum / count;
}
