import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Deque } from './deque.ts';

test('slices and searches as an array does, wherever the ring wraps', () => {
  const edits = fc.array(
    fc.record({ removes: fc.boolean(), place: fc.nat(), item: fc.constantFrom('', 'a', 'b', 'ab', 'bb') }),
    { maxLength: 40 },
  );
  fc.assert(
    fc.property(edits, (steps) => {
      const deque = new Deque<string>();
      const model: string[] = [];
      for (const { removes, place, item } of steps) {
        const index = place % (model.length + 1);
        if (removes && index < model.length) {
          expect(deque.remove(index)).toBe(model.splice(index, 1)[0]);
        } else {
          deque.insert(index, item);
          model.splice(index, 0, item);
        }
        expect([deque.slice(0, index), deque.slice(index)]).toEqual([model.slice(0, index), model.slice(index)]);
        expect(deque.indexOf(item, index)).toBe(model.indexOf(item, index));
        expect(deque.lastIndexOf(item, deque.length - 1)).toBe(model.lastIndexOf(item));
      }
    }),
    { seed: 1 },
  );
});
