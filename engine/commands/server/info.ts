import { modules, reportedName } from '../../server/modules.ts';
import { lowerAscii } from '../../protocol/bytes.ts';
import { verbatim } from '../../protocol/reply.ts';
import type { Client } from '../../server/client.ts';
import { command } from '../../server/command.ts';
import type { Database } from '../../server/database.ts';
import { STARTUP_MEMORY, usedMemory } from '../../server/eviction.ts';
import type { Server } from '../../server/server.ts';
import { REDIS_VERSION } from '../../server/version.ts';
import { isTracking } from './hot-keys-session.ts';
import { keySizes } from './key-sizes.ts';

// A field is here only if the engine counts or models it. Redis's others describe a process that does not exist.

type Fields = Record<string, string | number>;

const seconds = (milliseconds: number) => Math.floor(milliseconds / 1000);
const sum = <Item>(items: Iterable<Item>, amount: (item: Item) => number) =>
  [...items].reduce((total, item) => total + amount(item), 0);
const listed = (fields: Fields) =>
  Object.entries(fields)
    .map((field) => field.join('='))
    .join(',');

function human(bytes: number): string {
  const power = Math.min(5, Math.floor(Math.log2(Math.max(bytes, 1)) / 10));
  return power === 0 ? `${bytes}B` : (bytes / 1024 ** power).toFixed(2) + 'BKMGTP'.charAt(power);
}

function clients({ state, dbs }: Server): Fields {
  const all = [...state.clients.values()];
  const count = (is: (client: Client) => unknown) => all.filter(is).length;
  const wakesOnLoss = (id: number) => state.clients.get(id)!.blocked!.wakeOnLoss;
  return {
    connected_clients: all.length,
    blocked_clients: count((client) => client.blocked ?? client.postponed),
    tracking_clients: state.tracking.clients,
    pubsub_clients: count((client) => client.subscriptionCount),
    watching_clients: count((client) => client.watched.length),
    clients_in_timeout_table: count((client) => client.blocked?.deadline),
    total_watched_keys: sum(dbs, (db) => db.watchers.size),
    total_blocking_keys: sum(dbs, (db) => db.waiters.size),
    total_blocking_keys_on_nokey: sum(dbs, (db) => sum(db.waiters.values(), (ids) => Number(ids.some(wakesOnLoss)))),
  };
}

function memory(server: Server): Fields {
  const { config, state } = server;
  const used = usedMemory(server);
  const [scripts, functions] = [server.luaMemory.eval?.() ?? 0, server.luaMemory.functions?.() ?? 0];
  return {
    used_memory: used,
    used_memory_human: human(used),
    used_memory_overhead: used - server.budget.memory,
    used_memory_startup: STARTUP_MEMORY,
    used_memory_dataset: server.budget.memory,
    used_memory_lua: scripts,
    used_memory_vm_eval: scripts,
    used_memory_vm_functions: functions,
    used_memory_vm_total: scripts + functions,
    number_of_cached_scripts: state.scripts.size,
    number_of_libraries: state.libraries.size,
    maxmemory: config.maxmemory,
    maxmemory_human: human(config.maxmemory),
    maxmemory_policy: config['maxmemory-policy'],
    mem_not_counted_for_evict: 0,
    lazyfree_pending_objects: 0,
    lazyfreed_objects: 0,
  };
}

const inMilliseconds = (microseconds: number) => (microseconds === 0 ? '0.00' : (microseconds / 1000).toFixed(2));

function statistics({ state: { stats, subscribers, tracking, denials } }: Server): Fields {
  const slow = [...stats.slowCalls.values()];
  return {
    total_connections_received: stats.connections,
    total_commands_processed: stats.commands,
    expired_subkeys: stats.expiredFields,
    expired_subkeys_active: stats.activelyExpiredFields,
    expired_keys: stats.expiredKeys,
    expired_keys_active: stats.activelyExpiredKeys,
    evicted_keys: stats.evictedKeys,
    evicted_scripts: stats.evictedScripts,
    keyspace_hits: stats.hits,
    keyspace_misses: stats.misses,
    pubsub_channels: subscribers.channel.size,
    pubsub_patterns: subscribers.pattern.size,
    pubsubshard_channels: subscribers.shard.size,
    tracking_total_keys: tracking.readers.size,
    tracking_total_items: sum(tracking.readers.values(), (ids) => ids.length),
    tracking_total_prefixes: tracking.prefixes.size,
    total_error_replies: stats.errorReplies,
    slowlog_commands_count: sum(slow, (calls) => calls.count),
    slowlog_commands_time_ms_max: inMilliseconds(Math.max(0, ...slow.map((calls) => calls.max))),
    slowlog_commands_time_ms_sum: inMilliseconds(sum(slow, (calls) => calls.sum)),
    acl_access_denied_auth: denials.counts.auth,
    acl_access_denied_cmd: denials.counts.command,
    acl_access_denied_key: denials.counts.key,
    acl_access_denied_channel: denials.counts.channel,
    acl_access_denied_tls_cert: 0,
  };
}

function cpu({ host }: Server): Fields {
  const usage = host.cpuUsage?.();
  return usage ? { used_cpu_sys: (usage.system / 1e6).toFixed(6), used_cpu_user: (usage.user / 1e6).toFixed(6) } : {};
}

function commandStatistics({ state, commands }: Server): Fields {
  const fields: Fields = {};
  for (const { id, spec } of commands.all) {
    const stats = state.stats.perCommand[id];
    if (!stats) continue;
    const usec = Math.round(stats.milliseconds * 1000);
    const slow = state.stats.slowCalls.get(id);
    fields[`cmdstat_${reportedName(spec)}`] = listed({
      calls: stats.calls,
      usec,
      usec_per_call: (usec / Math.max(stats.calls, 1)).toFixed(2),
      rejected_calls: stats.rejected,
      failed_calls: stats.failed,
      ...(slow && {
        slowlog_count: slow.count,
        slowlog_time_ms_sum: inMilliseconds(slow.sum),
        slowlog_time_ms_max: inMilliseconds(slow.max),
      }),
    });
  }
  return fields;
}

const TTL_SAMPLES = 1000;

/** An estimate, as Redis's is. */
function averageTtl({ table: { deadlines } }: Database, now: number): number {
  const count = Math.min(deadlines.size, TTL_SAMPLES);
  const slots = Array.from({ length: count }, (_, index) => Math.floor((index * deadlines.size) / count));
  return Math.round(sum(slots, (slot) => Math.max(0, Number(deadlines.get(deadlines.nameAt(slot))) - now) / count));
}

function keyspace({ dbs, now }: Server): Fields {
  const describe = (db: Database) =>
    listed({
      keys: db.size,
      expires: db.table.deadlines.size,
      avg_ttl: averageTtl(db, now),
      subexpiry: db.table.fieldDeadlines.size,
    });
  return Object.fromEntries(dbs.filter((db) => db.size > 0).map((db) => [`db${db.index}`, describe(db)]));
}

const sections: Record<string, (server: Server, client: Client) => Fields> = {
  Server: ({ state }, client) => ({
    redis_version: REDIS_VERSION,
    redis_mode: 'standalone',
    os: 'Keyspace',
    arch_bits: 64,
    run_id: state.runId,
    tcp_port: client.localAddress.slice(client.localAddress.lastIndexOf(':') + 1),
    server_time_usec: `${state.now}000`,
    uptime_in_seconds: seconds(state.now - state.startedAt),
    uptime_in_days: Math.floor(seconds(state.now - state.startedAt) / 86_400),
  }),
  Clients: clients,
  Memory: memory,
  Persistence: ({ state }) => ({
    loading: 0,
    async_loading: 0,
    rdb_changes_since_last_save: state.changes - state.lastSave.changes,
    rdb_bgsave_in_progress: 0,
    rdb_last_save_time: seconds(state.lastSave.at),
    aof_enabled: 0,
    aof_rewrite_in_progress: 0,
    aof_rewrite_scheduled: 0,
  }),
  Stats: statistics,
  Replication: ({ peers }): Fields => (peers ? {} : { role: 'master', connected_slaves: 0, master_repl_offset: 0 }),
  CPU: cpu,
  Hotkeys: (server): Fields => (server.state.hotKeys ? { 'hotkeys-tracking-active': Number(isTracking(server)) } : {}),
  // Each module has a line of the same name.
  Modules: () => ({
    module: modules
      .map(
        ({ name, version, options }) =>
          `name=${name},ver=${version},api=1,filters=0,usedby=[],using=[],options=[${options}]`,
      )
      .join('\r\nmodule:'),
  }),
  Commandstats: commandStatistics,
  Errorstats: ({ state }) =>
    Object.fromEntries(
      [...state.stats.errors]
        .sort()
        .map(([code, count]) => [`errorstat_${code.replace(/[#:\r\n]/g, '_')}`, `count=${count}`]),
    ),
  Cluster: () => ({ cluster_enabled: 0 }),
  Keyspace: keyspace,
  Keysizes: keySizes,
};

const parts = Object.entries(sections).map(([title, fieldsOf]) => ({
  name: title.toLowerCase(),
  heading: `# ${title}\r\n`,
  fieldsOf,
}));

const partsBySelector = new Map([
  ...parts.map((part) => [part.name, [part]] as [string, typeof parts]),
  ['all', parts],
  ['everything', parts],
  // Redis shows key sizes by default too, but here they take a pass over every key.
  ['default', parts.filter(({ name }) => name !== 'commandstats' && name !== 'keysizes')],
]);

const selectedBy = (word: string) => partsBySelector.get(word) ?? partsBySelector.get(lowerAscii(word)) ?? [];

export const info = command({
  syntax: 'INFO [section...]',
  flags: ['loading', 'stale'],
  categories: ['dangerous'],
  tips: ['request_policy:all_shards', 'response_policy:special', 'nondeterministic_output'],
  run({ server, client }, args) {
    let asked = selectedBy(args.left > 0 ? args.bytes() : 'default');
    while (args.left > 0) {
      const both = [...asked, ...selectedBy(args.bytes())];
      asked = parts.filter((part) => both.includes(part));
    }
    const fromPeers = server.peers?.info?.();
    let text = '';
    for (const part of asked) {
      const fields = part.fieldsOf(server, client);
      if (fromPeers) Object.assign(fields, fromPeers[part.name]);
      text += text ? `\r\n${part.heading}` : part.heading;
      for (const name in fields) text += `${name}:${fields[name]}\r\n`;
    }
    return verbatim(text);
  },
});
