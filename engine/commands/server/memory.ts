import { double, ok, record, type Reply, verbatim } from '../../protocol/reply.ts';
import { subcommand, subcommandsLike } from '../../server/command.ts';
import { toAllShards } from '../../server/command-facts.ts';
import { DEADLINE_BYTES, KEY_SLOT_BYTES, notePeak, STARTUP_MEMORY, usedMemory } from '../../server/eviction.ts';
import type { Server } from '../../server/server.ts';
import type { MemoryPart } from '../../values/memory.ts';
import { memoryOf } from '../../values/value.ts';

const reporting = subcommandsLike({
  flags: [],
  tips: ['nondeterministic_output', 'request_policy:all_shards', 'response_policy:special'],
});

/** Redis keeps these in single precision. */
const ratio = (part: number, whole: number, scale = 1) => double(whole > 0 ? Math.fround((scale * part) / whole) : 0);
const zeros = (names: string) => Object.fromEntries(names.split(' ').map((name) => [name, 0]));

function figuresOf(server: Server) {
  notePeak(server);
  // Only the lab's heap has holes.
  const holes = Number(server.peers?.info?.().memory?.mem_fragmentation_bytes ?? 0);
  return { used: usedMemory(server), peak: server.state.peakMemory, holes };
}

function tablesOf({ dbs }: Server): Record<string, Reply> {
  const tables = dbs
    .filter(({ size }) => size > 0)
    .map(({ index, size, table }) => [
      `db.${index}`,
      record({
        'overhead.hashtable.main': size * KEY_SLOT_BYTES,
        'overhead.hashtable.expires': table.deadlines.size * DEADLINE_BYTES,
      }),
    ]);
  return Object.fromEntries(tables);
}

/** Every field of Redis's, since programs read them by name. What the model leaves out of `used_memory` is 0. */
export const stats = reporting('MEMORY STATS', ({ server }) => {
  const { used, peak, holes } = figuresOf(server);
  const { dbs, budget } = server;
  const keys = dbs.reduce((sum, { size }) => sum + size, 0);
  const resident = used + holes;
  return record({
    'peak.allocated': peak,
    'total.allocated': used,
    'startup.allocated': STARTUP_MEMORY,
    ...zeros('replication.backlog replica.fullsync.buffer clients.slaves clients.normal clients.normal.shared'),
    ...zeros('clients.normal.unshared cluster.links aof.buffer lua.caches functions.caches script.VMs'),
    ...tablesOf(server),
    ...zeros('overhead.db.hashtable.lut overhead.db.hashtable.rehashing'),
    'overhead.total': used - budget.memory,
    'db.dict.rehashing.count': dbs
      .flatMap(({ table }) => [table.tables, table.expiryTables])
      .filter(({ rehash }) => rehash).length,
    'keys.count': keys,
    'keys.bytes-per-key': keys && Math.floor((used - STARTUP_MEMORY) / keys),
    'dataset.bytes': budget.memory,
    'dataset.percentage': ratio(budget.memory, used - STARTUP_MEMORY, 100),
    'peak.percentage': ratio(used, peak, 100),
    'allocator.allocated': used,
    'allocator.active': resident,
    'allocator.resident': resident,
    'allocator.muzzy': 0,
    'allocator-fragmentation.ratio': ratio(resident, used),
    'allocator-fragmentation.bytes': holes,
    'allocator-rss.ratio': double(1),
    'allocator-rss.bytes': 0,
    'rss-overhead.ratio': double(1),
    'rss-overhead.bytes': 0,
    fragmentation: ratio(resident, used),
    'fragmentation.bytes': holes,
  });
});

/** Redis's thresholds. */
const LEAST_TO_JUDGE = 5 * 2 ** 20;
const HIGH_PEAK = 1.5;
const MANY_SCRIPTS = 1000;

export const doctor = reporting('MEMORY DOCTOR', ({ server }) => {
  const { used, peak } = figuresOf(server);
  if (used < LEAST_TO_JUDGE)
    return verbatim('The server uses under 5 MB, which is too little to judge. Add some data.\n');
  const scripts = server.state.scripts.size;
  const findings = [
    peak > HIGH_PEAK * used &&
      `Peak memory: it once used ${(peak / used).toFixed(1)} times as much as now. An allocator seldom gives all of that back, so the process may stay large until the data grows again.`,
    scripts > MANY_SCRIPTS &&
      `Many scripts: ${scripts} are cached. Pass values in KEYS and ARGV, rather than writing them into a script. SCRIPT FLUSH empties the cache.`,
  ].filter(Boolean);
  if (findings.length === 0) return verbatim('Nothing is wrong with the way that the server uses memory.\n');
  return verbatim(`The server's use of memory needs a look.\n\n${findings.map((each) => ` * ${each}\n\n`).join('')}`);
});

/** There is no allocator to ask, so it adds up the parts of every key in the model. */
export const mallocStats = reporting('MEMORY MALLOC-STATS', ({ server }) => {
  const { used, holes } = figuresOf(server);
  const parts = new Map<MemoryPart, number>();
  const scales = (part: MemoryPart, bytes: number) => (parts.set(part, (parts.get(part) ?? 0) + bytes), bytes);
  for (const { table } of server.dbs)
    for (let at = 0; at < table.dict.size; at++) memoryOf(table.dict.keyAt(at), table.dict.valueAt(at), scales);
  const rows: [string, number][] = [
    ['startup', STARTUP_MEMORY],
    ['key tables', used - STARTUP_MEMORY - server.budget.memory],
    ...[...parts].filter(([, bytes]) => bytes > 0).sort(([, a], [, b]) => b - a),
  ];
  const lines = rows.map(
    ([part, bytes]) => part.replace(/[A-Z]/, ' $&').toLowerCase().padEnd(16) + String(bytes).padStart(12),
  );
  return verbatim(
    [
      "Keyspace has no jemalloc. These figures come from its model of Redis's memory.",
      `Allocated: ${used}, active: ${used + holes}`,
      ...lines,
      '',
    ].join('\n'),
  );
});

/** The model has no freed pages to give back. */
export const purge = subcommand({ syntax: 'MEMORY PURGE', flags: [], tips: toAllShards, run: () => ok });
