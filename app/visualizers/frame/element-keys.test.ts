import { expect, test } from 'vitest';
import { elementKeys } from './element-keys.ts';

const keysAt = (serial) => {
  const keyOf = elementKeys(serial);
  return [keyOf('a', false), keyOf('a', false), keyOf('0 - a', false), keyOf('a', true), keyOf('a', true)];
};

test('equal names get keys of their own, and only animated elements get new ones with the next command', () => {
  const [before, after] = [keysAt(1), keysAt(2)];
  expect(new Set(before).size).toBe(5);
  expect(after.map((key) => before.includes(key))).toEqual([true, true, true, false, false]);
});
