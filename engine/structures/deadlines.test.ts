import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Deadlines } from './deadlines.ts';
import { Dict } from './dict.ts';

test('gives names up by deadline, then in the order set, while they come and go in the dict', () => {
  const at = fc.oneof(fc.nat(10), fc.nat(10), fc.constantFrom('persist', 'remove', 2n ** 60n + 1n));
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.nat(20).map(String), at), { minLength: 60, maxLength: 120 }), (edits) => {
      const [dict, model] = [new Dict(), new Map()];
      const deadlines = new Deadlines(dict);
      for (const [name, at] of edits) {
        dict.set(name, null);
        model.delete(name);
        for (const each of [deadlines, model]) each[typeof at === 'string' ? 'delete' : 'set'](name, at);
        if (at === 'remove') {
          const slot = dict.slotOf(name);
          dict.deleteAt(slot);
          deadlines.close(slot);
        }
        expect(deadlines.earliest).toBe(Math.min(...[...model.values()].map(Number)));
      }
      for (const name of dict.keysBySlot) expect(deadlines.get(name)).toBe(model.get(name));
      expect(new Deadlines(dict).load(deadlines.snapshot()).snapshot()).toEqual(deadlines.snapshot());
      for (const [name] of [...model].sort(([, x], [, y]) => Number(x) - Number(y))) {
        expect(deadlines.nameAt(0)).toBe(name);
        deadlines.delete(name);
      }
    }),
    { seed: 1 },
  );
});
