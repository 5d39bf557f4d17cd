import { type Bytes, lowerAscii, untilNul } from '../../protocol/bytes.ts';
import { errors, fail } from '../../protocol/errors.ts';
import { INT32_MAX } from '../../protocol/integer.ts';
import type { Args } from '../../server/args.ts';
import type { Context } from '../../server/command.ts';
import type { Hash } from '../../values/hash.ts';

/** How a time is given, by the name of its option in HGETEX and HSETEX. */
export const timeUnits = {
  EX: { milliseconds: 1000, relative: true },
  PX: { milliseconds: 1, relative: true },
  EXAT: { milliseconds: 1000, relative: false },
  PXAT: { milliseconds: 1, relative: false },
};

export type TimeUnit = keyof typeof timeUnits;

export const isTimeUnit = (word: string): word is TimeUnit => Object.hasOwn(timeUnits, word);

const LATEST_DEADLINE = 2 ** 46 - 1;
const MOST_FIELDS = INT32_MAX;

/** In Unix milliseconds. */
export function readDeadline(args: Args, unit: TimeUnit, now: number): number {
  const { milliseconds, relative } = timeUnits[unit];
  const time = args.integer();
  if (time < 0) fail('ERR invalid expire time, must be >= 0');
  const deadline = time * milliseconds + (relative ? now : 0);
  return deadline > LATEST_DEADLINE ? fail(errors.expireTime(lowerAscii(args.argv[0]!))) : deadline;
}

/** Reads `FIELDS numfields field...` where nothing else may follow. */
export function readFinalFields(args: Args): Bytes[] {
  if (!args.accept('FIELDS')) fail('ERR Mandatory argument FIELDS is missing or not at the right position');
  const count = args.atLeast(1, 'ERR Number of fields must be a positive integer');
  if (count !== args.left) fail('ERR The `numfields` parameter must match the number of arguments');
  return args.rest();
}

interface FieldsGrammar {
  wordsPerField: number;
  /** The errors for a FIELDS that comes too late to be followed by a count and a field, and for a bad count. */
  tooShort?: string;
  badCount: string;
  /** Reads an option that may stand before or after the fields. Returns false if there is no such option. */
  readOption(word: string): boolean;
}

/** Reads options, with one `FIELDS numfields ...` anywhere among them, and returns the words of that. */
export function readFieldsAmongOptions(args: Args, grammar: FieldsGrammar): Bytes[] {
  let words: Bytes[] | undefined;
  while (args.left > 0) {
    const word = args.word();
    if (word !== 'FIELDS') {
      if (!grammar.readOption(word)) fail(`ERR unknown argument: ${untilNul(args.argv[args.position - 1]!)}`);
      continue;
    }
    if (words) fail('ERR FIELDS keyword specified multiple times');
    if (grammar.tooShort && args.left < 2) fail(grammar.tooShort);
    if (args.left === 0) fail(errors.arity(lowerAscii(args.argv[0]!)));
    const length = args.between(1, MOST_FIELDS, grammar.badCount) * grammar.wordsPerField;
    if (length > args.left) fail('ERR wrong number of arguments');
    words = args.take(length);
  }
  return words ?? fail('ERR missing FIELDS argument');
}

/** What the TTL commands answer for one field. */
export const outcomes = { noField: -2, noTtl: -1, refused: 0, done: 1, deleted: 2 } as const;

/** Gives the fields a deadline, deleting them if it has passed, or with none clears their TTLs. */
export function changeDeadlines(
  { server, db }: Context,
  key: Bytes,
  hash: Hash,
  fields: readonly Bytes[],
  at: number | undefined,
  allows: (old: number | undefined) => boolean = () => true,
  /** Then a field that is named twice counts twice, even if the first mention deletes it. */
  areJustSet = false,
): number[] {
  const hasPassed = at !== undefined && at <= server.now;
  const changed: Bytes[] = [];
  const results = fields.map((field) => {
    if (!areJustSet && hash.get(field) === undefined) return outcomes.noField;
    const old = hash.deadline(field);
    if (at === undefined && old === undefined) return outcomes.noTtl;
    if (!allows(old)) return outcomes.refused;
    changed.push(field);
    if (hasPassed) hash.remove(field);
    else hash.setDeadline(field, at);
    return hasPassed ? outcomes.deleted : outcomes.done;
  });
  if (changed.length === 0) {
    // Even so, the hash has taken the larger encoding that has room for TTLs.
    db.table.rebook(key, hash);
    return results;
  }
  const list = ['FIELDS', changed.length, ...changed];
  if (hasPassed) server.state.stats.expiredFields += changed.length;
  if (hasPassed) db.propagate(['HDEL', key, ...changed]);
  else db.propagate(at === undefined ? ['HPERSIST', key, ...list] : ['HPEXPIREAT', key, at, ...list]);
  db.changed(key, hash, hasPassed ? 'hdel' : at === undefined ? 'hpersist' : 'hexpire', changed.length, changed);
  return results;
}
