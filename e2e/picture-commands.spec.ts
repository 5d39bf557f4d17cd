import { expect, test } from './support/playground.ts';

test('a command offered for a key in another database runs there', async ({ app, page }) => {
  await app.open();
  await app.runAll('SADD s x', 'SELECT 1', 'SADD s x y', 'SELECT 0');
  await page.locator('[data-member]', { hasText: 'x' }).click();
  await page.getByRole('button', { name: 'SREM s x' }).click();
  await expect(app.input()).toHaveValue('SREM s x');
  await app.input().press('Enter');
  await expect(page.locator('figcaption')).toHaveText('Removed x. The set holds 1 member.');
  await app.run('SELECT 0');
  expect(await app.run('SCARD s')).toBe('(integer) 1');
});

test('a command offered for a key on another server runs there', async ({ app, page }) => {
  await app.open();
  for (const line of ['SADD s x', '@server 6380', '@connect A 6380', 'SADD s x y', '@connect A 6379']) {
    await app.input().fill(line);
    await app.input().press('Enter');
  }
  await expect(page.getByRole('log')).toContainText('@connect A 6379');
  await page.locator('[data-member]', { hasText: 'y' }).click();
  await page.getByRole('button', { name: 'SREM s y' }).click();
  await expect(app.input()).toHaveValue('SREM s y');
  await app.input().press('Enter');
  await expect(page.locator('figcaption')).toHaveText('Removed y. The set holds 1 member.');
});

test('a run of visitors says so when it is cut short, and a union shows its own estimate', async ({ app, page }) => {
  await app.open();
  await app.runAll('PFADD a x y', 'PFADD b y z', 'PFCOUNT a b');
  await expect(page.locator('[data-lead]')).toHaveText('≈ 3 distinct elements in these keys together');
  await expect(page.locator('figure li')).toHaveText(['a≈ 2', 'b≈ 2']);
  await page.getByRole('radio', { name: 'Accuracy' }).check();
  await page.getByRole('button', { name: '+1,000,000' }).click();
  await app.run('SET other 1');
  await expect(page.getByText(/Stopped after [\d,]+ of 1,000,000 visitors/)).toBeVisible();
});

test('a command offered for a channel runs on its server, from a terminal that is not subscribed', async ({
  app,
  page,
}) => {
  await app.open('lab=replication');
  await page.getByRole('button', { name: 'Keep this picture' }).click();
  await app.run('SUBSCRIBE news', 'B');
  await app.input().focus();
  await page.getByRole('button', { name: 'news', exact: true }).click();
  await page.getByRole('button', { name: 'PUBSUB NUMSUB news' }).click();
  await expect(app.input()).toHaveValue('PUBSUB NUMSUB news');
  await expect(app.log()).toContainText('@connect A 6380');
  expect(await app.run('PUBSUB NUMSUB news')).toBe('1) "news"\n2) (integer) 1');
});
