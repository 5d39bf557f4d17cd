import { readFileSync } from 'node:fs';
import { bytesFrom, chooseFromMenu, giveFiles } from './support/gestures.ts';
import { exampleFile, exampleLesson, openFiles, test } from './support/hosting.ts';
import { expect, Playground } from './support/playground.ts';
import { repeatsUnless } from './support/repeats.ts';
import { Student } from './support/student.ts';

test.use({ reducedMotion: 'reduce' });

const withTypo = exampleLesson.replaceAll('report', 'reprot');
const textOf = (lesson) => `#text=${encodeURIComponent(lesson)}`;
const button = (page, name) => page.getByRole('button', { name, exact: true });

async function solve(student, line) {
  await expect(student.exercise).toContainText('Your turn');
  await student.app.run(line);
  await expect(student.exercise).toContainText('Solved');
  await untilStored(student.app);
}

/** A read waits for the writes that were begun before it. */
const untilStored = ({ root }) =>
  root.locator(':root').evaluate(async () => {
    const result = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    for (const { name } of await indexedDB.databases()) {
      const database = await result(indexedDB.open(name));
      for (let reads = 0; reads < 2; reads++)
        await result(database.transaction('records').objectStore('records').count());
      database.close();
    }
  });

async function goOn(student) {
  await student.button('Next').click();
  await expect(student.pane.locator('article')).toHaveAccessibleName('Add a job');
}

async function embed({ app: { page }, host, baseURL }, address) {
  const frame = `<iframe name="jobs" width="900" height="600" src="${baseURL}?embed=1&${address}"></iframe>`;
  host.files.set('/index.html', `<!doctype html>${frame}`);
  await page.goto(host.origin);
  return new Playground(page, page.frameLocator('iframe'));
}

const routes = {
  async URL({ app, host }, lesson, options = '') {
    host.files.set('/cors/jobs.md', lesson);
    return app.open(`${options}&lesson=${host.origin}/cors/jobs.md`).then(() => app);
  },
  link: ({ app }, lesson, options = '') => app.open(options + textOf(lesson)).then(() => app),
  async file({ app }, lesson) {
    await app.open();
    return openFiles(app.page, exampleFile('jobs.md', lesson)).then(() => app);
  },
  embed: (given, lesson, options = '') => embed(given, options + textOf(lesson)),
};

for (const [route, open] of Object.entries(routes)) {
  // Each route is chosen for one of the two tests.
  const isChosenForTypo = route === 'URL' || route === 'file';

  test(
    `a typo that is fixed in step 2 leaves step 1 done, by ${route}`,
    repeatsUnless(isChosenForTypo),
    async ({ app, host, baseURL }) => {
      const student = new Student(await open({ app, host, baseURL }, withTypo));
      await solve(student, 'LPOP jobs');
      await goOn(student);
      await solve(student, 'RPUSH jobs reprot');

      await app.page.goto('about:blank');
      await open({ app, host, baseURL }, exampleLesson);
      await expect(student.pane).toContainText('You did an earlier version of this step');
      await expect(student.button('Step 1: Take the oldest job (done)')).toBeVisible();
      await expect(student.button('Step 2: Add a job')).toBeVisible();
      await solve(student, 'RPUSH jobs report');
      await expect(student.pane).toContainText('Lesson complete');
    },
  );

  if (route === 'file') continue;
  test(
    `a reload resumes, and a new visit goes to the link’s step, by ${route}`,
    repeatsUnless(!isChosenForTypo),
    async ({ app, host, baseURL }) => {
      const student = new Student(await open({ app, host, baseURL }, exampleLesson, 'step=1'));
      await solve(student, 'LPOP jobs');
      await goOn(student);
      await student.app.run('SET mine 1');
      await untilStored(student.app);
      await app.page.reload();
      await expect(student.pane.locator('article')).toHaveAccessibleName('Add a job');
      expect(await student.app.run('GET mine')).toBe('"1"');

      await untilStored(student.app);
      const tab = new Playground(await app.page.context().newPage());
      const later = new Student(await open({ app: tab, host, baseURL }, exampleLesson, 'step=1'));
      await expect(later.pane).toContainText('Undo brings back');
      await expect(later.pane.locator('article')).toHaveAccessibleName('Take the oldest job');
      await later.app.input().press('Alt+z');
      await expect(later.pane.locator('article')).toHaveAccessibleName('Add a job');
      expect(await later.app.run('GET mine')).toBe('"1"');
    },
  );
}

test('a built-in lesson’s link resumes on a reload, but not inside MULTI', async ({ app, page }) => {
  const student = new Student(app);
  await app.open('lesson=transactions&step=1');
  await student.button(/^Step 2/).click();
  await expect(student.pane).toContainText('Step 2 of');
  await app.run('MULTI');
  await expect(student.pane.getByRole('button', { name: /has run$/ })).toHaveCount(1);
  await untilStored(app);
  await page.reload();
  await expect(student.pane).toContainText('This step has started afresh');
  await expect(student.pane).toContainText('Step 2 of');
  await expect(student.pane.getByRole('button', { name: /has run$/ })).toHaveCount(0);
  await app.expectAccessible();
});

test('the class page reads work on a changed exercise as done on an earlier version @repeat', async ({ app, page }) => {
  const student = new Student(app);
  await app.open(textOf(withTypo));
  await solve(student, 'LPOP jobs');
  await goOn(student);
  await solve(student, 'RPUSH jobs reprot');
  await app.open(`lang=en${textOf(exampleLesson)}`);
  await expect(student.pane).toContainText('earlier version');
  await chooseFromMenu(page, 'Hand in your result');
  await page.getByLabel('Your name').fill('Student');
  const result = await bytesFrom(button(page, 'Download'));
  await app.open('lesson=none&teach=class');
  await giveFiles(button(page, 'Add your lesson'), ['lesson.md', exampleLesson]);
  await giveFiles(button(page, 'Add result files'), ['result.json', result]);
  await expect(page.getByRole('row', { name: /^Student/ })).toContainText(/Passed.*Done on an earlier version/);
});

test('a backup of format 1 brings its progress to the map and the lessons @repeat', async ({ app, page }) => {
  const student = new Student(app);
  await app.open();
  await chooseFromMenu(page, 'Saved work');
  await giveFiles(button(page, 'Import…'), ['backup.json', readFileSync('e2e/fixtures/progress-v1.json')]);
  await expect(page.getByText('Imported.')).toBeVisible();
  await app.open();
  await page.getByRole('button', { name: 'Learn', exact: true }).click();
  await page.getByRole('button', { name: /2 of 7 steps/ }).click();
  await expect(student.exercise).toContainText('Solved');
  expect(await app.run('GET mine')).toBe('"1"');
  await app.open(textOf(exampleLesson));
  await expect(student.exercise).toContainText('Solved');
});

test('a set-up that meets an error says so, and its exercise is not judged', async ({ app }) => {
  const { pane } = new Student(app);
  await app.open(textOf(exampleLesson.replace('RPUSH jobs resize', 'RPUSHH jobs resize')));
  await expect(pane.getByRole('alert')).toContainText(/could not be set up.*unknown command 'RPUSHH'/);
  await app.runAll('RPUSH jobs email backup', 'PING');
  await expect(pane.getByRole('button', { name: /\(done\)/ })).toHaveCount(0);
  await app.expectAccessible();
});

test('a set-up whose code cannot be downloaded says so, and works at the next try @repeat', async ({
  app,
  page,
  context,
}) => {
  const student = new Student(app);
  const cut = () => context.route('**/assets/*', (route) => route.abort());
  await app.open(textOf(`${exampleLesson}\n~~~redis setup\nEVAL "redis.call('SET', 'n', 7)" 0\n~~~\n`));
  await solve(student, 'LPOP jobs');
  await cut();
  await student.button('Next').click();
  await expect(student.pane.getByRole('alert')).toContainText('could not be downloaded');
  await context.unrouteAll();
  await student.button('Try again').click();
  await solve(student, 'RPUSH jobs report');
  expect(await app.run('GET n')).toBe('"7"');

  await button(page, 'Lab').click();
  await expect(page.getByRole('dialog')).toBeVisible();
  await cut();
  await page
    .getByRole('dialog')
    .getByRole('button', { name: /cluster/i })
    .first()
    .click();
  await expect(student.pane.getByRole('alert')).toContainText('could not be set up');
  await context.unrouteAll();
  await student.button('Try again').click();
  await expect(student.pane).toBeHidden();
  expect(await app.run('CLUSTER INFO')).toContain('cluster_state:ok');
});
