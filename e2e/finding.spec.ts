import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { courseFiles } from '../lessons/course-files.ts';
import { expect, test } from './support/playground.ts';
import { Student } from './support/student.ts';

test.use({ reducedMotion: 'reduce' });

const repeat = { tag: '@repeat' };
const phone = { width: 360, height: 740 };

async function search(page: Page, query: string) {
  await page.keyboard.press('ControlOrMeta+k');
  await page.getByRole('dialog').getByRole('searchbox').fill(query);
  return page.getByRole('dialog').getByRole('listbox').getByRole('option');
}

const step = (page: Page, title: string) => page.getByRole('article', { name: title });
const openMap = (page: Page) => page.getByRole('button', { name: 'Learn', exact: true }).click();

test('Chinese words find a step on the English page, and Enter opens it unless it ends a composition', async ({
  app,
  page,
}) => {
  await app.open();
  const hits = await search(page, '脑裂');
  await expect(hits.first()).toHaveText('Split brainStep 6 · Sentinel');
  const box = page.getByRole('dialog').getByRole('searchbox');
  await box.dispatchEvent('keydown', { key: 'Enter', isComposing: true });
  await box.dispatchEvent('keydown', { key: 'Enter', keyCode: 229 });
  await app.expectAccessible('dialog[open]');
  await box.press('Enter');
  await expect(step(page, 'Split brain')).toBeVisible();
  await expect(page.getByRole('dialog')).toBeHidden();
});

test('a question has a link, hides its answer until asked, and leads to its step and back', async ({ app, page }) => {
  await app.open('lesson=none&interview=hybrid');
  const question = page.locator('summary', { hasText: 'What is hybrid persistence?' });
  const answer = page.getByRole('dialog').getByText('It loads nearly as fast');
  await expect(question).toBeFocused();
  await expect(answer).toBeHidden();
  await page.keyboard.press('Enter');
  await expect(answer).toBeVisible();
  await app.expectAccessible('dialog[open]');
  await page.getByRole('link', { name: /Hybrid persistence/ }).click();
  await expect(step(page, 'Hybrid persistence')).toBeVisible();
  await expect(page).toHaveURL(/\?lesson=persistence$/);
  await page.getByRole('button', { name: /^Back to question/ }).click();
  await expect(answer).toBeInViewport();
});

test('a path outlasts a reload, and a lesson leads to its next', repeat, async ({ app, page }) => {
  await app.open('lesson=none');
  await openMap(page);
  await page.getByRole('radio', { name: /Interviews/ }).check();
  await expect(page.getByRole('button', { name: 'Start: Inside the skiplist' })).toBeVisible();
  await app.expectAccessible('dialog[open]');
  await app.open('lesson=welcome');
  await new Student(app).finish(courseFiles('en')[0].lesson);
  await expect(page.getByText('Next on your path, Interviews: Inside the skiplist')).toBeVisible();
  await page.getByRole('button', { name: 'Continue', exact: true }).click();
  await expect(step(page, 'Express trains')).toBeVisible();
  await openMap(page);
  await expect(page.getByRole('radio', { name: /First hour/ })).toHaveAccessibleName(/1 of 7/);
});

test('a chapter’s last lesson ends with its recap', repeat, async ({ app, page }) => {
  const { id, lesson } = courseFiles('en').findLast(({ chapter }) => chapter === '3');
  await app.open(`lesson=${id}`);
  await new Student(app).finish(lesson);
  await page.getByRole('button', { name: 'Chapter recap' }).click();
  await expect(page.getByRole('dialog')).toHaveAccessibleName('Recap: Lists');
});

test('on a phone, the map leads to a recap and to the search, and they to a step', repeat, async ({ app, page }) => {
  await page.setViewportSize(phone);
  await app.open();
  await openMap(page);
  await page.getByRole('button', { name: 'Recap: Strings' }).click();
  await page.getByRole('button', { name: 'Next chapter' }).click();
  await page.getByRole('link', { name: 'Keep the latest few' }).click();
  await expect(page.getByText('Step 7 of')).toBeAttached();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await openMap(page);
  await page.getByRole('button', { name: 'Search', exact: true }).click();
  await page.getByRole('dialog').getByRole('searchbox').fill('split brain');
  await page.getByRole('option', { name: /^Split brain/ }).click();
  await expect(step(page, 'Split brain')).toBeVisible();
});

test('a search finds an experiment, and the page of questions', repeat, async ({ app, page }) => {
  await app.open('lesson=none&lang=zh');
  await (await search(page, 'stampede')).filter({ hasText: '实验 ·' }).click();
  await expect(page).toHaveURL(/lab=cache-breakdown/);
  await (await search(page, '八股文')).first().click();
  await expect(page.getByRole('dialog')).toHaveAccessibleName('面试题');
  await page.reload();
  await expect(page.getByRole('dialog')).toHaveAccessibleName('面试题');
});

test('an embed of one lesson finds its steps and no others', repeat, async ({ app, page }) => {
  await app.open('embed=1&lesson=lists');
  await app.input().focus();
  const hits = await search(page, 'queue');
  await expect(hits.filter({ hasText: /Step \d ·/ }).first()).toContainText('Stacks and queues');
  await expect(hits.filter({ hasText: /Step \d · (?!Stacks and queues)|Interview|Recap|Experiment/ })).toHaveCount(0);
});

test('a teacher’s lesson is searched in place of the course', repeat, async ({ app, page }) => {
  const text = '---\ntitle: Zoo\n---\n## Arrive\nHello.\n## Feed\nLock the walrus in.\n';
  await app.open(`text=${encodeURIComponent(text)}`);
  await expect(step(page, 'Arrive')).toBeVisible();
  const hits = await search(page, 'lock');
  await expect(hits.filter({ hasText: /Step \d ·|Lesson|Interview/ })).toHaveText(['FeedStep 2 · Zoo']);
  await page.keyboard.press('Enter');
  await expect(step(page, 'Feed')).toBeVisible();
});

test('commands are still found if the index cannot be fetched', repeat, async ({ app, page, context }) => {
  await app.open();
  const isIndex = ({ pathname }: URL) =>
    pathname.endsWith('.js') && readFileSync(`dist/site${pathname}`, 'utf8').includes('"target":{"kind":"lesson"');
  await context.route(isIndex, (route) => route.abort());
  const hits = await search(page, 'zadd');
  await expect(page.getByText('Only commands are searched')).toBeVisible();
  await expect(hits.first()).toContainText('ZADD');
});

test('printing gives every answer, and nothing of the page behind', repeat, async ({ app, page }) => {
  await app.open('lesson=none&interview=all');
  await expect(page.locator('summary').first()).toBeVisible();
  const count = await page.locator('summary').count();
  await page.emulateMedia({ media: 'print' });
  await expect(page.getByText(/^See it happen:/).filter({ visible: true })).toHaveCount(count);
  await expect(app.input()).toBeHidden();
});

for (const [query, viewport] of [
  ['theme=dark&lang=zh', phone],
  ['theme=light&lang=en', { width: 1440, height: 900 }],
]) {
  test(`each screen passes axe with ${query}`, repeat, async ({ app, page }) => {
    await page.setViewportSize(viewport);
    await app.open(`lesson=none&interview=all&${query}`);
    await page.getByRole('button', { name: /^(Show all answers|显示全部答案)$/ }).click();
    await app.expectAccessible('dialog[open]');
    await page.keyboard.press('Escape');
    const hits = await search(page, 'recap 列表');
    await expect(hits.first()).toContainText(/Recap|小结/);
    await app.expectAccessible('dialog[open]');
    await page.keyboard.press('Enter');
    await expect(page.getByRole('dialog').getByRole('link').first()).toBeVisible();
    await app.expectAccessible('dialog[open]');
    await page.keyboard.press('Escape');
    await page.getByRole('button', { name: /^(Learn|学习)$/ }).click();
    await page.getByRole('radio', { name: /Building|开发实战/ }).check();
    await app.expectAccessible('dialog[open]');
  });
}
