import { errors, fail } from '../../protocol/errors.ts';
import { double, record, type Reply } from '../../protocol/reply.ts';
import type { Directory } from '../../structures/array/directory.ts';
import { LAST_INDEX } from '../../structures/array/indexes.ts';
import { RedisArray } from '../../values/array.ts';
import { slowRead, unsigned } from './access.ts';

const ratio = (part: number, whole: number) => double(whole === 0 ? 0 : part / whole);

function sliceStatistics({ slices }: Directory): Record<string, Reply> {
  const dense = { slices: 0, room: 0, elements: 0 };
  const sparse = { ...dense };
  for (const { layout, count } of slices.from()) {
    const tally = layout.isDense ? dense : sparse;
    tally.slices++;
    tally.room += layout.room;
    tally.elements += count;
  }
  return {
    'dense-slices': dense.slices,
    'sparse-slices': sparse.slices,
    'avg-dense-size': ratio(dense.room, dense.slices),
    'avg-dense-fill': ratio(dense.elements, dense.room),
    'avg-sparse-size': ratio(sparse.room, sparse.slices),
  };
}

export const arinfo = slowRead('ARINFO key [FULL]', ({ db }, args) => {
  const [key, isFull] = [args.key(), args.accept('FULL')];
  args.end();
  const { size, length, cursor, directory } = db.read(key, RedisArray) ?? fail(errors.noSuchKey);
  return record({
    count: size,
    len: unsigned(length),
    'next-insert-index': cursor > LAST_INDEX ? 0 : unsigned(cursor),
    slices: directory.slices.size,
    'directory-size': directory.room,
    'super-dir-entries': directory.blocks,
    'slice-size': directory.sliceSize,
    ...(isFull && sliceStatistics(directory)),
  });
});
