import * as z from 'zod/mini';
import { fromBuffer, toBuffer } from '../../engine/protocol/bytes.ts';
import {
  exceeds,
  extentOf,
  isPack,
  latestOf,
  MOST_WORK,
  type Move,
  type Moves,
  type Pack,
  SHORT_WORK,
} from './moves.ts';
import { movesIn } from './packs.ts';

// Moves as a result file has them. Long work begins with one pack, deflated and in base 64.

const milliseconds = z.number().check(z.gte(-1e13), z.lte(1e13));
/** A terminal's name, a program's, or the one that loads data. Any other could be one that a check runs on. */
const connection = z.string().check(z.regex(/^([A-Z~]|P\d{1,3})$/));
const words = z.array(z.string().check(z.regex(/^[^\u0100-\uffff]*$/))).check(z.minLength(1));
const allowed = z.optional(z.array(z.string().check(z.maxLength(300))));

/** What a student can send from the page. An imported RDB file is no answer, so it is not among them. */
const input = z.discriminatedUnion('type', [
  z.object({ type: z.literal('command'), connection, argv: words, allowed }),
  z.object({ type: z.literal('lab'), connection, words }),
  z.object({ type: z.enum(['open', 'close', 'interrupt', 'unlock']), connection, beside: z.optional(connection) }),
  z.object({ type: z.literal('clock'), move: z.union([z.enum(['pause', 'resume']), z.object({ by: milliseconds })]) }),
  z.object({ type: z.literal('tick') }),
]);

const move = z.object({ input, at: milliseconds });

const isRecordable = (each: Move): boolean => move.safeParse(each).success;

const upTo = (most: number) => z.int().check(z.gte(0), z.lte(most));

const pack = z.object({
  id: z.string().check(z.maxLength(300)),
  at: milliseconds,
  count: upTo(MOST_WORK.count),
  commands: upTo(MOST_WORK.count),
  bytes: upTo(MOST_WORK.bytes),
  // A Blob is outside the heap, so a whole class's work can be open at once.
  deflated: z.pipe(
    z.string(),
    z.transform((text) => new Blob([text])),
  ),
});

export const resultMoves = z.pipe(
  z.array(z.union([move, pack])).check(
    z.maxLength(SHORT_WORK.count),
    z.refine((all) => all.slice(1).every((each) => 'input' in each)),
  ),
  z.transform((all) => all as Moves),
);

/** For a result file. Each pack must have its text. */
export async function deflated(moves: Moves): Promise<Moves> {
  const packs = moves.filter(isPack);
  const latest = latestOf(moves)
    .map(({ input, at }) => ({ input, at }))
    .filter(isRecordable)
    .slice(0, SHORT_WORK.count);
  if (packs.length === 0) return latest;
  const lines = new Blob([packs.map(({ text }) => text).join('\n')]).stream();
  const bytes = await new Response(lines.pipeThrough(new CompressionStream('deflate'))).arrayBuffer();
  const { id, at } = packs.at(-1)!;
  return [{ id, at, ...extentOf(packs), deflated: btoa(fromBuffer(new Uint8Array(bytes))) }, ...latest];
}

/** JSON spells a byte in at most six, and a row has some of its own. */
const MOST_TEXT_BYTES = 6 * MOST_WORK.bytes + 50 * MOST_WORK.count;
/** A piece is inflated whole, and may grow a thousandfold. */
const PIECE_BYTES = 2 ** 14;

/** Throws if the pack is damaged, or grows past any that a page makes. */
export async function textIn({ deflated = '' }: Pack): Promise<string> {
  const bytes = toBuffer(atob(await new Blob([deflated]).text()));
  let [read, written] = [0, 0];
  const pieces = new ReadableStream({
    pull: (out) => (read < bytes.length ? out.enqueue(bytes.subarray(read, (read += PIECE_BYTES))) : out.close()),
  });
  const limit = new TransformStream<Uint8Array>({
    transform(piece, out) {
      if ((written += piece.length) > MOST_TEXT_BYTES) throw new RangeError('The pack is too large');
      out.enqueue(piece);
    },
  });
  return new Response(pieces.pipeThrough(new DecompressionStream('deflate')).pipeThrough(limit)).text();
}

/** A result's moves, ready for a replay. The pack gives up its moves, and stays to show that the work is long. */
export async function inflated(moves: Moves): Promise<Moves> {
  const [first] = moves;
  if (!first || !isPack(first)) return moves;
  const all = movesIn(await textIn(first))
    .filter(isRecordable)
    .concat(latestOf(moves));
  if (exceeds(extentOf(all), MOST_WORK)) throw new RangeError('The work is too long');
  return [{ id: first.id, at: 0, ...extentOf([]), text: '[]' }, ...all];
}
