// From Enter until the picture is painted, with a million elements in one browser profile and ten in another.
import { chooseFromMenu } from '../../support/gestures.ts';
import { FRAME_MS, inBrowser, p95, type Tab } from '../browser/tab.ts';
import { creations, writes } from '../browser/writes.ts';
import { median, type Row } from '../suite.ts';

const ROUNDS = 21;

async function loadSample(tab: Tab, type: string): Promise<void> {
  await chooseFromMenu(tab.page, 'Sample data');
  await tab.page.getByRole('group', { name: 'A million elements' }).locator(`button[data-type=${type}]`).click();
  await tab.page.getByRole('dialog').waitFor({ state: 'detached' });
}

/** No sample has a million vectors: the limit on data admits about this many of the smallest. */
const MOST_VECTORS = 750_000;
const VECTORS_PER_SCRIPT = 25_000;

async function fillVectors(tab: Tab, size: number): Promise<void> {
  const add =
    "redis.call('VADD','songs','VALUES',4,math.sin(i),math.sin(i*2^.5),math.sin(i*3^.5),math.sin(i*5^.5),i,'M',4,'EF',4)";
  for (let first = 1; first <= size; first += VECTORS_PER_SCRIPT)
    await tab.run(`EVAL "for i=${first},${Math.min(size, first + VECTORS_PER_SCRIPT - 1)} do ${add} end" 0`);
  const count = await tab.run('VCARD songs');
  if (!count.endsWith(` ${size}`)) throw new Error(`Not all of ${size} vectors were added: ${count}`);
}

async function* compare(work: string, large: Tab, small: Tab, lineOf: (n: number) => string): AsyncIterable<Row> {
  await large.settle();
  const times: number[][] = [[], []];
  for (let n = 10; n < 12 + ROUNDS; n++) {
    for (const [side, tab] of [large, small].entries()) times[side].push(await tab.probe('enter', lineOf(n), true));
  }
  const [ours, theirs] = times.map((each) => median(each.slice(2)));
  yield { work, ours, theirs, unit: 'ms', against: 'ten elements', target: { atMost: 1.5 } };
  yield large.longestTask(work);
  await Promise.all([large.close(), small.close()]);
}

async function* pan(tab: Tab, work: string): AsyncIterable<Row> {
  const fill = `for i=1,100000 do redis.call('GEOADD','places',100+20*math.random(),20+20*math.random(),i) end`;
  await tab.runAll(`EVAL "${fill}" 0`, 'GEOADD places 110 30 middle');
  const { x, y, width, height } = (await tab.page.locator('.leaflet-container').boundingBox())!;
  await tab.settle();
  await tab.probe('takeLongestTask');
  const gaps = tab.probe<number[]>('frames', 3000);
  let isPanning = true;
  void gaps.then(() => (isPanning = false));
  for (let side = 1; isPanning; side = -side) {
    await tab.page.mouse.move(x + width / 2 - 100 * side, y + height / 2);
    await tab.page.mouse.down();
    await tab.page.mouse.move(x + width / 2 + 100 * side, y + height / 2 + 20 * side, { steps: 20 });
    await tab.page.mouse.up();
  }
  const unit = 'ms between frames at p95';
  yield { work, ours: p95(await gaps), theirs: FRAME_MS, unit, against: 'a frame', target: { atMost: 2 } };
  yield tab.longestTask(work);
  await tab.close();
}

export default inBrowser(async function* ({ wanted, open }) {
  for (const [type, write] of Object.entries(writes)) {
    if (!wanted(`picture: ${type}`)) continue;
    const [large, small] = [await open(), await open()];
    const lineOf = (n: number) => write(`sample:big-${type}`, n);
    await loadSample(large, type);
    if (type in creations) await small.run(creations[type](`sample:big-${type}`));
    await small.runAll(...Array.from({ length: 10 }, (_, n) => lineOf(n)));
    yield* compare(`picture: ${type}`, large, small, lineOf);
  }

  if (wanted('picture: vectorset')) {
    const [large, small] = [await open(), await open()];
    await fillVectors(large, MOST_VECTORS);
    await fillVectors(small, 10);
    // One element moves, so that the small set stays small.
    const lineOf = (n: number) => `VADD songs VALUES 4 ${n % 3} ${n % 5} ${n % 7} 1 7 M 4`;
    yield* compare(`picture: vectorset, ${MOST_VECTORS.toLocaleString('en')}`, large, small, lineOf);
  }

  for (const work of ['key list', 'key list: filtered', 'key list: in a lesson'].filter(wanted)) {
    const query = work.endsWith('lesson') ? 'lesson=welcome' : undefined;
    const [large, small] = [await open(query), await open(query)];
    await large.run('DEBUG POPULATE 1000000');
    await small.run('DEBUG POPULATE 10');
    if (work.endsWith('filtered')) {
      for (const { page } of [large, small]) await page.getByLabel('Filter keys').fill('*e*:1*');
    }
    yield* compare(work, large, small, (n) => `SET new:${n} ${n}`);
  }

  if (wanted('map: panning')) yield* pan(await open(), 'map: panning over 100,000 members');
});
