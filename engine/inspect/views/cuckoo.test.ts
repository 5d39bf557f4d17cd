import { expect, test } from 'vitest';
import { session } from '../../testing/session.ts';
import { MAIN_SERVER } from '../../workspace/workspace.ts';
import cuckooView from './cuckoo.ts';

const window = { server: MAIN_SERVER, db: 0, key: 'f', count: 16 };
const names = Array.from({ length: 40 }, (_, at) => `n${at}`);

function played(...lines) {
  const { send, workspace } = session();
  for (const line of lines) send(line);
  return (moved?) => cuckooView(workspace, { ...window, moved });
}

test('each step of a replay is drawn as if the command had ended there', () => {
  const reserve = 'CF.RESERVE f 32 BUCKETSIZE 4';
  const whole = played(reserve, `CF.INSERT f ITEMS ${names.join(' ')}`);
  const { serial } = whole().replay;
  let kicks = 0;
  for (const step of names.keys()) {
    const { buckets, visit, table } = played(reserve, `CF.INSERT f ITEMS ${names.slice(0, step + 1).join(' ')}`)()
      .filter;
    expect(whole({ serial, step }).filter).toMatchObject({ buckets, visit, table });
    kicks += visit.kickCount;
  }
  expect(kicks).toBeGreaterThan(3);
});

test('a wrong deletion shows whose fingerprint went, and that item is then a false negative', () => {
  const lines = ['CF.INSERT f CAPACITY 8 ITEMS eve', 'CF.DEL f rob'];
  const { buckets, visit } = played(...lines)().filter;
  expect(visit.outcome).toBe('deletedAnother');
  expect(buckets[2].slots[0]).toMatchObject({ mark: 'removed', owner: { bytes: 'eve' } });
  expect(played(...lines, 'CF.EXISTS f eve')().filter.visit.outcome).toBe('lost');
});

test('a large filter is drawn around the homes, with the slot that was filled', () => {
  const { buckets, visit } = played('CF.RESERVE f 400000 BUCKETSIZE 40', `CF.INSERT f ITEMS ${'a '.repeat(50)}`)()
    .filter;
  expect(buckets.map(({ bucket }) => bucket)).toEqual(expect.arrayContaining(visit.homes));
  expect(buckets.flatMap(({ slots }) => slots).length).toBeLessThanOrEqual(64);
  expect(buckets.flatMap(({ slots }) => slots.filter(({ mark }) => mark === 'added'))).toHaveLength(1);
});
