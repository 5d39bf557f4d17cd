import { chooseFromMenu } from './support/gestures.ts';
import { exampleFile, exampleLesson, openFiles } from './support/hosting.ts';
import { expect, test } from './support/playground.ts';
import { Student } from './support/student.ts';

test.use({ reducedMotion: 'reduce' });

const inBar = (page, name) => page.getByRole('banner').getByRole('button', { name, exact: true });

async function pick(page, name) {
  await inBar(page, 'Learn').click();
  await page.getByRole('dialog').getByRole('listitem').getByRole('button', { name }).click();
}

test('the top bar names its places, and Back and Forward go through them', async ({ app, page }) => {
  await app.open('');
  await expect(page).toHaveTitle('Meet Redis · Keyspace');
  await expect(page.getByRole('banner').getByRole('button')).toHaveText([
    'Learn',
    'Sandbox',
    'Lab',
    'Teach',
    /clock/,
    'Undo',
    'Search',
    '中文',
    'Menu',
  ]);
  await app.run('SET me ada');
  await pick(page, /^Stacks and queues/);
  await expect(page).toHaveURL(/\?lesson=lists$/);
  await inBar(page, 'Sandbox').click();
  await expect(inBar(page, 'Sandbox')).toHaveAttribute('aria-current', 'true');
  await inBar(page, 'Teach').click();
  await expect(page.getByRole('menuitem').first()).toHaveText('Share');
  await app.expectAccessible('header');
  await page.keyboard.press('Escape');

  await page.goBack();
  await expect(page).toHaveTitle('Stacks and queues · Keyspace');
  await page.goBack();
  await expect(page).toHaveTitle('Meet Redis · Keyspace');
  expect(await app.run('GET me')).toBe('"ada"');
  await page.evaluate(() => history.go(2));
  await expect(new Student(app).pane).toBeHidden();
  await expect(page).toHaveURL(/\?lesson=none$/);
});

test('Back goes through a teacher’s lessons, and out of the lab @repeat', async ({ app, page }) => {
  const titled = (title) => exampleLesson.replace(/^title: .*$/m, `title: ${title}`);
  await app.open('lab=no-such-experiment');
  await openFiles(page, exampleFile('1-one.md', titled('One')), exampleFile('2-two.md', titled('Two')));
  await expect(page).toHaveURL(/#open=/);
  await pick(page, /^Two/);
  await expect(page).toHaveTitle('Two · Keyspace');
  await chooseFromMenu(page, 'Lab');
  await page.getByRole('button', { name: /^Replication/ }).click();
  await expect(page).toHaveURL(/\?lab=replication$/);
  for (const title of ['Two · Keyspace', 'One · Keyspace', /^Keyspace/]) {
    await page.goBack();
    await expect(page).toHaveTitle(title);
  }
  await page.evaluate(() => history.go(3));
  await expect(page.locator('figcaption')).toContainText('in step');
});

test('after a reload the picture shows the data again, in a lesson and in the sandbox', async ({ app, page }) => {
  await app.open('lesson=welcome');
  await app.runAll('SET greeting hello', 'SET me ada', 'PING');
  await page.reload();
  await expect(page.getByLabel('Key list').getByRole('option', { selected: true })).toContainText('me');
  await expect(page.getByRole('figure')).toContainText('ada');

  await inBar(page, 'Sandbox').click();
  await expect(page).toHaveURL(/lesson=none/);
  await app.run('RPUSH jobs report');
  await page.reload();
  await expect(page.getByRole('figure')).toContainText('report');
});

test('the key list takes the room that its keys need, until its divider is moved', async ({ app, page }) => {
  const [keys, divider] = [
    page.getByRole('region', { name: 'Keys' }),
    page.getByRole('separator', { name: 'Resize: Keys' }),
  ];
  const height = async () => (await keys.boundingBox()).height;
  await app.open();
  await app.run('MSET a 1 b 2');
  await expect(keys.getByRole('listbox').getByRole('option')).toHaveCount(2);
  const forTwo = await height();
  await app.run('MSET c 3 d 4 e 5');
  await expect
    .poll(height)
    .toBe(forTwo + 3 * (await keys.getByRole('listbox').getByRole('option').first().boundingBox()).height);
  expect(await keys.getByRole('listbox').evaluate((list) => list.scrollHeight - list.clientHeight)).toBe(0);
  await app.run(`MSET ${Array.from({ length: 50 }, (_, n) => `k${n} v`).join(' ')}`);
  expect(await height()).toBeLessThan(page.viewportSize().height / 3);

  await divider.press('ArrowDown');
  const chosen = await height();
  await app.run('FLUSHALL');
  await expect(keys).toContainText('No keys yet');
  expect(await height()).toBe(chosen);
  await divider.dblclick();
  await expect.poll(height).toBe(forTwo);
});
