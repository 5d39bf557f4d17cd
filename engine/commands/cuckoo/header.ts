/** The first piece of CF.SCANDUMP: all of a filter but its slots, packed with the lowest byte first. */
import { ByteReader } from '../../persistence/rdb/byte-reader.ts';
import { ByteWriter } from '../../persistence/rdb/byte-writer.ts';
import { type Bytes, fromBuffer } from '../../protocol/bytes.ts';
import { fail } from '../../protocol/errors.ts';
import type { Server } from '../../server/server.ts';
import { CuckooFilter, isSound, tableMemory } from '../../values/cuckoo.ts';
import { makeRoomFor } from '../bloom/access.ts';
import { largestBucket } from './settings.ts';

const HEADER_BYTES = 38;

export function headerOf({ shape, tally, chain }: CuckooFilter): Bytes {
  const out = new ByteWriter();
  for (const field of [tally.items, shape.buckets, tally.deletes, chain.length]) out.integer(field, 8);
  for (const field of [shape.bucketSize, shape.mostKicks, shape.expansion]) out.integer(field, 2);
  return fromBuffer(out.written);
}

/** A filter of that shape, with every slot empty. */
export function fromHeader(header: Bytes, server: Server): CuckooFilter {
  if (header.length !== HEADER_BYTES) fail('Invalid header');
  const input = new ByteReader(header);
  const [long, short] = [() => Number(input.signed(8)), () => input.unsigned(2)];
  const [items, buckets, deletes, tableCount] = [long(), long(), long(), short()];
  // RedisBloom keeps only 16 bits of the number of tables.
  input.skip(6);
  const shape = { buckets, bucketSize: short(), mostKicks: short(), expansion: short() };
  const tally = { items, deletes };
  if (!isSound(shape, tally, tableCount) || shape.bucketSize > largestBucket(server)) fail("Couldn't create filter!");
  let bytes = 0;
  for (let table = 0; table < tableCount; table++) makeRoomFor(server.budget, (bytes += tableMemory(shape, table)));
  return new CuckooFilter(
    shape,
    tally,
    Array.from({ length: tableCount }, () => undefined),
  );
}
