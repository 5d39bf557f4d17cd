import { expect, test } from 'vitest';
import { appended } from '../session/log.ts';
import { sentEntries } from './sent-entries.ts';

test('takes the terminals’ lines and late replies in order, without HELP or a program’s', () => {
  const sent = [['B', 'BLPOP q 0'], ['A', 'HELP'], ['P1', 'SET k …'], ['A', 'RPUSH q a'], ['B']];
  const logs = sent.reduce((all, [connection, line]) => appended(all, [{ connection, line }]), {});
  expect(sentEntries(logs).map(({ connection, line }) => [connection, line])).toEqual([
    ['B', 'BLPOP q 0'],
    ['A', 'RPUSH q a'],
    ['B', undefined],
  ]);
});
