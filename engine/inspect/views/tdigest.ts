import { clamp } from '../../structures/clamp.ts';
import { shareBelow, type Summary, valueAtRank } from '../../structures/tdigest/estimate.ts';
import { type DigestEvent, type Reading, TDigest } from '../../values/tdigest.ts';
import { type Caption, captionOf } from '../captions/caption.ts';
import { type DigestFact, digestTeller } from '../captions/tdigest.ts';
import { type KeyWindow, moveSince, type Replay, replayOf } from '../replay.ts';
import { collectionAt, latestTouches, type Scene } from '../scene.ts';

/** `at` is its place on the axis, from 0 to 1. */
export interface Point extends Reading {
  at: number;
}

export interface DistributionView {
  min: number;
  max: number;
  /** A long tail would leave the rest no room on an even axis. */
  isLogarithmic: boolean;
  /** It was drawn from a part of the nodes, since there are so many. */
  isSampled: boolean;
  /** Of equal widths on the axis. */
  bins: { from: number; to: number; share: number }[];
  /** Round numbers for the axis, clear of its ends. */
  ticks: { value: number; at: number }[];
  /** As TDIGEST.QUANTILE would answer. */
  percentiles: Point[];
  /** What the last command read, with the two cuts of a trimmed mean. */
  readings: Point[];
  isTrimmed: boolean;
  /** The places of the last numbers that it added. */
  added: number[];
}

export interface NodesView {
  merged: number;
  capacity: number;
  offset: number;
  centroids: { mean: number; weight: number; isRead: boolean }[];
  waiting: number;
  /** The last of those that wait. */
  newest: { mean: number; isAdded: boolean }[];
}

export interface DigestView {
  /** Undefined if the key is gone. */
  nodes: NodesView | undefined;
  /** Undefined if it is empty, too. */
  distribution: DistributionView | undefined;
  replay: Replay;
  caption: Caption<DigestFact>;
}

const BINS = 30;
const PERCENTILES = [0.5, 0.9, 0.99];
const LONG_TAIL = 20;
const MOST_READINGS = 6;
const MOST_CENTROIDS = 100;
const MOST_WAITING = 12;
/** More than a digest with a compression of 1,000 can have. */
const MOST_NODES = 6400;
const SAMPLE_COMPRESSION = 300;

function summaryOf(digest: TDigest): Summary {
  const { means, weights, min, max } = digest.state;
  if (means.length <= MOST_NODES) return digest.settled().summary;
  const sample = TDigest.create(SAMPLE_COMPRESSION);
  for (let taken = 0; taken < MOST_NODES; taken++) {
    const at = Math.floor(((taken + 0.5) * means.length) / MOST_NODES);
    sample.add(means[at]!, weights[at]!);
  }
  return { ...sample.settled().summary, min, max };
}

/** Halves are subtracted, since the whole range may be more than a double holds. */
function axisOf(min: number, max: number, isLogarithmic: boolean) {
  const [squeeze, stretch] = isLogarithmic ? [Math.log, Math.exp] : [Number, Number];
  const [low, high] = [squeeze(min), squeeze(max)];
  return {
    placeOf: (value: number) =>
      low === high ? 0.5 : (squeeze(clamp(value, min, max)) / 2 - low / 2) / (high / 2 - low / 2) || 0,
    valueAt: (at: number) => (at <= 0 ? min : at >= 1 ? max : stretch(low * (1 - at) + high * at)),
  };
}

/** About as far apart as the fifths of the axis. */
function roundNumbers(min: number, max: number, valueAt: (at: number) => number, isLogarithmic: boolean): number[] {
  const fifths = [0.2, 0.4, 0.6, 0.8].map(valueAt);
  if (isLogarithmic) return fifths.map((value) => Number(value.toPrecision(1)));
  const fifth = max / 5 - min / 5;
  const unit = 10 ** Math.floor(Math.log10(fifth));
  const step = unit * ([1, 2, 5].find((times) => times * unit >= fifth) ?? 10);
  return [1, 2, 3, 4, 5].map((steps) => (Math.floor(min / step) + steps) * step);
}

function distributionOf(digest: TDigest, events: DigestEvent[]): DistributionView {
  const summary = summaryOf(digest);
  const { min, max, total } = summary;
  const readingAt = (share: number): Reading => ({ share, value: valueAtRank(summary, share * total) });
  const isLogarithmic = min > 0 && max > LONG_TAIL * readingAt(0.5).value;
  const { placeOf, valueAt } = axisOf(min, max, isLogarithmic);
  const placed = (readings: Reading[]) =>
    readings
      .filter(({ value, share }) => !Number.isNaN(value) && !Number.isNaN(share))
      .map(({ value, share }) => ({ value, share, at: placeOf(value) }));

  const count = min === max ? 1 : BINS;
  // A hair short of the edge, or a number that lies on it would be shared by two bins.
  const below = (edge: number) =>
    edge % count === 0 ? edge / count : shareBelow(summary, valueAt(edge / count - 1e-9));
  const shares = Array.from({ length: count + 1 }, (_, edge) => below(edge));
  const trim = events.find((event) => event.op === 'tdigest.trim');
  const read = events.filter((event) => event.op === 'tdigest.read').slice(0, MOST_READINGS);
  return {
    min,
    max,
    isLogarithmic,
    isSampled: digest.state.means.length > MOST_NODES,
    bins: shares.slice(1).map((share, bin) => ({
      from: valueAt(bin / count),
      to: valueAt((bin + 1) / count),
      share: clamp(share - shares[bin]! || 0, 0, 1),
    })),
    ticks: [...new Set(min < max ? roundNumbers(min, max, valueAt, isLogarithmic) : [])]
      .map((value) => ({ value, at: placeOf(value) }))
      .filter(({ at }) => at > 0.12 && at < 0.88),
    percentiles: placed(PERCENTILES.map(readingAt)),
    readings: placed(trim ? [trim.low, trim.high].map(readingAt) : read),
    isTrimmed: trim !== undefined,
    added: events.find((event) => event.op === 'tdigest.add')?.latest.map(placeOf) ?? [],
  };
}

function nodesOf({ state, capacity, waiting }: TDigest, events: DigestEvent[], wanted = 0): NodesView {
  const { means, weights, merged, total } = state;
  const offset = clamp(wanted, 0, Math.max(0, merged - MOST_CENTROIDS));
  const read = waiting === 0 && offset === 0 ? events.filter((event) => event.op === 'tdigest.read') : [];
  const ranks = read.slice(0, MOST_READINGS).map(({ share }) => Math.min(share * total, total - 1));
  let before = 0;
  const centroids = weights.slice(offset, Math.min(merged, offset + MOST_CENTROIDS)).map((weight, at) => {
    const isRead = ranks.some((rank) => rank >= before && rank < before + weight);
    before += weight;
    return { mean: means[offset + at]!, weight, isRead };
  });
  const added = events.find((event) => event.op === 'tdigest.add')?.count ?? 0;
  const newest = means
    .slice(means.length - Math.min(waiting, MOST_WAITING))
    .map((mean, at, { length }) => ({ mean, isAdded: length - at <= added }));
  return { merged, capacity, offset, centroids, waiting, newest };
}

export default function digestView(scene: Scene, window: KeyWindow): DigestView {
  const digest = collectionAt(scene, window, TDigest);
  const touches = latestTouches<DigestEvent>(scene, window);
  const touch = touches.at(-1);
  const events = touch?.events ?? [];
  return {
    nodes: digest && nodesOf(digest, events, moveSince(touch, window).offset),
    distribution: digest && digest.size > 0 ? distributionOf(digest, events) : undefined,
    replay: replayOf(touch, 0, window),
    caption: captionOf(scene, window, touches, digestTeller(digest?.size ?? 0)),
  };
}
