/**
 * A filter in pieces: a header, and then the tables' slots. The iterator that goes with a piece is 1 more than the
 * number of those slots up to its end, so the header's is 1.
 */
import { type Bytes, fromBuffer, toBuffer } from '../../protocol/bytes.ts';
import { fail } from '../../protocol/errors.ts';
import { nil, ok } from '../../protocol/reply.ts';
import { command } from '../../server/command.ts';
import { expectKind } from '../../server/database.ts';
import { CuckooFilter } from '../../values/cuckoo.ts';
import { NOT_FOUND, reads, writing } from '../bloom/access.ts';
import { fromHeader, headerOf } from './header.ts';

const LARGEST_CHUNK = 16 * 2 ** 20;
const BAD_POSITION = 'Invalid position';

export const scanDump = command({
  ...reads,
  syntax: 'CF.SCANDUMP key iterator:integer',
  keyUse: 'RW',
  run({ server, db }, args) {
    const [key, iterator] = [args.key(), args.atLeast(0, BAD_POSITION)];
    const filter = db.read(key, CuckooFilter) ?? fail(NOT_FOUND);
    if (filter.tally.items === 0) return [0, nil];
    if (iterator === 0) return [1, headerOf(filter)];
    const place = filter.locate(iterator - 1);
    if (!place) return [0, nil];
    const { slots } = place.table;
    // A table that fits in one piece comes whole, wherever in it the iterator points.
    const chunk = slots.length <= LARGEST_CHUNK ? slots : slots.subarray(place.offset, place.offset + LARGEST_CHUNK);
    server.budget.noteCopy(chunk.length);
    return [iterator + chunk.length, fromBuffer(chunk)];
  },
});

function loadSlots(filter: CuckooFilter, iterator: number, chunk: Bytes): void {
  const start = iterator - 1 - chunk.length;
  const { chain } = filter;
  // RedisBloom takes what lies just past the end for a piece of the last table.
  const { table, offset } = filter.locate(start) ?? {
    table: chain.at(-1)!,
    offset: chain.reduce((left, { slots }) => left - slots.length, start),
  };
  if (chunk.length === 0 || start < 0 || offset + chunk.length > table.slots.length) fail("Couldn't load chunk!");
  table.overwrite(offset, toBuffer(chunk));
  filter.guests = undefined;
}

export const loadChunk = writing('CF.LOADCHUNK key iterator:integer data', ({ server, db }, args) => {
  const key = args.key();
  const value = db.openAny(key);
  const [iterator, data] = [args.integer(BAD_POSITION) || fail(BAD_POSITION), args.bytes()];
  let filter = expectKind(value, CuckooFilter);
  if (iterator === 1) filter = filter ? fail('ERR item exists') : db.put(key, fromHeader(data, server));
  else loadSlots(filter ?? fail(NOT_FOUND), iterator, data);
  db.amended(key, filter!, 'cf.loadchunk');
  return ok;
});
