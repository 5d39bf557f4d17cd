import fc from 'fast-check';
import { expect, test } from 'vitest';
import { columnsOf, shortened } from './shorten.ts';

test.each([
  ['checkin:2027-01-02', 18, 'checkin:2027-01-02'],
  ['checkin:2027-01-02', 11, 'chec…-01-02'],
  ['player:104729', 8, 'pla…4729'],
  ['签到:二〇二七年一月', 9, '签到…一月'],
  ['😀😀😀😀', 5, '😀…😀'],
])('%s in %i columns is %s', (name, columns, short) => {
  expect(shortened(name, columns)).toBe(short);
});

test('a shortened name fits, and is a start and an end of the whole', () => {
  const names = fc.string({ unit: fc.constantFrom('a', ':', '7', '键', '😀'), maxLength: 30 });
  fc.assert(
    fc.property(names, fc.integer({ min: 2, max: 30 }), (name, columns) => {
      const short = shortened(name, columns);
      const [start, end = ''] = short.split('…');
      return columnsOf(short) <= columns && name.startsWith(start) && name.endsWith(end);
    }),
    { seed: 1 },
  );
});
