import { untilNul } from '../../protocol/bytes.ts';
import type { Int } from '../../protocol/integer.ts';
import { isTagged, type Reply } from '../../protocol/reply.ts';
import { parseUint64 } from '../../protocol/unsigned.ts';
import { LAST_INDEX, modulo, plus } from '../../structures/array/indexes.ts';
import type { ArrayEvent } from '../../values/array.ts';
import { type Preview, preview, type Touch } from '../scene.ts';
import type { Teller } from './caption.ts';

/** Indexes are text, since they may need 64 bits. */
export type ArrayFact =
  | { op: 'array.holds'; size: number; length: string }
  /** What was there: for a write, before it. */
  | { op: 'array.wrote' | 'array.read'; index: string; held: Preview | undefined }
  /** `full` of the slots held something, if the trace can tell. */
  | { op: 'array.wroteMany' | 'array.readMany'; slots: number; full: number | undefined }
  | { op: 'array.deleted'; count: number }
  | { op: 'array.repacked'; kept: number; lost: number }
  /** Undefined once the indexes have run out. */
  | { op: 'array.cursor'; next: string | undefined }
  | { op: 'array.listed' | 'array.matched' | 'array.aggregated'; low: string; high: string; found: number };

const indexIn = (reply: Reply | undefined): Int =>
  isTagged(reply) && reply.kind === 'bigNumber' ? BigInt(reply.text) : (reply as Int);

function cursorAfter({ name, argv, reply }: Touch['call']): Int | undefined {
  if (name === 'arseek') return parseUint64(untilNul(argv[2]!));
  if (name === 'arinsert') return plus(indexIn(reply), 1);
  return name === 'arring' ? modulo(plus(indexIn(reply), 1), BigInt(argv[2]!)) : undefined;
}

function slotFacts({ events, dropped }: Touch<ArrayEvent>): ArrayFact[] {
  const visits = events.filter((event) => event.op === 'array.set' || event.op === 'array.get');
  const held = visits.map((visit) => ('old' in visit ? visit.old : visit.value));
  const [first] = visits;
  if (!first) return [];
  const op = first.op === 'array.set' ? 'array.wrote' : 'array.read';
  if (visits.length === 1)
    return [{ op, index: String(first.index), held: held[0] === undefined ? undefined : preview(held[0]) }];
  const full = dropped > 0 ? undefined : held.filter((value) => value !== undefined).length;
  return [{ op: `${op}Many`, slots: visits.length + dropped, full }];
}

function factsOf(touch: Touch<ArrayEvent>): ArrayFact[] {
  const { call, events } = touch;
  if (call.name.startsWith('ardel')) return [{ op: 'array.deleted', count: Number(call.reply) }];
  const range = events.find((event) => event.op === 'array.range');
  if (range) {
    const op = call.name === 'argrep' ? 'array.matched' : call.name === 'arop' ? 'array.aggregated' : 'array.listed';
    return [{ op, low: String(range.low), high: String(range.high), found: range.found }];
  }
  const repack = events.find((event) => event.op === 'array.repack');
  const cursor = cursorAfter(call);
  return [
    ...(repack ? [{ ...repack, op: 'array.repacked' } as const] : []),
    ...slotFacts(touch),
    ...(cursor === undefined
      ? []
      : [{ op: 'array.cursor', next: cursor > LAST_INDEX ? undefined : String(cursor) } as const]),
  ];
}

export const arrayTeller = (size: number, length: Int): Teller<ArrayEvent, ArrayFact> => ({
  type: 'array',
  summary: { op: 'array.holds', size, length: String(length) },
  resizing: [],
  factsOf,
});
