import { Connection } from '../cli/testing/connection.ts';
import { bytesFrom, chooseFromMenu, giveFiles } from './support/gestures.ts';
import { expect, test } from './support/playground.ts';
import { startRelay } from './support/relay.ts';
import { Student } from './support/student.ts';

test.use({ reducedMotion: 'reduce' });

// An exercise that passes on the student's page must never look like a false claim on the class page.

const lessonWith = (setup, solution, check) =>
  `---\ntitle: Task\n---\n## Do it\n~~~redis setup\n${setup}\n~~~\n~~~redis solution\n${solution}\n~~~\n~~~redis check\n${check}\n~~~\n`;

const button = (page, name) => page.getByRole('button', { name, exact: true });

const addressOf = (lesson) => `#text=${encodeURIComponent(lesson)}`;

async function handIn(page) {
  await chooseFromMenu(page, 'Hand in your result');
  await page.getByLabel('Your name').fill('Student');
  return bytesFrom(button(page, 'Download'));
}

/** The student's row on the class page, in a tab of its own. */
async function marked(context, lesson, result) {
  const page = await context.newPage();
  await page.goto('./?lesson=none&teach=class');
  await giveFiles(button(page, 'Add your lesson'), ['lesson.md', lesson]);
  await giveFiles(button(page, 'Add result files'), ['result.json', result]);
  return page.getByRole('row', { name: /^Student/ });
}

test('an exercise solved by a program passes on replay @repeat', async ({ app, page, context }) => {
  const lesson = lessonWith('SET n 1', 'INCR n', 'A> GET n\n"2"');
  const relay = await startRelay();
  try {
    await page.goto(`${relay.site}?${addressOf(lesson)}`);
    await button(page, 'Use this tab').click();
    await page.getByText('now reach this tab').waitFor();
    await (await Connection.open(relay.port)).call('INCR', 'n');
    await expect(new Student(app).exercise).toContainText('Solved');
    await expect(await marked(context, lesson, await handIn(page))).toContainText('Passed · 1 attempt');
  } finally {
    relay.stop();
  }
});

test(
  'a load through the relay outlasts a reload, and is marked',
  { tag: '@repeat' },
  async ({ app, page, context }) => {
    const rows = 5000;
    const lesson = lessonWith(
      'PING',
      `EVAL "for i = 1, ${rows} do redis.call('SADD', 'rows', i) end" 0`,
      `A> SCARD rows\n(integer) ${rows}`,
    );
    const relay = await startRelay();
    try {
      await page.goto(`${relay.site}?${addressOf(lesson)}`);
      await button(page, 'Use this tab').click();
      await page.getByText('now reach this tab').waitFor();
      const client = await Connection.open(relay.port);
      await client.call('HELLO', '3');
      await client.call('SELECT', '0');
      for (let row = 1; row < 300; row++) await client.call('SADD', 'rows', String(row));
      await client.call('MULTI');
      for (let row = 300; row < rows; row++) client.send(['SADD', 'rows', String(row)]);
      client.send(['EXEC']);
      await client.waitFor(rows - 300 + 1);
      client.close();
      await expect(new Student(app).exercise).toContainText('4999');

      await page.reload();
      await app.run('SADD rows last');
      await expect(new Student(app).exercise).toContainText('Solved');
      const row = await marked(context, lesson, await handIn(page));
      await expect(row).toContainText('Passed');
      await row.getByRole('button').first().click();
      await expect(row.page().getByRole('dialog').last()).toContainText('4,904 more, not shown');
    } finally {
      relay.stop();
    }
  },
);

test('one solved with sample data passes on replay', { tag: '@repeat' }, async ({ app, page, context }) => {
  const lesson = lessonWith('PING', 'ZADD sample:leaderboard 1 a', 'A> EXISTS sample:leaderboard\n(integer) 1');
  await app.open(addressOf(lesson));
  await chooseFromMenu(page, 'Sample data');
  await page.getByRole('button', { name: /leaderboard/i }).click();
  await expect(new Student(app).exercise).toContainText('Solved');
  await expect(await marked(context, lesson, await handIn(page))).toContainText('Passed');
});

test('one solved with an import is told apart from a false claim, and can be done again @repeat', async ({
  app,
  page,
  context,
}) => {
  const lesson = lessonWith('PING', 'ZADD board 1 a', 'A> EXISTS board\n(integer) 1');
  const { exercise } = new Student(app);
  await app.open();
  await app.run('ZADD board 1 a');
  await chooseFromMenu(page, 'Saved work');
  const rdb = await bytesFrom(button(page, 'dump.rdb'));
  await app.open(addressOf(lesson));
  await app.run('PING');
  await chooseFromMenu(page, 'Saved work');
  await giveFiles(button(page, 'Open…'), ['dump.rdb', rdb]);
  await expect(exercise).toContainText('Solved');
  await expect(await marked(context, lesson, await handIn(page))).toContainText('Done, but cannot be replayed');

  await expect(page.getByText('Your teacher cannot confirm')).toBeVisible();
  await app.expectAccessible();
  await button(page, 'Do step 1 again').click();
  await expect(exercise).toContainText('Your turn');
  await app.run('ZADD board 5 me');
  await expect(exercise).toContainText('Solved');
  await expect(await marked(context, lesson, await handIn(page))).toContainText('Passed ·');
});
