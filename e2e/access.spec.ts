import { courseFiles } from '../lessons/course-files.ts';
import { expect, test } from './support/playground.ts';
import { repeatsUnless } from './support/repeats.ts';
import { Student } from './support/student.ts';

const { lesson } = courseFiles('en').find(({ id }) => id === 'welcome');
const phone = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
const aboveKeyboard = { width: 360, height: 330 };

/** Menu items that open no dialog. */
const actsAtOnce =
  /^(Sandbox|Script editor|Run a file|Undo|Redo|Print|Write a lesson|Projector|Hide|Guide for|English|学生指南|教师指南|沙盒|脚本编辑器|运行文件|撤销|重做|打印|编写课程|投影模式)/;

for (const [query, device] of [
  ['theme=light&lang=en', {}],
  ['theme=dark&lang=zh', phone],
]) {
  // shell.spec.ts chooses the other theme.
  test.describe(query, repeatsUnless(device === phone), () => {
    test.use({ ...device, reducedMotion: 'reduce' });

    test('axe finds nothing in a lesson, the menu or any dialog that it opens', async ({ app, page }) => {
      await app.open(`lesson=lists&${query}`);
      await page.locator('[data-task="run"] > button').click();
      await app.run('LPUSH orders tea');
      // Hints, then the solution, which brings the goal.
      const help = page.locator('[data-task="exercise"] > button');
      while (!(await page.locator('[data-task="exercise"] [role=group]').count())) await help.click();
      await page.locator('[data-goal] figure').waitFor();
      const menu = page.getByRole('button', { name: /^(Menu|菜单)$/ });
      await menu.click();
      await expect(page.getByRole('menuitem').first()).toBeFocused();
      await app.expectAccessible();
      const items = page.getByRole('menuitem').filter({ hasNotText: actsAtOnce });
      const names = await items.allTextContents();
      expect(names.length).toBeGreaterThan(10);
      for (const [index, name] of names.entries()) {
        await test.step(name, async () => {
          await items.nth(index).click();
          await page.getByRole('dialog').waitFor();
          // The page behind is inert, though axe would set its landmarks against those of the embed's preview.
          await app.expectAccessible('dialog[open]');
          await page.keyboard.press('Escape');
          await menu.click();
        });
      }
    });
  });
}

test('a whole lesson can be done with the keyboard alone @repeat', async ({ app, page }) => {
  await app.open('lesson=welcome');
  /** Walks there as a student must: no focus is set from outside. */
  async function tabTo(target) {
    await target.waitFor();
    const next = await target.evaluate((element) =>
      element.compareDocumentPosition(document.activeElement) & Node.DOCUMENT_POSITION_FOLLOWING ? 'Shift+Tab' : 'Tab',
    );
    for (let presses = 0; !(await target.evaluate((element) => element.matches(':focus'))); presses++) {
      expect(presses).toBeLessThan(30);
      await page.keyboard.press(next);
    }
    await expect(target).toBeInViewport();
  }
  const student = new Student(app, {
    press: (button) => tabTo(button).then(() => page.keyboard.press('Enter')),
    send: (input, line) => tabTo(input).then(() => page.keyboard.type(`${line}\n`)),
  });
  await student.finish(lesson);
  await expect(student.pane).toContainText('Lesson complete');
});

test('a double click opens a dialog once, and leaves it open @repeat', async ({ app, page }) => {
  await app.open();
  // The first time, its code has yet to load.
  for (let time = 0; time < 2; time++) {
    await page.getByRole('button', { name: 'Lab', exact: true }).dblclick();
    await expect(page.locator('dialog[open]')).toHaveCount(1);
    await page.keyboard.press('Escape');
    await expect(page.locator('dialog')).toHaveCount(0);
  }
});

test('a button that goes when it is pressed hands on the focus', async ({ app }) => {
  await app.open('lesson=lists');
  const student = new Student(app);
  for (const name of [/^Hint/, 'Show the solution', 'Run the solution']) await student.button(name).press('Enter');
  await expect(student.exercise).toContainText('Solved');
  await expect(student.pane.locator('article')).toBeFocused();
  await app.run('BLPOP nothing 0');
  await app.connection().getByRole('button', { name: 'Stop' }).press('Enter');
  await expect(app.input()).toBeFocused();
});

test.describe('by touch at 360 px', () => {
  test.use({ ...phone, reducedMotion: 'reduce' });

  test('a whole lesson can be done, with the task above the keyboard and the picture after it', async ({
    app,
    page,
  }) => {
    await app.open('lesson=welcome');
    const student = new Student(app, {
      press: (button) => button.tap(),
      async send(input, line) {
        await input.tap();
        await page.setViewportSize(aboveKeyboard);
        await expect(student.exercise.locator('p').first()).toBeInViewport({ ratio: 0.9 });
        await expect(input).toBeInViewport({ ratio: 1 });
        await page.keyboard.insertText(line);
        await app.connection().getByRole('button', { name: 'Run' }).tap();
        await expect(app.replies().last()).toBeInViewport();
        // Losing the focus is what closes a phone's keyboard.
        await expect(input).not.toBeFocused();
        await page.setViewportSize(phone.viewport);
        await expect(page.locator('figcaption')).toBeInViewport({ ratio: 1 });
      },
    });
    await student.finish(lesson);
    await expect(student.pane).toContainText('Lesson complete');
  });

  test('a block shows what it did, and the next step gets the room back', async ({ app, page }) => {
    await app.open('lesson=lists');
    const student = new Student(app);
    await student.button('Run all').tap();
    const item = page.getByRole('figure').getByRole('button', { name: /mocha/ });
    for (const each of [student.button('Run again'), item, app.replies().last(), app.input()]) {
      await expect(each).toBeInViewport({ ratio: 1 });
    }
    await student.button('Skip').tap();
    await expect(page.getByRole('figure')).toBeHidden();
  });

  test('a step opens at its title, though its question loads later', { tag: '@repeat' }, async ({ app }) => {
    await app.open('lesson=welcome&step=4');
    const { pane } = new Student(app);
    await pane.locator('[data-task="quiz"] button').first().waitFor();
    expect(await pane.locator('article').evaluate((text) => text.scrollTop)).toBe(0);
    await app.page.getByRole('button', { name: 'Menu' }).tap();
    await expect(app.page.getByRole('menuitem', { name: 'Redo' })).toBeDisabled();
    await app.expectAccessible('[role=menu]:popover-open');
  });

  test('an arrow leads to the end of a step that does not fit', async ({ app }) => {
    await app.open('lesson=lists');
    const student = new Student(app);
    await expect(student.button(/^Hint/)).not.toBeInViewport();
    // How many taps it takes depends on the fonts. Without motion, each has done its scrolling when it ends.
    await app.page.emulateMedia({ reducedMotion: 'reduce' });
    const text = student.pane.locator('article');
    do await student.button('Read on').tap();
    while (await text.evaluate(goesOn));
    await expect(student.button(/^Hint/)).toBeInViewport({ ratio: 1 });
    await expect(student.button('Read on')).toBeHidden();
  });

  test('above the keyboard, connections can be watched and changed, and an error is read with its coaching', async ({
    app,
    page,
  }) => {
    await app.open('lesson=work-queues');
    await app.connection('B').waitFor();
    await app.run('BRPOP jobs 0', 'B');
    await page.setViewportSize(aboveKeyboard);
    await app.connection('A').getByRole('button', { name: 'Connection A' }).tap();
    await expect(app.input('A')).toBeFocused();
    await expect(app.connection('B').getByText('blocked', { exact: false }).first()).toBeInViewport({ ratio: 1 });
    await app.runAll('SET name lisi', 'LLEN name');
    for (const each of [app.log().getByRole('note'), app.replies().last(), app.input()]) {
      await expect(each).toBeInViewport({ ratio: 1 });
    }
    await app.expectAccessible();
  });
});

/** Whether a step's text is still marked as having more, once the page has drawn its latest scroll. */
async function goesOn(text) {
  await new Promise((seen) => new IntersectionObserver(seen).observe(text));
  await new Promise(requestAnimationFrame);
  return text.hasAttribute('data-more');
}

/** Collects in `window.spoken` what the live regions would have a screen reader say. */
async function listen(page) {
  await page.evaluate(() => {
    window.spoken = [];
    new MutationObserver((changes) => {
      const news = new Set();
      for (const { target, addedNodes, type } of changes) {
        const region = (target.closest ? target : target.parentElement)?.closest(
          '[aria-live], [role=log], [role=status], [role=alert]',
        );
        if (!region || region.ariaLive === 'off' || !region.checkVisibility()) continue;
        for (const node of region.ariaAtomic ? [region] : type === 'childList' ? addedNodes : [target]) news.add(node);
      }
      window.spoken.push(...[...news].map((node) => node.textContent).filter(Boolean));
    }).observe(document.body, { childList: true, characterData: true, subtree: true });
  });
}

test('a reply and its caption are each announced once, and a countdown never', async ({ app, page }) => {
  await app.open();
  await listen(page);
  const expected = [];
  for (const line of ['RPUSH list one', 'RPUSH list two', 'SET name lisi EX 1000']) {
    const reply = await app.run(line);
    await expect(page.locator('figcaption')).toContainText(line.startsWith('SET') ? 'bytes' : line.slice(-3));
    expected.push(expect.stringContaining(reply), await page.locator('figcaption').textContent());
  }
  const keys = page.getByRole('region', { name: 'Keys' });
  await expect(keys).not.toHaveText(await keys.textContent());
  expect(await page.evaluate(() => window.spoken)).toEqual(expected);
});

for (const viewport of [{ width: 1440, height: 900 }, phone.viewport]) {
  test(`a message to another connection is announced once at ${viewport.width} px`, async ({ app, page }) => {
    await page.setViewportSize(viewport);
    await app.open();
    await app.run('SUBSCRIBE news', 'B');
    await app.run('PING');
    await listen(page);
    await app.run('PUBLISH news goal');
    const spoken = await page.evaluate(() => window.spoken);
    expect(spoken.filter((text) => text.includes('"goal"'))).toHaveLength(1);
  });
}

test('at 400% zoom the page scrolls, and the lesson can still be read', async ({ app, page }) => {
  await page.setViewportSize({ width: 320, height: 256 });
  await app.open('lesson=work-queues');
  const text = new Student(app).pane.locator('article');
  expect((await text.boundingBox()).height).toBeGreaterThan(128);
  await app.input().scrollIntoViewIfNeeded();
  await expect(app.input()).toBeInViewport({ ratio: 1 });
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
});

test.describe('on an upright tablet', () => {
  test.use({ viewport: { width: 768, height: 1024 }, hasTouch: true, isMobile: true });

  test('the top bar has room for its places, and for all its tools at once', async ({ app, page }) => {
    await app.open();
    await app.run('SET a 1');
    await page.getByRole('button', { name: 'Undo', exact: true }).click();
    for (const name of ['Learn', 'Sandbox', 'Lab', 'Teach', 'Timeline', 'Menu']) {
      const control = page.getByRole('banner').getByRole('button', { name, exact: true });
      await expect(control).toBeInViewport({ ratio: 1 });
      expect(await control.evaluate((each) => each.scrollWidth - each.clientWidth)).toBe(0);
    }
  });
});

test.describe('at 200% zoom', () => {
  test.use({ viewport: { width: 640, height: 360 }, deviceScaleFactor: 2 });

  test('lesson, picture and terminal are all in view, and nothing scrolls sideways', async ({ app, page }) => {
    await app.open('lesson=lists');
    const student = new Student(app);
    await student.button('Run all').click();
    await student.button('Run again').waitFor();
    await app.run('RPUSH orders tea');
    const item = page.getByRole('figure').getByRole('button', { name: /tea/ });
    for (const each of [
      student.button('Next'),
      item,
      app.replies().last(),
      app.input(),
      page.getByRole('button', { name: 'Menu' }),
    ]) {
      await expect(each).toBeInViewport({ ratio: 1 });
    }
    expect(await student.pane.locator('article').evaluate((text) => text.scrollWidth - text.clientWidth)).toBe(0);
  });
});

for (const [reducedMotion, moves] of [
  ['no-preference', true],
  ['reduce', false],
]) {
  test(`pictures ${moves ? 'move' : 'stand still'} when the motion setting is ${reducedMotion}`, async ({
    app,
    page,
  }) => {
    await page.emulateMedia({ reducedMotion });
    await app.open();
    await page.evaluate(() => {
      window.moved = [];
      addEventListener('animationend', (event) => event.elapsedTime > 0 && window.moved.push(event.animationName));
    });
    for (const line of ['RPUSH l a', 'SETBIT b 4 1', 'ZADD z 1 a', 'PFADD h a', 'HSET m f v', 'XADD s * f v']) {
      await app.run(line);
      await expect(page.locator('figure [data-mark]').first()).toBeAttached();
      await page.waitForFunction(() => document.getAnimations().every(({ playState }) => playState !== 'running'));
    }
    const moved = await page.evaluate(() => window.moved);
    expect(moved.length > 0, moved.join()).toBe(moves);
  });
}
