import { paste } from './support/clipboard.ts';
import { bytesFrom, chooseFromMenu, downloadFrom, giveFiles } from './support/gestures.ts';
import { expect, Playground, test } from './support/playground.ts';
import { backupOf, importBackup, untilStored } from './support/records.ts';
import { Student } from './support/student.ts';

test.use({ reducedMotion: 'reduce' });

const editorOf = (page) => page.getByRole('group', { name: 'Script editor' });
const textOf = (page) => page.getByRole('textbox', { name: /^(Script editor|Your program)/ });
const fieldOf = (page, name) => page.getByRole('textbox', { name });

/** Monaco draws lines in any order, with spaces that do not break. */
const linesOf = (page) =>
  page
    .locator('.view-line')
    .evaluateAll((lines) =>
      lines.toSorted((a, b) => a.offsetTop - b.offsetTop).map((line) => line.textContent.replaceAll('\u00a0', ' ')),
    );

async function chooseFile(page, name) {
  if (!(await editorOf(page).count())) await chooseFromMenu(page, 'Script editor');
  await page.getByRole('button', { name: /^File: / }).click();
  await page.getByRole('menuitem', { name }).click();
}

async function moreItem(page, name) {
  await page.getByRole('button', { name: 'More for the script' }).click();
  return page.getByRole('menuitem', { name });
}

/** Monaco closes and indents only once its grammar has come and has caught up with the typing, so this tries until then. */
async function typeAfresh(page, name, type, lines) {
  await chooseFile(page, name);
  await expect(textOf(page)).toBeFocused();
  await expect(async () => {
    await page.keyboard.press('Escape');
    await page.keyboard.press('ControlOrMeta+a');
    await page.keyboard.press('Delete');
    await type();
    await expect.poll(() => linesOf(page), { timeout: 2000 }).toEqual(lines);
  }).toPass();
}

test('Monaco completes and indents each language with no worker, and a keyboard can leave it @repeat', async ({
  app,
  page,
}) => {
  await app.open();
  await app.run('PING');
  const workers = page.workers().length;
  const suggestions = page.locator('.suggest-widget');
  const { keyboard } = page;

  async function complete(text, offered, summary?) {
    await keyboard.type(text);
    await expect(suggestions).toContainText(offered);
    if (summary) await expect(page.locator('.suggest-details')).toContainText(summary);
    await keyboard.press('Tab');
  }

  async function javascript() {
    await complete('if (a) {\nclient.hgeta', 'hGetAll(key)', 'HGETALL: Reads a whole hash');
    await keyboard.type('(');
  }
  await typeAfresh(page, 'JavaScript', javascript, ['if (a) {', '  client.hGetAll()', '}']);
  await expect(page.locator('.parameter-hints-widget')).toContainText('HGETALL: Reads a whole hash');

  async function python() {
    await keyboard.type('def f(r):\n');
    await keyboard.press('Tab');
    await complete('r.set("a", 1, keep', 'keepttl');
    await keyboard.type('1)');
  }
  await typeAfresh(page, 'Python', python, ['def f(r):', '        r.set("a", 1, keepttl=1)']);

  async function lua() {
    await complete("if a then\nredis.call('hgeta", 'HGETALL key');
    await keyboard.type("')\nend", { delay: 100 });
  }
  await typeAfresh(page, 'Lua', lua, ['if a then', "  redis.call('HGETALL')", 'end']);
  await expect(editorOf(page).getByText('Esc, then Tab, leaves the editor')).toBeVisible();
  await keyboard.press('Escape');
  await keyboard.press('Tab');
  await expect(editorOf(page).locator('.monaco-editor :focus')).toHaveCount(0);
  expect(page.workers()).toHaveLength(workers);
  await app.expectAccessible();
});

test('the Lua file runs as one EVAL, which can be undone, and an error marks its line', async ({ app, page }) => {
  await app.open();
  await app.input().fill(`EVAL "local n = redis.call('INCRBY', KEYS[1], ARGV[1]) return n" 1 "my key" 5`);
  await page.getByRole('button', { name: 'Open in the Lua editor' }).click();
  await expect.poll(() => linesOf(page)).toEqual(["local n = redis.call('INCRBY', KEYS[1], ARGV[1])", 'return n']);
  await expect(fieldOf(page, 'KEYS')).toHaveValue('"my key"');
  const reply = page.getByRole('status', { name: 'The script’s reply' });
  await page.keyboard.press('ControlOrMeta+Enter');
  await expect(reply).toHaveText('(integer) 5');
  await expect(page.getByRole('figure')).toContainText('5');
  await page.getByRole('button', { name: 'Undo', exact: true }).click();
  await expect(reply).toBeEmpty();

  await fieldOf(page, 'ARGV').fill('five');
  await page.keyboard.press('Enter');
  await expect(reply).toContainText('not an integer');
  await expect(page.locator('.squiggly-error')).toHaveCount(1);
  await app.expectAccessible();
  await fieldOf(page, 'ARGV').fill('"5');
  await page.keyboard.press('Enter');
  await expect(page.getByText('A quote in ARGV is not closed')).toBeVisible();
  await expect(app.replies()).toHaveCount(1);
});

test('the Lua lesson’s exercises are solved in the Lua file', async ({ app, page }) => {
  await app.open('lesson=lua');
  const student = new Student(app);
  async function runInEditor(script) {
    await textOf(page).press('ControlOrMeta+a');
    await page.keyboard.insertText(script);
    await page.keyboard.press('ControlOrMeta+Enter');
    await expect(student.exercise).toContainText('Solved');
    await student.button('Next').click();
  }
  await student.button('Run all').click();
  await student.button('Open in the Lua editor').last().click();
  await runInEditor("local n = redis.call('GET', KEYS[1])\nreturn n * 2");
  await expect(student.pane.getByRole('article', { name: 'No gap to get into' })).toBeVisible();
  await runInEditor("local n = redis.call('GET', KEYS[1])\nredis.call('SET', KEYS[1], n * 2)");
  await student.button('Run').click();
  await student.button('Open in the Lua editor').click();
  await expect.poll(() => linesOf(page)).toContain('  return 0');
  await fieldOf(page, 'ARGV').fill('120');
  await editorOf(page).getByRole('button', { name: 'Run' }).click();
  await expect(student.exercise).toContainText('Solved');
});

test('pasted code is offered as a program, and a tutorial as commands too', async ({ app, page }) => {
  await app.open();
  await paste(app, 'import redis\nr = redis.Redis()\nx = r.get("a")\ndel x');
  await expect(page.getByRole('button', { name: 'Open as Python' })).toBeFocused();
  await app.expectAccessible();
  await page.keyboard.press('Enter');
  await expect.poll(() => linesOf(page)).toContain('del x');
  await expect(app.replies()).toHaveCount(0);

  await paste(app, "Store it:\n```\nSET a 1\n```\nThen, from Node:\n```js\nawait client.get('a');\n```");
  await expect(page.getByRole('button', { name: 'Run 1 command' })).toBeFocused();
  await page.getByRole('button', { name: 'Open as JavaScript' }).click();
  await expect.poll(() => linesOf(page)).toEqual(["await client.get('a');", '']);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true });

  test('a program is written with the row of keys, which keeps the keyboard open and the undo', async ({
    app,
    page,
  }) => {
    await app.open();
    await chooseFromMenu(page, 'Script editor');
    await expect(textOf(page)).toBeVisible();
    await chooseFile(page, 'Python');
    const area = textOf(page);
    const tap = (name) => editorOf(page).getByRole('button', { name, exact: true }).tap();
    await expect(area).toHaveValue(/import redis/);
    await area.fill('def f(r)');
    // As when the keyboard opens.
    await page.setViewportSize({ width: 360, height: 400 });
    await area.evaluate((element) => (element.onblur = () => (element.dataset.wasLeft = '')));
    await tap(':');
    await page.keyboard.type('\nr');
    await tap('.');
    await page.keyboard.type('h');
    await expect(page.getByRole('button', { name: 'hset', exact: true })).toBeVisible();
    await tap('hgetall');
    await tap('""');
    await page.keyboard.type('k');
    await expect(page.getByRole('group', { name: 'Completions' })).toContainText('hgetall name');
    await tap('Move the cursor right');
    await tap('Move the cursor right');
    await page.keyboard.type('\n');
    await expect(area).toHaveValue('def f(r):\n    r.hgetall("k")\n    ');
    await tap('Outdent');
    await expect(area).toHaveValue('def f(r):\n    r.hgetall("k")\n');
    await tap('Undo typing');
    await expect(area).toHaveValue('def f(r):\n    r.hgetall("k")\n    ');
    await expect(area).not.toHaveAttribute('data-was-left');
    await app.expectAccessible();

    await page.setViewportSize({ width: 360, height: 740 });
    await app.open('lesson=lua&step=3');
    await new Student(app).button('Open in the Lua editor').tap();
    await fieldOf(page, 'ARGV').fill('x');
    await tap('Run');
    await expect(page.getByRole('list', { name: 'Problems and replies, by line' })).toContainText('3');
  });

  test('each file keeps its text through a second tab, an opened file and a backup', async ({ app, page, context }) => {
    await app.open();
    const other = new Playground(await context.newPage());
    await other.open();
    await chooseFile(other.page, 'JavaScript');
    await expect(textOf(other.page)).toHaveValue(/createClient/);
    // A tab behind another gets one frame a second, and each click waits for two.
    await page.bringToFront();
    await chooseFile(page, 'Lua');
    await fieldOf(page, 'ARGV').fill('a b');
    await textOf(page).fill('return 1');
    const saved = await bytesFrom(await moreItem(page, 'Download'));
    await chooseFile(page, 'JavaScript');
    await expect(textOf(page)).toHaveValue(/createClient/);
    await textOf(page).fill('first()');
    await untilStored(page, 'first()');
    await textOf(other.page).fill('second()');
    await expect(other.page.getByRole('group', { name: 'Another version' })).toContainText('first()');
    expect((await downloadFrom(await moreItem(page, 'Download'))).suggestedFilename()).toBe('main.mjs');

    await page.reload();
    await chooseFile(page, 'JavaScript');
    await expect(textOf(page)).toHaveValue('first()');
    await giveFiles(await moreItem(page, 'Open a file…'), ['copy.lua', String(saved).replace('return 1', 'return 2')]);
    await expect(textOf(page)).toHaveValue('return 2');
    await expect(fieldOf(page, 'ARGV')).toHaveValue('a b');
    await expect(page.getByRole('group', { name: 'Another version' })).toContainText('return 1');
    await page.getByRole('button', { name: 'Delete this version' }).tap();
    await page.getByRole('button', { name: 'Bring it back' }).tap();
    await expect(textOf(page)).toHaveValue('return 1');
    await untilStored(page, 'return 2');

    // An import before the editor has been opened.
    await page.reload();
    await importBackup(page, backupOf('script.lua', { drafts: { first: 'return 3' }, openId: 'first' }, 2));
    await chooseFile(page, 'Lua');
    await expect(textOf(page)).toHaveValue('return 1');
    await expect(page.getByLabel('Version', { exact: true }).getByRole('option')).toContainText([
      /return [23]/,
      /return [23]/,
    ]);
  });
});
