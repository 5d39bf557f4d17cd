import { expect, test } from 'vitest';
import { Dice } from '../../testing/dice.ts';
import { session } from '../../testing/session.ts';
import vectorSetView from './vectorset.ts';

const placesIn = (workspace) => {
  const { dots } = vectorSetView(workspace, { server: 'main', db: 0, key: 'v' }).space;
  return dots.map(({ name, x, y }) => [name.bytes, x, y]);
};

test('a set that has been drawn all along has its dots where a fresh copy does', async () => {
  const dice = new Dice(1);
  const { send, workspace } = session();
  for (let turn = 1; turn <= 150; turn++) {
    const values = dice.times(3, 3, () => dice.between(1, 9)).join(' ');
    send(turn % 5 === 0 ? `VREM v e${dice.below(60)}` : `VADD v VALUES 3 ${values} e${dice.below(60)}`);
    const drawn = placesIn(workspace);
    if (turn % 10 === 0) expect(drawn).toEqual(expect.arrayContaining(placesIn(await workspace.copy())));
  }
});
