import { type Bytes, lowerAscii } from '../../protocol/bytes.ts';
import { errors, fail } from '../../protocol/errors.ts';
import { matchesGlob } from '../../protocol/glob.ts';
import type { Int } from '../../protocol/integer.ts';
import type { Reply } from '../../protocol/reply.ts';
import type { Args } from '../../server/args.ts';
import { minus } from '../../structures/array/indexes.ts';
import { Matcher } from '../../structures/regex/matcher.ts';
import { parseRegex } from '../../structures/regex/parse.ts';
import { RedisArray } from '../../values/array.ts';
import { indexOf, limitOf, slowRead, unsigned } from './access.ts';
import { meterFor, type Spend } from './work.ts';

const MOST_PREDICATES = 250;
const LONGEST_REGEX = 2048;
const BYTES_PER_STEP = 16;

const kinds = ['EXACT', 'MATCH', 'GLOB', 'RE'] as const;

interface Predicate {
  kind: (typeof kinds)[number];
  pattern: Bytes;
}

/** Predicates and options come in any order, and of AND and OR the last counts for all. */
function searchOf(args: Args) {
  const search = { predicates: [] as Predicate[], needsAll: false, limit: Infinity, withValues: false, anyCase: false };
  while (args.left > 0) {
    const word = args.oneOf(...kinds, 'AND', 'OR', 'LIMIT', 'WITHVALUES', 'NOCASE');
    if (word === 'AND' || word === 'OR') search.needsAll = word === 'AND';
    else if (word === 'LIMIT') search.limit = limitOf(args);
    else if (word === 'WITHVALUES') search.withValues = true;
    else if (word === 'NOCASE') search.anyCase = true;
    else {
      const pattern = args.bytes();
      if (search.predicates.push({ kind: word, pattern }) > MOST_PREDICATES)
        fail(`ERR too many predicates, maximum is ${MOST_PREDICATES}`);
      if (word === 'RE' && pattern.length > LONGEST_REGEX)
        fail(`ERR regular expression is too long, maximum is ${LONGEST_REGEX} bytes`);
    }
  }
  return search.predicates.length > 0 ? search : fail(errors.syntax);
}

type Test = (value: string) => boolean;

function regexTest(pattern: Bytes, anyCase: boolean, spend: Spend): Test {
  if (pattern === '') fail('ERR regular expression is empty');
  const matcher = new Matcher(parseRegex(pattern, anyCase), spend);
  return (value) => matcher.test(value);
}

function plainTest(kind: Predicate['kind'], pattern: string, spend: Spend): Test {
  if (kind === 'EXACT') return (value) => value === pattern;
  if (kind === 'MATCH') return (value) => value.includes(pattern);
  return (value) => {
    // After a star, the rest of a glob may be tried at every byte.
    spend((value.length * pattern.length) / BYTES_PER_STEP);
    return matchesGlob(pattern, value);
  };
}

function testOf({ kind, pattern }: Predicate, anyCase: boolean, spend: Spend): Test {
  if (kind === 'RE') return regexTest(pattern, anyCase, spend);
  const test = plainTest(kind, anyCase ? lowerAscii(pattern) : pattern, spend);
  return anyCase ? (value) => test(lowerAscii(value)) : test;
}

/** Undefined for `+`, which depends on the array. */
const boundOf = (text: Bytes): Int | undefined => (text === '+' ? undefined : text === '-' ? 0 : indexOf(text));

export const argrep = slowRead(
  'ARGREP key start end <EXACT string|MATCH string|GLOB pattern:pattern|RE pattern>... [AND|OR|LIMIT limit:integer|WITHVALUES|NOCASE]...',
  ({ db, server }, args) => {
    const [key, start, end] = [args.key(), boundOf(args.bytes()), boundOf(args.bytes())];
    const { predicates, needsAll, limit, withValues, anyCase } = searchOf(args);
    const spend = meterFor(server.budget);
    const tests = predicates.map((predicate) => testOf(predicate, anyCase, spend));
    const array = db.read(key, RedisArray);
    if (!array) return [];

    const found: Reply[] = [];
    function takes(value: Bytes, index: Int): boolean {
      spend(tests.length * (1 + value.length / BYTES_PER_STEP));
      const passes = (test: Test) => test(value);
      const isMatch = needsAll ? tests.every(passes) : tests.some(passes);
      if (isMatch) found.push(withValues ? [unsigned(index), value] : unsigned(index));
      return isMatch;
    }
    const last = minus(array.length, 1);
    array.select(start ?? last, end ?? last, takes, limit);
    return found;
  },
);
