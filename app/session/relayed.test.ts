import { expect, test } from 'vitest';
import { tick } from './submission.ts';
import { TestBrowser } from './testing/browser.ts';

const inputsFor = (lines) => lines.map((line) => ({ type: 'command', connection: 'P1', argv: line.split(' ') }));

/** A tab with one client of the relay. `send` gives the batch as it ran. */
async function withClient() {
  const browser = new TestBrowser();
  const tab = await browser.open();
  const { session } = tab;
  let applied;
  session.programs.set('P1', 1);
  await session.submit({ inputs: [{ type: 'open', connection: 'P1' }] });
  session.onApplied((batch) => (applied = batch));
  const send = (...lines) =>
    session.inRelaysTurn(async (turn) => {
      await session.apply(turn, { inputs: inputsFor(lines), traced: false, unseen: true, relayed: 'waiting' });
      return applied;
    });
  return { browser, tab, session, send };
}

test.each([
  ['a batch that is drawn', (session) => session.inRelaysTurn((turn) => session.apply(turn, tick))],
  ['any other task', (session) => session.inTurn(async () => undefined)],
])('a client is answered before its writes are stored, and they are stored before %s', async (_, draw) => {
  const { browser, tab, session, send } = await withClient();
  for (let count = 1; count <= 20; count++) expect((await send('INCR n')).wires.get('P1')).toBe(`:${count}\r\n`);
  await send('SADD s a b c');
  await send('CONFIG SET set-max-listpack-entries 1');
  await send('SADD t a b c');
  await browser.settle();
  expect(await (await browser.open()).peek('DBSIZE')).toBe(0);
  expect(session.workspaces.current.saver.entries.length).toBeLessThan(5);

  await draw(session);
  tab.kill();
  const next = await browser.open();
  const stored = ['GET n', 'OBJECT ENCODING s', 'OBJECT ENCODING t'].map((line) => next.peek(line));
  expect(await Promise.all(stored)).toEqual(['20', 'listpack', 'hashtable']);
});

test('a batch ends once its replies are large, and a replay runs only what ran', async () => {
  const { tab, session, send } = await withClient();
  await send(`SET large ${'x'.repeat(2 ** 20)}`);
  const { inputs, unrun, wires } = await send(...Array(700).fill(['GET large', 'INCR n']).flat());
  expect([inputs.length, unrun.length]).toEqual([7, 1393]);
  expect(wires.get('P1').length).toBeLessThan(5 * 2 ** 20);
  session.workspaces.current.timeline.invalidate();
  expect(await tab.run('GET n')).toBe('"3"');
});
