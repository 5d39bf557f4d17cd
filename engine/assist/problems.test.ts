import { expect, test } from 'vitest';
import { commandTable } from '../commands/index.ts';
import { readPaste } from './paste/read.ts';
import { findProblems } from './problems.ts';

const { specs } = commandTable;

test.each([
  ['SET a 1 # fine\nHELP set', []],
  ['@clock +10s\n@server 6380', []],
  ['@clok +10s', [['unknown', '@clok', '@clok']]],
  ['LPSUH l a', [['misspelt', 'LPSUH', 'LPUSH']]],
  ['B> LRANGE l 0', [['missing', '0', 'stop']]],
  ['  EXPIRE k soon', [['wrong', 'soon', 'seconds']]],
  ['GET a b c', [['extra', 'b c', '']]],
  ['SET k "open', [['quote', '"open', '']]],
  ['OBJECT SIZE k', [['unknown', 'SIZE', 'OBJECT SIZE']]],
  ['GET a\nB> GET b', [['unprefixed', 'GET a', '']]],
  ['This is a sentence.', [['skipped', 'This is a sentence.', '']]],
])('marks %j', (text, expected) => {
  const marked = ({ line, start, end }) => text.split('\n')[line - 1].slice(start, end);
  expect(findProblems(specs, readPaste(specs, text)).map((each) => [each.kind, marked(each), each.detail])).toEqual(
    expected,
  );
});
