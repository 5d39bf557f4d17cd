import { chooseFromMenu } from './support/gestures.ts';
import { expect, test } from './support/playground.ts';

test.beforeEach(async ({ app, page }) => {
  await page.clock.setFixedTime('2026-01-01T12:00:00Z');
  await app.open();
});

const keyRows = (page) => page.getByRole('listbox', { name: 'Key list' }).getByRole('option');

test('the list shows, filters and follows keys, and a click shows the picture', async ({ app, page }) => {
  const rows = keyRows(page);
  await app.runAll('RPUSH queue first second', 'SET user:1 ada', 'SET user:2 42');
  await expect(rows).toHaveText(['listqueue2 items', 'stringuser:13 bytes', /^stringuser:2.*2 bytes$/]);
  await page.getByRole('switch', { name: 'Inside Redis' }).check();
  await expect(rows).toHaveText([/list.*queue.*listpack.*2 items/, /user:1.*embstr.*3 bytes/, /user:2.*int/]);
  await page.getByRole('switch', { name: 'Inside Redis' }).uncheck();
  await rows.first().click();
  await expect(page.getByRole('figure')).toContainText('second');

  await page.getByLabel('Filter keys').fill('user:*');
  await expect(rows).toHaveCount(2);
  await page.getByLabel('Filter keys').fill('');
  await app.runAll('SELECT 2', 'SET elsewhere 1');
  await expect(rows).toHaveText([/elsewhere/]);
  await page.getByLabel('Database').selectOption('0');
  await expect(rows).toHaveCount(3);
});

test('the clock drives TTLs and blocking timeouts', async ({ app, page }) => {
  await app.runAll('SET session x EX 62', 'BLPOP jobs 30');
  await expect(keyRows(page)).toContainText('62s');
  await page.getByRole('button', { name: 'Server clock' }).click();
  await page.getByRole('button', { name: 'Pause' }).click();
  await page.getByRole('button', { name: '+1 min' }).click();
  await expect(keyRows(page)).toHaveText(/session2s/);
  await expect(app.replies().last()).toHaveText('(nil)');
  await page.getByRole('button', { name: '+1 h' }).click();
  await expect(page.getByText('No keys yet')).toBeVisible();
});

test('the keyboard reaches the last of many keys, and few rows are drawn', async ({ app, page }) => {
  await app.run(`MSET ${Array.from({ length: 1500 }, (_, n) => `k${1000 + n} v`).join(' ')}`);
  await page.getByRole('listbox', { name: 'Key list' }).press('End');
  await expect(keyRows(page).last()).toContainText('k2499');
  await page.keyboard.press('Enter');
  await expect(keyRows(page).last()).toHaveAttribute('aria-selected', 'true');
  expect(await keyRows(page).count()).toBeLessThan(40);
});

test('a sample loads beside the student’s keys, and one that is stopped leaves nothing', async ({ app, page }) => {
  await page.getByRole('button', { name: 'Load sample data' }).click();
  await page.getByRole('button', { name: 'A year of check-ins' }).click();
  await expect(keyRows(page)).toHaveText([/bitmap.*sample:check-ins.*46 bytes/]);
  await expect(app.log()).toContainText('BITCOUNT sample:check-ins');

  await chooseFromMenu(page, 'Sample data');
  await page.getByRole('button', { name: 'stream', exact: true }).click();
  await page.getByRole('button', { name: 'Stop' }).click();
  await expect(page.getByRole('progressbar')).toBeHidden();
  await page.keyboard.press('Escape');
  expect(await app.run('KEYS *')).toBe('1) "sample:check-ins"');
});
