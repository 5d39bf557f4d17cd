import { expect, test } from './support/playground.ts';

test(
  'a fingerprint is kicked out, and a digest is read, across a reload',
  { tag: '@repeat' },
  async ({ app, page }) => {
    await app.open();
    const figure = page.locator('figure');
    await app.runAll('CF.INSERT guests CAPACITY 8 ITEMS ada bob cy dee eli', 'CF.ADD guests ann');
    const inside = page.getByRole('switch', { name: 'Inside Redis' });
    await expect(figure.getByRole('listitem')).toHaveText('annAdded');
    await inside.check();
    await expect(figure).toContainText('bob: bucket 3 → 2');
    await app.expectAccessible('figure');

    await inside.uncheck();
    await app.runAll('TDIGEST.CREATE ms', 'TDIGEST.ADD ms 12 15 18 20 900', 'TDIGEST.QUANTILE ms 0.5');
    await expect(figure).toContainText('p50 ≈ 18');
    await expect(figure).not.toContainText('centroid');
    await app.expectAccessible('figure');
    await app.run('TDIGEST.ADD ms 7');
    await inside.check();
    await expect(figure).toContainText('1 waiting');
    await app.expectAccessible('figure');

    const info = await app.run('TDIGEST.INFO ms');
    await page.reload();
    expect(await app.run('TDIGEST.INFO ms')).toBe(info);
    expect(await app.run('CF.MEXISTS guests bob zoe')).toBe('1) (integer) 1\n2) (integer) 0');
  },
);
