import { asBytes, type Bytes } from '../../protocol/bytes.ts';
import { fail } from '../../protocol/errors.ts';
import { nil } from '../../protocol/reply.ts';
import { isJsonString } from '../../structures/json/tree.ts';
import { weigh } from '../../structures/json/weight.ts';
import { adding, editing, jsonErrors, jsonFrom, nextPath, nextText, ROOT } from './access.ts';
import { editEach, makeRoom } from './edit.ts';

export const toggle = editing('JSON.TOGGLE key path', (context, args) => {
  const [key, path] = [args.key(), nextPath(args)];
  const { results, last } = editEach<boolean, boolean>(context, key, path, {
    event: 'json.toggle',
    fits: (value) => typeof value === 'boolean',
    lacking: path.isLegacy ? 'not a bool' : undefined,
    prepare: (document) => (spot) => {
      document.replace(spot, !spot.value);
      return !spot.value;
    },
  });
  return path.isLegacy ? String(last) : results.map((result) => (result === null ? nil : Number(result)));
});

export const appendString = adding('JSON.STRAPPEND key [path] json-string', (context, args) => {
  const [key, path, text] = [args.key(), args.left > 1 ? nextPath(args) : ROOT, nextText(args)];
  const { results, last } = editEach<Bytes, number>(context, key, path, {
    event: 'json.strappend',
    fits: isJsonString,
    lacking: path.isLegacy ? 'not a string' : undefined,
    prepare(document, targets, { budget }) {
      const tail = jsonFrom(text, budget, { code: 'ERR ' });
      if (!isJsonString(tail)) fail(jsonErrors.expected('string'));
      makeRoom(budget, document.memory, weigh(tail), targets.length);
      return (spot) => {
        document.replace(spot, asBytes(spot.value + tail));
        return spot.value.length + tail.length;
      };
    },
  });
  return path.isLegacy ? last : results;
});
