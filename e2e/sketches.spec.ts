import { expect, test } from './support/playground.ts';

test(
  'a sketch shows who raised an estimate, and a Top-K list who was pushed out',
  { tag: '@repeat' },
  async ({ app, page }) => {
    await app.open();
    const figure = page.getByRole('figure');
    await app.runAll('CMS.INITBYDIM plays 1 2', 'CMS.INCRBY plays tea 5 milk 3', 'CMS.QUERY plays milk');
    const inside = page.getByRole('switch', { name: 'Inside Redis' });
    await expect(figure.getByRole('listitem')).toHaveText('milk≈ 8 · true count 3');
    await app.expectAccessible('figure');
    await inside.check();
    await expect(figure.getByRole('listitem')).toHaveText('tea +5');
    await app.expectAccessible();

    await inside.uncheck();
    await app.runAll('TOPK.RESERVE top 2 50 3 0.9', 'TOPK.ADD top tea tea milk', 'TOPK.INCRBY top juice 3');
    await expect(figure.getByRole('listitem')).toHaveText(['1juice3', '2tea2', 'outmilk1']);
    await inside.check();
    await expect(figure.locator('div[data-mark="removed"]')).toHaveText('milk1');
    await app.expectAccessible();
    await page.reload();
    expect(await app.run('TOPK.LIST top')).toBe('1) "juice"\n2) "tea"');
  },
);
