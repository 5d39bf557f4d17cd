/** For each picture: a command that changes its key. */
export const writes: Record<string, (key: string, n: number) => string> = {
  string: (key, n) => `APPEND ${key} ${n % 10}`,
  list: (key, n) => `RPUSH ${key} new:${n}`,
  set: (key, n) => `SADD ${key} new:${n}`,
  hash: (key, n) => `HSET ${key} new:${n} ${n}`,
  zset: (key, n) => `ZADD ${key} ${n * 99_991} new:${n}`,
  stream: (key, n) => `XADD ${key} * reading ${n}`,
  bitmap: (key, n) => `SETBIT ${key} ${n} 1`,
  hll: (key, n) => `PFADD ${key} new:${n}`,
  array: (key, n) => `ARSET ${key} ${n * 99_991} new:${n}`,
  bloom: (key, n) => `BF.ADD ${key} new:${n}`,
  json: (key, n) => `JSON.ARRAPPEND ${key} $.readings ${n}`,
  cms: (key, n) => `CMS.INCRBY ${key} new:${n} 1`,
  topk: (key, n) => `TOPK.ADD ${key} new:${n}`,
  cuckoo: (key, n) => `CF.ADD ${key} new:${n}`,
  tdigest: (key, n) => `TDIGEST.ADD ${key} ${n}`,
  timeseries: (key, n) => `TS.ADD ${key} * ${20 + (n % 7)} ON_DUPLICATE LAST`,
  geo: (key, n) => `GEOADD ${key} ${110 + n / 10} ${30 + (n % 7)} new:${n}`,
};

/** For a type whose key no write makes: the command that does. */
export const creations: Record<string, (key: string) => string> = {
  json: (key) => `JSON.SET ${key} $ '{"readings":[]}'`,
  tdigest: (key) => `TDIGEST.CREATE ${key}`,
  cms: (key) => `CMS.INITBYPROB ${key} 0.001 0.01`,
  topk: (key) => `TOPK.RESERVE ${key} 20 2000 5 0.9`,
};
