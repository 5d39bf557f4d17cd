/** A line that brings up each type's picture, and a text that it then shows. */
export const eachPicture = [
  { name: 'string', line: 'SET greeting hello', shown: 'hello' },
  { name: 'list', line: 'RPUSH orders latte mocha tea', shown: 'mocha' },
  { name: 'set', line: 'SADD tags red green blue', shown: 'green' },
  { name: 'hash', line: 'HSET user name Ada born 1815', shown: '1815' },
  { name: 'sorted-set', line: 'ZADD top 3 ada 1 bo 2 cyd', shown: 'cyd' },
  { name: 'stream', line: 'XADD events 1-1 kind login', shown: 'login' },
  { name: 'bitmap', line: 'SETBIT days 21 1', shown: '21' },
  { name: 'hyperloglog', line: 'PFADD visitors ada bo cy', shown: '3 distinct elements' },
  { name: 'array', line: 'ARMSET rooms 1 ada 900 bo', shown: '898' },
  { name: 'bloom', line: 'BF.MADD seen ada bo cy', shown: '3 items noted' },
  { name: 'timeseries', line: 'TS.ADD temp 1000 21.5 LABELS room lab', shown: 'Keeps everything' },
  { name: 'cms', line: 'CMS.INITBYDIM plays 8 3', shown: '0 counted in all' },
  { name: 'topk', line: 'TOPK.RESERVE trending 3', shown: '3 places are still free' },
  { name: 'vectorset', line: 'VADD tastes VALUES 2 3 1 curry', shown: 'Only the direction' },
  { name: 'json', line: `JSON.SET doc $ '{"name":"Ada","tags":["a","b"]}'`, shown: 'A new document' },
  { name: 'map', line: 'GEOADD places 116.4 39.9 office 121.47 31.23 harbour', shown: 'Natural Earth' },
];
