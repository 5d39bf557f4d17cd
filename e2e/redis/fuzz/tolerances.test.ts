import { expect, test } from 'vitest';
import { map } from '../../../engine/protocol/reply.ts';
import { wholeScan } from './left-open.ts';
import { tiedSort } from './sort-ties.ts';
import { sameMessages, toleranceFor, tolerances } from './tolerances.ts';

const words = (text) => text.split(' ');
const hashed = { hashed: true };
const NOW = 1_800_000_000_000;
const scanning = (real, ours = real) => ({ hashed: true, scanAll: async () => [words(real), words(ours)] });
const hello = (id, proto, modules) => ['proto', proto, 'id', id, 'modules', modules];
const help = (...lines) => lines.map((text) => ({ kind: 'status', text }));
const header = (at, byte) => [1, ('a'.repeat(at) + byte).padEnd(73, 'a')];
const double = (text) => ({ kind: 'double', value: Number(text), text });
/** The elements a and b have one weight, and c a greater one. */
const weighed = { previous: words('1 a 1 b 2 c') };

/** The vectors a and b are equally similar to the query, and c less. */
const ranked = { previous: ['a', '0.9', null, 'b', '0.9', '{}', 'c', '0.5', null] };
const members = { previous: words('a b c') };

const denied = (id, { count = 1, at = NOW, client = 'id=3 db=0 user=ann' } = {}) => [
  'count',
  count,
  'client-info',
  client,
  'entry-id',
  id,
  'timestamp-created',
  at,
];

/** By tolerance: a command, what is known beside it, Redis's reply, another right one, and then wrong ones. */
const cases = {
  'times, sockets and first ID in ACL LOG': [
    [
      'ACL LOG',
      {},
      [denied(9), denied(7)],
      [denied(2, { at: NOW + 5, client: 'id=8 db=0 user=ann' }), denied(0)],
      [denied(1), denied(0)],
      [denied(9), denied(0)],
    ],
    [
      'ACL LOG',
      {},
      [denied(0)],
      undefined,
      [denied(0, { count: 2 })],
      [denied(0, { at: NOW + 99 })],
      [denied(0, { client: 'id=3 db=0 user=bob' })],
    ],
  ],
  'order in ACL CAT, and what either side lacks': [
    [
      'ACL CAT',
      {},
      words('read set json bloom'),
      words('read set bloom cms json'),
      words('set read json bloom'),
      words('read set json'),
    ],
    ['ACL CAT admin', {}, words('save psync monitor'), words('monitor save'), words('save'), words('monitor save get')],
  ],
  'digits of a generated password': [['ACL GENPASS 16', {}, '0a1b', 'ffe3', 'ffe', 'FFE3']],
  'order of names': [['KEYS *', {}, ['a', '1'], ['1', 'a'], ['a'], ['a', 'a'], ['a', 1], ['1', 'a', 'a']]],
  'order in a hash table': [
    ['HGETALL h', hashed, words('a 1 b 2'), words('b 2 a 1'), words('a 2 b 1')],
    ['SMEMBERS s', {}, ['a', 'b'], undefined, ['b', 'a']],
  ],
  'encoding of a set built from a hash table': [
    ['OBJECT ENCODING s', { reordered: true }, 'listpack', 'hashtable', 'intset'],
    ['OBJECT ENCODING h', { reordered: true, type: 'hash' }, 'listpack', undefined, 'hashtable'],
    ['OBJECT ENCODING s', {}, 'listpack', undefined, 'hashtable'],
  ],
  'order of equally similar vectors': [
    ['VSIM v ELE q', ranked, words('a b c'), words('b a c'), words('a c b'), words('a a c'), words('b a')],
    ['VSIM v ELE q COUNT 1 WITHSCORES', ranked, ['a', '0.9'], ['b', '0.9'], ['c', '0.5'], ['b', '0.9000001']],
    ['VSIM v ELE q COUNT 1 WITHATTRIBS', ranked, ['a', null], ['b', '{}'], ['b', null]],
    [
      'VSIM v ELE q COUNT 1 WITHSCORES',
      { ...ranked, roughSums: true },
      ['a', '0.9'],
      ['a', '0.9000001'],
      ['a', '0.90001'],
    ],
  ],
  'vector search with little effort': [
    ['VSIM v ELE q COUNT 2 EF 1', ranked, ['a', 'b'], ['a', 'c'], ['c', 'a'], ['a'], ['a', 'x']],
    ['VSIM v ELE q FILTER 1 FILTER-EF 1', ranked, ['a'], ['c'], ['x'], ['c', 'b']],
    ['VSIM v ELE q COUNT 2 EF 1 TRUTH', ranked, ['a', 'b'], undefined, ['a', 'c']],
    ['VSIM v ELE q COUNT 2', ranked, ['a', 'b'], undefined, ['a', 'c']],
  ],
  'links of a vector': [
    ['VLINKS v a', members, [['b', 'c']], [[], ['c']], [['a']], [['b', 'b']], [['x']], [[]], []],
    ['VLINKS v a WITHSCORES', members, [['b', '0.5']], [[], ['b', '0.5']], [[], ['b', '0.6']]],
  ],
  'height and number of a vector set': [
    [
      'VINFO v',
      {},
      ['size', 1, 'max-level', 0, 'vset-uid', 9],
      ['size', 1, 'max-level', 2, 'vset-uid', 0],
      ['size', 2, 'max-level', 0, 'vset-uid', 9],
      ['size', 1, 'max-level', 17, 'vset-uid', 9],
    ],
  ],
  'order of ties in SORT': [
    ['SORT k BY w* ALPHA', weighed, words('a b c'), words('b a c'), words('a c b'), words('a a c'), words('b a')],
    ['SORT k BY w* ALPHA LIMIT 1 2', weighed, ['b', 'c'], ['a', 'c'], ['a', 'b'], ['c'], ['x', 'c']],
    [
      'SORT k BY w* ALPHA LIMIT 0 4',
      { ...hashed, previous: words('1 x 1 y 1 z 1 q') },
      words('x y z q'),
      words('q z y x'),
      ['a', 'b'],
    ],
    [
      'SORT k BY w* GET w* GET # ALPHA',
      {},
      words('1 a 1 b 2 c'),
      words('1 b 1 a 2 c'),
      words('2 c 1 a 1 b'),
      words('1 a 1 c 2 b'),
    ],
    ['SORT s BY nosort LIMIT 0 1', { ...hashed, previous: [null, 'a', null, 'b'] }, ['a'], ['b'], ['c'], []],
    [
      'SORT z BY nosort',
      { ...hashed, type: 'zset', previous: [null, 'a', null, 'b'] },
      ['a', 'b'],
      undefined,
      ['b', 'a'],
    ],
    ['SORT s BY w*', { ...hashed, ...weighed }, words('a b c'), undefined, words('b a c')],
  ],
  'random pick': [
    ['SPOP s 2', { previous: words('a b c') }, ['a', 'b'], ['c', 'a'], ['a', 'a'], ['a', 'x'], ['a']],
    ['HRANDFIELD h', { previous: words('a 1 b 2') }, 'a', 'b', '1', null],
    ['HRANDFIELD h -1 WITHVALUES', { previous: words('a 1 b 2') }, ['a', '1'], ['b', '2'], ['b', '1']],
  ],
  'page of a scan': [
    ['SCAN 0', scanning('a b c'), ['4', ['a']], ['2', ['c', 'b']], ['2', ['x']], ['0', ['a']], [2, ['a']], ['a'], []],
    ['SCAN 0', scanning('a b c', 'a b'), ['4', ['a']], undefined, ['2', ['b']]],
    [
      'HSCAN h 0',
      { ...scanning('a 1 b 2'), hashed: false },
      ['0', words('a 1 b 2')],
      undefined,
      ['0', words('b 2 a 1')],
    ],
    // Inside EXEC.
    [
      'HSCAN h 0',
      hashed,
      ['0', words('a 1 b 2')],
      ['0', words('b 2 a 1')],
      ['0', words('b 1 a 2')],
      ['0', []],
      ['3', words('a 1')],
    ],
  ],
  'DUMP by RESTORE on the other side': [
    ['DUMP k', { restoresAlike: async () => true }, 'one', 'other', null],
    ['DUMP k', { restoresAlike: async () => false }, 'one', undefined, 'other'],
    ['FUNCTION DUMP', {}, 'one', undefined, 'other'],
  ],
  'time of a key': [
    ['PTTL k', {}, 5000, 4990, 4900, '5000'],
    ['TTL k', {}, 0, 1, -1, 9],
    ['PEXPIRETIME k', {}, 4_102_444_800_000, undefined, 4_102_444_800_001],
  ],
  'time in a stream': [
    [
      'XPENDING s g - + 9',
      {},
      [['1-1', 'al', 5, 1]],
      [['1-1', 'al', 9, 1]],
      [['1-1', 'al', 500, 1]],
      [['1-1', 'al', 5, 2]],
    ],
    ['XPENDING s g', {}, [2, '1-1', '1-2', [['al', '2']]], undefined, [2, '1-1', '1-2', [['al', '3']]]],
    ['XINFO CONSUMERS s g', {}, ['pending', 1, 'idle', 5], ['pending', 1, 'idle', 9], ['pending', 2, 'idle', 5]],
    [
      'XINFO STREAM s',
      {},
      ['seen-time', NOW, 'lag', NOW],
      ['seen-time', NOW + 1, 'lag', NOW],
      ['seen-time', NOW, 'lag', NOW + 1],
    ],
    [
      'XREADGROUP GROUP g al',
      {},
      ['1-1', ['f', '1'], 5, 1],
      ['1-1', ['f', '1'], 9, 1],
      ['1-1', ['f', '2'], 5, 1],
      ['1-1', ['f', '1'], 5, 2],
    ],
  ],
  'time of day': [['TIME', {}, ['1800000000', '999999'], ['1800000001', '5'], ['0', '5'], ['1800000000', '1000000']]],
  'rounding of a stored distance': [
    ['ZSCORE z a', { storedDistances: true }, '56.441257870158204', '56.44125787015821', '56.4412588'],
    ['ZSCORE z a', { storedDistances: true }, double('0.1'), undefined, double('0.10000000000000001')],
    ['ZSCORE z a', {}, '0.10000000000000001', undefined, '0.1', '0.10000000000000002'],
  ],
  'rounding of a filter’s bits per item': [
    [
      'BF.SCANDUMP f 0',
      {},
      header(52, 'a'),
      header(52, 'b'),
      header(52, 'd'),
      header(53, 'b'),
      header(44, 'b'),
      [1, ''],
    ],
    ['BF.SCANDUMP f 1', {}, header(52, 'a'), undefined, header(52, 'b')],
  ],
  'memory within a quarter': [['MEMORY USAGE k', {}, 100, 120, 130, '100', null]],
  'ID and modules in HELLO': [
    ['HELLO', {}, hello(7, 2, [['name', 'json']]), hello(3, 2, []), hello(7, 3, []), hello(7, 2, null)],
  ],
  'order of JSON.GET’s paths': [
    ['JSON.GET d a b', {}, '{"a":[1,2],"b":","}', '{"b":",","a":[1,2]}', '{"b":",","a":[2,1]}', '{"b":[1,2],"a":","}'],
    ['JSON.GET d NEWLINE | a b', {}, '{|"a":1,|"b":2|}', '{|"b":2,|"a":1|}', '{|"b":2|,|"a":1}'],
    ['JSON.GET d SPACE [ a b', {}, '{"a":[1,"b":[2}', '{"b":[2,"a":[1}', '{"b":[2,"a":[3}'],
    ['JSON.GET d INDENT a .', {}, '{"a":1,"b":2}', undefined, '{"b":2,"a":1}'],
  ],
  'order of an expanded object’s members': [
    [
      'JSON.GET d FORMAT EXPAND',
      {},
      [map(['a', 1, 'b', [2, 3]])],
      [map(['b', [2, 3], 'a', 1])],
      [map(['b', [3, 2], 'a', 1])],
      [['b', [2, 3], 'a', 1]],
    ],
  ],
  'wording of HELP': [
    [
      'OBJECT HELP',
      {},
      help('OBJECT <subcommand>', 'FREQ <key>', '  Text.'),
      help('OBJECT subcommand', 'FREQ key'),
      [],
      help('OBJECT'),
      help('OBJECT', 'SIZE key'),
      help('MEMORY', 'FREQ key'),
    ],
  ],
};

test.each(tolerances.map(({ name }) => name))('"%s" lets a right answer pass, and no wrong one', async (name) => {
  expect(cases[name].some(([, , , right]) => right !== undefined)).toBe(true);
  for (const [line, known, real, right, ...wrong] of cases[name]) {
    const judge = (ours) => toleranceFor({ args: words(line), real, ours, elapsedMs: 20, hashed: false, ...known });
    if (right !== undefined) expect(await judge(right), line).toBe(name);
    expect(wrong).not.toEqual([]);
    for (const ours of wrong) expect(await judge(ours), `${line}: ${JSON.stringify(ours)}`).toBeUndefined();
  }
});

test('messages may change places only where a hash table orders them', () => {
  const farewells = (names) => words(names).map((name, index) => ['unsubscribe', name, 1 - index]);
  expect(sameMessages(farewells('a b'), farewells('b a'), ['UNSUBSCRIBE'])).toBe(true);
  expect(sameMessages(farewells('a b'), farewells('b b'), ['UNSUBSCRIBE'])).toBe(false);
  expect(sameMessages(farewells('a b'), farewells('b a'), words('UNSUBSCRIBE a b'))).toBe(false);
  const copies = (patterns, text) => words(patterns).map((pattern) => ['pmessage', pattern, 'news', text]);
  expect(sameMessages(copies('n* *', 'hi'), copies('* n*', 'hi'), undefined)).toBe(true);
  expect(sameMessages(copies('n* *', 'hi'), copies('* n*', 'ho'), undefined)).toBe(false);
});

test('the questions that judge a SORT and a queued scan ask for everything', () => {
  const { listing } = tiedSort(words('sort k LIMIT 1 2 by w* desc alpha'));
  expect(listing).toEqual(words('SORT_RO k BY w* GET w* GET # DESC ALPHA'));
  expect(tiedSort(listing).listing).toBeUndefined();
  expect(wholeScan(words('SSCAN s 17 COUNT 1'))).toEqual(words('SSCAN s 0 COUNT 1 COUNT 100000'));
});
