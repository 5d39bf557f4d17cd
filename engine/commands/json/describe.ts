/** The commands that tell one fact of each match. With a legacy path, each has its own answers to what is amiss. */
import { fail } from '../../protocol/errors.ts';
import { nil, record, type Reply } from '../../protocol/reply.ts';
import { command } from '../../server/command.ts';
import { clamp } from '../../structures/clamp.ts';
import {
  isContainer,
  isJsonArray,
  isJsonObject,
  isJsonString,
  type Json,
  type JsonArray,
  kindOf,
  sameTree,
} from '../../structures/json/tree.ts';
import { SLOT_BYTES, weigh } from '../../structures/json/weight.ts';
import type { JsonDocument } from '../../values/json.ts';
import {
  asDocument,
  findValues,
  jsonErrors,
  jsonFrom,
  lenientPath,
  nextPath,
  nextText,
  readDocument,
  reading,
  reads,
  wrongArity,
} from './access.ts';
import { asRedisReads } from './path/compare.ts';
import type { Path } from './path/syntax.ts';
import { Work } from './work.ts';

interface Question {
  /** Undefined for a value of another kind. */
  factOf(value: Json, work: Work): Reply | undefined;
  /** A legacy path's error for a value of another kind. */
  mismatch?: string;
  /** A legacy path that is not valid, or matches nothing, gets nil. */
  isLenient?: true;
}

function answer(document: JsonDocument, path: Path, work: Work, { factOf, mismatch, isLenient }: Question): Reply {
  if (!path.isLegacy) return findValues(document, path, work).map((value) => factOf(value, work) ?? nil);
  const [value] = isLenient && !path.isValid ? [] : findValues(document, path, work);
  if (value === undefined) return isLenient ? nil : fail(jsonErrors.noPath);
  return factOf(value, work) ?? fail(mismatch!);
}

const asking = (name: string, question: Question, noKey: string = jsonErrors.noKey) =>
  reading(`${name} key [path]`, ({ server, db }, args) => {
    const [key, path] = [args.key(), lenientPath(args)];
    const document = readDocument(db, key);
    if (!document) return path.isLegacy ? nil : fail(noKey);
    return answer(document, path, new Work(server.budget), question);
  });

export const stringLength = asking('JSON.STRLEN', {
  factOf: (value) => (isJsonString(value) ? value.length : undefined),
  mismatch: jsonErrors.expected('string'),
});

export const arrayLength = asking('JSON.ARRLEN', {
  factOf: (value) => (isJsonArray(value) ? value.items.length : undefined),
  mismatch: jsonErrors.noPathOr('not an array'),
});

export const objectLength = asking(
  'JSON.OBJLEN',
  {
    factOf: (value) => (isJsonObject(value) ? value.items.length : undefined),
    mismatch: jsonErrors.expected('object'),
    isLenient: true,
  },
  jsonErrors.noPathOr('not an object'),
);

export const objectKeys = asking('JSON.OBJKEYS', {
  factOf(value, work) {
    if (!isJsonObject(value)) return undefined;
    work.spend(4 * value.names.length);
    return [...value.names];
  },
  mismatch: jsonErrors.noPathOr('not an object'),
  isLenient: true,
});

export const type = reading('JSON.TYPE key [path]', ({ server, client, db }, args) => {
  const [key, path] = [args.key(), lenientPath(args)];
  const document = readDocument(db, key);
  const kinds = document ? answer(document, path, new Work(server.budget), { factOf: kindOf, isLenient: true }) : nil;
  return client.protocol === 3 ? [kinds] : kinds;
});

/** A `stop` of 0 is the end. An integer is never equal to a float. */
function indexIn({ items }: JsonArray, wanted: Json, start: number, stop: number, work: Work): number {
  const { length } = items;
  const end = stop > 0 ? Math.min(stop, length) : length + stop;
  const alike = (a: Json, b: Json) => {
    work.spendOn(a);
    return (isContainer(a) && isContainer(b)) || asRedisReads(a) === asRedisReads(b);
  };
  for (let index = clamp(start < 0 ? length + start : start, 0, length - 1); index < end; index++)
    if (sameTree(items[index]!, wanted, alike)) return index;
  return -1;
}

export const arrayIndex = reading(
  'JSON.ARRINDEX key path json-value [start:integer [stop:integer]]',
  ({ server, db }, args) => {
    const [key, path, text] = [args.key(), nextPath(args), nextText(args)];
    const bound = () => (args.left > 0 ? args.integer(jsonErrors.notInteger) : 0);
    const [start, stop] = [bound(), bound()];
    if (args.left > 0) wrongArity(args);
    const found = db.find(key);
    const wanted = jsonFrom(text, server.budget, { code: 'ERR ' });
    return answer(asDocument(found) ?? fail(jsonErrors.noPath), path, new Work(server.budget), {
      factOf: (value, work) => (isJsonArray(value) ? indexIn(value, wanted, start, stop, work) : undefined),
      mismatch: jsonErrors.expected('array'),
    });
  },
);

function memoryOf(value: Json, work: Work): number {
  const { bytes, values } = weigh(value);
  work.spend(values);
  return SLOT_BYTES + bytes;
}

export const debug = command({
  flags: reads.flags,
  syntax: 'JSON.DEBUG <MEMORY key [path]|HELP>',
  run({ server, db }, args) {
    switch (nextText(args).toUpperCase()) {
      case 'MEMORY': {
        const [key, path] = [args.left > 0 ? args.key() : wrongArity(args), lenientPath(args)];
        const document = readDocument(db, key);
        if (!document) return path.isLegacy ? 0 : [];
        return answer(document, path, new Work(server.budget), { factOf: memoryOf });
      }
      // Nothing is ever moved to mend fragmentation here.
      case 'DEFRAG_INFO':
        return record({ defrag_ended: 0, defrag_started: 0, keys_defrag: 0 });
      case 'HELP':
        return ['MEMORY <key> [path] - reports memory usage', 'HELP                - this message'];
      default:
        return fail('ERR unknown subcommand - try `JSON.DEBUG HELP`');
    }
  },
});
