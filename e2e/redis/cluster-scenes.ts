// What cluster.test.ts sends to both clusters, in order. `7000>` names the node, `#7000` stands for its id, and
// `7000~` asks until the real cluster's gossip has caught up. The key `b` is in slot 3300, `f` in 3168, `c` in 7365
// and `a` in 15495.

const on = (port: number, lines: string, mark = '>') =>
  lines
    .trim()
    .split(/\s*(?:\n| \| )\s*/)
    .map((line) => `${port}${mark} ${line}`);

const until = (port: number, lines: string) => on(port, lines, '~');

const reports = 'CLUSTER NODES | CLUSTER SLOTS | CLUSTER SHARDS | CLUSTER INFO';

export const scenes: Record<string, string[]> = {
  reports: [
    ...until(7000, reports),
    ...until(7004, reports),
    ...on(7006, `${reports} | GET a | DBSIZE`),
    ...on(7000, 'CLUSTER MYID | CLUSTER REPLICAS #7001 | CLUSTER SLAVES #7000 | CLUSTER COUNT-FAILURE-REPORTS #7001'),
    ...on(7000, 'INFO cluster | HELLO 3 | CLUSTER SLOTS | CLUSTER SHARDS | CLUSTER INFO | RESET'),
    ...['a', '""', '{a}b', 'x{a}{b}', '{}{a}', '{{a}}', '{a', '}a{', '用户:{一}', '"\\xff\\x00{\\x80}"'].map(
      (key) => `7000> CLUSTER KEYSLOT ${key}`,
    ),
  ],

  redirects: on(
    7000,
    `SET a 1 | GET c | SET b 1 | MGET b f | MGET a b | MSET {b}1 x {b}2 y | RENAME b a | WATCH a | WATCH b f | UNWATCH
     BLPOP a 0 | XREAD STREAMS a 0 | ZUNIONSTORE b 1 a | OBJECT ENCODING a | MEMORY USAGE a | SPUBLISH a m | SSUBSCRIBE a
     PUBLISH a m | CLUSTER COUNTKEYSINSLOT 3300 | CLUSTER COUNTKEYSINSLOT 15495 | CLUSTER GETKEYSINSLOT 3300 0
     SELECT 0 | SELECT 1 | SELECT x | MOVE b 1 | SWAPDB 0 0 | COPY b {b}3 DB 1 | COPY b {b}2 DB 0 | REPLICAOF NO ONE
     RPUSH {b}l 1 | SORT {b}l BY w* | SORT {b}l BY {b}w* | SORT {b}l BY nosort | SORT {b}l GET w* | SORT {b}l GET #
     SORT {b}l GET {b}* | SORT {b}l GET b | SORT {b}l BY *{b} | SORT {b}l STORE a | DEL {b}l {b}2`,
  ),

  transactions: on(
    7000,
    `MULTI | GET b | GET {b}1 | EXEC | MULTI | GET b | GET f | EXEC | EXEC | MULTI | GET a | EXEC
     MULTI | MGET b f | EXEC | MULTI | PING | EXEC | WATCH f | MULTI | GET b | EXEC`,
  ),

  scripts: on(
    7000,
    String.raw`EVAL "return 1" 1 a | EVAL "return 1" 2 b f | EVAL "return redis.call('get','a')" 0
     EVAL "return redis.call('get','f')" 1 b | EVAL "return redis.call('mget','b','f')" 0
     EVAL "#!lua\nreturn redis.call('get','f')" 1 b | EVAL "#!lua\nredis.call('get','b') return redis.call('get','f')" 0
     EVAL "#!lua flags=allow-cross-slot-keys\nreturn redis.call('get','f')" 1 b | EVAL "#!lua flags=no-cluster\nreturn 1" 0
     MULTI | GET b | EVAL "#!lua\nreturn redis.call('get','f')" 0 | EXEC`,
  ),

  replicas: [
    ...on(7003, 'GET b | READONLY'),
    ...until(7003, 'DBSIZE'),
    ...on(
      7003,
      String.raw`GET b | SET b 2 | GET a | FLUSHALL | MULTI | GET b | EXEC | EVAL "return redis.call('get','b')" 1 b
       EVAL "return redis.call('set','b',1)" 1 b | EVAL "#!lua\nreturn 1" 1 b | READWRITE | GET b | SPUBLISH b m
       READONLY | RESET | GET b | CLUSTER SETSLOT 1 STABLE | CLUSTER FORGET #7000`,
    ),
  ],

  'busy slots': [
    ...on(
      7000,
      `SET b 1 | SET {b}1 2 | FAILOVER | FAILOVER ABORT | CLUSTER FLUSHSLOTS | CLUSTER SAVECONFIG | CLUSTER LINKS
       CONFIG SET cluster-slot-stats-enabled net | GET b | MGET b {b}1 | LPOP b | GET f | PING`,
    ),
    ...on(
      7000,
      `SLOTSRANGE 3299 3301 | SLOTSRANGE 5459 5462 | SLOTSRANGE 2 1 | SLOTSRANGE 1 x | SLOTSRANGE 1 16384 | SLOTSRANGE 1
       SLOTSRANGE 1 2 3 | x y | ORDERBY key-count | ORDERBY KEY-COUNT ASC LIMIT 2 | ORDERBY network-bytes-out LIMIT 3
       ORDERBY cpu-usec | ORDERBY memory-bytes | ORDERBY key-count LIMIT 0 | ORDERBY key-count LIMIT | ORDERBY key-count x
       ORDERBY key-count LIMIT 1 LIMIT 1 | ORDERBY key-count ASC DESC`,
    ).map((line) => line.replace('> ', '> CLUSTER SLOT-STATS ')),
    ...on(
      7000,
      'CONFIG RESETSTAT | CLUSTER SLOT-STATS SLOTSRANGE 3300 3300 | CONFIG SET cluster-slot-stats-enabled no',
    ),
    ...on(7000, '0 1 | x 1 | 2 1 | 1 x | 1 16383 | 2 1 1 | 1 1 SLOTS 1 2 | 4 3300 3 1 2').map((line) =>
      line.replace('> ', '> HOTKEYS START METRICS 1 NET SLOTS '),
    ),
    ...on(7000, 'GET b | GET f | HOTKEYS STOP | HOTKEYS GET | DEL b {b}1'),
    ...until(7003, 'CLUSTER SLOT-STATS SLOTSRANGE 3300 3300'),
    ...on(7003, 'HOTKEYS START METRICS 1 NET | HOTKEYS STOP | HOTKEYS GET'),
    '7000> SET b 1',
    ...on(7006, 'CLUSTER LINKS | CLUSTER ADDSLOTS 1 2 | CLUSTER FLUSHSLOTS | CLUSTER SLOTS'),
  ],

  refusals: on(
    7000,
    `COUNTKEYSINSLOT 16384 | COUNTKEYSINSLOT x | GETKEYSINSLOT 1 -1 | GETKEYSINSLOT 1 x | ADDSLOTS 1 | ADDSLOTS x
     ADDSLOTSRANGE 5 1 | ADDSLOTSRANGE 5 1 3 | DELSLOTS 1 1 | DELSLOTSRANGE 1 16384 | SETSLOT 1 x | SETSLOT x STABLE
     SETSLOT 1 STABLE x | SETSLOT 1 NODE x | SETSLOT 1 MIGRATING x | SETSLOT 1 MIGRATING #7003 | SETSLOT 1 NODE #7003
     SETSLOT 1 IMPORTING #7001 | SETSLOT 6000 MIGRATING #7001 | SETSLOT 3300 NODE #7001 | FAILOVER | FAILOVER x
     FAILOVER FORCE x | FORGET x | FORGET #7000 | REPLICATE #7000 | REPLICATE #7001 | REPLICATE #7003 | REPLICAS #7003
     RESET | RESET x | RESET HARD x | MEET x 1 | MEET 127.0.0.1 x | MEET 127.0.0.1 1 x | MEET 127.0.0.1 1 2 3
     SET-CONFIG-EPOCH 1 | SET-CONFIG-EPOCH -1 | COUNT-FAILURE-REPORTS x | KEYSLOT | NOTHING`,
  ).map((line) => line.replace('> ', '> CLUSTER ')),

  'a node by itself': [
    ...on(7006, 'CLUSTER SET-CONFIG-EPOCH 4 | CLUSTER SET-CONFIG-EPOCH 5 | CLUSTER BUMPEPOCH | CLUSTER DELSLOTS 1'),
    ...on(7006, 'CLUSTER ADDSLOTS 7 3300 3301 | CLUSTER ADDSLOTSRANGE 8 20 | CLUSTER DELSLOTSRANGE 10 11'),
    ...on(7006, `${reports} | GET b | GET a | EVAL "return redis.call('get','b')" 0`),
    ...on(7006, 'CONFIG SET cluster-allow-reads-when-down yes | GET b | SET b 1 | SPUBLISH b m'),
    ...on(7006, `EVAL "return redis.call('set','b',1)" 0 | EVAL "return redis.call('get','a')" 0`),
    ...on(7006, `CLUSTER RESET | ${reports}`),
  ],

  'moving a slot': [
    ...on(7001, 'CLUSTER SETSLOT 3300 IMPORTING #7000 | CLUSTER NODES | GET b | ASKING | GET b | GET b'),
    ...on(7000, 'CLUSTER SETSLOT 3300 MIGRATING #7001 | CLUSTER NODES | GET b | SET {b}new 1'),
    ...on(
      7000,
      'MIGRATE 127.0.0.1 7001 b 0 1000 | MIGRATE 127.0.0.1 7001 b 0 1000 | GET b | MGET b {b}1 | MGET b {b}9',
    ),
    ...on(7000, `MULTI | GET {b}1 | GET b | EXEC | SPUBLISH b m | CLUSTER GETKEYSINSLOT 3300 5`),
    ...on(7000, `EVAL "return redis.call('get','b')" 0 | EVAL "return redis.call('mget','b','{b}1')" 0`),
    ...on(7000, 'MIGRATE 127.0.0.1 7002 "" 0 1000 KEYS {b}1 | MULTI | GET {b}1 | DEL {b}1 | EXEC | SET {b}1 x'),
    ...on(7001, 'ASKING | GET b | ASKING | MGET b {b}1 | ASKING | MGET {b}1 {b}1 | ASKING | PING | GET b'),
    ...on(7001, 'ASKING | NOTHING | GET b | ASKING | GET a | GET b | ASKING | MULTI | GET b | GET b | EXEC | GET b'),
    ...on(7001, `ASKING | EVAL "return redis.call('get','b')" 1 b | CLUSTER SETSLOT 3300 NODE #7001 | GET b`),
    ...until(7000, 'CLUSTER NODES'),
    ...on(7000, 'GET b | CLUSTER SETSLOT 3300 NODE #7001 | GET b | CLUSTER NODES'),
    ...until(7002, `${reports} | GET b`),
  ],

  'a failover by hand': [
    ...on(7005, 'CLUSTER FAILOVER'),
    ...[7000, 7001, 7002, 7003, 7004, 7005].flatMap((port) => until(port, 'CLUSTER NODES')),
    ...on(7002, 'GET a'),
    ...on(7005, 'GET a'),
  ],

  'a primary that dies': [
    '@kill 7000',
    ...[7001, 7002, 7003, 7004, 7005].flatMap((port) => until(port, 'CLUSTER NODES')),
    ...until(7001, `${reports} | GET f`),
    ...until(7003, 'GET f'),
  ],

  // Not SHARDS: of two failed primaries in one shard, Redis may list the slots of the one that has none.
  'a shard that dies': [
    '@kill 7003',
    ...until(7001, `CLUSTER NODES | CLUSTER SLOTS | CLUSTER INFO | GET b | GET f | MGET a b | MULTI | GET b | EXEC`),
  ],
};
