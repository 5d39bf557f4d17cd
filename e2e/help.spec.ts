import { chooseFromMenu } from './support/gestures.ts';
import { expect, test } from './support/playground.ts';

test('a note follows the real reply, its fix runs on a click, and notes can be switched off', async ({ app, page }) => {
  await app.open();
  await app.run('RPUSH "<img src=x>" a');
  expect(await app.run('GET "<img src=x>"')).toMatch(/^\(error\) WRONGTYPE/);
  const note = app.log().getByRole('note');
  await expect(note).toContainText('"<img src=x>" is of type list');
  await app.expectAccessible();
  await note.getByRole('button').click();
  await expect(app.replies().last()).toHaveText('1) "a"');

  await chooseFromMenu(page, 'Settings');
  await page.getByRole('switch', { name: /Coaching notes/ }).click();
  await expect(note).toHaveCount(0);
});

test('a fix clears away what the mistake made, runs once, and keeps to the allowed commands', async ({ app }) => {
  await app.open('lesson=none&allow=rpush,lrange,del');
  await app.run('RPUSH jobs a, b');
  const notes = app.log().getByRole('note');
  await notes.getByRole('button').dblclick();
  await expect(app.replies()).toHaveCount(3);
  expect(await app.run('LRANGE jobs 0 -1')).toBe('1) "a"\n2) "b"');
  await expect(notes.getByRole('button')).toBeDisabled();
  await app.run('LPSUH jobs c');
  await expect(notes.last()).toHaveText('Did you mean LPUSH?');
});

test('in Chinese, a note tells who spoilt a transaction', async ({ app }) => {
  await app.open('lesson=none&lang=zh');
  await app.run('WATCH money');
  await app.run('SET money 9', 'B');
  await app.runAll('MULTI', 'EXEC');
  await expect(app.log().getByRole('note')).toContainText('连接 B 用 SET money 9 修改了它');
});

test('HELP explains a group and a command without touching the data, and CLEAR empties the log', async ({ app }) => {
  await app.open();
  await app.run('help @list');
  await app.log().getByRole('button', { name: 'LLEN', exact: true }).click();
  const card = app.log().locator('[data-help]').last();
  await expect(card).toContainText('LLEN key');
  await expect(card).toContainText('(integer) 3');
  await app.expectAccessible();
  expect(await app.run('DBSIZE')).toBe('(integer) 0');
  await app.input().fill('clear');
  await app.input().press('Enter');
  await expect(app.log().locator('[data-entry]')).toHaveCount(0);
});

test('the reference is searched by keyboard, and its example runs', async ({ app, page }) => {
  await app.open();
  await app.run('PING');
  await page.keyboard.press('ControlOrMeta+k');
  await page.getByRole('searchbox', { name: 'Search lessons and commands' }).fill('incrby');
  await page.keyboard.press('ArrowDown');
  await expect(page.getByRole('region', { name: 'INCRBYFLOAT' })).toContainText('"9.75"');
  await app.expectAccessible();
  await page.getByRole('button', { name: 'Try it' }).click();
  await page.getByRole('button', { name: 'Run 2 commands' }).click();
  await expect(app.replies().last()).toHaveText('"9.75"');
});
