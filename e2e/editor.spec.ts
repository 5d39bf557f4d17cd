import { readdirSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { chooseFromMenu } from './support/gestures.ts';
import { expect, test } from './support/playground.ts';

test.use({ reducedMotion: 'reduce' });

const assets = 'dist/site/assets/';

test('Monaco marks, completes, explains and colours a script, which runs by steps and survives a reload @repeat', async ({
  app,
  page,
}) => {
  await app.open();
  await page.getByRole('button', { name: 'Script editor' }).click();
  const editor = page.getByRole('group', { name: 'Script editor' });
  await expect(editor.getByRole('textbox', { name: 'Script editor' })).toBeFocused();
  const colourOf = (text) => editor.locator('.view-line span span', { hasText: text }).last().getAttribute('class');
  // In the sample's EVAL, Lua's keyword gets the colour of a command.
  await expect.poll(async () => (await colourOf(/^return$/)) === (await colourOf(/^EVAL$/))).toBe(true);

  await page.keyboard.press('ControlOrMeta+a');
  await page.keyboard.insertText('B> BLPOP jobs 0\nA> RPUSH jobs a b\nA> ');
  await page.keyboard.type('LRAN');
  await expect(page.locator('.suggest-widget')).toContainText('LRANGE key start stop');
  await page.keyboard.press('Tab');
  await page.keyboard.type(' jobs 0');
  await expect(editor.locator('.squiggly-error')).toHaveCount(1);
  await page.keyboard.type(' -1');
  await expect(editor.locator('.squiggly-error')).toHaveCount(0);
  await editor.locator('.view-line').getByText('RPUSH').hover();
  await expect(page.getByText('Adds elements at the tail of a list')).toBeVisible();

  const replies = editor.locator('.view-zones pre');
  await page.keyboard.press('ControlOrMeta+Home');
  await page.keyboard.press('Shift+Enter');
  await expect(replies).toHaveText(['(waiting…)']);
  await page.keyboard.press('Shift+Enter');
  await expect(replies).toHaveText(['1) "jobs"\n2) "a"', '(integer) 2']);
  await expect(page.getByRole('figure')).toContainText('b');
  await editor.getByRole('button', { name: 'Line' }).click();
  await expect(replies.last()).toHaveText('1) "b"');
  await app.expectAccessible();

  await page.reload();
  await page.getByRole('button', { name: 'Script editor' }).click();
  await expect(editor).toContainText(/LRANGE.jobs.0.-1/);
});

test('in a lesson, Ctrl+Enter runs the editor’s line and stays on the step @repeat', async ({ app, page }) => {
  await app.open(`#text=${encodeURIComponent('---\ntitle: Notes\n---\n## First\nRead.\n## Second\nRead on.')}`);
  await expect(page.getByRole('button', { name: 'Next' })).toBeVisible();
  await chooseFromMenu(page, 'Script editor');
  await expect(page.getByRole('textbox', { name: 'Script editor' })).toBeFocused();
  await page.keyboard.press('ControlOrMeta+a');
  await page.keyboard.insertText('@clock +1s\nINCR n');
  await page.keyboard.press('ControlOrMeta+a');
  await page.keyboard.press('ControlOrMeta+Enter');
  await expect(page.locator('.view-zones pre')).toHaveText(['(integer) 1']);
  await expect(page.getByRole('article', { name: 'First' })).toBeVisible();
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true });

  test('the editor is a textarea, and Monaco is never fetched', async ({ app, page }) => {
    const fetched = [];
    page.on('request', (request) => fetched.push(basename(request.url())));
    await app.open();
    await chooseFromMenu(page, 'Script editor');
    const area = page.getByRole('textbox', { name: 'Script editor' });
    await area.fill('INCR n\nINCRBY n 10\nINCRBY n 100\nGTE n');
    const notes = page.getByRole('list', { name: 'Problems and replies, by line' }).locator('pre');
    await expect(notes).toHaveText(['Did you mean GET?']);
    await area.evaluate((element) => element.setSelectionRange(8, 22));
    await page.getByRole('button', { name: 'Line', exact: true }).tap();
    await expect(notes).toContainText(['(integer) 10', '(integer) 110']);
    await page.getByRole('button', { name: 'Run all' }).tap();
    await expect(notes).toContainText(['(integer) 221', 'unknown command']);
    await app.expectAccessible();
    // The chunks' names do not say what is in them.
    const monaco = readdirSync(assets).filter((name) => readFileSync(assets + name).includes('MonacoEnvironment'));
    expect(monaco).not.toEqual([]);
    expect(fetched.filter((name) => monaco.includes(name))).toEqual([]);
  });
});

test('the history is copied as a transcript, as input for redis-cli and as code', async ({ app, page }) => {
  await app.open();
  await app.runAll('SET name "张 \\"三\\""', 'HELP set');
  await app.run('STRLEN name', 'B');
  await chooseFromMenu(page, 'Copy history as…');
  const dialog = page.getByRole('dialog');
  const text = dialog.getByRole('textbox');
  await expect(text).toHaveValue('A> SET name "张 \\"三\\""\nOK\nB> STRLEN name\n(integer) 9\n');
  await dialog.getByLabel('Format').selectOption('cli');
  await dialog.getByLabel('Connection').selectOption('B');
  await expect(text).toHaveValue('STRLEN name\n');
  await dialog.getByLabel('Format').selectOption('python');
  await expect(text).toHaveValue(/clientA\.set\("name", "张 \\"三\\""\)/);
  await app.expectAccessible();
});
