import { asBytes, type Bytes, detached, toBuffer } from '../../../protocol/bytes.ts';
import { fingerprintOf, Keepers } from '../../../structures/sketch/keepers.ts';
import { type Contender, Podium } from '../../../structures/sketch/podium.ts';
import { CountMinSketch } from '../../../values/cms.ts';
import { BUCKET_BYTES, PLACE_BYTES, TopK } from '../../../values/topk.ts';
import { damaged } from '../rdb-error.ts';
import { moduleCodec } from './module.ts';

/** RedisBloom saves its arrays as they lie in memory. */
function wordsOf(bytes: Bytes, expectedLength: number): Uint32Array<ArrayBuffer> {
  if (bytes.length === 0 || bytes.length !== expectedLength) damaged('a sketch has an impossible shape');
  return new Uint32Array(toBuffer(bytes).buffer);
}

const bytesOf = (words: Uint32Array) => new Uint8Array(words.buffer);

export const cms = moduleCodec<CountMinSketch>({
  version: 0,
  read(items) {
    const [width, depth, total] = [items.unsigned(), items.unsigned(), items.expect('unsigned').number()];
    return new CountMinSketch(width, depth, wordsOf(items.string(), 4 * width * depth), total);
  },
  write(items, { width, depth, total, counters }) {
    for (const field of [width, depth, total]) items.unsigned(field);
    items.string(bytesOf(counters));
  },
});

/** The words of a place in the heap. Redis saves a pointer too, and ignores it on loading: the first holds our seed. */
const Place = { fingerprint: 0, length: 1, pointer: 2, count: 4, words: PLACE_BYTES / 4 } as const;

/** A name ends in a zero byte, and that byte alone marks an empty place. Redis saves the empty item so too. */
function contenderOf(name: Bytes, fields: Uint32Array): Contender | undefined {
  const [fingerprint, count] = [fields[Place.fingerprint]!, fields[Place.count]!];
  if (name.length <= 1 && fingerprint !== fingerprintOf(''))
    return count === 0 || fields[Place.length]! > 0 ? undefined : damaged('a Top-K list counts an item that it lacks');
  return {
    item: detached(asBytes(name.slice(0, Math.min(name.length - 1, fields[Place.length]!)))),
    fingerprint,
    count,
  };
}

export const topk = moduleCodec<TopK>({
  version: 0,
  read(items) {
    const [k, width, depth, decay] = [items.unsigned(), items.unsigned(), items.unsigned(), items.double()];
    if (!(decay > 0 && decay <= 1)) damaged('a Top-K list has an impossible decay');
    const buckets = wordsOf(items.string(), BUCKET_BYTES * width * depth);
    const heap = wordsOf(items.string(), PLACE_BYTES * k);
    const places = Array.from({ length: k }, (_, place) =>
      contenderOf(items.string(), heap.subarray(Place.words * place)),
    );
    // Redis cuts a name at a zero byte as it saves it, so two may have become one.
    const seen = new Set<Bytes>();
    const distinct = places.map((each) => (each && !seen.has(each.item) && seen.add(each.item) ? each : undefined));
    return new TopK(new Keepers(width, depth, decay, buckets, heap[Place.pointer]! | 0), new Podium(distinct));
  },
  write(items, { shape: { k, width, depth, decay }, keepers, podium: { places } }) {
    for (const field of [k, width, depth]) items.unsigned(field);
    items.double(decay);
    items.string(bytesOf(keepers.words));
    const heap = new Uint32Array(Place.words * k);
    places.forEach((each, place) => {
      if (each) heap.set([each.fingerprint, each.item.length, 0, 0, each.count], Place.words * place);
    });
    heap[Place.pointer] = keepers.random.state;
    items.string(bytesOf(heap));
    // A second zero keeps the empty item from being taken for an empty place.
    for (const each of places) items.string(each ? `${each.item || '\0'}\0` : '\0');
  },
});
