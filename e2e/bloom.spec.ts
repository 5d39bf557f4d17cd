import { expect, test } from './support/playground.ts';

test(
  'a Bloom filter is caught in a false positive, and survives undo and a reload',
  { tag: '@repeat' },
  async ({ app, page }) => {
    await app.open();
    const caption = page.locator('figcaption');
    await app.runAll('BF.RESERVE shops 0.25 9', 'BF.MADD shops a b c d e f g h i');
    await expect(page.getByRole('figure').getByRole('listitem')).toHaveCount(9);
    await expect(page.getByRole('figure')).not.toContainText(/\bbits?\b/);
    await app.expectAccessible('figure');
    await page.getByRole('switch', { name: 'Inside Redis' }).check();
    await page.getByRole('radio', { name: 'False positives' }).check();
    await expect(caption).toContainText('made-up names');
    await app.expectAccessible();

    await page.getByRole('button', { name: /^BF.EXISTS shops stranger/ }).click();
    await expect(app.input()).toHaveValue(/^BF.EXISTS/);
    await app.input().press('Enter');
    await expect(caption).toContainText('A false positive');
    await expect(page.getByText('Who set these bits')).toBeVisible();
    await app.expectAccessible();

    expect(await app.run('BF.ADD shops zoe')).toBe('(integer) 1');
    await expect(caption).toContainText('gained layer 2');
    await page.getByRole('button', { name: 'Undo' }).click();
    await expect(page.getByRole('button', { name: /^Layer/ })).toHaveCount(1);
    expect(await app.run('BF.CARD shops')).toBe('(integer) 9');
    await page.reload();
    expect(await app.run('BF.MEXISTS shops a zoe')).toBe('1) (integer) 1\n2) (integer) 0');
  },
);
