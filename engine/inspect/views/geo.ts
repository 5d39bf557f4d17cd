import type { Bytes } from '../../protocol/bytes.ts';
import { distanceWithin } from '../../structures/geo-area.ts';
import type { GeoSearch } from '../../structures/geo-trace.ts';
import { type Bounds, FINEST_STEP, type Place, placeOf, scoresOf } from '../../structures/geohash.ts';
import { cutAt } from '../../structures/skiplist.ts';
import { ranks, type Scored, SortedSet } from '../../values/sorted-set.ts';
import { type Caption, captionOf } from '../captions/caption.ts';
import { type GeoFact, geoTeller } from '../captions/geo.ts';
import { type Patch, rankOfScore, survey } from '../collections/geo-survey.ts';
import { removedCount, marksOf, removedTowers, type SortedSetTouch } from '../collections/sorted-set-changes.ts';
import { type KeyWindow, type Replay, replayOf } from '../replay.ts';
import { collectionAt, latestTouches, type Mark, preview, type Preview, type Scene } from '../scene.ts';

export interface GeoParams extends KeyWindow {
  /** What the map shows, and how many bits of a score make a rectangle large enough for a count. */
  viewport: (Bounds & { bits: number }) | undefined;
}

/** What a search made of a member that it measured. A surplus one was in the area, but beyond COUNT. */
export interface Outcome {
  verdict: 'hit' | 'surplus' | 'miss';
  /** Which of the scanned cells it is in. */
  cell: number;
  distance: number | undefined;
}

export interface Pin extends Place {
  member: Preview;
  score: number;
  mark: Mark | undefined;
  outcome: Outcome | undefined;
}

export interface GeoView {
  size: number;
  pins: Pin[];
  /** Where members are too many to draw one by one. */
  crowds: Patch[];
  /** All places, or a spread of them, for fitting the map. */
  extent: Place[];
  /** The members that the last command named. */
  named: Pin[];
  search: Omit<GeoSearch, 'hits'> | undefined;
  distance: { ends: Pin[]; metres: number; unit: number } | undefined;
  caption: Caption<GeoFact>;
  /** A search goes cell by cell. Otherwise a score is read, a pair of bits at a time. */
  replay: Replay;
}

const MOST_PINS = 400;
/** Among crowds, only this many named members keep pins of their own. */
const MOST_SINGLED_OUT = 20;
const EXTENT_SAMPLES = 48;

function judge(set: SortedSet, { area, cells, hits, returned }: GeoSearch): (entry: Scored) => Outcome | undefined {
  const firstRanks = cells.map((cell) => rankOfScore(set.list, scoresOf(cell).min));
  const hitMembers = new Set(hits.map((hit) => hit.member));
  const returnedAll = returned === cells.reduce((sum, cell) => sum + cell.inside, 0);
  const ranges = cells.map(scoresOf);
  return (entry) => {
    const cell = ranges.findIndex(({ min, max }) => entry.score >= min && entry.score < max);
    // COUNT with ANY may have stopped part way through the last cell.
    if (cell < 0 || (cell === cells.length - 1 && set.rankOf(entry) >= firstRanks[cell]! + cells[cell]!.checked))
      return undefined;
    const distance = distanceWithin(area, placeOf(entry.score));
    const verdict = distance === undefined ? 'miss' : returnedAll || hitMembers.has(entry.member) ? 'hit' : 'surplus';
    return { verdict, cell, distance };
  };
}

function inView(set: SortedSet, viewport: GeoParams['viewport']): { entries: Scored[]; crowds: Patch[] } {
  if (set.size <= MOST_PINS) return { entries: set.entries(), crowds: [] };
  const patches = viewport ? survey(set.list, viewport, viewport.bits) : [];
  const isSparse = patches.reduce((sum, patch) => sum + patch.count, 0) <= MOST_PINS;
  const isCrowd = ({ count }: Patch) => !isSparse && count > 1;
  return {
    entries: patches.flatMap((patch) => (isCrowd(patch) ? [] : set.range(ranks(patch.first, patch.count)))),
    crowds: patches.filter(isCrowd),
  };
}

function extentOf(set: SortedSet): Place[] {
  const count = set.size <= MOST_PINS ? set.size : EXTENT_SAMPLES;
  const rankOf = (index: number) => Math.round((index * (set.size - 1)) / Math.max(1, count - 1));
  return Array.from({ length: count }, (_, index) =>
    placeOf(set.list.towers.score(set.list.seek(cutAt(rankOf(index))).after)),
  );
}

export default function geoView(scene: Scene, params: GeoParams): GeoView {
  const set = collectionAt(scene, params, SortedSet);
  const touches: SortedSetTouch[] = latestTouches(scene, params);
  const touch = touches.at(-1);
  // A search that stored its result in its own key no longer describes that key.
  const search = touch?.changes.length ? undefined : touch?.events.find((event) => event.op === 'geo.search');
  const distance = touch?.events.find((event) => event.op === 'geo.distance');
  const marks = marksOf(touch);
  const outcomeOf = set && search && judge(set, search);
  const pinOf = (entry: Scored, mark: Pin['mark'] = marks.get(entry.member)): Pin => ({
    ...placeOf(entry.score),
    member: preview(entry.member),
    score: entry.score,
    mark,
    outcome: outcomeOf?.(entry),
  });
  const present = (members: Bytes[]) => members.flatMap((member) => set?.peek(member) ?? []);

  const { entries = [], crowds = [] } = set ? inView(set, params.viewport) : {};
  const named = present([...marks.keys()].slice(0, MOST_SINGLED_OUT));
  const hits = present(search?.hits.map((hit) => hit.member) ?? []);
  const pinned = new Map([...named, ...hits, ...entries].map((entry) => [entry.member, entry]));
  const gone = (touch && removedCount(touch) > 0 ? removedTowers(touch) : []).map((tower) => pinOf(tower, 'removed'));
  return {
    size: set?.size ?? 0,
    pins: [...Array.from(pinned.values(), (entry) => pinOf(entry)), ...gone],
    crowds,
    extent: set ? extentOf(set) : [],
    named: [...named.map((entry) => pinOf(entry)), ...gone],
    search: search && {
      op: search.op,
      area: search.area,
      unit: search.unit,
      cells: search.cells,
      returned: search.returned,
    },
    distance: distance && {
      ends: distance.ends.map((end) => pinOf(end)),
      metres: distance.metres,
      unit: distance.unit,
    },
    caption: captionOf(
      scene,
      params,
      touches,
      geoTeller(set?.size ?? 0, set?.lowestScore ?? 0, set?.highestScore ?? 0),
    ),
    replay: replayOf(touch, search?.cells.length ?? FINEST_STEP, params),
  };
}
