import { test as bareTest } from '@playwright/test';
import { Random } from '../engine/structures/random.ts';
import { expect, Playground, test } from './support/playground.ts';

const NANCHANG = 'GEOADD g 115.89 28.67 青山湖 115.87 28.65 hongutan 115.96 28.68 wanli 115.54 28.84 anyi';

const namesIn = (reply) => (reply.match(/(?<=")\w+(?=")/g) ?? []).sort();
const pinsIn = (page, filter = '') =>
  page.locator(`[data-pin]${filter}`).evaluateAll((pins) =>
    pins
      .filter((pin) => !pin.querySelector('[data-gone]'))
      .map((pin) => {
        const { x, y, width, height } = pin.querySelector(':scope > circle:last-of-type').getBoundingClientRect();
        return { name: pin.querySelector('title').textContent.split(' ')[0], x: x + width / 2, y: y + height / 2 };
      }),
  );
const pinNames = async (page, filter?) => (await pinsIn(page, filter)).map(({ name }) => name).sort();

test('pins and hits are the engine’s after random commands, across the 180th meridian', async ({ app, page }) => {
  const random = new Random(4);
  const place = () => `${((random.below(1600) / 100 + 352) % 360) - 180} ${random.below(1000) / 100 - 20}`;
  const name = () => 'abcdefghij'[random.below(10)];
  await app.open();
  for (let step = 0; step < 5; step++) {
    await app.run(`GEOADD g ${place()} ${name()} ${place()} ${name()} ${place()} ${name()}`);
    await app.run(`ZREM g ${name()}`);
    const members = namesIn(await app.run('ZRANGE g 0 -1'));
    await expect.poll(() => pinNames(page)).toEqual(members);

    const shape = step % 2 ? 'BYBOX 1400 900' : 'BYRADIUS 700';
    const hits = namesIn(await app.run(`GEOSEARCH g FROMLONLAT ${place()} ${shape} km`));
    await expect.poll(() => pinNames(page, '[data-verdict=hit]')).toEqual(hits);
    const pins = await pinsIn(page);
    const inOutline = await page
      .locator('[data-area]')
      .evaluate(
        (area, points) =>
          points.filter(({ x, y }) =>
            area.isPointInFill(new DOMPoint(x, y).matrixTransform(area.getScreenCTM().inverse())),
          ),
        pins,
      );
    expect(inOutline.map((pin) => pin.name).sort()).toEqual(hits);
  }
  await app.expectAccessible();
});

test('a score shows as its bits, and a click on the map drafts a command for that spot', async ({ app, page }) => {
  await app.open();
  await app.run(NANCHANG);
  await expect(page.locator('[data-pin] > text')).toHaveCount(4);
  const score = BigInt(namesIn(await app.run('ZSCORE g wanli'))[0]);
  await expect(page.locator('[data-bits]')).toHaveCount(0);
  await page.getByRole('switch', { name: 'Inside Redis' }).check();
  await expect(page.locator('[data-bits]')).toHaveText(score.toString(2));

  const pins = await pinsIn(page);
  const [from, to] = ['wanli', 'anyi'].map((name) => pins.find((pin) => pin.name === name));
  await page.mouse.click((from.x + to.x) / 2, (from.y + to.y) / 2);
  await page.getByRole('button', { name: /^GEOADD/ }).click();
  const [longitude, latitude] = (await app.input().inputValue()).split(' ').slice(2).map(Number);
  expect(longitude).toBeCloseTo(115.75, 2);
  expect(latitude).toBeCloseTo(28.76, 2);

  await app.run('GEODIST g wanli anyi');
  await expect(page.locator('[data-distance]')).toHaveText('44.65 km');
  await page.getByRole('button', { name: 'Show as text' }).click();
  await expect(page.locator('figure tbody tr')).toHaveCount(4);
  await page.getByRole('button', { name: 'Show as text' }).click();
  await expect(page.locator('[data-distance]')).toBeVisible();
  await page.getByRole('switch', { name: 'Inside Redis' }).uncheck();
  await page.getByRole('radio', { name: 'Ranking' }).check();
  await expect(page.locator('[data-ranked]')).toHaveCount(4);
});

// The usual fixture forbids every other host. Here all that is not the site is answered by the test itself.
bareTest(
  'street tiles load only when asked for, and give way to the built-in map if they fail',
  async ({ page, baseURL }) => {
    const asked = [];
    let isOnline = true;
    await page.route(
      (url) => url.origin !== new URL(baseURL).origin,
      (route) => {
        asked.push(route.request().url());
        const body = '<svg xmlns="http://www.w3.org/2000/svg" width="256" height="256"/>';
        return isOnline ? route.fulfill({ contentType: 'image/svg+xml', body }) : route.abort();
      },
    );
    const app = new Playground(page);
    const streets = page.getByRole('button', { name: 'Streets' });
    await app.open();
    await app.run(NANCHANG);
    await expect(page.getByRole('link', { name: 'Natural Earth' })).toBeVisible();
    expect(asked).toEqual([]);

    await streets.click();
    await expect(page.getByRole('link', { name: 'OpenStreetMap' })).toBeVisible();
    await expect(page.locator('img.leaflet-tile-loaded').first()).toBeAttached();
    for (const url of asked) expect(url).toMatch(/^https:\/\/tile\.openstreetmap\.org\/\d+\/\d+\/\d+\.png$/);

    await streets.click();
    isOnline = false;
    await app.run('GEOADD g -0.1 51.5 london');
    await streets.click();
    await expect(page.getByText('The street map could not be loaded')).toBeVisible();
    await expect(page.getByRole('link', { name: 'Natural Earth' })).toBeVisible();
  },
);
