import fc from 'fast-check';
import { expect, test } from 'vitest';
import { MAIN_SERVER, Workspace } from '../../workspace/workspace.ts';
import keysView from './keys.ts';

test('a filtered list keeps up with keys that come and go, few or many at a time', async () => {
  const edit = fc.tuple(fc.constantFrom('INCR', 'DEL'), fc.constantFrom('a1', 'a2', 'a3', 'b1', 'b2'));
  const command = fc.oneof({ weight: 30, arbitrary: edit }, { weight: 1, arbitrary: fc.constant(['FLUSHDB']) });
  const rounds = fc.array(fc.array(command, { maxLength: 100, size: 'max' }));
  const property = fc.asyncProperty(rounds, async (batches) => {
    const workspace = Workspace.start();
    for (const batch of batches) {
      for (const argv of batch) await workspace.run({ type: 'command', connection: 'A', argv });
      const { rows, total } = keysView(workspace, { server: MAIN_SERVER, db: 0, filter: 'a*', offset: 0, count: 9 });
      const expected = ['a1', 'a2', 'a3'].filter((key) => workspace.main.dbs[0].peek(key) !== undefined);
      expect([total, rows.map(({ key }) => key)]).toEqual([expected.length, expected]);
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 30 });
});
