import type { Moment, ShownTower } from '../../../engine/inspect/collections/skiplist-replay.ts';
import { clamp } from '../../../engine/structures/clamp.ts';

/** A tower's place in the drawing. A waypoint is a tower that only the search path needs, drawn thin and nameless. */
export interface Column {
  kind: 'header' | 'member' | 'ghost' | 'waypoint';
  tower: ShownTower;
  /** Its middle. */
  x: number;
  /** The width of the tower, and of the room for its labels. */
  body: number;
  pitch: number;
}

export interface Arrow {
  from: Column;
  level: number;
  span: number;
  /** Where it starts and ends. */
  x1: number;
  x2: number;
  /** A tower, the end of the list, or a member that is not drawn. */
  target: 'tower' | 'end' | 'hidden';
}

export interface Layout {
  columns: Column[];
  arrows: Arrow[];
  /** The middles of the runs of members that are left out. */
  gaps: number[];
  endX: number;
  width: number;
  levels: number;
}

const MARGIN = 24;
export const CHAR_WIDTH = 6.7;
const BODY = 20;
const HEADER_PITCH = 44;
const END_PITCH = 34;
const GAP = 18;
const NARROWEST = 32;
const ROOMY = 68;
const WIDEST = 104;
const THINNEST_WAYPOINT = 3.5;
const WIDEST_WAYPOINT = 52;

const FRAME = MARGIN + HEADER_PITCH + END_PITCH;

/** How many named towers fit in a width. A search path needs about half of it. */
export const roomIn = (width: number) => ({
  withPath: clamp(Math.floor(((width - FRAME) * 0.55) / ROOMY), 2, 8),
  alone: clamp(Math.floor((width - FRAME - 2 * GAP) / ROOMY), 2, 16),
});

/** The room to show a whole list in comfort, with its tables. */
export const roomFor = (length: number) => ({ width: FRAME + length * ROOMY, height: 260 });

/** What following a link adds to a sum. NULL is no member. */
export const membersPassed = ({ from, span }: { from: number; span: number }, { length }: Moment): number =>
  from + span < length ? span : span - 1;

function columnsOf({ towers, ghosts, window }: Moment): Column[] {
  const column = (kind: Column['kind'], tower: ShownTower): Column => ({
    kind,
    tower,
    x: 0,
    body: BODY,
    pitch: HEADER_PITCH,
  });
  const kindOf = ({ rank }: ShownTower) =>
    rank < 0 ? 'header' : rank >= window.offset && rank < window.offset + window.count ? 'member' : 'waypoint';
  // The sort is stable, so a ghost stays ahead of the member that took its rank.
  return [
    ...ghosts.map((tower) => column('ghost', tower)),
    ...towers.map((tower) => column(kindOf(tower), tower)),
  ].sort((a, b) => a.tower.rank - b.tower.rank);
}

const isNamed = (column: Column | undefined) => column?.kind === 'member' || column?.kind === 'ghost';
const rankAfter = ({ kind, tower }: Column) => tower.rank + (kind === 'ghost' ? 0 : 1);

/** `labelChars` is the length of the longest name or score. The drawing outgrows `available` only if it must. */
export function layOut(moment: Moment, available: number, labelChars: number): Layout {
  const columns = columnsOf(moment);
  const named = columns.filter(isNamed).length;
  const waypoints = columns.length - named - 1;
  const hasGapAfter = columns.map((column, index) => {
    const next = columns[index + 1];
    const skips = (next?.tower.rank ?? moment.length) > rankAfter(column);
    return skips && (isNamed(column) || next?.kind !== 'waypoint');
  });
  const free = available - FRAME - GAP * hasGapAfter.filter(Boolean).length;
  const wanted = labelChars * CHAR_WIDTH + 10;
  const share = (free - waypoints * 3 * THINNEST_WAYPOINT) / named;
  const pitch = clamp(
    share,
    clamp(wanted, NARROWEST, ROOMY - 8),
    clamp(wanted, waypoints ? HEADER_PITCH : ROOMY + 12, WIDEST),
  );
  const waypointPitch = clamp((free - named * pitch) / waypoints, THINNEST_WAYPOINT, WIDEST_WAYPOINT);

  const gaps: number[] = [];
  let edge = MARGIN;
  columns.forEach((column, index) => {
    if (isNamed(column)) [column.pitch, column.body] = [pitch, Math.min(BODY, pitch * 0.42)];
    if (column.kind === 'waypoint') [column.pitch, column.body] = [waypointPitch, clamp(waypointPitch * 0.35, 1.5, 10)];
    column.x = edge + column.pitch / 2;
    edge += column.pitch;
    if (hasGapAfter[index]) gaps.push((edge += GAP) - GAP / 2);
  });
  const endX = edge + END_PITCH / 2;
  const levels = Math.max(...columns.map(({ tower }) => tower.spans.length));
  return { columns, arrows: arrowsOf(columns, gaps, endX, moment.length), gaps, endX, width: edge + END_PITCH, levels };
}

function arrowsOf(columns: Column[], gaps: number[], endX: number, length: number): Arrow[] {
  const standing = columns.filter(({ kind }) => kind !== 'ghost');
  return standing.flatMap((from) =>
    from.tower.spans.flatMap((span, level): Arrow[] => {
      const rank = from.tower.rank + span;
      const link = { from, level, span, x1: from.x };
      if (rank >= length) return [{ ...link, x2: endX - BODY / 2 + 2, target: 'end' }];
      const beyond = standing.find(({ tower }) => tower.rank >= rank);
      if (beyond?.tower.rank === rank) return [{ ...link, x2: beyond.x - beyond.body / 2, target: 'tower' }];
      const passed = standing.findLast(({ tower }) => tower.rank < rank)!;
      const gap = gaps.find((x) => x > passed.x && x < (beyond?.x ?? endX));
      return gap === undefined || from.kind === 'waypoint' ? [] : [{ ...link, x2: gap, target: 'hidden' }];
    }),
  );
}

/** Where the caption's subject stands: the tower that a search is looking at, a marked one, or the end of the path. */
export function focusOf({ probe, path }: Moment, { columns, endX }: Layout): number {
  const xOf = (rank: number) => columns.find(({ kind, tower }) => kind !== 'ghost' && tower.rank === rank)?.x ?? endX;
  if (probe) return xOf(probe.from + probe.span);
  const stop = path.at(-1);
  return columns.findLast(({ tower }) => tower.mark)?.x ?? (stop ? xOf(stop.from + stop.span) : 0);
}
