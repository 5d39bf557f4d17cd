import { describe, expect, test } from 'vitest';
import { session } from '../../testing/session.ts';
import { cases } from './testing/cases.ts';
import { noteAfter } from './testing/student.ts';

const fixAfter = async (script) => (await noteAfter(script))?.fix?.lines.join(' / ');

describe.each(Object.entries(cases))('%s', (rule, [fires, fix, quiet]) => {
  test('fires, with its fix', async () => {
    expect([(await noteAfter(fires))?.rule, await fixAfter(fires)]).toEqual([rule, fix]);
  });

  test('stays quiet', async () => {
    expect((await noteAfter(quiet))?.rule).not.toBe(rule);
  });
});

test('the missing argument is marked in the syntax', async () => {
  expect((await noteAfter('HSET h f')).syntax).toEqual(['HSET key field', 'value', '[field value ...]']);
  expect((await noteAfter('ZADD z')).syntax[1]).toBe('score member [score member ...]');
});

test.each([
  ['ZRANGE z 0 -1 DESC', 'ZRANGE z 0 -1 REV'],
  ['ZRANGE z 1 5 BYSCORE DESC', 'ZRANGE z 5 1 BYSCORE REV'],
  ["SET s it's a test EX 5", `SET s "it's a test" EX 5`],
  ['ZCOUNT z >1 <=3', 'ZCOUNT z (1 3'],
  ['ZREVRANGEBYSCORE z <3 >1', 'ZREVRANGEBYSCORE z (3 (1'],
  ['SET status in progress', 'SET status "in progress"'],
  ['SET todo buy some milk', 'SET todo "buy some milk"'],
  ['SET msg I love redis', 'SET msg "I love redis"'],
  ['SET who Mary Jane Watson', 'SET who "Mary Jane Watson"'],
  ['SET k hello big world EX 60', 'SET k "hello big world" EX 60'],
  ['set k to v', 'set k v'],
  ['BF.MADD(seen, a, b)', 'BF.MADD seen a b'],
  ['r.bf().exists("seen", "a")', 'bf.exists "seen" "a"'],
  ['127.0.0.1:6379> BF.INSERT seen ERROR0.001 ITEMS a', 'BF.INSERT seen ERROR 0.001 ITEMS a'],
  ['COUNT keys', 'DBSIZE'],
  ['BF.RESERVE f 0.7% 1000', 'BF.RESERVE f 0.007 1000'],
  ['sett k, v;', 'set k v'],
  ['SET k EX 60 v', 'SET k v EX 60'],
  ['HSET u a 1 / HGET ALL u', 'HGETALL u'],
  ['HSET u a 1 / SET u b 2', 'HSET u b 2'],
  ['OBJECT ENCODNG k', 'OBJECT ENCODING k'],
  ['SETBIT b 3 1 / SETBIT b 9 1 / BITPOS b 1 4', 'BITPOS b 1 4 -1 BIT'],
  ['SETBIT b 3 1 / SETBIT b 9 1 / BITCOUNT b 8 -1', 'BITCOUNT b 8 -1 BIT'],
  ['RPUSH l a / LENGTH l', 'LLEN l'],
  ['RPUSH l a b / REMOVE l 1 a', 'LREM l 1 a'],
  ['SADD s a b / REMOVE s a', 'SREM s a'],
  ['SADD s "New York" / SISMEMBER s New York', 'SISMEMBER s "New York"'],
])('%s is mended', async (script, fix) => {
  expect(await fixAfter(script)).toBe(fix);
});

test.each([
  ['two names are as likely', 'PUSH l a'],
  ['the call is a module’s, which is not built', 'r.ft.search(doc)'],
  ['it might empty one database or all', 'FLUSH'],
  ['the fix would meet another type', 'SET l a / LPSUH l a'],
  ['the number may be part of a name', 'SET phone iPhone 15'],
  ['the sentence may end anywhere', "RPUSH l it's fine now"],
  ['only some pairs are out of range', 'GEOADD g 10 20 a 39.9 116.4 b'],
  ['REV may be missing instead', 'ZADD z 5 a / ZRANGE z 9 1 BYSCORE'],
  ['it would store an option', 'SETNX k v EX 60'],
  ['it would replace a collection', 'SADD tags x / SET tags red blue'],
  ['it would overwrite another key', 'SET A 1 / SET a 2'],
  ['the quote marks may be text', `SET height 5'10"`],
  ['the arguments may be turned round too', 'HSET u name Ada / HGET name FROM u'],
  ['it would delete a key to remove an element', 'RPUSH l a / DELETE l a'],
  ['an item would become a count', 'RPUSH l 2 3 / REMOVE l 2 3'],
  ['an option would become a member', 'ZADD z 1 a EX 60;'],
  ['it would split an ID', 'XPENDING s g 1-1 10 2-1 ada bob'],
  ['the key is missing', 'GETEX PX 5000'],
  ['the comma may part thousands', 'CLIENT LIST ID 2,500'],
  ['a time has two parts', 'EXPIRE k 1h 30m'],
  ['the unit may be months', 'EXPIRE k 1M'],
  ['the sign points the other way', 'ZREMRANGEBYSCORE z <2 +inf'],
  ['the sign points the other way in a falling range', 'ZREVRANGEBYSCORE z >1 0'],
  ['a share is not an amount', 'INCRBY n 10%'],
  ['the point may part thousands', 'INCRBY n 1.000'],
  ['the number may be a score', 'SET score alice 100'],
  ['the number belongs to a field', 'SET user age 30'],
  ['the number may belong to the key', 'SET user 1 Ada'],
  ['there may be two pairs', 'SET firstname Ada lastname Lovelace'],
  ['a word is named like a key', 'SET k job1 user:1:name hi'],
  ['a word may be a second key', 'SET tmp:1 hello result abc'],
  ['a word may be a second key in Chinese', 'SETNX k 你好 结果 北京'],
  ['the field is named in Chinese', 'SET u 姓名 张三'],
  ['the lifetime may be a number of keys', 'SETEX 1 k v'],
  ['an option would become a value', 'set k hello n get'],
  ['the line is a sentence', 'SET name is Ada'],
  ['the pairs may be right', 'HSET u name Ada Country France'],
  ['no key is named', 'DROP DATABASE'],
  ['a borrowed name would replace a collection', 'RPUSH l a / INSERT l b'],
  ['adding would overwrite', 'SET n 1 / ADD n 5'],
  ['a short name stands for two things', 'SET n 1 / SUB n 5'],
  ['a word of SQL would become the key', 'INSERT INTO users'],
  ['the key may come last', 'APPEND x TO k'],
  ['the channel may come last', 'PUBLISH hello TO news'],
  ['the pivot may come last', 'RPUSH l a b / LINSERT l x BEFORE b'],
  ['the comma may be a decimal point', 'ZINCRBY z 1,5 a'],
  ['no thousands come before the comma', 'INCRBY n 0,500'],
  ['a sign would become a key', 'SET x = 1 + 2'],
  ['a text would end in a stray word', 'SET k hi to GET'],
  ['a stray word would be the field', 'hsetnx u to name Ada'],
  ['a stray word in capitals would be the field', 'hsetnx u TO name ada@example.com'],
  ['the fields are options of ZADD', 'xadd z lt incr 1500 ada'],
  ['the last option lacks its value', 'XGROUP CREATE s g 0 MKSTREAM / XCLAIM s g ada 5000 2-1 1-1 LASTID'],
  ['a digit of an option would become a key', 'BITOP DIFF11 result a b'],
  ['the message has been heard', 'B> SUBSCRIBE news / PUBLISH news hi;'],
])('no fix is offered if %s', async (_, script) => {
  expect(await noteAfter(script)).toMatchObject({ fix: undefined });
});

/** More than the trace holds for one command. */
const manyNames = [...'abcdefghijklmnopqrst'].map((letter) => `k${letter}`).join(' ');

test.each([
  ['RPUSH l a # one', 'madeKey', 'DEL l / RPUSH l a'],
  ['RPUSH l z / RPUSH l a # one', 'changedData', undefined],
  ['B> BLPOP l 0 / RPUSH l a, b', 'changedData', undefined],
  [`RPUSH l ${manyNames} / SORT l BY w* STORE to；`, 'madeKey', 'DEL to； / SORT l BY w* STORE to'],
  [`RPUSH l ${manyNames} / SORT l BY w* ALPHA GET a；`, undefined, 'SORT l BY w* ALPHA GET a'],
  [`SET last 1 / DEL ${manyNames} last # all`, 'mayHaveChangedData', undefined],
  ['SET k v / SET k “w”', undefined, 'SET k "w"'],
  ['RPUSH l a / SET s "a', undefined, 'SET s "a"'],
  ['MULTI / SETT k v', 'spoiltTransaction', 'DISCARD'],
  ['MULTI / SETT k v / GET k / GET k', 'spoiltTransaction', 'DISCARD'],
  ['MULTI / SET k “v”', 'queued', undefined],
  ['MULTI / SET k hello world', 'queued', undefined],
  ["MULTI / SET k O'Brien", undefined, `SET k "O'Brien"`],
  ["MULTI / RPUSH k a / APPEND k O'Brien", undefined, undefined],
])('after %s, the fix suits what was left behind', async (script, aftermath, fix) => {
  expect([(await noteAfter(script)).aftermath, await fixAfter(script)]).toEqual([aftermath, fix]);
});

test.each(['HSET u name Ada City Paris', 'HSET dns host a TTL 60', 'RPUSH prices 1,50', 'SADD points 10,-20'])(
  '%s gets no note',
  async (line) => {
    expect(await noteAfter(line)).toBeUndefined();
  },
);

test('deleting everything is told its commands, and is not offered', async () => {
  expect(await noteAfter('DELETE ALL')).toMatchObject({ values: { meant: 'FLUSHDB / FLUSHALL' }, fix: undefined });
});

test('a known word is told its own command, and not one that is spelt alike', async () => {
  expect((await noteAfter('RPUSH l a / LDEL l 0')).values).toEqual({ meant: 'LREM' });
  expect((await noteAfter('RPUSH l a / REMOVE l a')).values.meant).toContain('LREM');
});

test('WRONGTYPE blames the key that was read, and not one that would be overwritten', async () => {
  const note = await noteAfter('RPUSH to a / SET from a / SUNIONSTORE to from');
  expect(note.values).toMatchObject({ key: 'from', type: 'string' });
});

test.each([
  'ZREVRANGE z 0 1 WITHSCORES',
  'ZREVRANGEBYSCORE z 9 2 LIMIT 0 1',
  'ZRANGEBYSCORE z 2 9 WITHSCORES',
  'ZRANGEBYLEX z - +',
  'ZREVRANGEBYLEX z + -',
  'GEORADIUS g 10 20 500 km WITHDIST ASC',
  'GEORADIUSBYMEMBER_RO g a 5 km',
  'GETSET s b',
  'SUBSTR s 0 1',
  'BRPOPLPUSH l m 0',
])('the successor of %s answers alike', async (line) => {
  const setUp = ['ZADD z 1 a 2 b 3 c', 'GEOADD g 10 20 a 11 21 b', 'SET s abc', 'RPUSH l a b'];
  function replyTo(last) {
    const { send } = session();
    return [...setUp, last].map((each) => send(each)).at(-1);
  }
  const { fix, values } = await noteAfter([...setUp, line].join(' / '));
  expect(replyTo(fix?.lines[0] ?? values.successor)).toBe(replyTo(line));
});
