import { once } from 'node:events';
import { connect } from 'node:net';
import { Connection } from '../cli/testing/connection.ts';
import { error, map, nilArray, ok, push, status } from '../engine/protocol/reply.ts';
import { writeResp } from '../engine/protocol/resp-writer.ts';
import { expect, test as base } from './support/playground.ts';
import { type RunningRelay, startRelay } from './support/relay.ts';

const test = base.extend<{ relay: RunningRelay }>({
  relay: async ({ app: _app }, use) => {
    const relay = await startRelay();
    await use(relay);
    relay.stop();
  },
});

const refusal = (words: string) => expect.objectContaining({ kind: 'error', text: expect.stringContaining(words) });

test('a program shows as a connection, animates the picture, and meets the terminal', async ({ app, page, relay }) => {
  await relay.attach(page, 'lab=your-own-code');
  const [program, pane] = [await Connection.open(relay.port), page.getByRole('group', { name: 'Your program' })];
  expect(await program.call('RPUSH', 'orders', 'latte', 'mocha')).toBe(2);
  await expect(pane).toContainText('1 connection');
  await expect(pane.getByRole('log')).toContainText('RPUSH orders latte mocha');
  await expect(page.getByRole('figure')).toContainText('mocha');
  await app.expectAccessible();

  program.write('BLPOP jobs 0\r\nLLEN jobs\r\n');
  await expect(pane).toContainText(/blocked|waiting/i);
  await app.run('RPUSH jobs x y');
  await program.waitFor(2);
  expect(program.unread.splice(0)).toEqual([['jobs', 'x'], 1]);
  expect(await program.call('BLPOP', 'none', '0.01')).toEqual(nilArray);

  const bytes = String.fromCharCode(...Array(256).keys());
  await program.call('HSET', 'h', bytes, bytes);
  await program.call('HELLO', '3');
  expect(await program.call('HGETALL', 'h')).toEqual(map([bytes, bytes]));
  await program.call('SUBSCRIBE', 'news');
  await app.run('PUBLISH news hello');
  await program.waitFor(1);
  expect(program.unread.splice(0)).toEqual([push(['message', 'news', 'hello'])]);

  program.write('QUIT\r\nSET late 1\r\n');
  await program.waitFor(2);
  expect([program.closed, ...program.unread]).toEqual([true, ok]);
  await expect(pane).toContainText('not connected');
  expect(await app.run('EXISTS late')).toBe('(integer) 0');
});

test('a busy program leaves the terminal working, and is one step of undo', async ({ app, page, relay }) => {
  await relay.attach(page);
  const program = await Connection.open(relay.port);
  program.write('INCR n\r\n'.repeat(30_000));
  await program.waitFor(30_000);
  expect(program.unread).toEqual(Array.from({ length: 30_000 }, (_, index) => index + 1));
  await expect(page.getByRole('group', { name: 'Your program' })).toContainText('too fast to show');

  await page.keyboard.press('Alt+Z');
  await expect.poll(() => program.closed).toBe(true);
  expect(await app.run('DBSIZE')).toBe('(integer) 0');

  const flooder = await Connection.open(relay.port);
  const flood = (async () => {
    do {
      flooder.unread.length = 0;
      flooder.write('INCR m\r\n'.repeat(5000) + 'EXISTS stop\r\n');
      await flooder.waitFor(5001);
    } while (flooder.unread.at(-1) === 0);
  })();
  expect(await app.run('SET stop now')).toBe('OK');
  await flood;
  expect(flooder.unread.at(-1)).toBe(1);
});

test('a loop of single commands can block, publish, script and quit, and all of it is stored', async ({
  app,
  page,
  relay,
}) => {
  await relay.attach(page);
  const [program, other] = [await Connection.open(relay.port), await Connection.open(relay.port)];
  // Enough to use up what is drawn.
  program.write('PING\r\n'.repeat(200));
  await program.waitFor(200);
  program.unread.length = 0;
  let count = 0;
  async function loop() {
    for (let round = 0; round < 20; round++) expect(await program.call('INCR', 'n')).toBe(++count);
  }

  await loop();
  expect(await program.call('EVAL', 'return 7', '0')).toBe(7);
  await loop();
  expect(await program.call('BLPOP', 'none', '0.01')).toEqual(nilArray);
  await other.call('SUBSCRIBE', 'news');
  await loop();
  expect(await program.call('PUBLISH', 'news', 'hello')).toBe(1);
  await other.waitFor(1);
  expect(other.unread.splice(0)).toEqual([['message', 'news', 'hello']]);
  const typed = app.run('SET typed meanwhile');
  while ((await program.call('EXISTS', 'typed')) === 0) await loop();
  expect(await typed).toBe('OK');
  await loop();
  expect(await program.call('QUIT')).toEqual(ok);
  await expect.poll(() => program.closed).toBe(true);
  expect([program.unread, other.unread]).toEqual([[], []]);

  expect(await app.run('GET n')).toBe(`"${count}"`);
  await page.reload();
  expect(await app.run('GET n')).toBe(`"${count}"`);
});

test(
  'more pipelined replies than any buffer holds all arrive, though the client starts to read late',
  { tag: '@repeat' },
  async ({ page, relay }) => {
    await relay.attach(page);
    const [other, value] = [await Connection.open(relay.port), 'x'.repeat(2 ** 20)];
    await other.call('SET', 'large', value);
    const reader = connect(relay.port, '127.0.0.1').end(`INCR n\r\n${'GET large\r\n'.repeat(140)}INCR n\r\n`);
    await once(reader, 'readable');
    expect(await other.call('GET', 'n')).toBe('1');
    await once(reader.resume(), 'close');
    expect(reader.bytesRead).toBe(140 * writeResp(value).length + ':1\r\n:2\r\n'.length);
    expect(await other.call('GET', 'n')).toBe('2');
  },
);

test('undo does not bring back a blocked program to take an item', async ({ app, page, relay }) => {
  await relay.attach(page);
  const program = await Connection.open(relay.port);
  program.send(['BLPOP', 'jobs', '0']);
  await expect(page.getByRole('group', { name: 'Your program' })).toContainText('BLPOP');
  await app.run('RPUSH jobs first');
  await page.keyboard.press('Alt+Z');
  await expect.poll(() => program.closed).toBe(true);
  await app.runAll('RPUSH jobs second', 'PING');
  await page.keyboard.press('Alt+Z');
  expect(await app.run('LRANGE jobs 0 -1')).toBe('1) "second"');
});

test('only the newest top-level tab is attached, and with none a client is told so', async ({
  page,
  context,
  relay,
}) => {
  const ping = async () => (await Connection.open(relay.port)).call('PING');
  await page.goto(`${relay.site}relay.json`);
  await page.setContent(`<iframe src="${relay.site}?lesson=none" width="900" height="600"></iframe>`);
  const input = page.frameLocator('iframe').getByLabel('Redis command');
  await input.fill('PING');
  await input.press('Enter');
  await expect(page.frameLocator('iframe').getByRole('log')).toContainText('PONG');
  expect(await ping()).toEqual(
    error(`ERR No Keyspace tab is attached. Open ${relay.site} in a browser, and keep it open`),
  );

  await relay.attach(page, 'lab=your-own-code');
  const second = await context.newPage();
  await relay.attach(second);
  await second.close();
  await expect.poll(ping).toEqual(refusal('No Keyspace tab'));
  await page.getByRole('button', { name: 'Use this tab' }).click();
  await expect.poll(ping).toEqual(status('PONG'));
});

test('a tab with a link’s content asks before it takes the relay @repeat', async ({ page, context, relay }) => {
  const ask = 'Let your programs use this tab?';
  const read = async () => (await Connection.open(relay.port)).call('GET', 'whose');
  await relay.attach(page);
  await (await Connection.open(relay.port)).call('SET', 'whose', 'mine');

  const linked = await context.newPage();
  await linked.goto(`${relay.site}#data=SET%20whose%20theirs`);
  await expect(linked.getByText(ask)).toBeVisible();
  expect(await read()).toBe('mine');
  await linked.getByRole('button', { name: 'Use this tab' }).click();
  await expect(linked.getByText('now reach this tab')).toBeVisible();
  expect(await read()).toBe('theirs');

  // Whoever opened a tab can change its fragment later.
  await linked.goto(`${relay.site}#data=SET%20whose%20other`);
  await expect(linked.getByText(ask)).toBeVisible();
  await expect.poll(() => read().catch(String)).toEqual(refusal('No Keyspace tab'));

  await page.goto(`${relay.site}?lesson=lists`, { referer: 'http://localhost/' });
  await expect(page.getByText(ask)).toBeVisible();
});
