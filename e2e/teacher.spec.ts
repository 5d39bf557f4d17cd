import { strToU8, zipSync } from 'fflate';
import Papa from 'papaparse';
import { queueText, resultOf, stepWith } from '../app/teacher/class/testing/results.ts';
import { bytesFrom, giveFiles } from './support/gestures.ts';
import { expect, Playground, test } from './support/playground.ts';
import { untilStored } from './support/records.ts';
import { Student } from './support/student.ts';

test.use({ reducedMotion: 'reduce' });

const button = (page, name) => page.getByRole('button', { name, exact: true });

const choose = (page, name, ...files) => giveFiles(button(page, name), ...files);

const downloaded = async (page, name) => String(await bytesFrom(button(page, name)));

const storedProgress = (page) =>
  page.evaluate(async () => {
    const answer = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await answer(indexedDB.open('keyspace'));
    return (await answer(database.transaction('records').objectStore('records').get('progress'))).json;
  });

/** In the page. The second click comes before anything that the first one asked for has loaded. */
async function clickTwice(control) {
  control.click();
  await Promise.resolve();
  control.click();
}

const rowsOf = (csv) => Papa.parse(csv.trim(), { header: true }).data;

test('write, link, solve, mark and download a CSV', async ({ app, page, browser }) => {
  await page.goto('./?lesson=none&teach=write');
  await button(page, 'Empty lesson').click();
  await button(page, 'Record').click();
  await expect(app.input()).toBeFocused();
  await app.runAll('RPUSH jobs a b c', 'LPOP jobs', 'LRANGE jobs 0 -1');
  await button(page, 'Make it a step').click();
  await page.getByLabel('What should the student do?').fill('Take the oldest job out of `jobs`.');
  await page.getByLabel('Hint').fill('It is on the left.');
  await expect(page.getByRole('group', { name: 'The check' })).toHaveText('A> LRANGE jobs 0 -1\n1) "b"\n2) "c"');
  await button(page, 'Add the step').click();
  await expect(page.getByText('Checked: no problems')).toBeVisible();
  await expect(page.getByRole('region', { name: 'Preview' })).toContainText('Take the oldest job');

  await button(page, 'Try as a student').click();
  await expect(new Student(app).exercise).toContainText('Your turn');
  await app.run('LPOP jobs');
  await expect(new Student(app).exercise).toContainText('Solved');
  await button(page, 'Back to the editor').click();
  await button(page, 'Link').evaluate(clickTwice);
  const link = page.getByRole('textbox', { name: 'Link' });
  await expect(link).toHaveValue(/#open=/);
  await expect(page.getByRole('dialog', { name: 'Share' })).toHaveCount(1);

  const elsewhere = await browser.newPage();
  const student = new Student(new Playground(elsewhere));
  await elsewhere.goto(await link.inputValue());
  await student.button(/^Hint/).click();
  await student.app.run('LPOP job');
  await expect(student.exercise).toContainText('more than was asked for');
  // A reload ends the transaction, and the replay must know that.
  await student.app.run('MULTI');
  await expect(student.app.connection()).toContainText('(TX)');
  // It is no attempt at the exercise, but it is stored, a moment after its reply shows.
  await expect.poll(() => storedProgress(elsewhere)).toContain('"MULTI"');
  await elsewhere.reload();
  await expect(student.exercise).toContainText('Your turn');
  await student.app.run('LTRIM jobs 1 -1');
  await student.pane.getByRole('status').getByRole('button', { name: 'Hand in your result' }).click();
  await button(elsewhere, 'Download').click();
  await expect(elsewhere.getByText('Type your name first')).toBeVisible();
  await elsewhere.getByLabel('Your name').fill('张三');
  const result = await downloaded(elsewhere, 'Download');
  await elsewhere.close();

  // The draft has outlived the page, and is the teacher's copy.
  await page.goto('./?lesson=none&teach=class');
  await choose(page, 'Add result files', ['result.json', result]);
  await expect(page.getByRole('row', { name: /张三/ })).toContainText('Passed · 2 attempts · 1 hint');
  await expect(page.getByRole('region', { name: 'Most common wrong answers' })).toContainText('LPOP job');
  expect(rowsOf(await downloaded(page, 'Download CSV'))).toMatchObject([
    { Name: '张三', Passed: '1', Attempts: '2', Hints: '1', '1. Exercise': 'Passed' },
  ]);
  await button(page, '张三').click();
  await expect(page.getByRole('group', { name: /^Commands at/ })).toContainText('LTRIM jobs 1 -1');
  await app.expectAccessible();
});

test('a zip of 60 is marked past a forgery, a runaway and a bad file @repeat', async ({ app, page }) => {
  const honest = Array.from({ length: 57 }, (_, at) =>
    resultOf(`S${at}`, [stepWith(['LPOP jobs']), stepWith(['LLEN jobs'])]),
  );
  const runaway = stepWith(Array(1000).fill('EVAL "while true do end" 0'), { wrongAnswers: [] });
  const results = [
    resultOf('Runaway', [runaway, stepWith(['LLEN jobs'])]),
    resultOf('=Forged', [stepWith(['RPOP jobs'])]),
    ...honest,
  ];
  const files = results.map((result) => [`class/${result.name}.json`, strToU8(JSON.stringify(result))]);
  const zip = zipSync({ ...Object.fromEntries(files), 'class/lesson.md': strToU8(queueText) });

  await page.goto('./?lesson=none&teach=class');
  await choose(page, 'Add result files', ['class.zip', zip]);
  await expect(page.getByText('1 file could not be read')).toBeVisible();
  // A lesson among the students' files is not the teacher's copy.
  await expect(page.getByText('“Queue” (59 files)')).toBeVisible();
  await choose(page, 'Add your lesson', ['queue.md', queueText]);
  await expect(page.getByRole('table')).toBeVisible();
  const rows = rowsOf(await downloaded(page, 'Download CSV'));
  expect(rows.filter(({ Passed }) => Passed === '2')).toHaveLength(57);
  expect(rows.filter(({ Passed }) => Passed !== '2')).toMatchObject([
    { Name: "'=Forged", Passed: '0', '1. Take': 'Claimed, but fails on replay' },
    { Name: 'Runaway', '1. Take': 'Replay stopped: it ran too long', '2. Count': 'Passed' },
  ]);
  await expect(page.getByText('It cannot prove who did it.')).toBeVisible();
  await app.expectAccessible();
});

test('the editor shows findings, holds back a broken course, and undoes a deletion @repeat', async ({ app, page }) => {
  await page.goto('./?lesson=none&teach=write');
  await choose(
    page,
    'Open…',
    ['1-good.md', queueText],
    ['2-bad.md', queueText.replace('Queue', 'Bad').replace('"c"', '"x"')],
  );
  await expect(page.getByText('Checked: no problems')).toBeVisible();
  await button(page, 'Link').click();
  await expect(page.getByText('“Bad” is not ready for students')).toBeVisible();
  await expect(page.getByRole('list', { name: 'Findings' })).toContainText('Line 12 the solution does not pass');
  await app.expectAccessible();

  await button(page, 'More').click();
  await page.getByRole('menuitem', { name: 'Delete this lesson' }).click();
  await expect(page.getByLabel('Lesson of the course')).toBeHidden();
  await page.getByRole('alert').getByRole('button', { name: 'Undo' }).click();
  await expect(page.getByLabel('Lesson of the course').getByRole('option')).toHaveText(['1. Queue', '2. Bad']);
});

test('the check of a course shows how far it is, and can be cancelled @repeat', async ({ page }) => {
  await page.goto('./?lesson=none&teach=write');
  // The homework's programs wait for their language, which never comes.
  await page.route('**/runtimes/**', () => undefined);
  await choose(page, 'Open…', ['result.json', '{}']);
  await expect(page.getByRole('alert')).toContainText('There is no lesson here');
  await button(page, 'Worked homework').evaluate(clickTwice);
  await button(page, 'Add a lesson').click();
  await page.getByRole('menuitem', { name: 'Exercise: change the data' }).click();
  await expect(page.getByLabel('Draft', { exact: true }).getByRole('option')).toHaveText(['The bookshop']);
  await button(page, 'Link').click();
  await expect(page.getByText('Checking lesson 1 of 2')).toBeVisible();
  await button(page, 'Cancel').click();
  await expect(page.getByText('Checked: no problems')).toBeVisible();
});

test('the projector has large type, steps by key, and holds a reply until it is revealed', async ({ app, page }) => {
  await app.open('lesson=lists&projector=1');
  const step = page.locator('[aria-current="step"]');
  const bar = page.getByRole('region', { name: 'Projector' });
  await expect(bar).toContainText('change the step');
  expect(await app.log().evaluate((log) => parseFloat(getComputedStyle(log).fontSize))).toBeGreaterThan(16);
  await app.input().press('PageDown');
  await expect(step).toHaveText('2');
  await app.input().press('ArrowLeft');
  await expect(step).toHaveText('1');

  await app.input().fill('RPUSH guess a b');
  await app.input().press('Enter');
  await expect(bar).toContainText('What will Redis reply? RPUSH guess a b');
  await app.expectAccessible();
  await expect(app.replies()).toHaveCount(0);
  await app.input().press('Enter');
  await expect(app.replies()).toHaveText('(integer) 2');

  await app.input().fill('FLUSHALL');
  await app.input().press('Enter');
  await expect(bar).toContainText('FLUSHALL');
  await page.keyboard.press('Escape');
  await expect(bar).not.toContainText('FLUSHALL');
  await app.input().fill('DEL guess');
  await app.input().press('Enter');
  await expect(bar).toContainText('DEL guess');
  await button(page, 'Leave projector mode').click();
  expect(await app.run('LLEN guess')).toBe('(integer) 2');
});

test(
  'a command that is clicked on the projector runs once, or not at all',
  { tag: '@repeat' },
  async ({ app, page }) => {
    const text = '---\ntitle: T\n---\n## A\n~~~redis\nINCR n\nDEL n\nFLUSHALL\n~~~';
    await page.goto(`./?projector=1#text=${encodeURIComponent(text)}`);
    const bar = page.getByRole('region', { name: 'Projector' });
    const line = (name) => page.getByRole('button', { name: new RegExp(`^Run.*${name}`) });
    await expect(bar).toBeVisible();
    await line('INCR n').click();
    await expect(bar).toContainText('INCR n');
    await page.keyboard.press('Enter');
    await expect(app.replies()).toHaveText('(integer) 1');

    // The second waits behind the first, unseen.
    await line('DEL n').click();
    await line('FLUSHALL').click();
    await button(page, 'Leave projector mode').click();
    expect(await app.run('GET n')).toBe('"1"');
    await expect(app.replies()).toHaveCount(2);
  },
);

test('a recording outlives a reload, and its look becomes a question', { tag: '@repeat' }, async ({ app, page }) => {
  const task = 'Read user:*:name, not user:*:age';
  await page.goto('./?lesson=none&teach=write');
  await button(page, 'Empty lesson').click();
  await button(page, 'Record').click();
  await expect(app.input()).toBeFocused();
  await app.run('HSET user:1 name Ada');
  await page.reload();
  await expect(app.replies()).toHaveText('(integer) 1');
  expect(await app.run('HGET user:1 name')).toBe('"Ada"');
  await button(page, 'Make it a step').click();
  await page.getByLabel('What should the student do?').fill(task);
  await page.reload();
  await expect(app.replies()).toHaveCount(2);
  await button(page, 'Make it a step').click();
  await expect(page.getByText('this is a question')).toBeVisible();
  await button(page, 'Add the step').click();
  await expect(page.getByRole('region', { name: 'Preview' })).toContainText(task);
  await untilStored(page, 'HGET user:1 name');

  await page.reload();
  await button(page, 'Try as a student').click();
  await expect(new Student(app).exercise).toContainText('Your turn');
  await app.run('HGET user:1 name');
  await expect(new Student(app).exercise).toContainText('Solved');
});
