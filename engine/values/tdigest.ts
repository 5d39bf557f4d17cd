/**
 * A t-digest as RedisBloom keeps it. New numbers wait, unsorted, behind the centroids, and are merged into them only
 * when there is no more room or an estimate is wanted. So reading a digest can change it.
 */
import { type Centroids, compress } from '../structures/tdigest/centroids.ts';
import type { Summary } from '../structures/tdigest/estimate.ts';
import { type SnapshotOf, StoredObject } from './stored-object.ts';

export interface DigestState extends Centroids {
  readonly compression: number;
  min: number;
  max: number;
  total: number;
  /** How many of the first nodes are merged centroids, and their weight. */
  merged: number;
  mergedWeight: number;
  compressions: number;
}

/** A number, and the share of the weight below it. One was asked, and the other is the answer. */
export interface Reading {
  value: number;
  share: number;
}

export type DigestEvent =
  | { op: 'tdigest.create'; compression: number }
  /** `latest` are the last few. */
  | { op: 'tdigest.add'; count: number; latest: number[] }
  | { op: 'tdigest.compress'; centroids: number }
  | { op: 'tdigest.merge'; sources: number }
  | { op: 'tdigest.reset' }
  | ({ op: 'tdigest.read'; by: 'quantile' | 'cdf' | 'rank' | 'byRank' | 'min' | 'max' } & Reading)
  | { op: 'tdigest.trim'; low: number; high: number; mean: number };

const HEADER_BYTES = 80;
const NODE_BYTES = 16;

export const capacityFor = (compression: number): number => 6 * compression + 10;
export const digestMemory = (compression: number): number => HEADER_BYTES + NODE_BYTES * capacityFor(compression);

const emptyState = (compression: number): DigestState => ({
  compression,
  means: [],
  weights: [],
  min: Number.MAX_VALUE,
  max: -Number.MAX_VALUE,
  total: 0,
  merged: 0,
  mergedWeight: 0,
  compressions: 0,
});

const copyOf = (state: DigestState): DigestState => ({
  ...state,
  means: [...state.means],
  weights: [...state.weights],
});

export class TDigest extends StoredObject<DigestEvent> {
  readonly type = 'tdigest';

  constructor(public state: DigestState) {
    super();
  }

  static create(compression: number): TDigest {
    return new TDigest(emptyState(compression));
  }

  static restore(state: SnapshotOf<TDigest>): TDigest {
    return new TDigest(copyOf(state));
  }

  snapshot(): DigestState {
    return copyOf(this.state);
  }

  get encoding(): string {
    return 'raw';
  }

  /** The numbers that it was given. */
  get size(): number {
    return this.state.total;
  }

  get memory(): number {
    return digestMemory(this.state.compression);
  }

  override get overhead(): number {
    return 4 - this.size;
  }

  get capacity(): number {
    return capacityFor(this.state.compression);
  }

  /** How many nodes are yet to be merged. */
  get waiting(): number {
    return this.state.means.length - this.state.merged;
  }

  /** RedisBloom never merges a lone number, and so estimates nothing from it. */
  get isSettled(): boolean {
    return this.waiting === 0 || this.state.total <= 1;
  }

  /** What estimates are made from, once it is settled. */
  get summary(): Summary {
    return this.state.merged > 0 ? this.state : { ...this.state, means: [], weights: [] };
  }

  add(mean: number, weight: number): void {
    const { state } = this;
    if (state.means.length >= this.capacity - 1) this.settle();
    state.means.push(mean);
    state.weights.push(weight);
    state.total += weight;
    if (mean < state.min) state.min = mean;
    if (mean > state.max) state.max = mean;
  }

  /** Takes in another's centroids. Both are settled first. */
  absorb(other: TDigest): void {
    this.settle();
    other.settle();
    const { means, weights } = other.state;
    means.forEach((mean, at) => this.add(mean, weights[at]!));
  }

  settle(): void {
    if (this.isSettled) return;
    const { state } = this;
    compress(state, state.total, state.compression);
    state.merged = state.means.length;
    state.mergedWeight = state.total;
    state.compressions++;
    this.tracer?.({ op: 'tdigest.compress', centroids: state.merged });
  }

  /** For those who may only look. */
  settled(): TDigest {
    if (this.isSettled) return this;
    const copy = TDigest.restore(this.state);
    copy.settle();
    return copy;
  }

  reset(): void {
    this.state = emptyState(this.state.compression);
    this.tracer?.({ op: 'tdigest.reset' });
  }
}
