/**
 * What `race.ts` runs: for each kind of data, how to fill a server with `size` elements, and a case for
 * each command. A case reads `command; command | undo; undo`, and only the part before the bar is timed.
 *
 * `{i}` is a random element and `{k}` counts from 0; neither repeats in a batch. `{last}` counts down from the last
 * element, and `{reply}` is the case's own reply. In front, `*` marks a cost that Redis documents as linear in the
 * size, which also runs singly, `1` a case that must run singly, and `~` a reply that varies by chance, time or server.
 */
export interface Family {
  fill(size: number): string[];
  cases: string;
}

const each = (size: number, words: (index: number) => string) =>
  Array.from({ length: size }, (_, index) => words(index));
/** The peers' stacks overflow on a command of 100,000 elements. */
function inSlices(start: string, size: number, words: (index: number) => string): string[] {
  const length = Math.min(size, 20_000);
  return each(size / length, (slice) => `${start} ${each(length, (index) => words(slice * length + index)).join(' ')}`);
}
const member = (index: number) => `m${index}`;
const scored = (index: number) => `${index} m${index}`;
const stringKeys = (size: number) => inSlices('mset', size, (index) => `k${index} ${index}`);
/** Rows of 100 places, about a kilometre apart, in strips of 1,000 rows. */
const place = (index: number) =>
  `${Math.floor(index / 100_000) + (index % 100) / 100} ${(Math.floor(index / 100) % 1000) / 100} m${index}`;
/** Eight dimensions. The low EF keeps the filling short. */
const embedded = (index: number) =>
  `vadd songs VALUES 8 ${each(8, (at) => Math.sin(index * Math.sqrt(at + 2)).toFixed(3)).join(' ')} m${index} EF 16 SETATTR {"n":${index}}`;
const FUTURE = 4_000_000_000;

const LIBRARY = `#!lua name=bench
redis.register_function{function_name='read', flags={'no-writes'}, callback=function(keys) return redis.call('GET', keys[1]) end}`;

/** The word `LIBRARY` stands for a function library's source, which has spaces. */
export const wordsIn = (line: string): string[] => line.split(' ').map((word) => (word === 'LIBRARY' ? LIBRARY : word));

export const FAMILIES: Record<string, Family> = {
  keys: {
    fill: stringKeys,
    cases: `
      get k{i}
      set k{i} {i}
      set k{i} {i} EX 1000 | persist k{i}
      setex k{i} 1000 {i} | persist k{i}
      psetex k{i} 1000000 {i} | persist k{i}
      setnx new{i} v | del new{i}
      getset k{i} {i}
      getdel k{i} | set k{i} {i}
      getex k{i} EX 1000 | persist k{i}
      mget k{i} k{k} k{last}
      mset k{i} {i} k{k} {k}
      msetnx new{i} v other{i} v | del new{i} other{i}
      incr k{i} | set k{i} {i}
      decr k{i} | set k{i} {i}
      incrby k{i} 5 | set k{i} {i}
      decrby k{i} 5 | set k{i} {i}
      incrbyfloat k{i} 0.1 | set k{i} {i}
      append k{i} x | set k{i} {i}
      strlen k{i}
      del k{i} | set k{i} {i}
      unlink k{i} | set k{i} {i}
      exists k{i}
      touch k{i}
      type k{i}
      expire k{i} 1000 | persist k{i}
      pexpire k{i} 1000000 | persist k{i}
      expireat k{i} ${FUTURE} | persist k{i}
      pexpireat k{i} ${FUTURE}000 | persist k{i}
      persist k{i}
      ttl k{i}
      pttl k{i}
      expiretime k{i}
      pexpiretime k{i}
      rename k{i} new{i} | rename new{i} k{i}
      renamenx k{i} new{i} | rename new{i} k{i}
      copy k{i} new{i} | del new{i}
      move k{i} 1 | select 1; del k{i}; select 0; set k{i} {i}
      ~ object encoding k{i}
      ~ randomkey
      dbsize
      ~ scan 0
      * keys k99*`,
  },
  bytes: {
    fill: (size) => [`set text ${'x'.repeat(size)}`, `set other ${'y'.repeat(size)}`],
    cases: `
      getrange text {i} {i}
      substr text {i} {i}
      setrange text {i} x
      getbit text {i}
      setbit text 1 1
      bitfield text INCRBY u8 {i} 0
      bitfield_ro text GET u8 {i}
      * bitcount text
      bitpos text 1
      * bitop AND both text other`,
  },
  hyperloglog: {
    fill: (size) => [...inSlices('pfadd seen', size, member), 'pfadd few a b c'],
    cases: `
      pfadd seen m{i}
      ~ pfcount seen
      * pfmerge both seen few`,
  },
  array: {
    fill: (size) => inSlices('arinsert slots', size, String),
    cases: `
      arset slots {i} {i}
      armset slots {i} {i} {k} {k}
      arget slots {i}
      armget slots {i} {k}
      argetrange slots 500 509
      arscan slots {i} {size} LIMIT 10
      ardel slots {i} | arset slots {i} {i}
      ardelrange slots {i} {i} | arset slots {i} {i}
      arlen slots
      arcount slots
      arnext slots
      arinfo slots
      arlastitems slots 10
      arseek slots {size}
      1 arinsert slots x | ardel slots {reply}; arseek slots {size}
      1 arring slots {size} 0 | arseek slots {size}
      * arop slots 0 {size} SUM
      * argrep slots - + RE ^12+3$`,
  },
  cms: {
    fill: (size) => [
      ...['plays', 'week'].map((key) => `cms.initbydim ${key} ${size} 5`),
      ...inSlices('cms.incrby plays', size, (index) => `m${index} 3`),
    ],
    cases: `
      cms.incrby plays m{i} 1
      cms.query plays m{i} none{i}
      cms.info plays
      * cms.merge week 2 plays plays
      cms.initbydim fresh{k} 200 5 | del fresh{k}
      cms.initbyprob fresh{k} 0.01 0.01 | del fresh{k}`,
  },
  topk: {
    fill: (size) => [`topk.reserve top 50 ${size} 5 0.9`, ...inSlices('topk.add top', size, member)],
    cases: `
      ~ topk.add top m{i}
      ~ topk.incrby top m{i} 5
      ~ topk.query top m{i}
      ~ topk.count top m{i}
      ~ topk.list top WITHCOUNT
      topk.info top
      topk.reserve fresh{k} 10 | del fresh{k}`,
  },
  timeseries: {
    fill: (size) => [
      'ts.create temp DUPLICATE_POLICY LAST LABELS room lab',
      'ts.create means',
      'ts.create other',
      ...inSlices('ts.madd', size, (index) => `temp ${index} ${20 + (index % 7)}`),
    ],
    cases: `
      1 ts.add temp {size} 21 | ts.del temp {size} +
      1 ts.madd temp {size} 21 other 1 1 | ts.del temp {size} +; ts.del other - +
      1 ts.incrby temp 1 TIMESTAMP {size} | ts.del temp {size} +
      1 ts.decrby temp 1 TIMESTAMP {size} | ts.del temp {size} +
      1 ts.del temp 7 7 | ts.add temp 7 20
      ts.get temp
      ts.range temp {i} + COUNT 10
      ts.revrange temp - {i} COUNT 10
      * ts.range temp - + AGGREGATION avg 10000
      ts.mget FILTER room=lab
      ts.mrange {i} + COUNT 10 FILTER room=lab
      ts.mrevrange - {i} COUNT 10 FILTER room=lab
      ts.queryindex room=lab
      ~ ts.info temp
      ts.alter temp RETENTION 0
      ts.create new{i} | del new{i}
      1 ts.createrule temp means AGGREGATION avg 10; ts.deleterule temp means`,
  },
  vectorset: {
    fill: (size) => each(size, embedded),
    cases: `
      vadd songs VALUES 8 {i} {k} {last} 500 -500 900 -900 1 new{i} | vrem songs new{i}
      ~ vsim songs ELE m{i}
      ~ vsim songs ELE m{i} FILTER .n%2
      * vsim songs ELE m{i} TRUTH
      vrem songs m{i} | vadd songs VALUES 8 {i} {k} {last} 500 -500 900 -900 1 m{i} EF 16
      vcard songs
      vdim songs
      vemb songs m{i}
      vsetattr songs m{i} {"n":{i}}
      vgetattr songs m{i}
      vismember songs m{i}
      ~ vinfo songs
      ~ vlinks songs m{i}
      ~ vrandmember songs
      vrange songs [m{i} + 10`,
  },
  bloom: {
    fill: (size) => [`bf.reserve seen 0.01 ${size}`, ...inSlices('bf.madd seen', size, member)],
    cases: `
      bf.add seen m{i}
      bf.madd seen m{i} m{k}
      bf.insert seen ITEMS m{i}
      bf.exists seen m{i}
      bf.mexists seen m{i} none{i}
      bf.card seen
      bf.info seen
      bf.debug seen
      * bf.reserve fresh 0.01 {size} | del fresh
      * bf.scandump seen 1
      bf.loadchunk seen 9 abcdefgh`,
  },
  json: {
    fill: (size) => [
      `json.set doc $ {"by":{${each(size, (index) => `"m${index}":{"n":1,"s":"a","t":true,"l":[1,2]}`)}},"all":[${each(size, String)}]}`,
    ],
    cases: `
      json.get doc $.by.m{i}
      json.mget doc none $.by.m{i}.n
      json.set doc $.by.m{i}.n {i}
      json.mset doc $.by.m{i}.n 1 doc $.all[{i}] {i}
      json.merge doc $.by.m{i} {"n":2}
      json.del doc $.by.m{i}.t | json.set doc $.by.m{i}.t true
      json.forget doc $.by.m{i}.t | json.set doc $.by.m{i}.t true
      json.clear doc $.by.m{i}.n | json.set doc $.by.m{i}.n 1
      json.numincrby doc $.by.m{i}.n 1
      json.nummultby doc $.by.m{i}.n 1
      json.numpowby doc $.by.m{i}.n 1
      json.toggle doc $.by.m{i}.t
      json.strappend doc $.by.m{i}.s "b"
      json.strlen doc $.by.m{i}.s
      json.type doc $.all[{i}]
      json.objlen doc $.by
      json.objkeys doc $.by.m{i}
      json.resp doc $.by.m{i}
      json.debug memory doc $.by.m{i}
      json.arrlen doc $.all
      json.arrappend doc $.all {i} | json.arrpop doc $.all
      json.arrpop doc $.all | json.arrappend doc $.all {last}
      json.arrtrim doc $.by.m{i}.l 0 0 | json.arrappend doc $.by.m{i}.l 2
      * json.arrinsert doc $.all 0 7 | json.arrpop doc $.all 0
      * json.arrindex doc $.all -1
      * json.get doc $.by[?(@.n<0)]`,
  },
  cuckoo: {
    fill: (size) => [`cf.reserve codes ${4 * size}`, ...inSlices('cf.insert codes ITEMS', size, member)],
    cases: `
      cf.add codes new{k} | cf.del codes new{k}
      cf.addnx codes m{i}
      cf.insert codes ITEMS new{k} | cf.del codes new{k}
      cf.insertnx codes ITEMS m{i}
      cf.del codes m{i} | cf.add codes m{i}
      cf.exists codes m{i}
      cf.mexists codes m{i} none{i}
      cf.count codes m{i}
      cf.info codes
      cf.debug codes
      * cf.compact codes
      * cf.reserve fresh {size} | del fresh
      * cf.scandump codes 1
      cf.loadchunk codes 9 abcdefgh`,
  },
  tdigest: {
    fill: (size) => [
      'tdigest.create ms',
      ...inSlices('tdigest.add ms', size, (index) => String((index * 7919) % size)),
    ],
    cases: `
      tdigest.add ms {i}
      tdigest.quantile ms 0.5 0.99
      tdigest.cdf ms {i}
      tdigest.rank ms {i}
      tdigest.revrank ms {i}
      tdigest.byrank ms {i}
      tdigest.byrevrank ms {i}
      tdigest.trimmed_mean ms 0.1 0.9
      tdigest.min ms
      tdigest.max ms
      tdigest.info ms
      tdigest.merge both 2 ms ms OVERRIDE
      tdigest.create fresh{k} | del fresh{k}
      tdigest.create fresh{k}; tdigest.reset fresh{k} | del fresh{k}`,
  },
  list: {
    fill: (size) => inSlices('rpush list', size, String),
    cases: `
      lpush list x | lpop list
      rpush list x | rpop list
      lpushx list x | lpop list
      rpushx list x | rpop list
      lpop list | lpush list {reply}
      rpop list | rpush list {reply}
      blpop list 1 | lpush list {k}
      brpop list 1 | rpush list {last}
      lmpop 1 list LEFT | lpush list {k}
      blmpop 1 1 list LEFT | lpush list {k}
      rpoplpush list list | lpop list; rpush list {reply}
      brpoplpush list list 1 | lpop list; rpush list {reply}
      lmove list list LEFT RIGHT | rpop list; lpush list {reply}
      blmove list list LEFT RIGHT 1 | rpop list; lpush list {reply}
      llen list
      lrange list 0 99
      1 ltrim list 1 -1 | lpush list 0
      * lrange list 0 -1
      * lindex list {i}
      * lset list {i} {i}
      * lpos list {i}
      * linsert list BEFORE {i} x | lrem list 1 x
      * lrem list -1 0 | lpush list 0
      * sort list LIMIT 0 10
      * sort_ro list DESC`,
  },
  set: {
    fill: (size) => [
      ...inSlices('sadd set', size, member),
      ...inSlices('sadd even', size, (index) => member(2 * index)),
    ],
    cases: `
      sadd set new{i} | srem set new{i}
      srem set m{i} | sadd set m{i}
      scard set
      sismember set m{i}
      smismember set m{i} m{k} none
      smove set other m{i} | smove other set m{i}
      ~ spop set | sadd set {reply}
      ~ srandmember set
      ~ sscan set 0
      * smembers set
      * sinter set even
      * sunion set even
      * sdiff set even
      * sintercard 2 set even
      * sinterstore out set even
      * sunionstore out set even
      * sdiffstore out set even`,
  },
  hash: {
    fill: (size) => inSlices('hset hash', size, (index) => `f${index} ${index}`),
    cases: `
      hget hash f{i}
      hset hash new{i} v | hdel hash new{i}
      hsetnx hash new{i} v | hdel hash new{i}
      hmset hash f{i} {i} f{k} {k}
      hmget hash f{i} f{k} f{last}
      hdel hash f{i} | hset hash f{i} {i}
      hlen hash
      hexists hash f{i}
      hstrlen hash f{i}
      hincrby hash f{i} 5 | hset hash f{i} {i}
      hincrbyfloat hash f{i} 0.1 | hset hash f{i} {i}
      ~ hrandfield hash
      ~ hscan hash 0
      * hgetall hash
      * hkeys hash
      * hvals hash
      hgetdel hash FIELDS 1 f{i} | hset hash f{i} {i}
      hgetex hash EX 1000 FIELDS 1 f{i} | hset hash f{i} {i}
      hsetex hash EX 1000 FIELDS 1 f{i} {i} | hset hash f{i} {i}
      hexpire hash 1000 FIELDS 1 f{i} | hset hash f{i} {i}
      hpexpire hash 1000000 FIELDS 1 f{i} | hset hash f{i} {i}
      hexpireat hash ${FUTURE} FIELDS 1 f{i} | hset hash f{i} {i}
      hpexpireat hash ${FUTURE}000 FIELDS 1 f{i} | hset hash f{i} {i}
      hpersist hash FIELDS 1 f{i}
      httl hash FIELDS 1 f{i}
      hpttl hash FIELDS 1 f{i}`,
  },
  'sorted set': {
    fill: (size) => [
      ...inSlices('zadd zset', size, scored),
      ...inSlices('zadd even', size, (index) => scored(2 * index)),
    ],
    cases: `
      zadd zset {i} new{i} | zrem zset new{i}
      zrem zset m{i} | zadd zset {i} m{i}
      zincrby zset 50 m{i} | zadd zset {i} m{i}
      zcard zset
      zscore zset m{i}
      zmscore zset m{i} m{k} none
      zrank zset m{i}
      zrevrank zset m{i}
      zcount zset {i} +inf
      zrange zset {i} {i}
      zrevrange zset 0 9 WITHSCORES
      zrangebyscore zset {i} +inf LIMIT 0 10
      zrevrangebyscore zset {i} -inf LIMIT 0 10
      zrangestore out zset 0 9
      zremrangebyscore zset {i} {i} | zadd zset {i} m{i}
      zremrangebyrank zset 0 0 | zadd zset {k} m{k}
      zpopmin zset | zadd zset {k} m{k}
      zpopmax zset | zadd zset {last} m{last}
      bzpopmin zset 1 | zadd zset {k} m{k}
      bzpopmax zset 1 | zadd zset {last} m{last}
      zmpop 1 zset MIN | zadd zset {k} m{k}
      bzmpop 1 1 zset MIN | zadd zset {k} m{k}
      ~ zrandmember zset
      ~ zscan zset 0
      * zunion 2 zset even
      * zinter 2 zset even
      * zdiff 2 zset even
      * zintercard 2 zset even
      * zunionstore out 2 zset even
      * zinterstore out 2 zset even
      * zdiffstore out 2 zset even`,
  },
  lexical: {
    fill: (size) => inSlices('zadd names', size, (index) => `0 m${index}`),
    cases: `
      zrangebylex names [m{i} + LIMIT 0 10
      zrevrangebylex names [m{i} - LIMIT 0 10
      zlexcount names [m{i} +
      zremrangebylex names [m{i} [m{i} | zadd names 0 m{i}`,
  },
  geo: {
    fill: (size) => inSlices('geoadd map', size, place),
    cases: `
      geoadd map 20 20.{i} new{i} | zrem map new{i}
      geopos map m{i}
      geodist map m{i} m{k}
      geohash map m{i}
      geosearch map FROMMEMBER m{i} BYRADIUS 2 km
      geosearchstore out map FROMMEMBER m{i} BYRADIUS 2 km
      georadius map 0.5 0.05 2 km
      georadius_ro map 0.5 0.05 2 km
      georadiusbymember map m{i} 2 km
      georadiusbymember_ro map m{i} 2 km`,
  },
  stream: {
    fill: (size) => each(size, (index) => `xadd log ${index}-1 field ${index}`),
    cases: `
      xlen log
      xrange log {i}-1 + COUNT 10
      xrevrange log {i}-1 - COUNT 10
      xread COUNT 10 STREAMS log {k}-1
      xgroup CREATE log g{i} 0 | xgroup DESTROY log g{i}
      1 xgroup CREATE log g 0; xreadgroup GROUP g c COUNT 10 STREAMS log > | xgroup DESTROY log g
      1 xgroup CREATE log g 0; xreadgroup GROUP g c COUNT 1 STREAMS log >; xack log g 0-1 | xgroup DESTROY log g
      1 xgroup CREATE log g 0; xreadgroup GROUP g c COUNT 1 STREAMS log >; xpending log g | xgroup DESTROY log g
      1 xgroup CREATE log g 0; xreadgroup GROUP g c COUNT 1 STREAMS log >; xclaim log g d 0 0-1 | xgroup DESTROY log g
      1 xgroup CREATE log g 0; xreadgroup GROUP g c COUNT 1 STREAMS log >; xautoclaim log g d 0 0 | xgroup DESTROY log g
      ~ xinfo STREAM log
      xsetid log 9999999-0
      xtrim log MAXLEN 1000000
      ~ xadd log * field value | xdel log {reply}
      ~ xadd log * field value; xdel log 0-1 | xtrim log MAXLEN {size}`,
  },
  users: {
    fill: (size) => [
      ...stringKeys(size),
      'acl setuser app on >secret ~other* ~k* +@all -flushall',
      'acl setuser reader on >secret %R~k* +@read (+set ~tmp*)',
      'auth app secret',
    ],
    cases: `
      getrange k{i} 0 1
      auth app secret
      acl setuser reader +ping
      acl setuser new{k} on | acl deluser new{k}
      acl getuser reader
      acl list
      acl dryrun reader get k{i}
      acl log
      acl cat
      ~ acl genpass`,
  },
  connection: {
    fill: stringKeys,
    cases: `
      ping
      echo hello
      select 0
      ~ time
      ~ info server
      ~ hello 2
      ~ client id
      ~ config get maxmemory
      ~ command count
      ~ slowlog len
      ~ lastsave
      role
      acl whoami
      multi; set k{i} {i}; exec
      multi; discard
      watch k{i}; unwatch
      publish news hello
      spublish news hello
      pubsub numsub news
      ~ subscribe news; unsubscribe news
      ~ psubscribe n*; punsubscribe n*
      ~ ssubscribe news; sunsubscribe news
      script load return(1)
      eval return(redis.call('GET',KEYS[1])) 1 k{i}
      eval_ro return(redis.call('GET',KEYS[1])) 1 k{i}
      evalsha {sha} 0
      evalsha_ro {sha} 0
      1 select 1; set a 1; flushdb; select 0
      auth default secret
      replicaof NO ONE
      slaveof NO ONE
      save
      bgsave
      bgrewriteaof
      function LOAD REPLACE LIBRARY
      fcall read 1 k{i}
      fcall_ro read 1 k{i}
      reset
      1 set a 1; flushall`,
  },
};
