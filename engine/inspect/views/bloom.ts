import { asBytes, type Bytes } from '../../protocol/bytes.ts';
import type { Layer } from '../../structures/bloom/layer.ts';
import { clamp } from '../../structures/clamp.ts';
import { type BloomEvent, BloomFilter, type Probe } from '../../values/bloom.ts';
import { type BloomFact, bloomTeller, isProbe, type Verdict, verdictOf } from '../captions/bloom.ts';
import { type Caption, captionOf } from '../captions/caption.ts';
import { atStep, type KeyWindow, type Move, moveSince, type Replay, replayOf } from '../replay.ts';
import { collectionAt, latestTouches, type Preview, preview, type Scene } from '../scene.ts';

export interface BloomWindow extends KeyWindow {
  /** Whether to measure the rate of false positives. */
  tries?: boolean;
}

export interface LayerView {
  index: number;
  bits: number;
  ones: number;
  hashes: number;
  count: number;
  capacity: number;
  errorRate: number;
}

export interface Spot {
  position: number;
  wasSet: boolean;
  /** For a false positive, an item that set this bit. */
  owner: Preview | undefined;
}

export interface ProbeView {
  item: Preview;
  isAdding: boolean;
  verdict: Verdict;
  /** One for each hash, up to a limit. */
  spots: Spot[];
}

/** What the filter says of made-up names. */
export interface Trial {
  tried: number;
  passed: number;
  first: Bytes | undefined;
  /** None of them can have been added. */
  isSure: boolean;
}

export interface BitsView {
  /** The layers around the one that is drawn. */
  layers: LayerView[];
  layerCount: number;
  layer: LayerView;
  /** All of a small layer. Of a large one, the rows that the item met, or else a window. */
  rows: { start: number; bits: string }[];
  probe: ProbeView | undefined;
  /** The chance that bits picked at random are all set, in any one layer. */
  expectedRate: number;
  trial: Trial | undefined;
}

export interface BloomView {
  /** Undefined if the key is gone. */
  filter: BitsView | undefined;
  /** For each item of the last command. */
  answers: Omit<ProbeView, 'spots'>[];
  replay: Replay;
  caption: Caption<BloomFact>;
}

const MOST_BITS = 1280;
const MOST_SPOTS = 16;
const MOST_LAYERS = 4;
const MOST_TRIES = 10_000;
const MOST_LOOKUPS = 100_000;

/** A layer is a whole number of 64-bit words, so every row is full. */
const columnsFor = (bits: number) => Math.min(bits, bits <= 128 ? 16 : bits <= 512 ? 32 : 64);

function ownerOf(filter: BloomFilter, layer: Layer, position: number, suspect: Bytes): Preview | undefined {
  for (const guest of filter.guests ?? []) {
    if (guest === suspect) continue;
    const hashes = filter.hashesOf(guest);
    if (layer.has(hashes) && layer.positions(hashes).includes(position)) return preview(guest);
  }
  return undefined;
}

const answerTo = (probe: Probe) => ({
  item: preview(probe.item),
  isAdding: probe.op === 'bloom.add',
  verdict: verdictOf(probe),
});

function describe(filter: BloomFilter, probe: Probe): ProbeView {
  const { item, zeros } = probe;
  const verdict = verdictOf(probe);
  // A filter has so many hashes only for an absurdly small rate. One of its zeros must still be seen.
  const positions = probe.positions.slice(0, MOST_SPOTS);
  if (zeros.length > 0 && !positions.some((position) => zeros.includes(position))) positions.splice(-1, 1, zeros[0]!);
  const spots = positions.map((position) => ({
    position,
    wasSet: !zeros.includes(position),
    owner: verdict === 'falsePositive' ? ownerOf(filter, filter.layers[probe.layer]!, position, item) : undefined,
  }));
  return { ...answerTo(probe), spots };
}

function tryStrangers(filter: BloomFilter): Trial {
  const most = Math.min(MOST_TRIES, Math.floor(MOST_LOOKUPS / filter.layers.length));
  const trial: Trial = { tried: 0, passed: 0, first: undefined, isSure: filter.guests !== undefined };
  for (let number = 1; trial.tried < most; number++) {
    const name = asBytes(`stranger:${number}`);
    if (filter.guests?.has(name)) continue;
    trial.tried++;
    if (filter.layerWith(filter.hashesOf(name)) < 0) continue;
    trial.passed++;
    trial.first ??= name;
  }
  return trial;
}

function rowStarts({ length }: Layer, spots: Spot[] | undefined, offset = 0): number[] {
  const columns = columnsFor(length);
  const rowOf = (position: number) => position - (position % columns);
  if (length > MOST_BITS && spots)
    return [...new Set(spots.map(({ position }) => rowOf(position)))].sort((a, b) => a - b);
  const shown = Math.min(length, MOST_BITS);
  const first = rowOf(clamp(offset, 0, length - shown));
  return Array.from({ length: shown / columns }, (_, row) => first + row * columns);
}

/** `ahead` are the additions that a replay has not yet reached, whose bits are drawn as they were. */
function bitsOf(
  filter: BloomFilter,
  probe: Probe | undefined,
  ahead: Probe[],
  { part, offset }: Move,
): Omit<BitsView, 'trial'> {
  const layers = filter.layers.map(({ length, ones, count, shape }, index): LayerView => {
    const later = ahead.filter(({ layer }) => layer === index);
    return {
      index,
      bits: length,
      ones: later.reduce((left, { zeros }) => left - zeros.length, ones),
      hashes: shape.hashCount,
      count: count - later.length,
      capacity: shape.capacity,
      errorRate: shape.errorRate,
    };
  });
  const index = Math.min(part ?? probe?.layer ?? Infinity, layers.length - 1);
  const layer = filter.layers[index]!;
  const described = probe?.layer === index ? describe(filter, probe) : undefined;
  const notYet = new Set(ahead.flatMap((each) => (each.layer === index ? each.zeros : [])));
  const rows = rowStarts(layer, described?.spots, offset).map((start) => {
    let bits = '';
    for (let at = start; at < start + columnsFor(layer.length); at++)
      bits += Number(layer.isSet(at) && !notYet.has(at));
    return { start, bits };
  });
  const firstListed = clamp(index - MOST_LAYERS / 2, 0, Math.max(0, layers.length - MOST_LAYERS));
  return {
    layers: layers.slice(firstListed, firstListed + MOST_LAYERS),
    layerCount: layers.length,
    layer: layers[index]!,
    rows,
    probe: described,
    expectedRate: layers.reduce((rate, { ones, bits, hashes }) => rate + (1 - rate) * (ones / bits) ** hashes, 0),
  };
}

export default function bloomView(scene: Scene, window: BloomWindow): BloomView {
  const filter = collectionAt(scene, window, BloomFilter);
  const touches = latestTouches<BloomEvent>(scene, window);
  const touch = touches.at(-1);
  const probes = filter && touch?.dropped === 0 ? touch.events.filter(isProbe) : [];
  const replay = replayOf(touch, probes.length > 1 ? probes.length : 0, window);
  const { step } = replay;
  // Of several items, one that fooled the filter is the one to look at.
  const probe =
    step === undefined
      ? (probes.findLast((each) => verdictOf(each) === 'falsePositive') ?? probes.at(-1))
      : probes[step];
  const ahead = probes.slice((step ?? Infinity) + 1).filter(({ op, zeros }) => op === 'bloom.add' && zeros.length > 0);
  return {
    filter: filter && {
      ...bitsOf(filter, probe, ahead, moveSince(touch, window)),
      trial: window.tries ? tryStrangers(filter) : undefined,
    },
    answers: probes.map(answerTo),
    replay,
    caption: captionOf(scene, window, atStep(touches, replay, probes), bloomTeller(filter?.size ?? 0)),
  };
}
