import { expect, test } from 'vitest';
import { session } from '../../testing/session.ts';
import seriesView from './timeseries.ts';

function plotting(count) {
  const { send, workspace } = session();
  send('TS.CREATE a CHUNK_SIZE 128');
  send(`TS.MADD ${Array.from({ length: count }, (_, n) => `a ${10 * n} ${n}`).join(' ')}`);
  return (line, key = 'a') => (send(line), seriesView(workspace, { server: 'main', db: 0, key }).series);
}

const marked = ({ points, strays }) =>
  [...points, ...strays].flatMap(({ time, mark }) => (mark ? `${mark} ${time}` : []));

test('the window of a long series goes to what the command touched, and is thinned out under buckets', () => {
  const after = plotting(3000);
  expect(marked(after('TS.ADD a 12345 1'))).toEqual(['added 12345']);
  expect(marked(after('TS.ADD a 500 1'))).toEqual(['removed 500']);
  expect(marked(after('TS.REVRANGE a 0 20000 COUNT 2'))).toEqual(['read 19990', 'read 20000']);
  const { points, buckets, stride, extent } = after('TS.RANGE a 0 11999 AGGREGATION max 6000');
  expect([points.length, stride, extent]).toEqual([60, 20, { start: 0, end: 12_000 }]);
  expect(points.every(({ time, value }) => time === 10 * value)).toBe(true);
  expect(buckets.map(({ start, results }) => [start, results[0].value])).toEqual([
    [0, 599],
    [6000, 1199],
  ]);
});

test('a rule shows its closed and open buckets, until its target is gone', () => {
  const after = plotting(1);
  for (const line of ['TS.CREATE b', 'TS.CREATERULE a b AGGREGATION sum 10', 'TS.MADD a 11 2 a 12 3']) after(line);
  expect(after('TS.ADD a 25 7').buckets).toMatchObject([
    { kind: 'written', start: 10, end: 20, results: [{ value: 5 }] },
    { kind: 'open', start: 20, end: 30, results: [{ value: 7 }] },
  ]);
  expect(marked(after('TS.RANGE b - + LATEST', 'b'))).toEqual(['read 10', 'read 20']);
  expect(after('DEL b')).toMatchObject({ rules: [], buckets: [] });
});
