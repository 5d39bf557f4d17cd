import { expect, test } from 'vitest';
import { plainBloomCaption } from '../../app/visualizers/bloom/caption.ts';
import { plainCmsCaption } from '../../app/visualizers/cms/caption.ts';
import { plainCuckooCaption } from '../../app/visualizers/cuckoo/caption.ts';
import { plainHyperLogLogCaption } from '../../app/visualizers/hyperloglog/caption.ts';
import keyView from '../../engine/inspect/views/key.ts';
import { MAIN_SERVER, Workspace } from '../../engine/workspace/workspace.ts';
import { readPlotLine } from './episode.ts';
import { pictures, room } from './pictures.ts';

/** The English caption of a key after some lines, which are parted by ` / `. */
async function captionAfter(script, key, otherWords) {
  const workspace = Workspace.start();
  for (const line of script.split(' / ')) await workspace.run(readPlotLine(line), 0, true);
  const address = { server: MAIN_SERVER, db: 0, key };
  const { view, words } = pictures[keyView(workspace, address).look];
  return (otherWords ?? words)(
    view(workspace, { ...address, ...room }).caption,
    (value) => value.bytes ?? value,
  ).replaceAll('\u0001', '');
}

const twoWaiting = 'B> BLPOP k 0 / C> BLPOP k 0';
const twoReaders =
  'XADD k 1 f v / XADD k 2 f v / XGROUP CREATE k g 0 / XREADGROUP GROUP g ann COUNT 1 STREAMS k > / XREADGROUP GROUP g bob STREAMS k >';
const twoPlaces = 'GEOADD g 13.361389 38.115556 Palermo 15.087269 37.502669 Catania';

test.each([
  [
    `${twoWaiting} / RPUSH k j1 j2`,
    '2 items went in at the tail (right). j1 went straight to B, which had waited longest. j2 went straight to C. With nothing left in it, the key is gone.',
  ],
  [`${twoWaiting} / C> ^C`, 'C has stopped waiting.'],
  [`${twoReaders} / XAUTOCLAIM k g bob 0 0 COUNT 1`, 'bob took over 1-0 from ann.'],
  [
    `${twoReaders} / XAUTOCLAIM k g bob 0 0`,
    'bob took over 1-0 from ann. bob was given 2-0 again, which it already held.',
  ],
  [
    'HSET k a 1 b 2 c 3 d 4 / HEXPIRE k 5 FIELDS 3 a b c / +6',
    '3 fields ran out of time, and vanished. The hash holds 1 field.',
  ],
  ['RPUSH k a b / LMPOP 1 k RIGHT', 'b came off the tail (right).'],
  [
    `${twoPlaces} / RENAME g k / GEODIST k Palermo Catania mi`,
    'Palermo and Catania are 103.3182 mi apart, by the shortest way over the globe.',
  ],
  [`${twoPlaces} / RENAME g k`, 'g was given this name. 2 places. Click the map to add one or to search.'],
  [
    'PFADD k a b / PFADD other c d e / PFCOUNT k other',
    'The highest values of all these keys give 5; the union is not stored.',
  ],
  [
    'ZADD k 1 a 2 b 3 c 4 d / ZRANK k b',
    'b has rank 1: the spans from its tower to the end add up to 2, and 4 − 1 − 2 = 1. Nothing was compared.',
  ],
])('after %s, the caption reads: %s', async (script, caption) => {
  expect(await captionAfter(script, 'k')).toBe(caption);
});

test.each([
  ['PFADD k a / PFADD k a', 'a changed nothing. It may have been seen before.', plainHyperLogLogCaption],
  ['BF.ADD k a / BF.EXISTS k b', 'b was certainly never added.', plainBloomCaption],
  [
    'CF.ADD k a / CF.ADDNX k a',
    'The filter says that a is probably there, and it really is. So it was not added.',
    plainCuckooCaption,
  ],
  [
    'CMS.INITBYDIM k 1 1 / CMS.INCRBY k a 5 b 3 / CMS.QUERY k b',
    'The estimate for b is 8. That is 5 too high.',
    plainCmsCaption,
  ],
])('after %s, with the inside hidden, the caption reads: %s', async (script, caption, words) => {
  expect(await captionAfter(script, 'k', words)).toBe(caption);
});
