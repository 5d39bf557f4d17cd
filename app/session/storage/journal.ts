import type { StoredEntry } from '../../worker/protocol.ts';

/** So that many small entries count too. */
const ENTRY_OVERHEAD_BYTES = 512;

export const sizeOf = ({ rdb, effects = '', parts, additions = [] }: StoredEntry): number =>
  [effects, ...Object.values(parts), ...additions].reduce(
    (sum, text) => sum + text.length,
    ENTRY_OVERHEAD_BYTES + (rdb?.size ?? 0),
  );

export const totalSizeOf = (entries: readonly StoredEntry[]): number =>
  entries.reduce((sum, entry) => sum + sizeOf(entry), 0);

const LONGEST_JOINED_EFFECTS = 2 ** 16;

/** One entry that stands for two in a row, if both are small and their writes ran under the same settings. */
export function joined(first: StoredEntry, second: StoredEntry): StoredEntry | undefined {
  const [early = '', late = ''] = [first.effects, second.effects];
  const isPlain = !first.rdb && !second.rdb && !first.additions && !second.additions && !second.parts.config;
  if (!isPlain || early.length + late.length > LONGEST_JOINED_EFFECTS) return undefined;
  // Each is a JSON array.
  const effects = early && late ? `${early.slice(0, -1)},${late.slice(1)}` : early || late;
  return { now: second.now, parts: { ...first.parts, ...second.parts }, ...(effects && { effects }) };
}

/** Entries that lead to a state, as a list that is never changed: a later journal shares all that came before it. */
export interface Journal {
  entry: StoredEntry;
  before: Journal | undefined;
  length: number;
  bytes: number;
  /** Of the first entry, if that is a whole workspace. */
  baseBytes: number;
  rdb: Blob | undefined;
}

export function extended(before: Journal | undefined, entry: StoredEntry): Journal {
  const bytes = sizeOf(entry);
  if (!before || entry.rdb)
    return { entry, before: undefined, length: 1, bytes, baseBytes: entry.rdb ? bytes : 0, rdb: entry.rdb };
  return { ...before, entry, before, length: before.length + 1, bytes: before.bytes + bytes };
}

/** The journal at each of its lengths, shortest first, from after the last one that `isKnown`. */
export function stagesOf(journal: Journal | undefined, isKnown = (_: Journal) => false): Journal[] {
  const stages: Journal[] = [];
  for (let stage = journal; stage && !isKnown(stage); stage = stage.before) stages.push(stage);
  return stages.reverse();
}
