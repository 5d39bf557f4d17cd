/** The K commonest items of a stream: a grid estimates each item's count, and a heap holds the names of the leaders. */
import { type Bytes, detached } from '../protocol/bytes.ts';
import type { Grid } from '../structures/sketch/grid.ts';
import { fingerprintOf, Keepers, type Visit } from '../structures/sketch/keepers.ts';
import { type Contender, Podium } from '../structures/sketch/podium.ts';
import { type SnapshotOf, StoredObject } from './stored-object.ts';

export interface TopKShape extends Grid {
  k: number;
  decay: number;
}

/** One item's way through the grid and the heap. */
export interface Bid {
  op: 'topk.add';
  item: Bytes;
  /** Its estimate, and the lowest count in the heap, which it had to reach. */
  count: number;
  lowest: number;
  outcome: 'entered' | 'recounted' | 'short';
  expelled: Contender | undefined;
  /** In the first rows. */
  visits: Visit[];
}

export type TopKEvent =
  | Bid
  | { op: 'topk.create'; k: number }
  | { op: 'topk.query'; item: Bytes; isListed: boolean }
  | { op: 'topk.count'; item: Bytes; count: number };

/** Most of it is a table of the decay's powers. */
const HEADER_BYTES = 2088;
export const BUCKET_BYTES = 8;
export const PLACE_BYTES = 24;
const MOST_VISITS = 8;
/** What the budget takes an element for. */
const ELEMENT_BYTES = 96;

export const topKMemory = ({ k, width, depth }: TopKShape): number =>
  HEADER_BYTES + BUCKET_BYTES * width * depth + PLACE_BYTES * k;

const copyOf = (places: Podium['places']) => places.map((contender) => contender && { ...contender });

export class TopK extends StoredObject<TopKEvent> {
  readonly type = 'topk';

  constructor(
    readonly keepers: Keepers,
    readonly podium: Podium,
  ) {
    super();
  }

  static create({ k, width, depth, decay }: TopKShape): TopK {
    return new TopK(new Keepers(width, depth, decay), new Podium(new Array<undefined>(k).fill(undefined)));
  }

  static restore({ width, depth, decay, words, seed, places }: SnapshotOf<TopK>): TopK {
    return new TopK(new Keepers(width, depth, decay, new Uint32Array(words), seed), new Podium(copyOf(places)));
  }

  snapshot() {
    const { width, depth, decay, words, random } = this.keepers;
    return { width, depth, decay, words: words.slice(), seed: random.state, places: copyOf(this.podium.places) };
  }

  get shape(): TopKShape {
    const { width, depth, decay } = this.keepers;
    return { k: this.podium.places.length, width, depth, decay };
  }

  get encoding(): string {
    return 'raw';
  }

  /** The items in its heap. */
  get size(): number {
    return this.podium.size;
  }

  get memory(): number {
    return topKMemory(this.shape);
  }

  /** RedisBloom leaves the items' own bytes out of its figure. */
  override get overhead(): number {
    return Math.ceil(this.podium.textLength / ELEMENT_BYTES);
  }

  has(item: Bytes): boolean {
    const isListed = this.podium.placeOf(item) !== undefined;
    this.tracer?.({ op: 'topk.query', item, isListed });
    return isListed;
  }

  /** From the grid. For an item in the heap, buckets that have sunk below the heap's lowest count are passed over. */
  count(item: Bytes): number {
    const { keepers, podium } = this;
    const fingerprint = fingerprintOf(item);
    let count = 0;
    for (let row = 0; row < keepers.depth; row++) count = Math.max(count, keepers.countIn(row, item, fingerprint));
    if (count < podium.lowest && podium.placeOf(item) !== undefined) count = 0;
    this.tracer?.({ op: 'topk.count', item, count });
    return count;
  }

  /** Returns the item that it pushed out of the heap. */
  add(item: Bytes, by: number): Bytes | undefined {
    const { keepers, podium, tracer } = this;
    const { lowest } = podium;
    const fingerprint = fingerprintOf(item);
    const visits: Visit[] = [];
    const count = keepers.add(
      item,
      fingerprint,
      by,
      tracer && ((visit) => visits.length < MOST_VISITS && visits.push(visit)),
    );
    let outcome: Bid['outcome'] = 'short';
    let expelled: Contender | undefined;
    if (count >= lowest) {
      const place = podium.placeOf(item);
      outcome = place === undefined ? 'entered' : 'recounted';
      if (place === undefined) expelled = podium.admit({ item: detached(item), fingerprint, count });
      else podium.recount(place, count);
    }
    tracer?.({ op: 'topk.add', item, count, lowest, outcome, expelled, visits });
    return expelled?.item;
  }
}
