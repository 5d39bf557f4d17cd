import type { Bytes } from '../protocol/bytes.ts';
import type { Database } from './database.ts';
import type { Server } from './server.ts';
import { countsFrequency, frequencyOf, idleMsOf } from './usage.ts';

/*
 * Redis does not know which key is the least recently used: keeping them in order would cost too much. It draws a
 * few keys at random, keeps the best that it has seen in a small pool, and evicts the best of the pool.
 */

export interface Candidate {
  db: number;
  key: Bytes;
  /** The higher, the sooner it goes: idle milliseconds, 255 less the frequency, or the deadline negated. */
  score: number;
}

export const OUT_OF_MEMORY = "OOM command not allowed when used memory > 'maxmemory'.";

/** What Redis 8.8 uses with no data and one client, on 64-bit Linux. */
export const STARTUP_MEMORY = 800_000;
/** A key's share of the main hash table, and a deadline's of the second. */
export const KEY_SLOT_BYTES = 16;
export const DEADLINE_BYTES = 40;
const POOL_SIZE = 16;

/** INFO's `used_memory`: a model of Redis's, and what `maxmemory` is compared with. */
export const usedMemory = ({ budget, dbs }: Server): number =>
  dbs.reduce(
    (sum, db) => sum + db.size * KEY_SLOT_BYTES + db.table.deadlines.size * DEADLINE_BYTES,
    STARTUP_MEMORY + budget.memory,
  );

export function notePeak(server: Server): void {
  server.state.peakMemory = Math.max(server.state.peakMemory, usedMemory(server));
}

export const isOverMaxmemory = (server: Server): boolean =>
  server.config.maxmemory > 0 && usedMemory(server) > server.config.maxmemory;

/** Evicts until the data fits within `maxmemory`, and returns whether it does. */
export function makeRoom(server: Server): boolean {
  if (server.state.isReplica || !isOverMaxmemory(server)) return true;
  if (server.state.pause || server.config['maxmemory-policy'] === 'noeviction') return false;
  if (!server.dbs.some((db) => eligibleCount(server, db) > 0)) return false;
  server.trace?.begin('evicted', undefined, undefined, []);
  do evictOne(server);
  while (isOverMaxmemory(server) && server.dbs.some((db) => eligibleCount(server, db) > 0));
  server.trace?.end(undefined);
  if (server.depth === 0) server.finishUnit();
  return !isOverMaxmemory(server);
}

const sparesLastingKeys = (server: Server) => server.config['maxmemory-policy'].startsWith('volatile');

const eligibleCount = (server: Server, db: Database) => (sparesLastingKeys(server) ? db.table.deadlines.size : db.size);

function sample(server: Server, db: Database, count: number): Candidate[] {
  const eligible = eligibleCount(server, db);
  return server.random.distinctBelow(eligible, Math.min(count, eligible)).map((slot) => {
    const key = sparesLastingKeys(server) ? db.table.deadlines.nameAt(slot) : db.table.dict.keyAt(slot);
    return { db: db.index, key, score: scoreOf(server, db, key) };
  });
}

function scoreOf(server: Server, db: Database, key: Bytes): number {
  if (server.config['maxmemory-policy'] === 'volatile-ttl') return -Number(db.deadline(key));
  return countsFrequency(server) ? 255 - frequencyOf(server, db.usageOf(key)) : idleMsOf(server, db.usageOf(key));
}

function evictOne(server: Server): void {
  const { state, dbs, config } = server;
  const policy = config['maxmemory-policy'];
  let sampled: Candidate[] = [];
  let pool: Candidate[];
  if (policy.endsWith('random')) {
    while (sampled.length === 0) sampled = sample(server, dbs[state.nextEvictionDb++ % dbs.length]!, 1);
    pool = sampled;
  } else {
    sampled = dbs.flatMap((db) => sample(server, db, config['maxmemory-samples']));
    const isCurrent = ({ db, key }: Candidate) =>
      (sparesLastingKeys(server) ? dbs[db]!.deadline(key) !== undefined : dbs[db]!.table.dict.has(key)) &&
      !sampled.some((each) => each.key === key && each.db === db);
    pool = [...state.evictionPool.filter(isCurrent), ...sampled].sort((a, b) => b.score - a.score).slice(0, POOL_SIZE);
    state.evictionPool = pool.slice(1);
  }
  const victim = pool[0]!;
  server.trace?.note({ op: 'evicted', policy, sampled, pool, victim });
  dbs[victim.db]!.evict(victim.key);
}
