import { expect, test } from './support/playground.ts';
import { withSnapshot } from './support/snapshot.ts';

test.use({ reducedMotion: 'reduce' });

const click = (page, name) => page.getByRole('button', { name, exact: true }).click();

test('undo and redo restore data, connections, the log and the picture', async ({ app, page }) => {
  await app.open();
  await app.run('BLPOP jobs 0', 'B');
  await app.runAll('RPUSH l a b', 'FLUSHALL', 'RPUSH jobs j1');
  await expect(app.log('B')).toContainText('j1');
  await click(page, 'Undo');
  await click(page, 'Undo');
  await expect(app.log()).not.toContainText('FLUSHALL');
  await expect(app.log('B')).not.toContainText('j1');
  await expect(page.locator('figure [data-index]')).toHaveText(['a', 'b']);
  await click(page, 'Redo');
  await expect(app.log()).toContainText('FLUSHALL');
  await click(page, 'Undo');
  await expect(app.log()).not.toContainText('FLUSHALL');
  await app.run('LMOVE l jobs LEFT LEFT');
  await expect(app.log('B')).toContainText('"a"');
  await page.reload();
  expect(await app.run('LRANGE l 0 -1')).toBe('1) "b"');
});

test('the timeline goes back past snapshots, with the same random picks @repeat', async ({ app, page }) => {
  await app.open();
  await app.run('SADD s a b c d e f g h i j');
  const popped = await app.run('SPOP s 3');
  await withSnapshot(app, () => app.run("EVAL \"for i=1,300000 do redis.call('INCR','n') end\" 0"));
  await app.runAll('INCR n', 'DEL n');
  await click(page, 'Undo');
  await expect(app.log()).not.toContainText('DEL n');
  expect(await app.run('GET n')).toBe('"300001"');
  await click(page, 'Timeline');
  await app.expectAccessible();
  await page.getByRole('slider', { name: 'Timeline' }).fill('1');
  await expect(app.log()).not.toContainText('SPOP');
  await page.keyboard.press('Escape');
  expect(await app.run('SPOP s 3')).toBe(popped);
});

test('Stop ends a runaway, and the data is as before it', async ({ app, page }) => {
  await app.open();
  await app.run('SET k before');
  // Each step is slow, so that the script lasts until the time limit. Quick steps would be used up within a second or so.
  await app
    .input()
    .fill(`EVAL "redis.call('SET','k','after') while true do redis.sha1hex(string.rep('x', 9999)) end" 0`);
  await app.input().press('Enter');
  await click(page, 'Stop');
  await expect(app.replies().last()).toContainText('Stopped');
  expect(await app.run('GET k')).toBe('"before"');
});

test('runaways are refused, and the data stays', async ({ app }) => {
  await app.open();
  await app.runAll('SADD s a', 'SETRANGE a 9999 x', 'SETRANGE b 9999 y', `SET ${'a'.repeat(60)} 1`);
  for (const line of ['SETBIT k 4294967295 1', 'SETRANGE k 536870000 x', 'SRANDMEMBER s -9999999999', 'LCS a b']) {
    expect(await app.run(line)).toContain('(error) ERR Keyspace limits');
  }
  expect(await app.run(`KEYS ${'a*'.repeat(40)}b`)).toBe('(empty array)');
  expect(await app.run('EVAL "local s = \'x\' while true do s = s .. s end" 0')).toMatch(/^\(error\) .*memory/i);
  expect(await app.run('DBSIZE')).toBe('(integer) 4');
});

test('what is stored follows undo and redo, without a new RDB for an undo', async ({ app, page }) => {
  const storedRdbs = () =>
    page.evaluate(async () => {
      const result = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
      const database = await result(indexedDB.open('keyspace'));
      const entries = await result(database.transaction('entries').objectStore('entries').getAll());
      return entries.filter(({ rdb }) => rdb).length;
    });
  await app.open();
  await app.runAll('INCR n', 'INCR n', 'FLUSHALL');
  await click(page, 'Undo');
  await click(page, 'Undo');
  expect(await app.run('INCRBY n 10')).toBe('(integer) 11');
  expect(await storedRdbs()).toBe(0);
  await page.reload();
  await app.runAll('INCR n', 'INCR n', 'INCR n');
  for (const [name, length] of [
    ['Undo', 2],
    ['Undo', 1],
    ['Redo', 2],
    ['Redo', 3],
    ['Undo', 2],
  ]) {
    await click(page, name);
    await expect(app.replies()).toHaveCount(length);
  }
  await page.reload();
  expect(await app.run('GET n')).toBe('"13"');
});

test('undo returns to what a script had written when it met its time limit @repeat', async ({ app, page }) => {
  await app.open();
  await app.input().fill(`EVAL "while true do redis.call('INCR','n') for i=1,9999 do end end" 0`);
  await app.input().press('Enter');
  await app.input().fill('GETDEL n');
  await app.input().press('Enter');
  await expect(app.replies()).toHaveText([/^\(error\)/, /^"\d+"$/]);
  const written = await app.replies().last().textContent();
  await click(page, 'Undo');
  await expect(app.replies()).toHaveCount(1);
  expect(await app.run('GET n')).toBe(written);
});
