import type { Bytes } from '../../protocol/bytes.ts';
import { ok } from '../../protocol/reply.ts';
import { command } from '../../server/command.ts';
import type { Database } from '../../server/database.ts';
import { unpackDense } from '../../structures/hyperloglog/dense.ts';
import { histogramOf } from '../../structures/hyperloglog/estimate.ts';
import { countOf } from '../../structures/hyperloglog/hyperloglog.ts';
import { DENSE_BYTES } from '../../structures/hyperloglog/layout.ts';
import { hyperLogLogIn } from '../../values/hyperloglog.ts';
import { expectHyperLogLog, openHyperLogLog } from './access.ts';

function unionOf(db: Database, keys: readonly Bytes[]) {
  let union: Uint8Array | undefined;
  let anyDense = false;
  for (const key of keys) {
    const value = db.readString(key);
    if (value === undefined) continue;
    const sketch = hyperLogLogIn(expectHyperLogLog(value));
    union = union ? sketch.mergeInto(union) : sketch.copyAsDense();
    anyDense ||= sketch.isDense;
  }
  return { union: union ?? new Uint8Array(DENSE_BYTES), anyDense };
}

export const pfadd = command({
  syntax: 'PFADD key [element...]',
  flags: ['write', 'denyoom', 'fast'],
  run(context, args) {
    const key = args.key();
    const value = context.db.writeString(key);
    const { raw, sketch } = openHyperLogLog(context, key, value);
    let changes = value === undefined ? 1 : 0;
    try {
      while (args.left > 0) if (sketch.add(args.bytes())) changes++;
    } finally {
      // Damage may come to light after some registers have risen.
      if (changes > 0) {
        sketch.markStale();
        context.db.changed(key, raw, 'pfadd', changes);
      }
    }
    return Math.min(changes, 1);
  },
});

export const pfcount = command({
  syntax: 'PFCOUNT key...',
  flags: ['readonly'],
  run(context, args) {
    const { db } = context;
    if (args.left > 1) return countOf(histogramOf(unpackDense(unionOf(db, args.rest()).union)));
    const key = args.key();
    const value = db.readString(key);
    if (value === undefined) return 0;
    const { raw, sketch } = openHyperLogLog(context, key, value);
    const { isStale } = sketch;
    const count = sketch.count();
    if (isStale) {
      db.changedSilently(key, raw);
      db.propagate(args.argv);
    }
    return count;
  },
});

export const pfmerge = command({
  syntax: 'PFMERGE destkey:key [sourcekey:key...]',
  flags: ['write', 'denyoom'],
  keys: [1, -1, 1],
  run(context, args) {
    const keys = args.rest();
    const destination = keys[0]!;
    const { union, anyDense } = unionOf(context.db, keys);
    const { raw, sketch } = openHyperLogLog(context, destination, context.db.writeString(destination));
    sketch.absorb(union, anyDense);
    context.db.changed(destination, raw, 'pfadd');
    return ok;
  },
});
