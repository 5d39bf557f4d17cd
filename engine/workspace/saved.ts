import { restoreUsers } from '../commands/acl/restore.ts';
import { loadRdb, saveExactly } from '../persistence/index.ts';
import type { Bytes } from '../protocol/bytes.ts';
import { excessIn } from '../protocol/part-limits.ts';
import { isError } from '../protocol/reply.ts';
import { DEFAULT_CONNECTION } from '../protocol/transcript.ts';
import { SETUSER } from '../server/access.ts';
import { newClient } from '../server/client.ts';
import { call } from '../server/dispatch.ts';
import type { Host, Server } from '../server/server.ts';
import { newStats } from '../server/statistics.ts';
import { initialUsage } from '../server/usage.ts';
import { loadTables } from './load-tables.ts';
import { partsOf, type SavedEntry, type SavedParts } from './recorder.ts';
import { labPart, Workspace } from './workspace.ts';

const HEADROOM = 1.25;

/** A whole workspace as one entry. Its connections' states are left out: a reload starts them afresh. */
export function saveWorkspace(workspace: Workspace): SavedEntry {
  const parts = Object.entries(partsOf(workspace)).map(([name, value]) => [name, JSON.stringify(value)]);
  const { now, main, lab } = workspace;
  return {
    now,
    rdb: saveExactly(main),
    parts: Object.fromEntries(parts),
    ...(lab && { additions: [lab.savePiles()] }),
  };
}

function partsIn({ parts }: SavedEntry): Partial<SavedParts> {
  return Object.fromEntries(Object.entries(parts).map(([name, json]) => [name, JSON.parse(json)]));
}

async function replayEffects(server: Server, json: string): Promise<void> {
  const client = newClient(0, server.now, true);
  for (const effect of JSON.parse(json) as (number | [number, ...Bytes[]])[]) {
    if (typeof effect === 'number') {
      server.state.now = effect;
      continue;
    }
    const [db, ...argv] = effect;
    const loading = server.commands.prepare(argv);
    if (loading) await loading;
    const command = server.commands.find(argv);
    client.db = db;
    const reply = command && call(server, client, command, argv);
    if (!command || isError(reply)) throw new Error(`A saved ${argv[0]} could not be applied`);
  }
}

/** Throws if anything does not fit, rather than open with part of the data. */
export async function loadWorkspace(entries: readonly SavedEntry[], host?: Partial<Host>): Promise<Workspace> {
  // No timer fires meanwhile, since what expired is in the effects. Each write runs at its own time.
  const workspace = Workspace.start({ wallTime: 0, host });
  const server = workspace.main;
  const parts: Partial<SavedParts> = {};
  // A write is refused once the data has passed the limit, so what was stored may lie somewhat above it.
  const { limits } = server.budget;
  server.budget.limits = { ...limits, totalBytes: limits.totalBytes * HEADROOM };
  for (const entry of entries) {
    Object.assign(parts, partsIn(entry));
    const excess = excessIn(parts);
    if (excess) throw new Error(`The saved work has too much of this: ${excess}`);
    Object.assign(server.config, parts.config);
    if (entry.rdb) loadRdb(server, entry.rdb, { keepExpired: true });
    if (entry.effects) await replayEffects(server, entry.effects);
  }

  server.budget.limits = limits;
  const { state } = server;
  const now = entries.at(-1)!.now;
  state.startedAt = state.now = now;
  state.lastSave = { at: now, changes: state.changes };
  state.stats = newStats();
  state.slowlog = [];
  state.settings = new Map(parts.settings);
  state.scripts = new Map(parts.scripts);
  if (parts.users) await server.commands.prepare(SETUSER);
  restoreUsers(server, parts.users);
  for (const { table } of server.dbs) table.usage.fill(initialUsage(server));
  loadTables(server, parts.tables ?? []);
  server.random.state = parts.random ?? server.random.state;
  for (const [key, use] of parts.uses ?? []) workspace.activity.uses.set(key, use);
  for (const connection of parts.connections ?? [DEFAULT_CONNECTION]) workspace.apply({ type: 'open', connection });
  const additions = entries.flatMap((entry) => entry.additions ?? []);
  if (parts.lab) workspace.lab = await (await labPart.load()).loadLab(workspace, parts.lab, additions, now);
  workspace.clock = { offset: 0, pausedAt: undefined, ...parts.clock };
  return workspace;
}
