import { expect, test } from 'vitest';
import { session } from '../testing/session.ts';

/** Every timed call takes this many milliseconds. */
function timedSession(milliseconds) {
  let reads = 0;
  return { ...session({ host: { stopwatch: () => reads++ * milliseconds } }), reads: () => reads };
}

test('a brief command that is used a lot is timed by sample, and its total holds', () => {
  const { send, reads } = timedSession(1);
  for (let call = 0; call < 1024 + 1600; call++) send('GET k');
  expect(reads()).toBe(2 * (1024 + 100));
  expect(send('INFO commandstats')).toContain('cmdstat_get:calls=2624,usec=2624000,');
});

test.each([
  ['a count', 'PING', 'LPOP list 5'],
  ['a low threshold', 'CONFIG SET slowlog-log-slower-than 999', 'LPOP list'],
])('with %s, SLOWLOG still sees every call', (_, setUp, line) => {
  const { send } = timedSession(20);
  send(setUp);
  send('CONFIG SET slowlog-max-len 2000');
  send('SLOWLOG RESET');
  for (let call = 0; call < 1100; call++) send(line);
  expect(send('SLOWLOG LEN')).toBe('(integer) 1101');
});
