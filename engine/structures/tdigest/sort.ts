import type { Centroids } from './centroids.ts';

/** Enough for any order of 1,400 centroids, and for all but a contrived order of more. */
const patienceFor = (count: number) => 1_000_000 + 200 * count;

function sortStably({ means, weights }: Centroids): void {
  const sorted = means.map((mean, at) => [mean, weights[at]!] as const).sort(([a], [b]) => a - b);
  sorted.forEach(([mean, weight], at) => ([means[at], weights[at]] = [mean, weight]));
}

/**
 * Quicksort by mean, with Lomuto's partition around the middle element. It is not stable, and the order that it gives
 * to equal means decides which of them are joined, so no other sort would give RedisBloom's centroids.
 */
export function sortCentroids(centroids: Centroids): void {
  const { means, weights } = centroids;
  function swap(i: number, j: number): void {
    const mean = means[i]!;
    const weight = weights[i]!;
    means[i] = means[j]!;
    weights[i] = weights[j]!;
    means[j] = mean;
    weights[j] = weight;
  }

  let patience = patienceFor(means.length);
  // Each part is three numbers: its first and last places, and a floor that none of its means is below.
  const parts = [0, means.length - 1, -Infinity];
  while (parts.length > 0) {
    const floor = parts.pop()!;
    const last = parts.pop()!;
    const first = parts.pop()!;
    if (last - first < 2) {
      if (last > first && means[first]! > means[last]!) swap(first, last);
      continue;
    }
    swap((first + last) >> 1, last);
    const pivot = means[last]!;
    let border = first;
    // Without this test, many equal numbers would take quadratic time.
    if (pivot > floor) {
      if ((patience -= last - first) < 0) return sortStably(centroids);
      for (let at = first; at < last; at++) if (means[at]! < pivot) swap(border++, at);
    }
    swap(border, last);
    parts.push(first, border - 1, floor, border + 1, last, pivot > floor ? pivot : floor);
  }
}
