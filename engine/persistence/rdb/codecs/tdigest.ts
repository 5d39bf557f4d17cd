/**
 * Redis merges a digest before it saves it, and writes only the merged centroids. A file for Keyspace alone has the
 * nodes that wait too, after those, since merging early would change later estimates.
 */
import { capacityFor, TDigest } from '../../../values/tdigest.ts';
import { damaged } from '../rdb-error.ts';
import { moduleCodec } from './module.ts';

const sumOf = (numbers: number[]) => numbers.reduce((sum, each) => sum + each, 0);
const isCount = (number: number) => Number.isSafeInteger(number) && number >= 1;

export const tdigest = moduleCodec<TDigest>({
  version: 0,
  read(items) {
    const [compression, min, max] = [items.double(), items.double(), items.double()];
    const [capacity, merged, waiting, compressions] = [
      items.unsigned(),
      items.unsigned(),
      items.unsigned(),
      items.unsigned(),
    ];
    const [mergedWeight, waitingWeight] = [items.double(), items.double()];
    const isSound = isCount(compression) && capacity === capacityFor(compression) && capacity < 2 ** 31;
    if (!isSound || merged + waiting >= capacity || !Number.isSafeInteger(compressions))
      damaged('a t-digest has an impossible size');
    const total = mergedWeight + waitingWeight;
    const doubles = (count: number) => {
      const read: number[] = [];
      while (read.length < count) read.push(items.double());
      return read;
    };
    // A lone number is never merged, so Redis leaves it out. It is also the least.
    const isLone = total === 1 && merged === 0 && waiting === 1;
    const [means, weights] = isLone ? [[min], [1]] : [doubles(merged + waiting), doubles(merged + waiting)];
    const addsUp = sumOf(weights) === total && sumOf(weights.slice(0, merged)) === mergedWeight;
    if (!addsUp || !weights.every(isCount) || !Number.isSafeInteger(total))
      damaged('a t-digest’s weights do not add up');
    return new TDigest({ compression, means, weights, min, max, total, merged, mergedWeight, compressions });
  },
  write(items, digest) {
    const { state, capacity, waiting } = items.isExact ? digest : digest.settled();
    for (const field of [state.compression, state.min, state.max]) items.double(field);
    for (const field of [capacity, state.merged, waiting, state.compressions]) items.unsigned(field);
    for (const field of [state.mergedWeight, state.total - state.mergedWeight]) items.double(field);
    if (state.total === 1 && waiting === 1) return;
    for (const field of [...state.means, ...state.weights]) items.double(field);
  },
});
