import { expect, test } from './support/playground.ts';

test('a refusal names its rule, and a student who is locked out after a reload gets back in', async ({ app, page }) => {
  await app.open();
  await app.runAll('SET app:1 kept', 'ACL SETUSER ann on >pw +@all -@write ~app:*', 'ACL SETUSER default off');
  await page.reload();
  expect(await app.run('GET app:1')).toContain('NOAUTH');
  await app.run('AUTH ann pw');
  expect(await app.run('SET app:1 lost')).toContain('NOPERM');
  await expect(page.locator('figcaption')).toHaveText('ann may not run SET: the last rule that covers it is -@write.');
  await app.expectAccessible('figure');

  await app.run('ACL SETUSER ann -acl');
  await page.getByRole('note').getByRole('button', { name: '@unlock' }).click();
  await expect(page.locator('[data-user=default]')).toContainText('any password');
  await expect(page.locator('[data-user=default]').getByTitle('Connection A')).toBeVisible();
  expect(await app.run('GETSET app:1 new')).toBe('"kept"');
});
