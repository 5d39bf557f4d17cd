import { expect, test } from 'vitest';
import { Dice } from '../../testing/dice.ts';
import { session } from '../../testing/session.ts';
import arrayView from './array.ts';

const window = { server: 'main', db: 0, key: 'a', count: 8 };
const drawn = (cells) =>
  cells
    .map((cell) =>
      cell.kind === 'fold' ? `(${cell.slots})` : [cell.index, cell.value?.bytes, cell.mark].filter(Boolean).join(':'),
    )
    .join(' ');

test('short gaps are drawn, long ones are folded, and what the last command did is marked', () => {
  const { send, workspace } = session();
  const after = (line) => send(line) && drawn(arrayView(workspace, window).cells);
  expect(after('ARMSET a 1 x 18446744073709551614 y')).toBe(
    '0 1:x:added (18446744073709551612) 18446744073709551614:y:added',
  );
  expect(after('ARDEL a 18446744073709551614')).toMatch(/614:y:removed$/);
  expect(after('ARSET a 1 p q')).toBe('0 1:p:changed 2:q:added');
  expect(after('ARGET a 50')).toBe('0 1:p 2:q (47) 50:read');
  expect(after('ARGREP a - + EXACT q')).toBe('0 1:p 2:q:read');
});

test.each([1, 2, 3])('paging either way shows every element, in cells that leave no index out: seed %i', (seed) => {
  const dice = new Dice(seed);
  const { send, workspace } = session();
  const indexes = [...new Set(dice.times(40, 60, () => String(dice.below(dice.pick([60, 9000])))))];
  send(`ARMSET a ${indexes.map((index) => `${index} v`).join(' ')}`);
  const seen = new Set();
  for (const side of ['earlier', 'later']) {
    for (let view = arrayView(workspace, window); view;) {
      const { cells, replay } = view;
      expect(cells.length).toBeLessThanOrEqual(window.count + 2);
      cells
        .slice(1)
        .forEach((cell, at) => expect(+(cell.low ?? cell.index) - 1).toBe(+(cells[at].high ?? cells[at].index)));
      for (const { index, value } of cells) if (value) seen.add(index);
      const moved = { serial: replay.serial, slot: { index: view[side], isLast: side === 'earlier' } };
      view = view[side] && arrayView(workspace, { ...window, moved });
    }
  }
  expect([...seen].sort()).toEqual(indexes.sort());
});

test('a ring is drawn whole while it is small, and otherwise around its latest write', () => {
  const { send, workspace } = session();
  const ringAfter = (line) => send(line) && arrayView(workspace, window).ring;
  send('ARRING a 3 p q r');
  const small = ringAfter('ARRING a 3 s');
  expect([drawn(small.cells), small.next, small.newest]).toEqual(['0:s:changed 1:q 2:r', '1', '0']);
  expect(drawn(ringAfter('ARRING a 100 t').cells)).toBe('0:q 1:r 2:s 3:t:added 4 5 6 (93)');
  expect(ringAfter('ARSET a 200 far')).toMatchObject({ size: '201', isGiven: false });
});
