/** What every JSON command does first: read its words as RedisJSON does, find its document, and follow its path. */
import { asBytes, type Bytes, decodeUtf8, lowerAscii } from '../../protocol/bytes.ts';
import { errors, fail } from '../../protocol/errors.ts';
import type { Args } from '../../server/args.ts';
import { commandsLike } from '../../server/command.ts';
import type { Database } from '../../server/database.ts';
import type { Budget } from '../../server/limits.ts';
import { type ParseOptions, parseJson } from '../../structures/json/parse.ts';
import type { Json } from '../../structures/json/tree.ts';
import { JsonDocument } from '../../values/json.ts';
import type { Value } from '../../values/value.ts';
import { type Match, routeOf, select } from './path/select.ts';
import { Path } from './path/syntax.ts';
import type { Work } from './work.ts';

export const reads = { flags: ['readonly', 'module'], keyUse: 'RO' } as const;
export const edits = { flags: ['write', 'module'], keyUse: 'RW' } as const;
export const adds = { flags: ['write', 'denyoom', 'module'], keyUse: 'RW' } as const;

export const reading = commandsLike(reads);
export const editing = commandsLike(edits);
export const adding = commandsLike(adds);

export const jsonErrors = {
  wrongType: 'Existing key has wrong Redis type',
  noKey: "ERR could not perform this operation on a key that doesn't exist",
  noPath: 'ERR Path does not exist',
  noPathOr: (what: string) => `ERR Path does not exist or ${what}`,
  expected: (kind: string) => `WRONGTYPE wrong type of path value - expected ${kind}`,
  notInteger: "Couldn't parse as integer",
  /** For an item of a packed array, which not every command can reach. */
  packed: 'ERR bad object type',
  tooDeep: 'ERR recursion limit exceeded',
} as const;

const MOST_ROUTES_TRACED = 60;

export const ROOT = new Path(asBytes('.'));

export const wrongArity = ({ argv }: Args): never => fail(errors.arity(lowerAscii(argv[0]!)));

export const isText = (word: Bytes | undefined): word is Bytes => word !== undefined && decodeUtf8(word) !== undefined;

export function nextText(args: Args): Bytes {
  const word = args.left > 0 ? args.bytes() : wrongArity(args);
  return isText(word) ? word : fail("Couldn't parse as UTF-8 string");
}

export const nextPath = (args: Args): Path => new Path(nextText(args));

export const pathOrRoot = (args: Args): Path => (args.left > 0 ? nextPath(args) : ROOT);

/** Some commands take a path that is not UTF-8 for none. */
export const lenientPath = (args: Args): Path => (isText(args.argv[args.position]) ? new Path(args.bytes()) : ROOT);

/** A value to store has errors with no code, and one that is only an operand has `ERR`. */
export const jsonFrom = (text: string, budget: Budget, options?: ParseOptions): Json =>
  parseJson(text, { admit: (elements) => budget.reserve(0, elements), code: options?.code, packing: options?.packing });

export const asDocument = (value: Value | undefined): JsonDocument | undefined =>
  value === undefined || value instanceof JsonDocument ? value : fail(jsonErrors.wrongType);

export const readDocument = (db: Database, key: Bytes): JsonDocument | undefined => asDocument(db.find(key));

export const openDocument = (db: Database, key: Bytes): JsonDocument | undefined => asDocument(db.openAny(key));

export function findAll(document: JsonDocument, path: Path, work: Work, isFirstOnly = false): Match[] {
  const matches = select(document, path.selectors, work);
  document.report(() => ({
    op: 'json.match',
    path: path.typed,
    count: matches.length,
    isFirstOnly,
    routes: matches.slice(0, isFirstOnly ? 1 : MOST_ROUTES_TRACED).map(routeOf),
  }));
  return isFirstOnly ? matches.slice(0, 1) : matches;
}

/** A legacy path that is read stands for its first match alone. */
export const findValues = (document: JsonDocument, path: Path, work: Work, isLegacy = path.isLegacy): Json[] =>
  findAll(document, path, work, isLegacy).map(({ value }) => value);
