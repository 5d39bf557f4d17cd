import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { strFromU8, unzipSync } from 'fflate';
import { bytesFrom, chooseFromMenu, giveFiles } from './support/gestures.ts';
import { exampleFile, exported, openFiles, savedFile, test } from './support/hosting.ts';
import { expect } from './support/playground.ts';
import { Student } from './support/student.ts';

test.use({ reducedMotion: 'reduce' });

/** Its tokens do not compress, so a large one is too much for a link. */
const users = (count: number) =>
  `id,name,token\n${Array.from({ length: count }, (_, n) => `${n},User ${n},${(n * 2654435761 * 40503).toString(36)}${Math.sin(n).toString(36)}\n`).join('')}`;

const lesson = `---
title: Users
homework: true
---
~~~data
file: users.csv
type: hash
key: user:{id}
~~~
~~~data hidden
file: secret.csv
~~~
## Rename
Rename user 7.
~~~redis solution
HSET user:7 name Eve
~~~
~~~redis check
A> HMGET user:7 id name
1) "7"
2) "Eve"
~~~
`;

async function drop(target, name: string, text: string) {
  const dataTransfer = await target.page().evaluateHandle(
    ([name, text]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], name));
      return transfer;
    },
    [name, text],
  );
  await target.dispatchEvent('drop', { dataTransfer });
}

const button = (page, name: string | RegExp) => page.getByRole('button', { name, exact: true });

test('a file from Excel is dropped, mapped and loaded, as one step of undo', async ({ app, page }) => {
  await app.open('lesson=none');
  await app.run('SET kept 1');
  await drop(
    page.getByRole('log'),
    'users.csv',
    '\ufeffOur users;;\r\n\r\nid;name;city\r\n007;Ada;Oslo\r\n8;李雷;Oslo\r\n',
  );
  const preview = page.getByRole('region', { name: 'The first commands' });
  await expect(preview).toContainText('HSET user:007 id 007 name Ada city Oslo');
  await page.getByRole('textbox', { name: 'Key', exact: true }).fill('u:{city}');
  await expect(page.getByRole('alert')).toContainText('rows 4 and 5 both make the key "u:Oslo"');
  await expect(button(page, 'Load 2 rows')).toBeDisabled();
  await page.getByRole('textbox', { name: 'Key', exact: true }).fill('u:{id}');
  await page.getByRole('checkbox', { name: 'city' }).uncheck();
  await button(page, 'Load 2 rows').click();
  await expect(page.getByRole('dialog')).toBeHidden();
  await page.keyboard.press('Alt+Z');
  await expect(page.getByText('u:007')).toHaveCount(0);
  await page.keyboard.press('Alt+Shift+Z');
  expect(await app.run('HVALS u:007')).toBe('1) "007"\n2) "Ada"');
  expect(await app.run('DBSIZE')).toBe('(integer) 3');
});

test('a load that is stopped, or meets an error, leaves the data as it was @repeat', async ({ app, page }) => {
  await app.open('lesson=none');
  await app.run('SET user:20000 taken');
  await chooseFromMenu(page, 'Load a data file');
  await giveFiles(button(page, 'Choose a file'), ['users.csv', users(100_000)]);
  await button(page, 'Load 100,000 rows').click();
  await expect(page.getByRole('alert')).toContainText('Nothing was loaded: WRONGTYPE', { timeout: 30_000 });
  await page.getByRole('textbox', { name: 'Key', exact: true }).fill('other:{id}');
  await button(page, 'Load 100,000 rows').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Stop' }).click();
  await expect(page.getByRole('alert')).toContainText('Stopped');
  await page.keyboard.press('Escape');
  expect(await app.run('KEYS *')).toBe('1) "user:20000"');
});

test('a lesson with 100,000 rows lasts through a reload, and leaves in a file @repeat', async ({ app, page }, info) => {
  test.slow();
  await app.open('lesson=none');
  await openFiles(
    page,
    exampleFile('users.md', lesson),
    exampleFile('users.csv', users(100_000)),
    exampleFile('secret.csv', 'id\n1'),
  );
  await expect(page.getByRole('heading', { name: 'Rename' })).toBeVisible({ timeout: 30_000 });
  await app.run('DEL user:1');
  await page.reload();
  await expect(page.getByRole('heading', { name: 'Rename' })).toBeVisible({ timeout: 30_000 });
  expect(await app.run('DBSIZE')).toBe('(integer) 99999');

  await chooseFromMenu(page, 'Share');
  await expect(page.getByRole('alert')).toContainText('too large for a link');
  await page.keyboard.press('Escape');
  await page.goto(pathToFileURL(await savedFile(page, info.outputDir)).href);
  await expect(page.getByRole('heading', { name: 'Rename' })).toBeVisible({ timeout: 30_000 });
  expect(await app.run('HGET user:99999 name')).toBe('"User 99999"');
});

test('a lesson at a URL brings its files, whatever an embed allows @repeat', async ({ app, page, host }) => {
  const plain = lesson.replace('homework: true\n', '').replace('data hidden', 'data');
  host.files.set('/cors/users.md', plain).set('/cors/users.csv', users(10)).set('/cors/secret.csv', 'id\n1');
  await app.open(`?embed=1&allow=HINCRBY,HLEN&lesson=${host.origin}/cors/users.md`);
  await expect(new Student(app).exercise).toBeVisible();
  expect(await app.run('HLEN user:7')).toBe('(integer) 3');
  expect(await app.run('HSET user:7 a b')).toContain('NOPERM');
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test('a draft takes a dropped file, keeps it, and gives it to its zip and its SCORM package @repeat', async ({
  app,
  page,
}) => {
  await app.open('lesson=none&teach=write');
  const text = '---\ntitle: Draft\n---\n## Look\n~~~redis\nA> DBSIZE\n(integer) 10\n~~~\n';
  await page.getByRole('dialog').locator('input[type=file]').setInputFiles(exampleFile('draft.md', text));
  const verdict = page.getByRole('dialog').getByRole('status').last();
  await expect(verdict).toContainText('1');
  await drop(verdict, 'users.csv', users(10));
  await button(page, 'Add to the lesson').click();
  await expect(page.getByRole('alert').first()).toContainText('users.csv is attached');
  await page.reload();
  await expect(button(page, 'Data (1)')).toBeVisible();

  await page.getByRole('button', { name: 'More', exact: true }).click();
  const zip = unzipSync(await bytesFrom(page.getByRole('menuitem', { name: /^Download/ })));
  expect(strFromU8(zip['draft.md'])).toContain('```data\nfile: users.csv\ntype: hash\nkey: user:{id}\n```');
  expect(strFromU8(zip['users.csv'])).toBe(users(10));
  await button(page, 'Export').click();
  await expect(page.getByRole('dialog', { name: 'Export and publish' })).toBeVisible();
  const scorm = unzipSync(readFileSync(await (await exported(page, 'SCORM 1.2 package')).path()));
  expect(strFromU8(scorm['index.html'])).toMatch(/<meta name="keyspace-data" content="[\w-]+">/);
  await page.keyboard.press('Escape');

  await button(page, 'Data (1)').click();
  await page.getByRole('menuitem', { name: 'Remove users.csv' }).click();
  await expect(page.getByText('the file users.csv is not with this lesson').first()).toBeVisible();
});
