import { latitude, longitude } from '../redis/fuzz/values.ts';
import { cuckooPlot } from './claims/cuckoo.ts';
import { digestPlot } from './claims/tdigest.ts';
import { seriesPlot } from './claims/timeseries.ts';

const numbered = (count, word) => Array.from({ length: count }, (_, at) => word(at)).join(' ');
const waiters = (dice, line) => dice.times(1, 5, (at) => `${'BCDEF'[at]}> ${line()}`);
const atOnce = (...lines) => ['MULTI', ...lines, 'EXEC'];

/** Turns of events that single random commands seldom bring about. `+5` moves the clock by seconds. */
export const plots = [
  (dice) => ['SET s1 a', ...dice.times(2, 5, () => `APPEND s1 ${dice.word('b cd efghijklmn')}`)],
  (dice) => [
    'DEL p1',
    'CONFIG SET hll-sparse-max-bytes 40',
    'PFADD p1 a',
    `PFADD p1 ${numbered(dice.between(20, 40), (at) => `v${at}`)}`,
  ],
  (dice) => [
    'DEL l1 l2',
    ...waiters(dice, () =>
      dice.pick([
        'BLPOP l1 0',
        'BRPOP l1 5',
        'BLPOP l2 l1 0',
        'BLMOVE l1 l2 LEFT RIGHT 0',
        'BLMPOP 0 1 l1 RIGHT COUNT 2',
      ]),
    ),
    ...dice.pick([[], ['C> ^C'], ['+6'], [`CLIENT UNBLOCK ${dice.below(9)}`]]),
    ...dice.pick([
      [`RPUSH l1 ${numbered(dice.between(1, 6), (at) => `j${at}`)}`],
      atOnce('LPUSH l1 x y', 'RPUSH l2 z'),
    ]),
  ],
  (dice) => [
    'RPUSH l1 a b a',
    'LSET l1 1 d',
    `LINSERT l1 ${dice.word('BEFORE AFTER')} a c`,
    `LMOVE l1 l1 ${dice.word('LEFT RIGHT')} ${dice.word('LEFT RIGHT')}`,
    `LMPOP 1 l1 ${dice.word('LEFT RIGHT')} COUNT ${dice.word('1 9')}`,
  ],
  (dice) => [
    'DEL z1',
    ...['E> BZPOPMAX z1 0', 'F> BZPOPMIN z1 0', 'F> ^C'],
    ...waiters(dice, () => dice.pick(['BZPOPMIN z1 0', 'BZPOPMAX z2 z1 5', 'BZMPOP 0 1 z1 MAX COUNT 2'])),
    `ZADD z1 ${numbered(dice.between(1, 6), (at) => `${dice.below(4)} m${at}`)}`,
    ...[
      'ZINCRBY z1 2 m3',
      'ZADD z1 NX 1 m3',
      'ZREVRANK z1 m2',
      'ZRANK z1 m3',
      'ZSCORE z1 m3',
      'ZCOUNT z1 0 3',
      'ZREM z1 m2',
    ],
  ],
  (dice) => [
    'HSET h1 a 1 b 2 c 3 d 4',
    ...dice.times(1, 3, () => `HEXPIRE h1 ${dice.between(1, 5)} FIELDS 2 ${dice.word('a b')} ${dice.word('c d')}`),
    dice.pick(['HSET h1 a 5', 'HPERSIST h1 FIELDS 1 c', 'HGET h1 a']),
    `+${dice.between(1, 6)}`,
  ],
  (dice) => [
    'DEL x1',
    'XGROUP CREATE x1 g 0 MKSTREAM',
    ...waiters(dice, () =>
      dice.pick(['XREAD BLOCK 0 STREAMS x1 $', `XREADGROUP GROUP g ${dice.word('ann bob')} BLOCK 0 STREAMS x1 >`]),
    ),
    ...atOnce('XADD x1 1 f v', 'XADD x1 2 f v'),
    ...dice.times(2, 5, (at) => `XADD x1 ${at + 3} f v`),
    ...dice.times(2, 6, () => {
      const [consumer, id] = [dice.word('ann bob cy'), dice.between(1, 5)];
      return dice.pick([
        `XREADGROUP GROUP g ${consumer} COUNT 2 ${dice.pick(['', 'NOACK', 'CLAIM 0', 'CLAIM 0 NOACK'])} STREAMS x1 ${dice.word('> > 0')}`,
        `XAUTOCLAIM x1 g ${consumer} 0 0`,
        `XCLAIM x1 g ${consumer} 0 ${id} 1`,
        `XNACK x1 g FAIL IDS 1 ${id}`,
        dice.pick([`XACK x1 g ${id} 2`, `XDEL x1 ${id}`, `XACKDEL x1 g DELREF IDS 1 ${id}`]),
        dice.pick(['XGROUP SETID x1 g 1', `XGROUP DELCONSUMER x1 g ${consumer}`, 'XGROUP DESTROY x1 g']),
      ]);
    }),
  ],
  (dice) => [
    ...['DEL x2', 'XADD x2 1 f v', 'XGROUP CREATE x2 h 0', 'XREADGROUP GROUP h ann STREAMS x2 >', 'XACK x2 h 1'],
    ...['NOACK', '', 'CLAIM 0', 'CLAIM 0 NOACK'].flatMap((options) => [
      'XGROUP SETID x2 h 0',
      `XREADGROUP GROUP h ann ${options} STREAMS x2 >`,
    ]),
    'F> XREAD BLOCK 0 STREAMS x2 $',
    ...dice.pick([
      ['EXPIRE x2 3', '+4'],
      ['CONFIG SET maxmemory-policy allkeys-random maxmemory 1', 'GET s1', 'CONFIG SET maxmemory 0'],
    ]),
  ],
  (dice) => [
    ...dice.times(1, 3, (at) => `GEOADD g1 ${longitude(dice)} ${latitude(dice)} ${'abc'[at]}`),
    ...[`GEODIST g1 a b ${dice.word('m km mi ft')}`, dice.word('GEOPOS GEOHASH') + dice.pick([' g1 a', ' g1 a b'])],
    dice.pick(['RENAME g1 g2', 'COPY g1 g2 REPLACE', 'MOVE g1 2', 'ZRANGESTORE g2 g1 0 -1', 'ZUNIONSTORE g2 1 g1']),
  ],
  (dice) => [
    ...['SADD t1 a b c', 'SADD t2 b d', `SMOVE t1 t2 ${dice.word('a b')}`, 'SADD t2 b'],
    ...[
      'SETBIT b2 1 1',
      'GETBIT b2 9000',
      'APPEND s2 hello',
      'APPEND s2 o',
      'SET s1 hollow',
      'LCS s1 s2',
      'EXPIRE s1 99',
      'PERSIST s1',
    ],
  ],
  (dice) => [
    'PFADD p1 a',
    `PFADD p2 ${dice.word('a b')} c`,
    'PFCOUNT p1',
    'PFCOUNT p1',
    'PFCOUNT p1 p2',
    'PFMERGE p1 p2',
  ],
  (dice) => [
    ...waiters(dice, () => dice.pick(['SUBSCRIBE c1', 'PSUBSCRIBE c*', 'SUBSCRIBE c1 c2'])),
    'B> PSUBSCRIBE *',
    ...atOnce(...dice.times(1, 5, (at) => `PUBLISH ${dice.word('c1 c2')} m${at}`)),
  ],
  (dice) => [
    ...['SET n1 1 EX 5', 'B> WATCH n1', 'C> WATCH n1 s1', 'B> MULTI', `B> ${dice.word('INCR LPOP NOTHING')} n1`],
    ...dice.pick([['INCR n1'], ['+6'], ['B> ^C'], ['B> MULTI'], atOnce('INCR n1', 'DEL s1')]),
    'B> EXEC',
  ],
  () => ['FLUSHDB', ...atOnce(...[...'abcde'].map((item) => `RPUSH l1 ${item}`), 'RANDOMKEY', 'SCAN 0')],
  // Everyday commands that random arguments seldom let succeed.
  () => [
    'DEL l1 t1 h1 z1 g1 x3 s1',
    ...['RPUSH l1 a b c', 'LRANGE l1 0 1', 'LREM l1 1 b', 'MOVE l1 2', 'SET s1 abc', 'GETRANGE s1 7 9', 'GETDEL s1'],
    ...['SADD t1 a b c', 'SSCAN t1 0', 'SISMEMBER t1 a', 'SREM t1 a', 'SPOP t1'],
    ...['HSETEX h1 EX 99 FIELDS 3 a 1 b 2 c 3', 'HSCAN h1 0', 'HDEL h1 a', 'HSET h1 b 5', 'HPERSIST h1 FIELDS 1 c'],
    ...[
      'ZADD z1 1 a 2 b 3 c',
      'ZREM z1 a b',
      'GEOADD g1 1 1 a 2 2 b 3 3 c 4 4 d',
      'GEOHASH g1 a',
      'ZREM g1 a',
      'ZREM g1 b c',
    ],
    ...['XADD x3 1 f v', 'XADD x3 2 f v', 'XGROUP CREATE x3 g 0', 'XREADGROUP GROUP g ann STREAMS x3 >'],
    ...['XNACK x3 g FAIL IDS 1 1', 'XGROUP DELCONSUMER x3 g ann', 'XTRIM x3 MAXLEN 1'],
  ],
  () => ['SADD t1 a b', 'SRANDMEMBER t1', 'SMEMBERS t1', 'GEOADD g1 116 29 a', 'GEOPOS g1 a', 'SET s1 v EX 1', '+2'],
  (dice) => [
    ...['DEL r1', 'ARRING r1 4 a b c d e', 'ARRING r1 4 1', `ARRING r1 ${dice.word('2 6')} 2`, 'ARLASTITEMS r1 3'],
    ...['ARGET r1 1', 'AROP r1 0 9 SUM', 'ARGREP r1 - + RE [a-e] LIMIT 1', 'ARSCAN r1 9 0', 'ARDEL r1 0 7'],
  ],
  // A filter of 64 bits, which is soon fooled.
  (dice) => [
    'DEL f1',
    `BF.RESERVE f1 0.25 20 ${dice.word('NONSCALING EXPANSION')} 1`,
    `BF.MADD f1 ${numbered(dice.between(15, 40), (at) => `m${at}`)}`,
    ...dice.times(2, 4, () => `${dice.word('BF.ADD BF.EXISTS')} f1 m${dice.below(80)}`),
    `BF.MEXISTS f1 ${numbered(dice.pick([9, 9, 1100]), (at) => `m${7 * at}`)}`,
  ],
  // Sketches so small that items share cells.
  (dice) => [
    ...['DEL c1 k1', 'CMS.INITBYDIM c1 2 2', 'CMS.INCRBY c1 a 1 b 2 c 3', 'CMS.INCRBY c1 d 1', 'CMS.QUERY c1 a'],
    ...['CMS.MERGE c1 2 c1 c1', 'CMS.QUERY c1 a e', 'TOPK.RESERVE k1 2', 'TOPK.ADD k1 a a b', 'TOPK.INCRBY k1 c 3'],
    ...['QUERY', 'COUNT', 'ADD'].flatMap((verb) => [`TOPK.${verb} k1 ${dice.word('a b d')}`, `TOPK.${verb} k1 b c`]),
    ...['CMS.QUERY c1', 'TOPK.QUERY k1'].map((line) => `${line} ${numbered(1001, String)}`),
  ],
  cuckooPlot,
  digestPlot,
  (dice) => [
    ...['DEL v1', 'VADD v1 VALUES 2 1 0 a', 'VADD v1 VALUES 2 1 1 b', `VADD v1 VALUES 2 0 1 ${dice.word('a c')}`],
    ...dice.shuffled([
      'VSIM v1 ELE a',
      'VSIM v1 ELE b COUNT 1',
      'VSIM v1 ELE a FILTER .n',
      'VSIM v1 VALUES 2 1 2 TRUTH',
    ]),
    ...['VSETATTR v1 a {}', 'VSETATTR v1 b ""', 'VEMB v1 a', 'VREM v1 b', 'VISMEMBER v1 b'],
  ],
  seriesPlot,
  (dice) => [
    `JSON.SET j1 $ '{"a":[${numbered(dice.pick([3, 3, 1100]), String).replaceAll(' ', ',')}]}'`,
    ...['JSON.NUMINCRBY j1 $.a[*] 1', 'JSON.GET j1 ..a .a', 'JSON.ARRPOP j1 $.a', 'JSON.DEL j1 $.a'],
  ],
  // Beyond what the trace holds.
  (dice) => [
    dice.pick([
      `RPUSH l2 ${numbered(1100, String)}`,
      `PFADD p3 ${numbered(1100, String)}`,
      `SADD t3 ${numbered(1100, String)}`,
      `MSET ${numbered(18, (at) => `k${at} v`)} s1 last`,
      `DEL ${numbered(18, (at) => `k${at}`)} l1 h1 z1`,
    ]),
    'DEL l2 p3 t3',
  ],
  (dice) => {
    const unnamed = dice.pick(['FLUSHDB', 'SWAPDB 0 1', `DEL ${numbered(18, (at) => `k${at}`)} l1`]);
    const lines = dice.shuffled(['RPUSH l1 a', dice.pick([unnamed, 'SORT l2 BY w* STORE l1']), 'LPUSH l1 b']);
    return [`RPUSH l2 ${numbered(20, String)}`, 'SORT l2 BY w* STORE l1', ...atOnce(...lines), 'DEL l2'];
  },
  (dice) => [
    ...['DEL l1', 'B> BLPOP l1 5', 'C> BLPOP l1 0', '+6', 'C> ^C'],
    ...atOnce('SADD t1 x', 'DEL t1', 'SADD t1 1 2'),
    ...dice.shuffled(['SADD t1 70000', 'SADD t1 3 -5000000000', 'SREM t1 70000']),
    `RPUSH l1 ${numbered(4, (at) => `${at}x`.padEnd(dice.between(249, 251), 'x'))}`,
    `LPUSH l1 ${'y'.repeat(dice.between(250, 252))}`,
  ],
];
