import { expect, test } from './support/playground.ts';

test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true, reducedMotion: 'reduce' });

test('a picture leads with what its data means', async ({ app, page }) => {
  await app.open();
  for (const [line, lead] of [
    ['SET greeting hello', 'hello'],
    ['PFADD visitors ada bo cy', '≈ 3 distinct elements'],
    ['BF.MADD seen ada bo', /^2 items noted/],
  ]) {
    await app.run(line);
    const shown = page
      .locator('[data-drawing] p')
      .getByText(lead, { exact: true })
      .or(page.locator('[data-lead]', { hasText: lead }));
    await expect(shown.first()).toBeInViewport({ ratio: 1 });
  }
});

test('a skiplist says that it scrolls, and each step’s tower is in view', async ({ app, page }) => {
  const names = 'ada bob cyd dan eve fay gus hal ivy jon kim lee'.split(' ');
  await app.open('lesson=none&inside=on');
  await app.run(`ZADD z ${names.map((name, at) => `${10 * at} ${name}`).join(' ')}`);
  await page.getByRole('radio', { name: 'Skiplist' }).check();
  await app.run('ZADD z 15 zed');
  const [caption, tower] = [
    page.locator('figcaption'),
    (name) => page.locator('[data-kind] > text').getByText(name, { exact: true }),
  ];
  await expect(caption).toContainText('zed');
  await expect(tower('lee')).not.toBeInViewport();
  await page.locator('[data-more=after]').tap();
  await expect(page.locator('[data-more=before]')).toBeVisible();
  await app.expectAccessible('figure');

  const steps = parseInt(await page.getByText(/^\d+ steps$/).textContent());
  const named = [];
  for (let step = 0; step < steps; step++) {
    const before = await caption.textContent();
    await page.getByRole('button', { name: 'Next step' }).tap();
    await expect(caption).not.toHaveText(before);
    const [name] = await caption.locator('code').allTextContents();
    if (!names.includes(name)) continue;
    named.push(name);
    await expect(tower(name)).toBeInViewport({ ratio: 1 });
  }
  expect(named.length).toBeGreaterThan(2);
});

test('names that do not fit lose their middles', async ({ app, page }) => {
  const [first, second, both] = ['01-01', '01-02', 'both'].map(
    (day) => `checkin:of:the:shop:on:main:street:2027-${day}`,
  );
  const ends = (within) =>
    page
      .locator(`${within} bdi:has(> bdi)`)
      .evaluateAll((all) => all.map(({ dataset }) => dataset.end?.slice(-2) ?? ''));
  await app.open();
  await app.runAll(`SETBIT ${first} 3 1`, `SETBIT ${second} 3 1`, `BITOP AND ${both} ${first} ${second}`);
  await expect.poll(() => ends('figure')).toEqual(['01', '02', 'th']);
  await expect(page.getByRole('heading', { name: both, exact: true })).toBeVisible();
  await app.run(`SADD days ${first}`);
  await expect(page.locator('figcaption code')).toHaveText('checkin:of:t…t:2027-01-01');
  await page.getByRole('radio', { name: 'Keys' }).check();
  await expect.poll(() => ends('[role=listbox]')).toEqual(['01', '02', 'th', '']);
});

test(
  'a JSON tree shortens a long value, and says when it is so deep that it scrolls',
  { tag: '@repeat' },
  async ({ app, page }) => {
    await app.open();
    await app.run(`JSON.SET doc $ '{"note":"${'long '.repeat(20)}"}'`);
    await expect(page.locator('figure [data-end]:not([data-end=""])')).toHaveCount(1);
    await expect(page.locator('figure [data-more]')).toHaveCount(0);
    await app.run(`JSON.SET doc $ '${'{"a":'.repeat(6)}{"delivery_instructions":"ring twice"}${'}'.repeat(6)}'`);
    await page.locator('figure [data-more=after]').tap();
    await expect(page.locator('figure [data-more=before]')).toBeVisible();
    await app.expectAccessible('figure');
  },
);

test('a connection’s state shows whole lines, and an arrow leads to the rest', async ({ app, page }) => {
  await app.open('lesson=welcome');
  await app.run('SUBSCRIBE news:sport news:weather news:politics news:business news:science news:travel');
  const state = page.getByRole('group', { name: 'State of connection A' });
  const cutThrough = () =>
    state.evaluate((box) => {
      const { top, bottom } = box.getBoundingClientRect();
      const crosses = (chip) => [top, bottom].some((edge) => chip.top < edge - 0.5 && chip.bottom > edge + 0.5);
      return [...box.querySelectorAll('code')].filter((chip) => crosses(chip.getBoundingClientRect())).length;
    });
  for (const height of [330, 560, 640]) {
    await page.setViewportSize({ width: 360, height });
    await expect(page.locator('[data-status] [data-more=after]')).toBeVisible();
    expect(await cutThrough()).toBe(0);
  }
  await page.locator('[data-status] [data-more=after]').tap();
  await expect(state.getByText('news:sport').first()).not.toBeInViewport();
  expect(await cutThrough()).toBe(0);
});

test('the map draws every hit, and one label counts those that it cannot tell apart', async ({ app, page }) => {
  const labels = page.locator('[data-verdict=hit] > text');
  const shops = Array.from({ length: 6 }, (_, at) => `${116.4 + (at % 3) / 1000} ${39.9 + (at % 2) / 1000} shop:${at}`);
  await app.open();
  await app.runAll(
    `GEOADD g ${shops.join(' ')} 116.43 39.91 far`,
    'GEOSEARCH g FROMLONLAT 116.4 39.9 BYRADIUS 3 km ASC',
  );
  await expect(labels).toHaveText(['far', 'shop:0 +5']);
  await labels.last().tap();
  await expect(labels).toHaveCount(6);
  // A name stands nearest to its own pin, or has a line to it.
  const astray = await page.locator('[data-pin]:has(> text):not(:has(line))').evaluateAll((pins) => {
    const gap = (text, pin) => {
      const [box, dot] = [text.getBBox(), pin.querySelector('circle:last-of-type')];
      const [x, y] = [dot.cx.baseVal.value, dot.cy.baseVal.value];
      return Math.hypot(Math.max(box.x - x, 0, x - box.x - box.width), Math.max(box.y - y, 0, y - box.y - box.height));
    };
    const all = [...document.querySelectorAll('[data-pin]')];
    return pins.filter((pin) =>
      all.some((other) => gap(pin.querySelector('text'), other) < gap(pin.querySelector('text'), pin)),
    ).length;
  });
  expect(astray).toBe(0);

  await app.run(`EVAL "for i=1,1000 do redis.call('GEOADD','big',116+i%40/40,39.5+i/1000,'p'..i) end" 0`);
  await app.run('GEOSEARCH big FROMLONLAT 116.5 40 BYRADIUS 30 km ASC COUNT 50');
  await expect(page.getByRole('figure')).toContainText('50 returned');
  await expect(page.locator('[data-pin][data-verdict=hit]')).toHaveCount(50);
  await app.run('GEOSEARCH big FROMLONLAT 116.5 40 BYRADIUS 300 km');
  await expect(page.getByRole('figure')).toContainText(/1,000 returned, 4\d\d of them drawn/);
});
