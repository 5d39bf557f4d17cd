import { readFileSync } from 'node:fs';
import { bytesFrom, chooseFromMenu, giveFiles } from './support/gestures.ts';
import { expect, Playground, test } from './support/playground.ts';

test.use({ reducedMotion: 'reduce' });

const fixture = new URL('fixtures/stored-v1.json', import.meta.url);

const openSavedWork = (page) => chooseFromMenu(page, 'Saved work');

const downloaded = (page, name) =>
  bytesFrom(page.getByRole('dialog').getByRole('button', { name, exact: true }).first());

const choose = (page, name, buffer) => giveFiles(page.getByRole('button', { name }), ['file.json', buffer]);

async function newTab(context) {
  const tab = new Playground(await context.newPage());
  await tab.open();
  return tab;
}

async function kill(page) {
  const devtools = await page.context().newCDPSession(page);
  await Promise.all([page.waitForEvent('crash'), void devtools.send('Page.crash').catch(() => undefined)]);
}

/** Lays a backup's contents straight into the database, as the release that wrote it left them. */
async function plant(app, backup) {
  await app.open();
  await app.run('PING');
  await app.page.evaluate(async ({ sessions, records }) => {
    const database = await new Promise(
      (resolve) => (indexedDB.open('keyspace').onsuccess = ({ target }) => resolve(target.result)),
    );
    const transaction = database.transaction(['heads', 'entries', 'records'], 'readwrite');
    for (const name of transaction.objectStoreNames) transaction.objectStore(name).clear();
    sessions.forEach(({ entries, ...head }, index) => {
      transaction.objectStore('heads').put({ ...head, copy: `copy${index}`, next: entries.length, bytes: 0 });
      entries.forEach(({ rdb, ...entry }, number) => {
        const blob = rdb && { rdb: new Blob([Uint8Array.from(atob(rdb), (char) => char.charCodeAt(0))]) };
        transaction.objectStore('entries').put({ ...entry, ...blob }, [`copy${index}`, number]);
      });
    });
    for (const [name, record] of Object.entries(records)) transaction.objectStore('records').put(record, name);
    await new Promise((resolve) => (transaction.oncomplete = resolve));
  }, backup);
  await app.page.reload();
}

test('a reload keeps data, settings and history, and says that connections are new', async ({ app, page }) => {
  await app.open();
  await app.runAll('SET k "\\xff雪" EX 1000', 'CONFIG SET maxmemory-samples 7', 'MULTI');
  await page.reload();
  await expect(page.getByText('Connections start afresh')).toBeVisible();
  await app.input().press('ArrowUp');
  await expect(app.input()).toHaveValue('MULTI');
  expect(await app.run('GET k')).toBe('"\\xff雪"');
  expect(await app.run('TTL k')).toMatch(/\d{3}/);
  expect(await app.run('CONFIG GET maxmemory-samples')).toContain('"7"');
});

test('a lesson keeps its own data', async ({ app, page }) => {
  await app.open('lesson=lists');
  await app.run('SET mine 1');
  await page.reload();
  expect(await app.run('GET mine')).toBe('"1"');
  await app.open();
  expect(await app.run('GET mine')).toBe('(nil)');
});

test('a shown reply survives a killed tab', async ({ context }) => {
  const doomed = await newTab(context);
  await doomed.run('INCRBY n 41');
  await kill(doomed.page);
  expect(await (await newTab(context)).run('INCR n')).toBe('(integer) 42');
});

test('two tabs never overwrite each other', async ({ app, page, context }) => {
  await app.open();
  await app.run('SET shared 1');
  const other = await newTab(context);
  await other.run('SET who second');
  await app.run('SET who first');
  await expect(page.getByText('Each tab now saves its own copy')).toBeVisible();
  await Promise.all([page.reload(), other.page.reload()]);
  expect(await app.run('MGET shared who')).toBe('1) "1"\n2) "first"');
  expect(await other.run('MGET shared who')).toBe('1) "1"\n2) "second"');
});

test('with storage denied all works, and a download carries it to another browser @repeat', async ({
  app,
  page,
  context,
}) => {
  // Firefox refuses both.
  await page.addInitScript(() => {
    for (const name of ['indexedDB', 'BroadcastChannel'])
      Object.defineProperty(window, name, {
        get: () => {
          throw new DOMException('Denied', 'SecurityError');
        },
      });
  });
  await app.open();
  expect(await app.run('RPUSH l a b')).toBe('(integer) 2');
  await expect(page.getByText('does not let Keyspace save')).toBeVisible();
  await page.getByRole('button', { name: 'Not being saved' }).click();
  await app.expectAccessible();
  const backup = await downloaded(page, 'Download');

  const other = await newTab(context);
  await openSavedWork(other.page);
  await choose(other.page, 'Import…', backup.subarray(0, 200));
  await expect(other.page.getByRole('alert')).toContainText('cut short');
  await choose(other.page, 'Import…', backup);
  await expect(other.page.getByText('Imported.')).toBeVisible();
  await other.page.reload();
  expect(await other.run('LLEN l')).toBe('(integer) 2');
});

test('full storage is reported, and work goes on', async ({ app, page }) => {
  await app.open();
  await app.run('SET k 1');
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  });
  expect(await app.run('INCR k')).toBe('(integer) 2');
  await expect(page.getByText('storage is full')).toBeVisible();
});

test('dump.rdb goes out and comes back, and a damaged one changes nothing', async ({ app, page }) => {
  await app.open();
  await app.run('ZADD z 1 a');
  await openSavedWork(page);
  const rdb = await downloaded(page, 'dump.rdb');
  await choose(page, 'Open…', rdb.subarray(0, -12));
  await expect(page.getByRole('alert')).toContainText('Nothing was changed');
  await page.keyboard.press('Escape');
  expect(await app.run('DEL z')).toBe('(integer) 1');
  await openSavedWork(page);
  await choose(page, 'Open…', rdb);
  await expect(app.replies().last()).toContainText('keys loaded: 1');
  await page.reload();
  expect(await app.run('ZSCORE z a')).toBe('"1"');
});

test('what format 1 stored still opens', async ({ app }) => {
  await plant(app, JSON.parse(readFileSync(fixture, 'utf8')));
  expect(await app.run('DBSIZE')).toBe('(integer) 9');
  expect(await app.run('LRANGE list 0 -1')).toBe('1) "one"\n2) "雪"\n3) "journal"');
  expect(await app.run('TTL token')).toBe('(integer) 600');
  expect(await app.run('XPENDING events workers')).toContain('"alice"');
  expect(await app.run('PFCOUNT visitors')).toBe('(integer) 3');
  expect(await app.run('CONFIG GET maxmemory-samples')).toContain('"7"');
  for (let typed = 0; typed < 7; typed++) await app.input().press('ArrowUp');
  await expect(app.input()).toHaveValue('RPUSH list journal');
});

test('stored data that cannot be read is kept', async ({ app, page }) => {
  const entries = [{ now: 1, rdb: btoa('precious but damaged'), parts: {} }];
  await plant(app, { sessions: [{ session: 'sandbox', version: 1, savedAt: 1, entries }], records: {} });
  await expect(page.getByText('could not be read')).toBeVisible();
  expect(await app.run('SET k 1')).toBe('OK');
  await openSavedWork(page);
  expect((await downloaded(page, 'Download')).toString()).toContain(entries[0].rdb);
});

test('data that killed the tab while it loaded is kept, and opens only when asked for @repeat', async ({
  app,
  context,
}) => {
  await app.open();
  await app.run(`EVAL "redis.call('SET', 'big', string.rep('x', 2000000))" 0`);
  await app.page.close();

  // Loading never ends while the engine hears nothing of it, and a killed tab gets no `pagehide`.
  const doomed = await context.newPage();
  await doomed.addInitScript(() => {
    const { postMessage } = MessagePort.prototype;
    MessagePort.prototype.postMessage = function (...message) {
      if (!localStorage['keyspace.loading']) postMessage.apply(this, message);
    };
  });
  await doomed.goto('./?lesson=none');
  await expect.poll(() => doomed.evaluate(() => localStorage['keyspace.loading'])).toBeTruthy();
  await kill(doomed);

  const tab = await newTab(context);
  await expect(tab.page.getByText('The page closed while loading your saved data')).toBeVisible();
  expect(await tab.run('EXISTS big')).toBe('(integer) 0');
  await openSavedWork(tab.page);
  await tab.page.getByRole('button', { name: 'Use this' }).click();
  await expect(tab.page.getByRole('dialog')).toBeHidden();
  expect(await tab.run('STRLEN big')).toBe('(integer) 2000000');
});
