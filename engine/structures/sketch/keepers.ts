/**
 * HeavyKeeper's grid. A bucket counts for one item alone, which it knows by a fingerprint. Any other item that lands
 * there may wear the count down, with a chance that falls as the count rises, and takes the bucket over at 0.
 * So rare items soon lose their buckets, and common ones keep theirs.
 */
import { murmurHash32 } from '../murmur.ts';
import { Random } from '../random.ts';
import { cellOf, type Grid } from './grid.ts';

const FINGERPRINT_SEED = 1919;
/** No draw of 32 bits can tell a smaller chance from none. */
const LEAST_CHANCE = 2 ** -32;

export const fingerprintOf = (item: string): number => murmurHash32(item, FINGERPRINT_SEED);

/** What an item did to one of its buckets: `worn` and `held` leave it to another item. */
export interface Visit {
  how: 'filled' | 'raised' | 'taken' | 'worn' | 'held';
  before: number;
  after: number;
}

/** `**` may differ in its last bit between browsers, and a replay must make the same choices. */
function power(base: number, exponent: number): number {
  let result = 1;
  for (let square = base, left = exponent; left > 0; square *= square, left >>>= 1) if (left & 1) result *= square;
  return result;
}

export class Keepers implements Grid {
  /** Its own, and saved with it, so that whoever replays a command draws what was drawn the first time. */
  readonly random: Random;

  constructor(
    readonly width: number,
    readonly depth: number,
    readonly decay: number,
    /** Each bucket's fingerprint, and then its count. */
    readonly words = new Uint32Array(2 * width * depth),
    seed = 0,
  ) {
    this.random = new Random(seed);
  }

  /** The count in an item's bucket, or 0 if that is another's. */
  countIn(row: number, item: string, fingerprint: number): number {
    const at = 2 * cellOf(this, item, row);
    return this.words[at] === fingerprint ? this.words[at + 1]! : 0;
  }

  /** Returns the highest count among the buckets that are now the item's. */
  add(item: string, fingerprint: number, by: number, onVisit?: (visit: Visit) => void): number {
    const { words } = this;
    let highest = 0;
    for (let row = 0; row < this.depth; row++) {
      const at = 2 * cellOf(this, item, row);
      const before = words[at + 1]!;
      const isRivals = before > 0 && words[at] !== fingerprint;
      const gain = isRivals ? this.wearDown(at + 1, by) : by;
      const isOwn = !isRivals || gain > 0;
      if (isOwn) {
        words[at] = fingerprint;
        words[at + 1]! += gain;
        highest = Math.max(highest, words[at + 1]!);
      }
      if (!onVisit) continue;
      const after = words[at + 1]!;
      const contest = isOwn ? 'taken' : after < before ? 'worn' : 'held';
      onVisit({ how: isRivals ? contest : before > 0 ? 'raised' : 'filled', before, after });
    }
    return highest;
  }

  /** If the count reaches 0, returns the blows that were left, with the one that did it. */
  private wearDown(at: number, blows: number): number {
    let chance = power(this.decay, this.words[at]!);
    for (let left = blows; left > 0 && chance >= LEAST_CHANCE; left--) {
      if (chance < 1 && this.random.fraction() >= chance) continue;
      if (--this.words[at]! === 0) return left;
      chance = power(this.decay, this.words[at]!);
    }
    return 0;
  }
}
