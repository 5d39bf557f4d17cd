import { expect, test } from 'vitest';
import { session } from '../testing/session.ts';

test('CLIENT PAUSE WRITE holds writes in order, lets reads by, and deletes nothing', () => {
  const { send, wait } = session();
  send('SET soon v PX 10');
  send('CLIENT PAUSE 100 WRITE');
  expect([send('RPUSH l b', 'B'), send('LLEN l', 'B'), send('RPUSH l c', 'C')]).toEqual(['', '', '']);
  wait(50);
  expect([send('GET soon'), send('DBSIZE')]).toEqual(['(nil)', '(integer) 1']);
  expect(wait(50)).toBe('(integer) 1\n(integer) 1\n(integer) 2');
  expect(send('KEYS *')).toBe('1) "l"');
});

test('DEBUG SLEEP holds every client while the clock runs, and is logged as slow', () => {
  const { send, wait } = session({ wallTime: 0 });
  expect([send('DEBUG SLEEP 2'), send('PING', 'B'), wait(1999)]).toEqual(['', '', '']);
  expect(wait(1)).toBe('OK\nPONG');
  expect(send('SLOWLOG GET')).toContain('3) (integer) 2000000');
});

test('DEBUG SLEEP moves a clock that stands still', () => {
  const { send } = session();
  send('SET k v EX 5');
  expect([send('DEBUG SLEEP 2'), send('TTL k')]).toEqual(['OK', '(integer) 3']);
});

test('CLIENT REPLY', () => {
  const { send } = session();
  const lines = ['CLIENT REPLY SKIP', 'INCR n', 'INCR n', 'CLIENT REPLY OFF', 'NOSUCH', 'CLIENT REPLY ON'];
  expect(lines.map((line) => send(line))).toEqual(['', '', '(integer) 2', '', '', 'OK']);
});

test('CLIENT UNBLOCK and KILL end a wait', () => {
  const { send } = session();
  send('BLPOP q 0', 'B');
  send('BLPOP q 0', 'C');
  expect(send('CLIENT UNBLOCK 1 ERROR')).toContain('UNBLOCKED');
  expect(send('CLIENT KILL ID 2')).toBe('(integer) 1');
  expect([send('RPUSH q x'), send('LLEN q')]).toEqual(['(integer) 1', '(integer) 1']);
});

test('MONITOR shows a script before its commands, and no password', () => {
  const { send } = session();
  send('MONITOR', 'B');
  expect(send(`EVAL "redis.call('ping')" 0`).split('\n').slice(1)).toEqual([
    `1767225600.000000 [0 127.0.0.1:50002] "EVAL" "redis.call('ping')" "0"`,
    '1767225600.000000 [0 lua] "ping"',
  ]);
  expect(send('AUTH default secret')).toContain('"AUTH" "(redacted)" "(redacted)"');
});

test('a tracking client is told once of a change to a key that it has read', () => {
  const { send } = session();
  for (const line of ['HELLO 3', 'CLIENT TRACKING ON', 'GET k']) send(line, 'B');
  expect(send('SET k 1')).toMatch(/invalidate.*"k"/s);
  expect(send('SET k 2')).toBe('OK');
});

test('INFO counts calls, refusals and errors, each error once', () => {
  const { send } = session();
  for (const line of ['SET k v', 'GET', 'INCR k', `EVAL "redis.call('incr','k')" 0`]) send(line);
  const info = send('INFO commandstats errorstats keyspace');
  expect(info).toMatch(/cmdstat_get:calls=0,.*rejected_calls=1,/);
  expect(info).toMatch(/cmdstat_incr:calls=2,.*failed_calls=2/);
  expect(info).toContain('errorstat_ERR:count=3');
  expect(info).toContain('db0:keys=1,expires=0');
});

test('every setting that CONFIG GET lists can be set to its own value, or is fixed', () => {
  const { workspace } = session();
  const client = workspace.main.connect();
  const run = (...argv) => workspace.main.execute(client, argv);
  const { items } = run('CONFIG', 'GET', '*');
  expect(items.length / 2).toBe(235);
  for (let i = 0; i < items.length; i += 2) {
    expect(run('CONFIG', 'SET', items[i], items[i + 1]).text).toMatch(/^OK$|immutable|protected/);
  }
  expect(run('CONFIG', 'GET', '*').items).toEqual(items);
});
