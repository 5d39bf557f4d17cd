import { clamp } from '../../structures/clamp.ts';
import { EMPTY, type Table, tagOf } from '../../structures/cuckoo/table.ts';
import { type CuckooEvent, CuckooFilter, type Visit } from '../../values/cuckoo.ts';
import { type Caption, captionOf } from '../captions/caption.ts';
import { type CuckooFact, cuckooTeller, isVisit, type Verdict, verdictOf } from '../captions/cuckoo.ts';
import { atStep, type KeyWindow, type Move, moveSince, type Replay, replayOf } from '../replay.ts';
import { collectionAt, latestTouches, type Mark, type Preview, preview, type Scene } from '../scene.ts';

export interface CuckooWindow extends KeyWindow {
  /** How many buckets there is room for. */
  count: number;
}

export interface SlotView {
  slot: number;
  /** 0 if it is empty. One that has just been deleted is still given. */
  fingerprint: number;
  /** An item with that fingerprint and this home, if the guest list can tell. */
  owner: Preview | undefined;
  mark: Mark | undefined;
}

/** A fingerprint's move to its other home. `from` and `to` are slots. */
export interface Kick extends Pick<SlotView, 'fingerprint' | 'owner'> {
  from: number;
  to: number;
}

export interface VisitView {
  item: Preview;
  fingerprint: number;
  homes: [number, number];
  outcome: Verdict | 'placed' | 'kicked' | 'refused' | 'deleted' | 'deletedAnother';
  /** The first of `kickCount`. */
  kicks: Kick[];
  kickCount: number;
}

export interface TableView {
  index: number;
  buckets: number;
  filled: number;
}

export interface BucketsView {
  /** The tables around the one that is drawn. */
  tables: TableView[];
  tableCount: number;
  table: TableView;
  bucketSize: number;
  /** All of a small table. Of a large one, those that the item met, or else a window. */
  buckets: { bucket: number; slots: SlotView[] }[];
  visit: VisitView | undefined;
}

export interface CuckooView {
  /** Undefined if the key is gone. */
  filter: BucketsView | undefined;
  /** For each item of the last command. */
  answers: Pick<VisitView, 'item' | 'outcome'>[];
  replay: Replay;
  caption: Caption<CuckooFact>;
}

/** Among more, arrows would cross other buckets. */
const MOST_BUCKETS_WITH_KICKS = 8;
const MOST_SLOTS = 8;
const MOST_KICKS = 6;
const MOST_TABLES = 4;

const range = (first: number, length: number) => Array.from({ length }, (_, at) => first + at);
const inOrder = (numbers: number[]) => [...new Set(numbers)].sort((a, b) => a - b);

/** A table as it was before some additions. */
class Past {
  private readonly changed = new Map<number, number>();

  constructor(private readonly table: Table) {}

  at(slot: number): number {
    return this.changed.get(slot) ?? this.table.slots[slot]!;
  }

  /** Takes the last addition back, and returns the fingerprint that it had put in each slot of its path. */
  undo(path: number[]): number[] {
    let carried = EMPTY;
    return path
      .toReversed()
      .map((slot) => {
        const held = this.at(slot);
        this.changed.set(slot, carried);
        return (carried = held);
      })
      .reverse();
  }
}

type Owners = (slot: number, fingerprint: number) => Preview | undefined;

function ownersIn({ guests }: CuckooFilter, table: Table): Owners {
  const tagged = [...(guests?.keys() ?? [])].map((name) => ({ name, tag: tagOf(name) }));
  return (slot, fingerprint) => {
    const owner = tagged.find(
      ({ tag }) => tag.fingerprint === fingerprint && table.homesOf(tag).includes(table.bucketOf(slot)),
    );
    return owner && preview(owner.name);
  };
}

function outcomeOf(visit: Visit): VisitView['outcome'] {
  const { op, path, wasGiven } = visit;
  if (op === 'cuckoo.add') return path.length > 1 ? 'kicked' : path.length === 1 ? 'placed' : 'refused';
  if (op === 'cuckoo.delete' && path.length > 0) return wasGiven === false ? 'deletedAnother' : 'deleted';
  return verdictOf(visit);
}

/** It takes the visit back from `past`, so it comes after all else that reads that. */
function describe(visit: Visit, path: number[], table: Table, past: Past, ownerOf: Owners): VisitView {
  const { item } = visit;
  const tag = tagOf(item);
  const moved = path.length > 1 ? past.undo(path).slice(1, MOST_KICKS + 1) : [];
  return {
    item: preview(item),
    fingerprint: tag.fingerprint,
    homes: table.homesOf(tag),
    outcome: outcomeOf(visit),
    kicks: moved.map((fingerprint, at) => ({
      from: path[at]!,
      to: path[at + 1]!,
      fingerprint,
      owner: ownerOf(path[at]!, fingerprint),
    })),
    kickCount: Math.max(0, path.length - 1),
  };
}

function bucketsToDraw(table: Table, met: number[], room: number, offset = 0): number[] {
  const shown = Math.min(table.buckets, room);
  if (table.buckets === shown || met.length === 0) return range(clamp(offset, 0, table.buckets - shown), shown);
  const distinct = inOrder(met);
  // Two homes alone would not look like part of a row.
  return distinct.length > 2 ? distinct : inOrder(distinct.flatMap((bucket) => range(bucket - (bucket % 4), 4)));
}

/** `ahead` are the additions that a replay has not yet reached. */
function bucketsOf(
  filter: CuckooFilter,
  shown: Visit | undefined,
  ahead: Visit[],
  { part, offset }: Move,
  count: number,
): BucketsView {
  const { chain, shape } = filter;
  const index = Math.min(part ?? shown?.table ?? Infinity, chain.length - 1);
  const table = chain[index]!;
  const past = new Past(table);
  for (const later of ahead.toReversed()) if (later.table === index) past.undo(later.path);

  // In any other table the item has its homes, and nothing more.
  const path = shown?.table === index ? shown.path : [];
  const drawnPath = path.slice(0, MOST_KICKS + 1);
  const tag = shown && tagOf(shown.item);
  const ownerOf = ownersIn(filter, table);
  function slotView(slot: number): SlotView {
    const [fingerprint, step] = [past.at(slot), drawnPath.indexOf(slot)];
    const view = { slot, fingerprint, owner: ownerOf(slot, fingerprint), mark: undefined };
    if (step < 0) return view;
    const { op, item, wasGiven } = shown!;
    // Of several items with one fingerprint, the one in hand is named.
    const isOwn = filter.guests && (op === 'cuckoo.add' || wasGiven);
    const owner = isOwn ? preview(item) : ownerOf(slot, tag!.fingerprint);
    if (op === 'cuckoo.check') return { ...view, owner, mark: 'read' };
    if (op === 'cuckoo.add' && step === 0 && fingerprint === tag!.fingerprint) return { ...view, owner, mark: 'added' };
    // After a deletion, a compaction may have filled the slot again.
    if (fingerprint !== EMPTY) return { ...view, mark: 'changed' };
    return { slot, fingerprint: tag!.fingerprint, owner, mark: 'removed' };
  }

  const met = tag ? [...table.homesOf(tag), ...drawnPath.map((slot) => table.bucketOf(slot))] : [];
  const room = path.length > 1 ? Math.min(count, MOST_BUCKETS_WITH_KICKS) : count;
  const buckets = bucketsToDraw(table, met, room, offset).map((bucket) => {
    const marked = drawnPath.filter((slot) => table.bucketOf(slot) === bucket);
    const first = range(bucket * shape.bucketSize, Math.min(shape.bucketSize, MOST_SLOTS));
    return { bucket, slots: inOrder([...new Set([...marked, ...first])].slice(0, MOST_SLOTS)).map(slotView) };
  });

  const tableView = (at: number): TableView => ({
    index: at,
    buckets: chain[at]!.buckets,
    filled: chain[at]!.filled - ahead.filter((later) => later.table === at).length,
  });
  const listed = Math.min(chain.length, MOST_TABLES);
  return {
    tables: range(clamp(index - MOST_TABLES / 2, 0, chain.length - listed), listed).map(tableView),
    tableCount: chain.length,
    table: tableView(index),
    bucketSize: shape.bucketSize,
    buckets,
    visit: shown && describe(shown, path, table, past, ownerOf),
  };
}

const isMistaken = (visit: Visit) => ['falsePositive', 'lost'].includes(verdictOf(visit));

export default function cuckooView(scene: Scene, window: CuckooWindow): CuckooView {
  const filter = collectionAt(scene, window, CuckooFilter);
  const touches = latestTouches<CuckooEvent>(scene, window);
  const touch = touches.at(-1);
  const visits = filter && touch?.dropped === 0 ? touch.events.filter(isVisit) : [];
  const replay = replayOf(touch, visits.length > 1 ? visits.length : 0, window);
  const { step } = replay;
  // Of several questions, one that the filter got wrong is the one to look at.
  const mistake =
    touch?.changes.length === 0 ? visits.findLast((each) => each.op === 'cuckoo.check' && isMistaken(each)) : undefined;
  const shown = step === undefined ? (mistake ?? visits.at(-1)) : visits[step];
  const ahead = visits.slice((step ?? Infinity) + 1).filter(({ op, path }) => op === 'cuckoo.add' && path.length > 0);
  return {
    filter: filter && bucketsOf(filter, shown, ahead, moveSince(touch, window), window.count),
    answers: visits.map((each) => ({ item: preview(each.item), outcome: outcomeOf(each) })),
    replay,
    caption: captionOf(scene, window, atStep(touches, replay, visits), cuckooTeller(filter?.size ?? 0)),
  };
}
