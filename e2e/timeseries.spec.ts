import { expect, test } from './support/playground.ts';

test(
  'a time series plots its buckets, and its rule survives undo and a reload',
  { tag: '@repeat' },
  async ({ app, page }) => {
    await app.open();
    await app.runAll('TS.CREATE sums', 'TS.CREATE raw LABELS room lab', 'TS.CREATERULE raw sums AGGREGATION sum 10');
    await app.runAll('TS.MADD raw 1 2 raw 5 3 raw 12 4', 'TS.RANGE raw - + AGGREGATION avg 10');
    await expect(page.locator('figcaption')).toContainText('2 buckets of 10 ms');
    await expect(page.getByRole('img', { name: /3 samples, with 2 buckets/ })).toContainText('2.5');
    await app.expectAccessible();

    await app.run('TS.ADD raw 14 5');
    await expect(page.getByText('9 so far')).toBeVisible();
    await page.getByRole('button', { name: 'Undo' }).click();
    await expect(page.getByText('4 so far')).toBeVisible();
    await app.run('TS.ADD raw 15 2');
    await page.reload();
    expect(await app.run('TS.GET sums LATEST')).toBe('1) (integer) 10\n2) 6');
  },
);
