import { expect, test } from './support/playground.ts';

test(
  'a value of a JSON tree offers its path, and an edit survives a reload',
  { tag: '@repeat' },
  async ({ app, page }) => {
    await app.open();
    await app.run(`JSON.SET shop $ '{"menu":[{"name":"tea","price":4}]}'`);
    await page.getByRole('button', { name: 'price 4' }).click();
    await page.getByRole('button', { name: /^JSON.NUMINCRBY/ }).click();
    await expect(app.input()).toHaveValue(/^JSON.NUMINCRBY/);
    await app.input().press('Enter');
    await expect(page.locator('figcaption')).toContainText('$.menu[0].price');
    await expect(page.getByRole('button', { name: 'price 5' })).toHaveAttribute('data-mark', 'changed');
    await app.expectAccessible();
    await page.reload();
    expect(await app.run('JSON.GET shop $..price')).toBe('"[5]"');
  },
);
