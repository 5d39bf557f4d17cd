import { fail } from '../../protocol/errors.ts';
import { type Int, INT64_MAX, multiplyInt64 } from '../../protocol/integer.ts';
import { ok } from '../../protocol/reply.ts';
import type { Args } from '../../server/args.ts';
import { command } from '../../server/command.ts';
import { naturalLogarithm } from '../../structures/logarithm.ts';
import { type CmsEvent, cmsMemory, CountMinSketch } from '../../values/cms.ts';
import { makeRoomForSketch, writes } from './access.ts';

const BAD_SHAPE = 'CMS: invalid init arguments';

const creating = (syntax: string, readShape: (args: Args) => [width: Int, depth: Int]) =>
  command({
    ...writes,
    syntax,
    categories: ['fast'],
    run({ server, db }, args) {
      const key = args.key();
      if (db.openAny(key) !== undefined) fail('CMS: key already exists');
      const [width, depth] = readShape(args);
      if (multiplyInt64(width, depth) === undefined) fail(BAD_SHAPE);
      const grid = { width: Number(width), depth: Number(depth) };
      makeRoomForSketch(server.budget, cmsMemory(grid), 'CMS: Insufficient memory to create the key');
      db.amended(key, db.put(key, CountMinSketch.create(grid)), 'cms.init');
      db.tracer<CmsEvent>(key)?.({ op: 'cms.create', ...grid });
      return ok;
    },
  });

function readSide(args: Args, message: string): Int {
  const side = args.int64(message);
  return side > 0 ? side : fail(message);
}

export const initByDimensions = creating('CMS.INITBYDIM key width:integer depth:integer', (args) => [
  readSide(args, 'CMS: invalid width'),
  readSide(args, 'CMS: invalid depth'),
]);

function readShare(args: Args, message: string): number {
  const share = args.double(message);
  return share > 0 && share < 1 ? share : fail(message);
}

/** Each row halves the chance of a bad estimate. RedisBloom works this out in single precision. */
function rowsFor(probability: number): number {
  const single = Math.fround(probability);
  const log10 = (x: number) => Math.fround(naturalLogarithm(x) / Math.LN10);
  return single > 0 && single < 1 ? Math.ceil(Math.fround(log10(single) / log10(0.5))) : fail(BAD_SHAPE);
}

export const initByProbability = creating('CMS.INITBYPROB key error:double probability:double', (args) => {
  const width = Math.ceil(2 / readShare(args, 'CMS: invalid overestimation value'));
  const depth = rowsFor(readShare(args, 'CMS: invalid prob value'));
  return [width <= INT64_MAX ? BigInt(width) : fail(BAD_SHAPE), depth];
});
