/** Where a cluster's client sends a command, and how it merges the replies: `request/response`. */
const commandsByRouting: Record<string, string> = {
  multi_shard: 'mget',
  'multi_shard/all_succeeded': 'mset msetex',
  'multi_shard/agg_sum': 'del exists touch unlink',
  all_shards: 'keys',
  'all_shards/special': 'function|stats info randomkey',
  'all_shards/agg_min': 'wait waitaof',
  'all_shards/agg_sum': 'dbsize',
  'all_shards/agg_logical_and': 'script|exists',
  'all_shards/one_succeeded': 'function|kill script|kill',
  'all_shards/all_succeeded': 'flushall flushdb function|delete function|flush function|load function|restore ping',
  all_nodes: 'slowlog|get',
  'all_nodes/agg_sum': 'slowlog|len',
  'all_nodes/all_succeeded':
    'client|setinfo client|setname config|resetstat config|rewrite config|set script|flush script|load slowlog|reset',
  'special/special': 'scan',
};

const wordsOf = (text: string) => text.split(/\s+/);

const unordered = wordsOf(`command command|docs command|info command|list function|list hgetall hkeys hvals keys sdiff
  sinter smembers sunion`);

const unrepeatable = wordsOf(`client|info client|list cluster|bumpepoch cluster|count-failure-reports
  cluster|getkeysinslot cluster|info cluster|myshardid cluster|nodes cluster|replicas cluster|shards cluster|slaves
  cluster|slots dump function|stats hpttl hrandfield hscan httl info lastsave migrate object|encoding object|freq
  object|idletime object|refcount pttl randomkey scan slowlog|get slowlog|len spop srandmember sscan time ttl xadd
  xautoclaim xclaim xinfo|consumers xpending xtrim zrandmember zscan`);

/** COMMAND INFO's hints for clients and proxies. */
export function tipsOf(name: string): string[] {
  const routing = Object.entries(commandsByRouting).find(([, names]) => wordsOf(names).includes(name));
  const [request, response] = routing?.[0].split('/') ?? [];
  return [
    request && `request_policy:${request}`,
    response && `response_policy:${response}`,
    unordered.includes(name) && 'nondeterministic_output_order',
    unrepeatable.includes(name) && 'nondeterministic_output',
  ].filter((tip) => typeof tip === 'string');
}
