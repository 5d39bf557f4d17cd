import { childrenOf, displayName, findSpec } from '../../lookup.ts';
import { typoCost } from '../../spelling.ts';
import { cased, edited, isNumber, keywordsOf, type Line } from '../line.ts';
import { findsData, type Guess, type Repair } from './repair.ts';

/** Words from SQL, other languages and Redis's other types, and the commands that they may stand for. */
const synonyms: [words: string, commands: string][] = [
  ['DELETE REMOVE RM REM ERASE DROP UNSET', 'DEL SREM HDEL ZREM LREM VREM'],
  ['PUT UPDATE STORE WRITE INSERT', 'SET'],
  ['READ FETCH RETRIEVE SHOW', 'GET'],
  ['LEN LENGTH SIZE COUNT', 'STRLEN LLEN SCARD HLEN ZCARD XLEN'],
  ['ADD', 'SADD ZADD RPUSH HSET'],
  ['CONTAINS HAS ISMEMBER', 'EXISTS SISMEMBER HEXISTS'],
  ['INCREMENT INCREASE INC', 'INCR INCRBY'],
  ['DECREMENT DECREASE DEC', 'DECR DECRBY'],
  ['GETALL', 'HGETALL'],
  ['SLEN SSIZE SCOUNT', 'SCARD'],
  ['ZLEN ZSIZE', 'ZCARD'],
  ['LSIZE LLENGTH LCOUNT', 'LLEN'],
  ['SDEL SDELETE SREMOVE', 'SREM'],
  ['ZDEL ZDELETE ZREMOVE', 'ZREM'],
  ['HREM HDELETE HREMOVE', 'HDEL'],
  ['PUSH LADD', 'LPUSH RPUSH'],
  ['LDEL LREMOVE', 'LREM'],
  ['HADD HPUT', 'HSET'],
  ['HINCR', 'HINCRBY'],
  ['ZINCR', 'ZINCRBY'],
  ['LGET', 'LINDEX'],
  ['SGET SGETALL', 'SMEMBERS'],
  ['SMEMBER', 'SMEMBERS SISMEMBER'],
  ['RRANGE', 'LRANGE'],
  ['TYPEOF', 'TYPE'],
  ['USE', 'SELECT'],
  ['BEGIN TRANSACTION', 'MULTI'],
  ['COMMIT EXECUTE', 'EXEC'],
  ['ROLLBACK ABORT', 'DISCARD'],
  ['FLUSH TRUNCATE WIPE', 'FLUSHDB FLUSHALL'],
  ['PUB', 'PUBLISH'],
  ['SUB', 'SUBSCRIBE DECR DECRBY'],
  ['PRINT', 'ECHO'],
  ['EXIT', 'QUIT'],
];

/** Whole lines of that kind. */
const phrases: [RegExp, string][] = [
  [/^(ls|dir|(show|list)( all)? (keys|tables))$/i, 'KEYS *'],
  [/^count( all)? (keys|\*)$/i, 'DBSIZE'],
  [/^(start|begin) transaction$/i, 'MULTI'],
];

/** `DELETE ALL` and `DROP DATABASE` name no key. */
export const meansEverything = (word = ''): boolean => /^(all|\*|everything|keys|db|database)$/i.test(word);

const wordOfSql = /^(tables?|databases|into|from)$/i;

/** A guess must not delete a whole key because a member of it was named. */
function renamed(line: Line, count: number, name: string, cost: number): Repair {
  const keys = line.argv.length - count;
  const deletesMany = /^(del|unlink)$/i.test(name) && (keys > 1 || meansEverything(line.argv[count]));
  return {
    text: edited(line, 0, count, cased(line, displayName(name))),
    values: { meant: displayName(name) },
    cost,
    expects: deletesMany ? (reply) => reply === `(integer) ${keys}` : undefined,
  };
}

export const commandsCalled = (word: string): string[] =>
  synonyms.find(([words]) => words.split(' ').includes(word.toUpperCase()))?.[1].split(' ') ?? [];

export const otherName: Guess = (line) => {
  const phrase = phrases.find(([pattern]) => pattern.test(line.text))?.[1];
  if (phrase) return [{ text: cased(line, phrase), values: { meant: phrase }, cost: 0.5 }];
  if (meansEverything(line.argv[1]) || wordOfSql.test(line.argv[1] ?? '')) return [];
  const names = commandsCalled(line.argv[0]!);
  // `REMOVE l 2 3` names two items, and not LREM's count and item.
  const mayBeItems = names.length > 1 && line.argv.slice(2).every((word) => isNumber(word));
  return names
    .filter((name) => name !== 'LREM' || !mayBeItems)
    .map((name) => {
      const removesMember = /^(SREM|HDEL|ZREM|LREM|VREM)$/.test(name);
      return { ...renamed(line, 1, name, 1), ...(removesMember && { expects: findsData }) };
    });
};

export const misspeltCommand: Guess = (line) => {
  const { specs, argv } = line;
  const [first = '', second = ''] = argv;
  const container = findSpec(specs, [first])?.name ?? '';
  const count = container ? 2 : 1;
  const word = argv[count - 1] ?? '';
  const typos = childrenOf(specs, container).flatMap(({ name }) => {
    const cost =
      word.length > 1 ? typoCost(word.replace(/[_-]/g, ''), name.split('|').at(-1)!.replace(/[_-]/g, '')) : Infinity;
    return cost < (word.length > 2 ? Infinity : 2) ? [renamed(line, count, name, Math.max(cost, 0.5))] : [];
  });
  const joined = !container && second.length > 1 && findSpec(specs, [first + second]);
  return joined ? [renamed(line, 2, joined.name, 0.5), ...typos] : typos;
};

/** `INCR BY n 5`: one name in two words, the first of which is a command too. */
export const splitName: Guess = (line) => {
  const joined = (line.argv[1] ?? '').length > 1 && findSpec(line.specs, [line.argv[0]! + line.argv[1]!]);
  return joined ? [renamed(line, 2, joined.name, 0.5)] : [];
};

const forSeveral: Record<string, string> = { get: 'MGET', hget: 'HMGET', sismember: 'SMISMEMBER', zscore: 'ZMSCORE' };

/** Whether two words are named alike, as `k1` and `k2` or `user:a` and `user:b` are. */
export function areSiblings(a: string, b: string): boolean {
  const stem = (word: string) => /^.*:|^\D+(?=\d+$)/.exec(word)?.[0] ?? (/^[a-z]$/i.test(word) ? '' : undefined);
  return stem(a) !== undefined && stem(a) === stem(b);
}

/** The arguments are those of a command beside this one. */
export const relatedCommand: Guess = (line, at) => {
  const { name, argv } = line;
  const related = (other: string, cost = 1) => {
    const repair = renamed(line, 1, other, cost);
    return { ...repair, values: { ...repair.values, command: displayName(name) } };
  };
  if (name in forSeveral && at < argv.length) return [{ ...related(forSeveral[name]!, 4), expects: findsData }];
  if (/^(incr|decr)$/.test(name) && isNumber(argv[2])) return [related(`${name}by`)];
  if (/^h?incrby$/.test(name) && /^-?\d*\.(?!000$)\d+$/.test(argv[at] ?? '')) return [related(`${name}float`)];
  const isPairs =
    argv.length > 3 &&
    !argv.slice(3).some((word) => keywordsOf(line).includes(word.toUpperCase())) &&
    argv.every((word, index) => index % 2 === 0 || (!line.words[index]!.quoted && areSiblings(word, argv[1]!)));
  return name === 'set' && isPairs ? [related('MSET')] : [];
};
