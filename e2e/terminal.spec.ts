import { quote } from '../engine/protocol/escapes.ts';
import { chooseFromMenu } from './support/gestures.ts';
import { expect, test } from './support/playground.ts';

test.beforeEach(({ app }) => app.open());

test('the cursor starts in the input, and Enter during composition does not submit', async ({ app, page }) => {
  await expect(app.input()).toBeFocused();
  await page.keyboard.type('ECHO ');
  const ime = await page.context().newCDPSession(page);
  await ime.send('Input.imeSetComposition', { text: 'nihao', selectionStart: 5, selectionEnd: 5 });
  await ime.send('Input.dispatchKeyEvent', { type: 'rawKeyDown', key: 'Enter', windowsVirtualKeyCode: 13 });
  await ime.send('Input.insertText', { text: '你好' });
  // Safari's order: the composition has ended when its Enter arrives.
  await ime.send('Input.dispatchKeyEvent', { type: 'rawKeyDown', key: 'Enter', windowsVirtualKeyCode: 229 });
  await expect(app.input()).toHaveValue('ECHO 你好');
  await page.keyboard.press('Enter');
  await expect(app.replies()).toHaveText(['"你好"']);
});

test('markup in a key or value stays text', async ({ app, page }) => {
  const markup = '<img src=x onerror=alert(1)>';
  await app.run(`RPUSH "${markup}" "${markup}"`);
  expect(await app.run(`LRANGE "${markup}" 0 -1`)).toBe(`1) "${markup}"`);
  await expect(page.getByRole('option', { name: markup })).toBeVisible();
  await expect(page.getByRole('figure')).toContainText('<img');
  await app.run(`WATCH "${markup}"`);
  await expect(app.connection().locator('[data-status]')).toContainText(markup);
  await expect(page.locator('main img')).toHaveCount(0);
});

test('all 256 byte values survive, and UTF-8 reads as text until escapes are switched on', async ({ app, page }) => {
  const bytes = Array.from({ length: 256 }, (_, byte) => byte);
  await app.run(`SET all "${bytes.map((byte) => `\\x${byte.toString(16).padStart(2, '0')}`).join('')}"`);
  // APPEND moves the value into a byte buffer, which is where a text decoder would corrupt it.
  expect(await app.run('APPEND all ""')).toBe('(integer) 256');
  expect(await app.run('GET all')).toBe(quote(String.fromCharCode(...bytes)));

  expect(await app.run('ECHO 你好')).toBe('"你好"');
  await chooseFromMenu(page, 'Settings');
  await page.getByRole('switch', { name: 'Show bytes as escapes' }).check();
  await expect(app.replies().last()).toHaveText('"\\xe4\\xbd\\xa0\\xe5\\xa5\\xbd"');
});

test('bad input gets a clear error and changes nothing', async ({ app }) => {
  expect(await app.run('SET a "open')).toBe('Invalid argument(s)');
  expect(await app.run('SET a')).toBe("(error) ERR wrong number of arguments for 'set' command");
  expect(await app.run('DBSIZE')).toBe('(integer) 0');
});

test('a second connection spoils a watched transfer', async ({ app }) => {
  await app.runAll('SELECT 3', 'SET money 100', 'WATCH money', 'MULTI', 'DECRBY money 20');
  const status = app.connection().locator('[data-status]');
  await expect(status).toContainText('1 queued DECRBY money 20');
  await expect(status).not.toContainText('changed');
  await app.run('SELECT 3', 'B');
  await app.run('SET money 1000', 'B');
  await expect(status).toContainText('money changed');
  expect(await app.run('EXEC')).toBe('(nil)');
  await expect(app.log()).toContainText('127.0.0.1:6379[3](TX)> EXEC');
  await expect(status).toBeHidden();
});

test('Ctrl-C and the Stop button free a waiting connection, and four is the most', async ({ app, page }) => {
  await app.run('BLPOP jobs 0');
  await expect(app.connection()).toContainText('Blocked on jobs');
  await app.input().press('Control+c');
  expect(await app.run('PING')).toBe('PONG');

  await app.run('SUBSCRIBE news', 'D');
  await expect(page.getByRole('button', { name: 'New connection' })).toBeHidden();
  await expect(app.connection('D')).toContainText('Subscribed to news');
  await app.connection('D').getByRole('button', { name: 'Stop' }).click();
  expect(await app.run('PUBLISH news hello')).toBe('(integer) 0');
  await page.getByRole('button', { name: 'Close connection D' }).click();
  await expect(app.connection('D')).toBeHidden();
});

test('history, completion and the hint work by keyboard, and Tab can leave', async ({ app, page }) => {
  await app.runAll('RPUSH user:1 a', 'RPUSH user:2 b');
  const input = app.input();
  const press = async (key: string, value: string) => {
    await input.press(key);
    await expect(input).toHaveValue(value);
  };
  await input.fill('lran');
  await press('ArrowUp', 'RPUSH user:2 b');
  await press('ArrowUp', 'RPUSH user:1 a');
  await press('ArrowDown', 'RPUSH user:2 b');
  await press('ArrowDown', 'lran');

  await press('Tab', 'lrange ');
  await expect(page.locator('[data-hint]')).toHaveText('key start stop');
  await press('Tab', 'lrange user:');
  await expect(page.getByRole('listbox', { name: 'Suggestions' }).getByRole('option')).toHaveText(['user:1', 'user:2']);
  await press('Tab', 'lrange user:1');
  await press('Tab', 'lrange user:2');
  await press('Enter', 'lrange user:2 ');
  await expect(page.locator('[data-hint]')).toHaveText('start stop');

  await input.press('Escape');
  await input.press('Tab');
  await expect(input).not.toBeFocused();
});

test('a million-line reply draws only what is in view, and scrolls to its end', async ({ app }) => {
  await app.run('SADD one x');
  await app.run('SRANDMEMBER one -1000000');
  const reply = app.replies().last();
  await expect(app.log()).toContainText('1,000,000 lines');
  await reply.evaluate((box) => box.scrollTo(0, box.scrollHeight));
  await expect(reply.getByText('1000000)')).toBeInViewport();
  expect(await reply.locator('pre').count()).toBeLessThan(50);
});

test('old output leaves the page, and comes back on request', async ({ app, page }) => {
  await app.runAll('SADD one x', ...Array(6).fill('SRANDMEMBER one -400'));
  await expect(app.replies()).toHaveCount(2);
  await page.getByRole('button', { name: 'Show earlier output' }).click();
  await expect(app.replies()).toHaveCount(4);
});
