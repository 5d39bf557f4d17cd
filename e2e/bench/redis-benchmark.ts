import { execFileSync } from 'node:child_process';
import { redisProgram } from '../redis/servers/real-redis.ts';

const KEY_RANGE = 100_000;

/** redis-benchmark's tests, in its order. */
export const TESTS =
  'ping_mbulk set get incr lpush rpush lpop rpop sadd hset spop zadd zpopmin lrange_100 lrange_600 mset xadd'.split(
    ' ',
  );

const VECTOR = `VALUES 32${' __rand_int__'.repeat(32)}`;

/** Redis does their arithmetic with vector instructions, and VSIM's on other threads. They are reported, with no target. */
export const SEARCH_TESTS = ['vadd', 'vsim'];

/** What it has no test for: ACL's, arrays' and modules' commands, as lines. */
export const MODULE_TESTS: Record<string, string> = {
  dryrun: 'ACL DRYRUN default GET key:__rand_int__',
  arset: 'ARSET slots __rand_int__ value',
  arget: 'ARGET slots __rand_int__',
  arinsert: 'ARINSERT events value',
  arring: 'ARRING recent 1000 value',
  arlastitems: 'ARLASTITEMS recent 10',
  'json.set': 'JSON.SET doc:__rand_int__ $ {"name":"Ada","visits":1,"tags":["a","b"]}',
  'json.get': 'JSON.GET doc:__rand_int__ $.name',
  'json.type': 'JSON.TYPE doc:__rand_int__ $.tags',
  vadd: `VADD songs ${VECTOR} song:__rand_int__`,
  vsim: `VSIM songs ${VECTOR}`,
  vismember: 'VISMEMBER songs song:__rand_int__',
  vemb: 'VEMB songs song:__rand_int__',
  'bf.add': 'BF.ADD seen item:__rand_int__',
  'bf.exists': 'BF.EXISTS seen item:__rand_int__',
  'bf.madd': 'BF.MADD seen a:__rand_int__ b:__rand_int__ c:__rand_int__',
  'bf.mexists': 'BF.MEXISTS seen a:__rand_int__ b:__rand_int__ c:__rand_int__',
  'cms.incrby': 'CMS.INCRBY plays item:__rand_int__ 1',
  'cms.query': 'CMS.QUERY plays item:__rand_int__',
  'topk.add': 'TOPK.ADD top item:__rand_int__',
  'topk.query': 'TOPK.QUERY top item:__rand_int__',
  'topk.list': 'TOPK.LIST top',
  'cf.add': 'CF.ADD codes item:__rand_int__',
  'cf.exists': 'CF.EXISTS codes item:__rand_int__',
  'cf.del': 'CF.DEL codes item:__rand_int__',
  'tdigest.add': 'TDIGEST.ADD ms __rand_int__',
  'tdigest.quantile': 'TDIGEST.QUANTILE ms 0.5 0.99',
  'tdigest.cdf': 'TDIGEST.CDF ms __rand_int__',
  'ts.add': 'TS.ADD temp:__rand_int__ * 21.5 CHUNK_SIZE 128 ON_DUPLICATE LAST',
  'ts.incrby': 'TS.INCRBY hits 1',
  'ts.get': 'TS.GET hits',
  'ts.revrange': 'TS.REVRANGE hits - + COUNT 10',
};

/** The test that must run before each round of another, for that one to find data. */
const FILLED_BY: Record<string, string> = {
  get: 'set',
  arget: 'arset',
  arlastitems: 'arring',
  'json.get': 'json.set',
  'json.type': 'json.set',
  vsim: 'vadd',
  vismember: 'vadd',
  vemb: 'vadd',
  'bf.exists': 'bf.add',
  'bf.mexists': 'bf.madd',
  'cms.query': 'cms.incrby',
  'topk.query': 'topk.add',
  'topk.list': 'topk.add',
  'cf.exists': 'cf.add',
  'cf.del': 'cf.add',
  'tdigest.quantile': 'tdigest.add',
  'tdigest.cdf': 'tdigest.add',
  'ts.get': 'ts.incrby',
  'ts.revrange': 'ts.incrby',
  lpop: 'lpush',
  rpop: 'rpush',
  spop: 'sadd',
  zpopmin: 'zadd',
  lrange_100: 'lpush',
  lrange_600: 'lpush',
};

/** What makes a test's key afresh, before each round. */
const MADE_BY: Record<string, string> = {
  'cms.incrby': 'DEL plays\nCMS.INITBYPROB plays 0.001 0.01',
  'topk.add': 'DEL top\nTOPK.RESERVE top 10 2000 7 0.9',
  'cf.add': 'DEL codes\nCF.RESERVE codes 2000000 BUCKETSIZE 8 EXPANSION 2',
  'tdigest.add': 'DEL ms\nTDIGEST.CREATE ms',
};

const requestsOf = (test: string): number =>
  ({
    lrange_100: 40_000,
    lrange_600: 8000,
    mset: 40_000,
    'ts.incrby': 40_000,
    'ts.revrange': 40_000,
    vadd: 3000,
    vsim: 5000,
  })[test] ?? 300_000;

/** One round of a test against a server on loopback. */
export function requestsPerSecond(port: number, test: string, options: string): number {
  const run = (name: string) => {
    if (name in MADE_BY) execFileSync(redisProgram('redis-cli'), ['-p', String(port)], { input: MADE_BY[name] });
    const args =
      `-p ${port} ${options} -r ${KEY_RANGE} -n ${requestsOf(name)} --csv ${MODULE_TESTS[name] ?? `-t ${name}`}`.split(
        ' ',
      );
    return execFileSync(redisProgram('redis-benchmark'), args, { encoding: 'utf8' });
  };
  if (test in FILLED_BY) run(FILLED_BY[test]);
  const lastRow = run(test).trim().split('\n').at(-1);
  // The row opens with the command, whose quotes are not escaped, and ends with six latencies.
  return Number(lastRow.split('","').at(-7));
}
