import { toBuffer } from '../../../protocol/bytes.ts';
import { bucketsIn, CuckooFilter, isSound } from '../../../values/cuckoo.ts';
import { damaged } from '../rdb-error.ts';
import { moduleCodec } from './module.ts';

/** What every filter had, before they were saved with it. */
const EARLY_SHAPE = { bucketSize: 2, mostKicks: 20, expansion: 1 };

export const cuckoo = moduleCodec<CuckooFilter>({
  version: 4,
  read(items, version) {
    const isEarly = version < 4;
    const [tableCount, buckets] = [items.unsigned(), items.unsigned()];
    const tally = {
      items: Number(BigInt.asIntN(64, BigInt(items.expect('unsigned').number()))),
      deletes: isEarly ? 0 : items.unsigned(),
    };
    const shape = isEarly
      ? { buckets, ...EARLY_SHAPE }
      : { buckets, bucketSize: items.unsigned(), mostKicks: items.unsigned(), expansion: items.unsigned() };
    if (!isSound(shape, tally, tableCount)) damaged('a Cuckoo filter has an impossible shape');
    const tables = Array.from({ length: tableCount }, (_, table) => {
      const stated = isEarly ? buckets : items.unsigned();
      const slots = toBuffer(items.string());
      const fits = stated === bucketsIn(shape, table) && slots.length === stated * shape.bucketSize;
      return fits ? slots : damaged('a Cuckoo filter has a table of the wrong size');
    });
    return new CuckooFilter(shape, tally, tables);
  },
  write(items, { shape, tally, chain }) {
    for (const field of [chain.length, shape.buckets, BigInt.asUintN(64, BigInt(tally.items)), tally.deletes])
      items.unsigned(field);
    for (const field of [shape.bucketSize, shape.mostKicks, shape.expansion]) items.unsigned(field);
    for (const { buckets, slots } of chain) {
      items.unsigned(buckets);
      items.string(slots);
    }
  },
});
