import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatDouble, parseDouble, parseLenientDouble } from './double.ts';
import { formatFixed } from './fixed.ts';

test.each([
  [0.1 + 0.2, '0.30000000000000004'],
  [1e18, '1000000000000000000'],
  [5e18, '5e+18'],
  [1e23, '99999999999999990000000'],
  [2 ** 60, '1152921504606846976'],
  [0.000001, '0.000001'],
  [1e-7, '1e-7'],
  [0.000012345678, '1.2345678e-5'],
  [384.9675654828267, '384.96756548282673'],
  [64.73095, '64.73095000000001'],
  [12345.015625, '12345.015625'],
  [12345.0078125, '1.23450078125e+4'],
  [5e-324, '5e-324'],
  [-0, '-0'],
  [-Infinity, '-inf'],
])('prints %s as Redis does', (value, text) => expect(formatDouble(value)).toBe(text));

test('every double survives printing and reading', () => {
  fc.assert(
    fc.property(fc.double({ noNaN: true }), (value) => Object.is(parseDouble(formatDouble(value)), value)),
    { seed: 1, numRuns: 1000 },
  );
});

test('reads the spellings of C', () => {
  const texts = ['.5', '5.', '+1', '0x10', '0x1.8p1', 'Infinity', '-INF', '0e999'];
  expect(texts.map(parseDouble)).toEqual([0.5, 5, 1, 16, 3, Infinity, -Infinity, 0]);
});

test.each(['', ' 1', '1 ', '.', '1e', '0x', '0b1', 'nan', 'infi', '1e400', '1e-400'])('refuses %j as a score', (text) =>
  expect(parseDouble(text)).toBeUndefined(),
);

test('a range bound may be empty, indented or out of range', () => {
  expect(['', ' 1', '1e400', '1 ', 'nan'].map(parseLenientDouble)).toEqual([0, 1, Infinity, undefined, undefined]);
});

test('fixed notation keeps every digit and rounds halves to even', () => {
  expect(formatFixed(1e21, 6)).toBe('1000000000000000000000.000000');
  expect(formatFixed(1 / 128, 6)).toBe('0.007812');
  expect(formatFixed(3 / 128, 6)).toBe('0.023438');
});
