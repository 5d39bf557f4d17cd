import { paste } from './support/clipboard.ts';
import { giveFiles } from './support/gestures.ts';
import { expect, test } from './support/playground.ts';

test.use({ reducedMotion: 'reduce' });

test.beforeEach(({ app }) => app.open());

test('a paste shows what will run, takes a decision, runs on Enter and is undone as one', async ({ app, page }) => {
  await paste(
    app,
    '先建一个集合：\n127.0.0.1:6379> sadd s a#添加\n(integer) 1\n127.0.0.1:6379> sadd s b #c\n(integer) 1',
  );
  const preview = page.getByRole('dialog');
  await expect(preview.getByRole('status')).toHaveText('2 commands will run. 3 lines left out.');
  await expect(app.replies()).toHaveCount(0);
  await app.expectAccessible();
  await preview.getByRole('button', { name: 'Cut it' }).click();
  await page.keyboard.press('Enter');
  await expect(app.replies()).toHaveText(['(integer) 1', '(integer) 1']);
  await expect(app.input()).toBeFocused();
  await page.keyboard.press('Alt+z');
  expect(await app.run('EXISTS s')).toBe('(integer) 0');
});

test('one clean line stays in the input; another is previewed, and its original is a click away', async ({
  app,
  page,
}) => {
  await paste(app, 'SET a 1\n');
  await page.keyboard.press('Enter');
  await expect(app.replies()).toHaveText(['OK']);
  await paste(app, 'RPUSH l a # one');
  await page.getByRole('radio', { name: 'Original' }).check();
  await page.keyboard.press('Enter');
  await expect(app.replies().last()).toHaveText('(integer) 3');
  await expect(app.input()).toHaveValue('');
});

test('a doubtful line that destroys data starts unticked, and the keyboard can change any tick', async ({
  app,
  page,
}) => {
  await paste(app, `SET a 1\nflushall -> wipes every database\n${'# far\n'.repeat(200)}SET b 2\nDBSIZE`);
  const preview = page.getByRole('dialog');
  const box = (line) => preview.getByRole('checkbox', { name: `Run line ${line}:` });
  await expect(box(1)).toBeChecked();
  await expect(box(2)).not.toBeChecked();
  await app.expectAccessible();
  await preview.getByRole('button', { name: 'Show' }).click();
  await expect(box(2)).toBeFocused();
  await page.keyboard.press('Space');
  await page.keyboard.press('ArrowDown');
  await expect(box(203)).toBeFocused();
  await page.keyboard.press('Space');
  await page.keyboard.press('Enter');
  await expect(app.replies()).toHaveText(['OK', 'OK', '(integer) 0']);
});

test('a paste follows its article from terminal to terminal, and through Ctrl+C', async ({ app, page }) => {
  await paste(app, '> SUBSCRIBE c\n\nIn a second terminal:\n> PUBLISH c hi\n\nTerminal 1:\n^C\n> PING');
  await page.getByRole('button', { name: 'Run 4 commands' }).click();
  await expect(app.replies('B')).toHaveText(['(integer) 1']);
  await expect(app.replies().last()).toHaveText('PONG');
});

test('a link’s data and the editor say what they skip, and an undo takes the editor’s replies back', async ({
  app,
  page,
}) => {
  const script = 'RPUSH l a\nflushall -> wipes every database';
  await app.open(`data=${encodeURIComponent(script)}`);
  await expect(page.getByText('Line 2 did not run')).toBeVisible();
  await page.getByRole('status').getByRole('button', { name: 'Close' }).click();
  await page.getByRole('button', { name: 'Script editor' }).click();
  const editor = page.locator('[data-script-editor]');
  await editor.getByRole('button', { name: 'More' }).click();
  await giveFiles(page.getByRole('menuitem').first(), ['s.redis', Buffer.from(`# again\n${script}`)]);
  await expect(editor.getByText('again')).toBeVisible();
  await editor.getByRole('button', { name: 'Run all' }).click();
  await expect(page.getByText('Line 3 did not run')).toBeVisible();
  await expect(editor.getByText('(integer) 2')).toBeVisible();
  await app.input().press('Alt+z');
  await expect(editor.getByText('(integer) 2')).toBeHidden();
  expect(await app.run('LLEN l')).toBe('(integer) 1');
});

test('a long file runs with a summary, and one too large or not text is refused @repeat', async ({ app, page }) => {
  async function open(name, buffer) {
    await page.getByRole('button', { name: 'Menu' }).click();
    await giveFiles(page.getByRole('menuitem', { name: 'Run a file…' }), [name, buffer]);
  }
  await open('long.txt', Buffer.from(`\ufeff${'INCR n\r\n'.repeat(4999)}GET\r\n`, 'utf16le'));
  await page.getByRole('button', { name: 'Run 5,000 commands' }).click();
  await expect(page.getByText('1 error, the first on line 5000.')).toBeVisible();
  expect(await app.run('GET n')).toBe('"4999"');

  await open('huge.txt', Buffer.alloc(16 * 1024 * 1024 + 1, 'a'));
  await expect(page.getByText('A paste or file can have at most 16 MB')).toBeVisible();
  await open('gbk.txt', Buffer.from('GET \xc3\xfb', 'latin1'));
  await expect(page.getByText('gbk.txt is not UTF-8 text')).toBeVisible();
});

test('a dropped transcript runs on its own connections', async ({ app, page }) => {
  const dataTransfer = await page.evaluateHandle(() => {
    const dragged = new DataTransfer();
    dragged.items.add(new File(['B> BLPOP q 0\nA> RPUSH q x\n'], 'queue.txt'));
    return dragged;
  });
  await app.log().dispatchEvent('drop', { dataTransfer });
  await page.getByRole('dialog', { name: 'queue.txt' }).getByRole('button', { name: 'Run 2 commands' }).click();
  await expect(app.replies('B')).toHaveText(['1) "q"\n2) "x"']);
});
