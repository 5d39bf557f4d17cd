import { launchOptions } from './support/browser.ts';
import { bytesFrom, chooseFromMenu, giveFiles } from './support/gestures.ts';
import { expect, Playground, test } from './support/playground.ts';
import { backupOf, importBackup, untilStored } from './support/records.ts';

test.use({ reducedMotion: 'reduce' });

const TWO_MEGABYTES = `EVAL "redis.call('SET', 'big', string.rep('x', 2000000))" 0`;

async function newTab(context, query) {
  const tab = new Playground(await context.newPage());
  await tab.open(query);
  return tab;
}

/** Has every file of the site fail to download from now on, until the function given is called. */
async function cutNetwork(context, pattern = '**/assets/*') {
  await context.route(pattern, (route) => route.abort());
  return () => context.unroute(pattern);
}

const fillStorage = (page) =>
  page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    window.freeStorage = () => (IDBObjectStore.prototype.put = put);
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  });

const asksBeforeLeaving = (page) =>
  page.evaluate(() => !dispatchEvent(new Event('beforeunload', { cancelable: true })));

test.describe('texts', () => {
  // Touch screens get a plain text area, which loads far sooner.
  test.use({ hasTouch: true, isMobile: true });

  async function scriptOf({ page }) {
    await chooseFromMenu(page, 'Script editor');
    const script = page.getByRole('textbox', { name: 'Script editor' });
    // By then the tab has read what is stored.
    await expect(script).toBeVisible();
    return script;
  }

  test('two tabs each keep their script, and an import replaces neither @repeat', async ({ app, page, context }) => {
    await app.open();
    const other = await newTab(context);
    const [first, second] = [await scriptOf(app), await scriptOf(other)];
    await first.fill('SET first 1');
    await untilStored(page, 'SET first 1');
    await second.fill('x');
    await expect(other.page.getByRole('group', { name: 'Another version' })).toContainText('SET first 1');
    await untilStored(page, '"x"');

    await page.reload();
    await expect(await scriptOf(app)).toHaveValue('SET first 1');
    await importBackup(page, backupOf('script', { text: 'SET imported 1', isOwn: true }));
    const versions = page.getByRole('group', { name: /other version/ });
    await expect(versions.getByRole('option')).toHaveCount(2);
    await expect(first).toHaveValue('SET first 1');
    await app.expectAccessible();
    await versions.getByRole('combobox').selectOption({ label: 'SET imported 1' });
    await versions.getByRole('button', { name: 'Add below' }).click();
    await expect(first).toHaveValue('SET first 1\n\nSET imported 1\n');
    await versions.getByRole('button', { name: 'Open' }).click();
    await expect(first).toHaveValue('x');
  });

  test('two tabs each keep their version of a draft @repeat', async ({ app, page, context }) => {
    const lesson = (title) => `---\ntitle: ${title}\n---\n## One\nText`;
    const drafts = { one: { title: '', files: [{ name: '', text: lesson('Begun') }] } };
    await app.open();
    await importBackup(page, backupOf('drafts', { drafts, openId: 'one', openFile: 0 }));
    await untilStored(page, 'Begun');
    const other = await context.newPage();
    const text = (tab) => tab.getByRole('dialog').locator('textarea');
    for (const tab of [page, other]) {
      await tab.goto('./?lesson=none&teach=write');
      await expect(text(tab)).toHaveValue(lesson('Begun'));
    }
    await text(page).fill(lesson('From the first'));
    await untilStored(page, 'From the first');
    await text(other).fill(lesson('From the second'));
    await untilStored(page, 'From the second');
    for (const [tab, title] of [
      [page, 'From the first'],
      [other, 'From the second'],
    ]) {
      await tab.reload();
      await expect(text(tab)).toHaveValue(lesson(title));
      await expect(tab.getByRole('dialog').getByRole('option', { name: /^From the/ })).toHaveCount(2);
    }
  });
});

test('a tab that opens while another is still loading large data gets it too', async ({ app, context }) => {
  await app.open();
  await app.run(TWO_MEGABYTES);
  const slow = await context.newPage();
  await slow.addInitScript(() => {
    const { postMessage } = MessagePort.prototype;
    MessagePort.prototype.postMessage = function (...message) {
      if (!localStorage['keyspace.loading']) postMessage.apply(this, message);
    };
  });
  await app.page.close();
  await slow.goto('./?lesson=none');
  await expect.poll(() => slow.evaluate(() => localStorage['keyspace.loading'])).toBeTruthy();
  expect(await (await newTab(context)).run('STRLEN big')).toBe('(integer) 2000000');
});

test('data that cannot be restored for want of the network is waited for', async ({ app, page, context }) => {
  await app.open();
  await app.run('RPUSH l a b');
  let mend;
  await page.exposeFunction('cut', async () => void (mend ??= await cutNetwork(context)));
  await page.addInitScript(() => {
    const { postMessage } = MessagePort.prototype;
    MessagePort.prototype.postMessage = function (message, ...rest) {
      if (message?.path?.[0] === 'begin') void window.cut().then(() => postMessage.call(this, message, ...rest));
      else postMessage.call(this, message, ...rest);
    };
  });
  await page.reload();
  await expect(page.getByText('Keyspace keeps trying')).toBeVisible();
  const reply = app.run('RPUSH l c');
  await mend();
  expect(await reply).toBe('(integer) 3');
  await expect(page.getByText('Keyspace keeps trying')).toBeHidden();
});

test('with the site’s files gone, saving goes on and the work can be downloaded', async ({ app, page, context }) => {
  await app.open('embed=1&lesson=none');
  await expect(page.getByText('No keys yet')).toBeVisible();
  const mend = await cutNetwork(context);
  for (const key of ['a', 'b', 'c']) await app.run(`SET ${key} ${'x'.repeat(500_000)}`);
  expect(await app.run('ZADD z 1 a')).toContain('could not be downloaded');
  expect(await app.run('SET later 1')).toBe('OK');
  await expect(page.getByRole('button', { name: 'Not being saved' })).toBeHidden();
  await chooseFromMenu(page, 'Saved work');
  expect(String(await bytesFrom(page.getByRole('button', { name: 'Download your work' })))).toContain('later');
  await mend();
  expect(await app.run('ZADD z 1 a')).toBe('(integer) 1');
  await page.reload();
  expect(await app.run('DBSIZE')).toBe('(integer) 5');
});

test('Stop during a network cut recovers when the network does @repeat', async ({ app, page, context }) => {
  await app.open();
  await app.runAll('SET k before', 'EVAL "return 1" 0');
  const mend = await cutNetwork(context);
  await app.input().fill(`EVAL "while true do redis.sha1hex(string.rep('x', 9999)) end" 0`);
  await app.input().press('Enter');
  await page.getByRole('button', { name: 'Stop', exact: true }).click();
  await expect(app.replies().last()).toContainText('Stopped');
  const reply = app.run('GET k');
  await expect(page.getByText('Redis could not start')).toBeVisible();
  await mend();
  expect(await reply).toBe('"before"');
});

test('leaving asks while storage is full, and saving resumes by itself once it is not @repeat', async ({
  app,
  page,
}) => {
  await app.open();
  await app.run('SET k 1');
  expect(await asksBeforeLeaving(page)).toBe(false);
  await fillStorage(page);
  await app.run('INCR k');
  expect(await asksBeforeLeaving(page)).toBe(true);
  await page.evaluate(() => void window.freeStorage());
  await expect(page.getByRole('button', { name: 'Not being saved' })).toBeHidden();
  await expect(page.getByText('storage is full')).toBeHidden();
  expect(await asksBeforeLeaving(page)).toBe(false);
  await page.reload();
  expect(await app.run('GET k')).toBe('"2"');
});

test('storage that is cleared under an open tab is filled again', async ({ app, page, context, baseURL }) => {
  await app.open();
  await app.run('DEBUG POPULATE 20000 key 500');
  await page.reload();
  await app.runAll('SET k 1', 'SET k 2');
  const devtools = await context.newCDPSession(page);
  await devtools.send('Storage.clearDataForOrigin', { origin: new URL(baseURL).origin, storageTypes: 'all' });
  await page.getByRole('button', { name: 'Undo', exact: true }).click();
  await expect(app.log()).not.toContainText('SET k 2');
  await untilStored(page, 'DEBUG POPULATE');
  await page.reload();
  expect([await app.run('GET k'), await app.run('DBSIZE')]).toEqual(['"1"', '(integer) 20001']);
});

test('time goes on when the computer’s clock is set back, also across a reload', async ({ app, page }) => {
  const setBack = (days) => {
    const { now } = Date;
    Date.now = () => now() - days * 86_400_000;
  };
  await app.open();
  await app.run('SET k 1');
  await page.evaluate(setBack, 1);
  await app.run('BLPOP jobs 0.1');
  await expect(app.replies().last()).toHaveText('(nil)');
  await page.addInitScript(setBack, 2);
  await page.reload();
  await app.run('BLPOP jobs 0.1');
  await expect(app.replies().last()).toHaveText('(nil)');
});

test('other copies show their keys, size and use, and a link’s data is listed @repeat', async ({
  app,
  page,
  context,
}) => {
  await app.open(`#data=${encodeURIComponent('SET from-link 1')}`);
  await expect(app.replies()).toHaveText(['OK']);
  await page.goto('about:blank');
  await app.open();
  const other = await newTab(context);
  await other.run('MSET theirs 1 雪 2');
  await app.run('SET mine 1');
  await page.getByRole('button', { name: 'Other copies of this data: 1' }).click();
  const copy = page.getByRole('listitem').filter({ hasText: 'Sandbox' });
  await expect(copy).toContainText(/Open in another tab.*theirs, 雪.*2 keys · [\d.]+ kB/);
  await expect(copy.getByRole('button', { name: 'Delete' })).toBeDisabled();
  await app.expectAccessible();

  await other.page.close();
  await expect(async () => {
    await page.evaluate(() => dispatchEvent(new Event('focus')));
    await expect(copy).not.toContainText('Open in another tab', { timeout: 500 });
  }).toPass();
  await copy.getByRole('button', { name: 'Delete' }).dblclick();
  await app.expectAccessible();
  await copy.getByRole('button', { name: 'Delete for good?' }).click();
  await expect(copy).toBeHidden();
  await page.getByRole('listitem').filter({ hasText: 'from-link' }).getByRole('button', { name: 'Use this' }).click();
  await expect(page.getByRole('dialog')).toBeHidden();
  expect(await app.run('GET from-link')).toBe('"1"');
});

test('a backup with damaged progress is refused, and changes nothing', async ({ app, page }) => {
  await app.open('lesson=lists');
  await importBackup(page, backupOf('progress', { lessons: {}, last: null }));
  await expect(page.getByRole('alert')).toContainText('Nothing was changed');
  await page.goto('./');
  expect(await app.run('PING')).toBe('PONG');
});

test('a browser that will delete the work says so first, and lasting storage is asked for', async ({ app, page }) => {
  await page.addInitScript(() => {
    Object.defineProperty(navigator, 'vendor', { value: 'Apple Computer, Inc.' });
    navigator.storage.persist = async () => (window.wasAsked = true);
  });
  await app.open();
  await expect(page.getByText('deletes saved work after seven days')).toBeVisible();
  await page.getByRole('button', { name: 'Saved work' }).click();
  await expect(page.getByRole('dialog')).toContainText('deletes saved work after seven days');
  await page.keyboard.press('Escape');
  await app.run('SET k 1');
  await page.waitForFunction(() => window.wasAsked);
});

test('dump.rdb has the keys on screen, each with the time that it had left @repeat', async ({ app, page }) => {
  async function carryToSandbox() {
    await chooseFromMenu(page, 'Saved work');
    const rdb = await bytesFrom(page.getByRole('button', { name: 'dump.rdb' }));
    await app.open();
    await chooseFromMenu(page, 'Saved work');
    await giveFiles(page.getByRole('button', { name: 'Open…' }), ['dump.rdb', rdb]);
    await expect(app.replies().last()).toContainText('keys expired: 0');
  }
  await app.open('lab=cluster');
  const count = await app.run('DBSIZE');
  expect(count).not.toBe('(integer) 0');
  await carryToSandbox();
  expect(await app.run('DBSIZE')).toBe(count);

  await app.open('lesson=lists');
  await app.run('SET token 1 EX 5000');
  await carryToSandbox();
  expect(await app.run('TTL token')).toMatch(/ (4\d{3}|500\d)$/);
});

test('deleting keys gets saving going again under the browser’s own quota @repeat', async ({ playwright, baseURL }) => {
  // Not a private window, where Chromium goes on counting a write that it has refused.
  const options = { ...launchOptions, baseURL, locale: 'en-US', serviceWorkers: 'block' };
  const context = await playwright.chromium.launchPersistentContext('', options);
  const app = new Playground(await context.newPage());
  const devtools = await context.newCDPSession(app.page);
  await devtools.send('Storage.overrideQuotaForOrigin', { origin: new URL(baseURL).origin, quotaSize: 3e6 });
  await app.open();
  await app.runAll('SET a 1', 'DEBUG POPULATE 100 key 100000');
  await expect(app.page.getByText('storage is full')).toBeVisible();
  await app.runAll('FLUSHALL', 'SET b 2');
  await expect(app.page.getByRole('button', { name: 'Not being saved' })).toBeHidden();
  await app.page.reload();
  expect(await app.run('KEYS *')).toBe('1) "b"');
  await context.close();
});
