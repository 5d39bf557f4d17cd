/**
 * A t-digest sums up many numbers as a few centroids, each the mean of some neighbours and their count, its weight.
 * Centroids near the middle may be heavy, and those near either end must be light, so the tails stay sharp.
 * This is Dunning's merging digest, with the scale and the order of arithmetic that RedisBloom has.
 */
import { sortCentroids } from './sort.ts';

export interface Centroids {
  readonly means: number[];
  readonly weights: number[];
}

/** Sorts the centroids, and joins neighbours while the result is light enough for its place. */
export function compress(centroids: Centroids, total: number, compression: number): void {
  sortCentroids(centroids);
  const { means, weights } = centroids;
  // The logarithm only takes part in comparisons, so its last bit all but never matters.
  const scale = compression / (2 * Math.PI * total * Math.log(total));
  const allowanceAt = (rank: number) => (rank / total) * (1 - rank / total);
  let open = 0;
  let before = 0;
  for (let next = 1; next < means.length; next++) {
    const joint = weights[open]! + weights[next]!;
    if (joint * scale <= Math.min(allowanceAt(before), allowanceAt(before + joint))) {
      means[open]! += ((means[next]! - means[open]!) * weights[next]!) / joint;
      weights[open] = joint;
    } else {
      before += weights[open++]!;
      means[open] = means[next]!;
      weights[open] = weights[next]!;
    }
  }
  means.length = weights.length = open + 1;
}
