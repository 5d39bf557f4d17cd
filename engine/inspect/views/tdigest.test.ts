import { expect, test } from 'vitest';
import { formatDouble } from '../../protocol/double.ts';
import { session } from '../../testing/session.ts';
import { MAIN_SERVER } from '../../workspace/workspace.ts';
import digestView from './tdigest.ts';

function drawn(numbers, compression = 100) {
  const { send, workspace } = session();
  send(`TDIGEST.CREATE t COMPRESSION ${compression}`);
  send(`TDIGEST.ADD t ${numbers.join(' ')}`);
  const info = send('TDIGEST.INFO t');
  const { distribution } = digestView(workspace, { server: MAIN_SERVER, db: 0, key: 't' });
  expect(send('TDIGEST.INFO t')).toBe(info);
  return { ...distribution, send };
}

const squares = (count) => Array.from({ length: count }, (_, at) => ((at * 7919) % count) ** 2);

test('the percentiles are those that TDIGEST.QUANTILE would give, and looking merges nothing', () => {
  const { percentiles, send } = drawn(squares(1000));
  for (const { share, value } of percentiles)
    expect(send(`TDIGEST.QUANTILE t ${share}`)).toBe(`1) "${formatDouble(value)}"`);
  expect(percentiles).toHaveLength(3);
});

test('a number on the edge of a bin is in just that bin', () => {
  expect(
    drawn([0, 10, 10, 30]).bins.flatMap(({ from, share }) => (share > 0 ? [[Math.round(from), share]] : [])),
  ).toEqual([
    [0, 0.25],
    [10, 0.5],
    [29, 0.25],
  ]);
});

test.each([[[5]], [[5, 5]], [[-1e308, 0, 1e308]], [[5e-324, 1, 2, 1e308]], [[0, 5e-324]]])(
  '%j has a place for all that is drawn',
  (numbers) => {
    const { bins, percentiles, ticks, added } = drawn(numbers);
    const places = [...added, ...[...percentiles, ...ticks].map(({ at }) => at), ...bins.map(({ share }) => share)];
    expect(places.filter((at) => !(at >= 0 && at <= 1))).toEqual([]);
    expect(bins.reduce((sum, { share }) => sum + share, 0)).toBeCloseTo(1);
  },
);

test('a digest with very many nodes is drawn from a sample, and says so', () => {
  const { isSampled, percentiles } = drawn(squares(8000), 5000);
  expect(isSampled).toBe(true);
  expect(percentiles[0].value / 4000 ** 2).toBeCloseTo(1, 1);
});
