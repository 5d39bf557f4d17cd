import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { lessonFilesIn } from '../lessons/course-files.ts';
import { chooseFromMenu } from './support/gestures.ts';
import { exampleFile, openFiles, test } from './support/hosting.ts';
import { expect, Playground } from './support/playground.ts';
import { repeatsUnless } from './support/repeats.ts';

test.use({ reducedMotion: 'reduce' });

test('every lesson has a page in each language: small, described, with no script and no broken link', () => {
  const pages = readdirSync('dist/site/learn', { recursive: true }).filter((path) => path.endsWith('.html'));
  expect(pages).toHaveLength(2 * (lessonFilesIn('en').length + 1));
  const faults = pages.flatMap((name) => {
    const path = `dist/site/learn/${name}`;
    const html = readFileSync(path, 'utf8');
    const links = Array.from(html.matchAll(/<(?:a|link) [^>]*href="(?!https?:|mailto:)([^"?]*)/g), ([, href]) => href);
    const exists = (href) =>
      !href.startsWith('/') && existsSync(posix.join(posix.dirname(path), href.replace(/\/$/, '/index.html')));
    return [
      Buffer.byteLength(html) >= 30_000 && 'too large',
      html.includes('<script') && 'has a script',
      ...[/<title>[^<]/, /name="description" content="[^"]/, /hreflang="en"/, /hreflang="zh-Hans"/].filter(
        (part) => !part.test(html),
      ),
      ...links.filter((href) => !exists(href)),
    ].flatMap((fault) => (fault ? `${name}: ${fault}` : []));
  });
  expect(faults).toEqual([]);
  expect(readFileSync('dist/site/sw.js', 'utf8')).not.toContain('learn/');
});

test('a page shows the engine’s replies, keeps its answers until asked or printed, and opens live', async ({
  app,
  page,
}) => {
  await page.goto('./learn/en/');
  await page.getByRole('link', { name: 'Stacks and queues' }).click();
  await expect(page.locator('pre:visible').first()).toContainText(/> RPUSH .*\n\(integer\) \d/s, {
    useInnerText: true,
  });
  const solution = page.getByText('RPUSH orders tea', { exact: true });
  await expect(solution).toBeHidden();
  await page.emulateMedia({ media: 'print' });
  await expect(solution).toBeVisible();
  expect((await solution.boundingBox()).y).toBeGreaterThan((await page.locator('section h2').last().boundingBox()).y);
  await page.emulateMedia({ media: 'screen' });
  await page.getByText('Answer 1', { exact: true }).click();
  await expect(solution).toBeVisible();

  await page.getByRole('link', { name: '中文' }).click();
  await page.getByRole('link', { name: '动手学这一课' }).first().click();
  await expect(app.input()).toBeVisible();
  await expect(page.locator('[data-task=exercise]')).toContainText('动手试试');
  await expect(page).toHaveURL(/\/\?lesson=lists&lang=zh$/);
});

test('the menu opens the guide in the reader’s language, which fits a phone @repeat', async ({
  app,
  page,
  context,
}) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await app.open('lesson=none&lang=zh');
  await page.getByRole('button', { name: '菜单', exact: true }).click();
  const [guide] = await Promise.all([
    context.waitForEvent('page'),
    page.getByRole('menuitem', { name: '教师指南' }).click(),
  ]);
  await expect(guide).toHaveURL(/\/manual\/zh\/teachers\/(index\.html)?$/);
  await guide.setViewportSize({ width: 360, height: 640 });
  await guide.locator('main a[href^="lessons.html"]').first().click();
  await guide.getByRole('link', { name: 'English' }).click();
  await expect(guide).toHaveURL(/\/manual\/teachers\/lessons\.html$/);
  await new Playground(guide).expectAccessible();
  expect(await guide.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
});

for (const [path, colorScheme] of [
  ['zh/transactions/', 'dark'],
  ['en/counter/', 'light'],
  ['en/', 'light'],
]) {
  test(
    `axe finds nothing in ${path}, which fits a phone`,
    repeatsUnless(colorScheme === 'dark'),
    async ({ app, page }) => {
      await page.setViewportSize({ width: 360, height: 640 });
      await page.emulateMedia({ colorScheme });
      await page.goto(`./learn/${path}`);
      await page.locator('details').evaluateAll((all) => all.forEach((each) => (each.open = true)));
      await app.expectAccessible();
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    },
  );
}

const LESSON = `---
title: Mine <img src=x>
---

## First

\`\`\`redis
RPUSH jobs <b> b
\`\`\`

## Last

Take the oldest.

\`\`\`redis solution
LPOP jobs
\`\`\`
`;

test('a teacher’s lesson prints whole, with replies, and its text stays text', async ({ app, page }) => {
  await app.open();
  await openFiles(page, exampleFile('mine.md', LESSON));
  await expect(page.getByRole('heading', { name: 'First' })).toBeVisible();
  await page.evaluate(() => (window.print = () => dispatchEvent(new Event('beforeprint'))));
  await chooseFromMenu(page, 'Print this lesson');
  await page.emulateMedia({ media: 'print' });
  await expect(page.getByRole('heading')).toHaveText(['Mine <img src=x>', '1 First', '2 Last', 'Answers']);
  await expect(page.locator('pre:visible')).toHaveText(['> RPUSH jobs <b> b (integer) 2', '> LPOP jobs "<b>"']);
  await page.emulateMedia({ media: 'screen' });
  expect(await app.run('DBSIZE')).toBe('(integer) 0');
});

test('the browser’s own Print gives every step too @repeat', async ({ app, page }) => {
  await app.open('lesson=lists');
  await page.emulateMedia({ media: 'print' });
  await expect(async () => {
    await page.pdf();
    expect(await page.locator('section > h2:visible').count()).toBe(7);
  }).toPass();
});
