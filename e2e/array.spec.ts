import { expect, test } from './support/playground.ts';

test(
  'an array is drawn with its gaps folded, and as a ring that survives undo',
  { tag: '@repeat' },
  async ({ app, page }) => {
    await app.open();
    const figure = page.getByRole('figure');
    await app.run('ARMSET rooms 1 ada 900 bo');
    await expect(figure).toContainText('898');
    await figure.getByRole('button', { name: 'bo, index 900' }).click();
    await expect(page.getByRole('button', { name: 'ARDEL rooms 900' })).toBeVisible();

    await app.runAll('ARRING recent 3 a b c', 'ARRING recent 3 d');
    await expect(page.locator('figcaption')).toContainText('Slot 0 held a, and was overwritten. Slot 1 is next.');
    await expect(figure).toContainText('Ring of 3');
    await app.expectAccessible();
    await page.getByRole('button', { name: 'Undo' }).click();
    await expect(figure.getByRole('button', { name: 'a, index 0' })).toBeVisible();
    await page.reload();
    expect(await app.run('ARLASTITEMS recent 2')).toBe('1) "b"\n2) "c"');
  },
);
