import { asBytes, type Bytes } from '../../protocol/bytes.ts';
import { packedText } from '../../structures/json/number-text.ts';
import { isFloatPacking } from '../../structures/json/packing.ts';
import { leafText } from '../../structures/json/print.ts';
import {
  isContainer,
  isJsonArray,
  type Json,
  type JsonKind,
  kindOf,
  type Route,
  type Step,
  stepAt,
} from '../../structures/json/tree.ts';
import { type Glimpse, glimpseOf, JsonDocument, type JsonEvent } from '../../values/json.ts';
import { type Caption, captionOf } from '../captions/caption.ts';
import { type JsonFact, jsonTeller } from '../captions/json.ts';
import { type Marked, marksOf } from '../json/marks.ts';
import { type Branch, outlineOf, PAGE } from '../json/outline.ts';
import { pathText } from '../json/path-text.ts';
import { type Replay, replayOf } from '../replay.ts';
import {
  collectionAt,
  type KeyAddress,
  latestTouches,
  type Mark,
  type Preview,
  preview,
  type Scene,
} from '../scene.ts';

export interface JsonWindow extends KeyAddress {
  /** The `places` of the gaps that a student has opened. They hold until the next command after that `serial`. */
  opened?: { serial: number | undefined; gaps: number[][] } | undefined;
}

/** A container's number of items, or any other value's text. A string's has no quotes. */
export type Shown = { kind: 'array' | 'object'; size: number } | { kind: JsonKind; text: Preview };

export interface JsonNode {
  /** Undefined for the root. */
  step: Preview | number | undefined;
  path: Bytes | undefined;
  shown: Shown;
  mark: Mark | undefined;
  /** What a changed value was. */
  was: Shown | undefined;
  /** Others that were removed with it. */
  others: number;
  children: (JsonNode | JsonGap)[];
}

/** Items that are not drawn. */
export interface JsonGap {
  count: number;
  /** The way down to the first. */
  places: number[];
}

export interface JsonView {
  root: JsonNode | undefined;
  replay: Replay;
  /** How many items opening a gap shows. */
  page: number;
  caption: Caption<JsonFact>;
}

function shownOf(glimpse: Glimpse, holder?: Json): Shown {
  if (typeof glimpse === 'object' && glimpse !== null) return glimpse;
  const packing = isJsonArray(holder) ? holder.packing : undefined;
  const text = isFloatPacking(packing)
    ? packedText(glimpse as number, packing)
    : typeof glimpse === 'string'
      ? glimpse
      : leafText(glimpse);
  return { kind: kindOf(glimpse), text: preview(asBytes(text)) };
}

const labelOf = (step: Step | undefined) => (typeof step === 'string' ? preview(step) : step);

const ghostOf = ({ removed, was }: Marked, holder: Route): JsonNode => ({
  step: labelOf(removed!.step),
  path: pathText([...holder, removed!.step]),
  shown: shownOf(was!),
  mark: 'removed',
  was: undefined,
  others: removed!.count - 1,
  children: [],
});

function childrenOf({ value, children, ghosts }: Branch, route: Route, places: number[]): JsonNode['children'] {
  if (!isContainer(value)) return [];
  const { length } = value.items;
  // An array's ghost goes just before the item that followed it, and an object's at the end.
  const inOrder = [
    ...ghosts.map((ghost) => ({ place: value.names ? length : Number(ghost.route.at(-1)), ghost })).reverse(),
    ...[...children].map(([place, branch]) => ({ place, branch })),
    { place: length },
  ].sort((a, b) => a.place - b.place);
  const rows: JsonNode['children'] = [];
  let next = 0;
  for (const entry of inOrder) {
    const { place } = entry;
    if (place > next) rows.push({ count: place - next, places: [...places, next] });
    next = 'branch' in entry ? place + 1 : place;
    if ('ghost' in entry) rows.push(ghostOf(entry.ghost, route));
    if ('branch' in entry) rows.push(nodeOf(entry.branch, value, [...route, stepAt(value, place)], [...places, place]));
  }
  return rows;
}

const nodeOf = (branch: Branch, holder: Json | undefined, route: Route, places: number[]): JsonNode => ({
  step: labelOf(route.at(-1)),
  path: pathText(route),
  shown: shownOf(glimpseOf(branch.value), holder),
  mark: branch.marked?.mark,
  was: branch.marked?.was === undefined ? undefined : shownOf(branch.marked.was),
  others: 0,
  children: childrenOf(branch, route, places),
});

const MOST_OPENED = 8;

export default function jsonView(scene: Scene, { opened, ...address }: JsonWindow): JsonView {
  const document = collectionAt(scene, address, JsonDocument);
  const touches = latestTouches<JsonEvent>(scene, address);
  const serial = touches.at(-1)?.call.serial;
  const gaps = opened && opened.serial === serial ? opened.gaps.slice(-MOST_OPENED) : [];
  // What came before the key was last replaced is about another document.
  const since = touches.findLastIndex(
    ({ call, changes }) => call.group !== 'json' && changes.some((change) => /_to$|restore/.test(change)),
  );
  return {
    root: document && nodeOf(outlineOf(document.root, marksOf(touches.slice(since + 1)), gaps), undefined, [], []),
    replay: replayOf(touches.at(-1), 0, address),
    page: PAGE,
    caption: captionOf(scene, address, touches, jsonTeller(document?.size ?? 0)),
  };
}
