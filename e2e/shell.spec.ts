import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { chooseFromMenu } from './support/gestures.ts';
import { expect, Playground, test } from './support/playground.ts';
import { repeatsUnless } from './support/repeats.ts';

const BUDGET = 200_000;

// The commands that the first screen suggests, in the language that needs the most.
for (const [line, reply] of [
  ['RPUSH list one', '(integer) 1'],
  ['ZADD salary 500 lisi', '(integer) 1'],
  ['SETBIT days 4 1', '(integer) 0'],
]) {
  test(`a first visit downloads at most 200 kB of gzip before the reply to ${line}`, async ({ app, page, context }) => {
    const sizes = new Map<string, number>();
    let [isSent, isDrawing] = [false, false];
    await context.route('**', (route) => {
      const { pathname } = new URL(route.request().url());
      // Once the page asks for the picture, nothing more arrives: the reply needs only what has been counted.
      isDrawing ||= isSent && !route.request().headers().referer?.includes('/engine-');
      if (isDrawing) return undefined;
      sizes.set(pathname, gzipSync(readFileSync(`dist/site${pathname === '/' ? '/index.html' : pathname}`)).length);
      return route.continue();
    });
    await app.open('lang=zh');
    await page.waitForLoadState('networkidle');
    await app.input().fill(`${line.split(' ')[0]} `);
    await expect(page.locator('[data-hint]')).toBeVisible();
    isSent = true;
    expect(await app.run(line)).toBe(reply);
    const total = [...sizes.values()].reduce((sum, size) => sum + size);
    const listing = [...sizes].map(([path, size]) => `${size}\t${path}`).join('\n');
    console.log(`First visit: ${total} bytes of gzip in ${sizes.size} files`);
    expect(total, listing).toBeLessThanOrEqual(BUDGET);
  });
}

for (const [theme, lang] of [
  ['light', 'en'],
  ['dark', 'zh'],
]) {
  // access.spec.ts chooses the other theme.
  test(`axe finds nothing in the ${theme} theme`, repeatsUnless(theme === 'light'), async ({ app, page }) => {
    await app.open(`lesson=none&theme=${theme}&lang=${lang}`);
    await app.runAll('SET a 1 EX 1000', 'SADD s x', 'HSET h f v', 'ZADD z 1 m', 'RPUSH l x', 'GET l', 'WATCH a');
    await app.run('BLPOP jobs 0', 'B');
    await app.run('LRANGE l 0 -1');
    await page.getByRole('figure').waitFor();
    await app.input().fill('LP');
    await app.input().press('Tab');
    await expect(app.connection().getByRole('listbox')).toBeVisible();
    await app.expectAccessible();
    await page.getByRole('button', { name: /^(Menu|菜单)$/ }).click();
    await page.getByRole('menuitem', { name: /^(Settings|设置)$/ }).click();
    await page.getByRole('dialog').waitFor();
    await app.expectAccessible();
  });
}

test.describe('in a Chinese browser', () => {
  test.use({ locale: 'zh-CN' });

  test('the language comes from the address, else the saved choice, else the browser', async ({ app, page }) => {
    const html = page.locator('html');
    await app.open();
    await expect(html).toHaveAttribute('lang', 'zh-Hans');
    await page.getByRole('button', { name: 'English' }).click();
    await chooseFromMenu(page, 'Settings');
    await page.getByRole('radio', { name: 'Dark' }).check();
    await app.open();
    await expect(html).toHaveAttribute('lang', 'en');
    await expect(html).toHaveAttribute('data-theme', 'dark');
    await app.open('lesson=none&lang=zh');
    await expect(html).toHaveAttribute('lang', 'zh-Hans');
  });
});

test('panes resize and fold, and the menu works by keyboard', async ({ app, page }) => {
  await app.open();
  const width = async () => (await app.connection().boundingBox())!.width;
  const before = await width();
  await page.getByRole('separator', { name: 'Resize: Terminal' }).hover();
  await page.mouse.down();
  await page.mouse.move(400, 400);
  await page.mouse.up();
  expect(await width()).toBeLessThan(before - 200);
  await chooseFromMenu(page, 'Hide keys and picture');
  expect(await width()).toBeGreaterThan(1400);

  const menu = page.getByRole('button', { name: 'Menu', exact: true });
  await menu.press('Enter');
  await expect(page.getByRole('menuitem').first()).toBeFocused();
  await page.keyboard.press('End');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('dialog')).toContainText('independent of Redis Ltd.');
  await page.keyboard.press('Escape');
  await expect(menu).toBeFocused();
});

test.describe('on a small phone', () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test('the input and the reply stay in view when the keyboard takes half the screen', async ({ app, page }) => {
    await app.open('');
    await app.run('PING', 'B');
    await page.setViewportSize({ width: 360, height: 320 });
    await app.run('RPUSH list one', 'B');
    await expect(app.input('B')).toBeInViewport({ ratio: 1 });
    await expect(app.replies('B').last()).toBeInViewport({ ratio: 1 });
    await expect(page.getByRole('button', { name: 'Menu', exact: true })).toBeInViewport({ ratio: 1 });
  });
});

test('a sandboxed embed works without storage, and neither takes the focus nor scrolls its host', async ({
  page,
  baseURL,
}) => {
  await page.route('**/host.html', (route) =>
    route.fulfill({
      contentType: 'text/html',
      body: `<input autofocus><div style="height: 2000px"></div>
        <iframe sandbox="allow-scripts" width="600" height="400" src="${baseURL}?embed=1&lesson=none"></iframe>`,
    }),
  );
  await page.goto('./host.html');
  const embed = new Playground(page, page.frameLocator('iframe'));
  await embed.root.getByRole('button', { name: 'New connection' }).waitFor({ state: 'attached' });
  await expect(page.locator('input')).toBeFocused();
  expect(await page.evaluate(() => scrollY)).toBe(0);
  await page.locator('iframe').scrollIntoViewIfNeeded();
  expect(await embed.run('RPUSH list one')).toBe('(integer) 1');
  await expect(embed.root.getByRole('figure')).toContainText('one');
});

test('a part whose code cannot be fetched says so, and the rest goes on', async ({ app, page }) => {
  await app.open();
  await app.run('PING');
  await page.route('**/assets/*.js', (route) => route.abort());
  await page.getByRole('button', { name: 'Server clock' }).click();
  await expect(page.getByRole('dialog', { name: 'Server clock' })).toContainText('This part could not be shown');
  await page.keyboard.press('Escape');
  expect(await app.run('PING')).toBe('PONG');
});
