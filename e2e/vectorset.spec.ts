import { expect, test } from './support/playground.ts';

test(
  'a vector search is drawn, and its graph survives undo and a reload',
  { tag: '@repeat' },
  async ({ app, page }) => {
    await app.open();
    const figure = page.locator('figure');
    await app.run(
      `EVAL "for n = 1, 30 do redis.call('VADD', KEYS[1], 'VALUES', 3, n, n * 7 % 11, 5, 'e' .. n) end" 1 v`,
    );
    const links = await app.run('VLINKS v e9');
    await app.run('VSIM v VALUES 3 9 8 5 COUNT 3');
    await expect(figure).toContainText('e9 is the most similar');
    await expect(figure).toContainText('3 dimensions are flattened');
    await app.expectAccessible();

    await page.getByRole('switch', { name: 'Inside Redis' }).click();
    await page.getByRole('button', { name: 'Previous step' }).click();
    await expect(figure).toContainText('In layer 0 it is at e9');

    await app.run('VREM v e9');
    await page.getByRole('button', { name: 'Undo' }).click();
    expect(await app.run('VISMEMBER v e9')).toBe('(integer) 1');
    await page.reload();
    expect(await app.run('VLINKS v e9')).toBe(links);
  },
);
