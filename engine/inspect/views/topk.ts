import type { Bytes } from '../../protocol/bytes.ts';
import { clamp } from '../../structures/clamp.ts';
import type { Visit } from '../../structures/sketch/keepers.ts';
import type { Contender } from '../../structures/sketch/podium.ts';
import { TopK, type TopKEvent } from '../../values/topk.ts';
import { type Caption, captionOf } from '../captions/caption.ts';
import { isBid, type TopKFact, topKTeller } from '../captions/topk.ts';
import { type KeyWindow, moveSince, type Replay, replayOf } from '../replay.ts';
import { collectionAt, latestTouches, type Mark, type Preview, preview, type Scene } from '../scene.ts';

export interface TopKWindow extends KeyWindow {
  /** How many ranks there is room for. */
  count: number;
}

export interface ContenderView {
  item: Preview;
  count: number;
  mark: Mark | undefined;
}

export interface PodiumView {
  k: number;
  /** How many have a rank. Undefined if k is too large to sort for a picture. */
  ranked: number | undefined;
  offset: number;
  ranking: ContenderView[];
  highest: number;
  /** The heap's first places. */
  places: (ContenderView | undefined)[];
  /** The latest that the last command pushed out for good. */
  expelled: ContenderView[];
  /** What the last item did to its buckets. */
  visitor: { item: Preview; visits: Visit[] } | undefined;
}

export interface TopKView {
  /** Undefined if the key is gone. */
  podium: PodiumView | undefined;
  replay: Replay;
  caption: Caption<TopKFact>;
}

const MOST_SORTED = 2000;
const MOST_PLACES = 15;
const MOST_EXPELLED = 3;

function marksOf(events: readonly TopKEvent[]): Map<Bytes, Mark> {
  const marks = new Map<Bytes, Mark>();
  for (const event of events) {
    if (event.op === 'topk.create') continue;
    if (!isBid(event)) marks.set(event.item, 'read');
    else if (event.outcome === 'entered') marks.set(event.item, 'added');
    else if (event.outcome === 'recounted' && !marks.has(event.item)) marks.set(event.item, 'changed');
  }
  return marks;
}

function podiumOf({ podium }: TopK, events: readonly TopKEvent[], room: number, moved: number | undefined): PodiumView {
  const marks = marksOf(events);
  const shown = ({ item, count }: Contender, mark = marks.get(item)) => ({ item: preview(item), count, mark });
  const k = podium.places.length;
  const ranking = k <= MOST_SORTED ? podium.ranking() : undefined;
  const firstMarked = ranking?.findIndex(({ item }) => marks.has(item)) ?? 0;
  const offset = clamp(moved ?? firstMarked - room + 1, 0, Math.max(0, (ranking?.length ?? 0) - room));
  const bids = events.filter(isBid);
  const gone = new Map(bids.flatMap(({ expelled }) => (expelled ? [[expelled.item, expelled] as const] : [])));
  const last = bids.at(-1);
  return {
    k,
    ranked: ranking?.length,
    offset,
    ranking: ranking?.slice(offset, offset + room).map((each) => shown(each)) ?? [],
    highest: ranking?.[0]?.count ?? 0,
    places: podium.places.slice(0, MOST_PLACES).map((each) => each && shown(each)),
    expelled: [...gone.values()]
      .filter(({ item }) => podium.placeOf(item) === undefined)
      .slice(-MOST_EXPELLED)
      .map((each) => shown(each, 'removed')),
    visitor: last && { item: preview(last.item), visits: last.visits },
  };
}

export default function topKView(scene: Scene, window: TopKWindow): TopKView {
  const topK = collectionAt(scene, window, TopK);
  const touches = latestTouches<TopKEvent>(scene, window);
  const touch = touches.at(-1);
  const events = touch?.dropped === 0 ? touch.events : [];
  return {
    podium: topK && podiumOf(topK, events, window.count, moveSince(touch, window).offset),
    replay: replayOf(touch, 0, window),
    caption: captionOf(scene, window, touches, topKTeller(topK)),
  };
}
