import { deflateSync } from 'node:zlib';
import { chooseFromMenu } from './support/gestures.ts';
import { exampleFile, exampleLesson, openFiles, test } from './support/hosting.ts';
import { expect } from './support/playground.ts';
import { Student } from './support/student.ts';

test.use({ reducedMotion: 'reduce' });

async function sharedLink(page) {
  await chooseFromMenu(page, 'Share');
  const link = page.getByRole('textbox', { name: 'Link' });
  await expect(link).toHaveValue(/#open=/);
  return link.inputValue();
}

test('a shared sandbox opens beside the reader’s own, and keeps their changes', async ({ app, page }) => {
  await app.open();
  await app.runAll('SET city 南昌 EX 1000', 'SET raw "\\xff\\x00"');
  const link = await sharedLink(page);
  await expect(page.getByText('works only on this computer')).toBeVisible();
  await app.expectAccessible();
  await page.getByLabel('public address').fill('example.edu/redis');
  await expect(page.getByRole('textbox', { name: 'Link' })).toHaveValue(/^https:\/\/example\.edu\/redis\/#open=/);
  await expect(page.getByText('works only on this computer')).toBeHidden();
  await page.keyboard.press('Escape');
  await app.run('SET city mine');

  await page.goto(link);
  await expect(page.getByText('your copy of a shared sandbox')).toBeVisible();
  expect(await app.run('MGET city raw')).toBe('1) "南昌"\n2) "\\xff\\x00"');
  expect(await app.run('TTL city')).toMatch(/ (9\d\d|1000)$/);
  await app.run('SET city changed');
  await page.reload();
  expect(await app.run('GET city')).toBe('"changed"');
  await app.open();
  expect(await app.run('GET city')).toBe('"mine"');
});

test('a lesson goes from a file to a link, and another version of it leaves the progress alone', async ({
  app,
  page,
}) => {
  const student = new Student(app);
  await app.open();
  await openFiles(page, exampleFile('jobs.md', `\ufeff${exampleLesson.replaceAll('\n', '\r\n')}`));
  await expect(student.exercise).toContainText('Your turn');
  await app.run('LPOP jobs');
  await expect(student.exercise).toContainText('Solved');
  const link = await sharedLink(page);
  await page.keyboard.press('Escape');

  await openFiles(page, exampleFile('jobs.md', exampleLesson.replaceAll('email', 'audit')));
  await expect(student.exercise).toContainText('Your turn');
  await page.goto(link);
  await expect(student.exercise).toContainText('Solved');
});

test('a table of contents at a URL is a course', async ({ app, page, host }) => {
  host.files.set('/cors/course.md', '# Week 3\n- [Two](b.md)\n- [One](a.md)');
  host.files.set('/cors/a.md', exampleLesson);
  host.files.set('/cors/b.md', exampleLesson.replace('A queue of jobs', 'Comes first'));
  await app.open(`lesson=${host.origin}/cors/course.md`);
  await expect(page).toHaveTitle(/^Comes first/);
  await page.getByRole('button', { name: 'Learn', exact: true }).click();
  await expect(page.getByRole('dialog').getByRole('listitem')).toHaveText([/Comes first/, /A queue of jobs/]);
});

test('what cannot be opened says why', async ({ app, page, host }) => {
  const packed = (text) => deflateSync(text).toString('base64url');
  const whole = packed(JSON.stringify({ kind: 'lessons', title: '', files: [{ name: 'a.md', text: exampleLesson }] }));
  host.files.set('/private.md', exampleLesson);
  host.files.set('/cors/page.md', '<!DOCTYPE html>');
  const cases = [
    [`#open=${whole.slice(0, -3)}`, 'cut off'],
    [`#open=${packed(Buffer.alloc(50_000_000))}`, 'more than 8 MB'],
    [`#text=${encodeURIComponent('---\ntitle: x\n---\n')}`, 'lesson.md, line 3: there are no steps'],
    [`lesson=${host.origin}/cors/gone.md`, 'answered 404'],
    [`lesson=${host.origin}/private.md`, 'Access-Control-Allow-Origin'],
    [`lesson=${host.origin}/cors/page.md`, 'is a web page'],
  ];
  for (const [query, reason] of cases) {
    await app.open(query);
    await expect(page.getByRole('alert')).toContainText(reason);
  }
  expect(await app.run('PING')).toBe('PONG');
});
