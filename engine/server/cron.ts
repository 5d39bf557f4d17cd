import type { DictTables } from '../structures/dict-tables.ts';
import { notePeak } from './eviction.ts';
import type { Server } from './server.ts';

/** Redis's timer, at its default of ten times a second. */
export const CRON_MS = 100;
/** Redis rehashes for a millisecond at each turn. This is about how far that gets. */
const STEPS_PER_TURN = 10_000;

export const awaitsCron = ({ config }: Server, tables: DictTables): boolean =>
  tables.rehash ? config.activerehashing === 'yes' : tables.isIllFitting;

function takeTurns(server: Server, tables: DictTables, turns: number): void {
  for (let turn = 0; turn < turns && awaitsCron(server, tables); turn++) {
    tables.tidy();
    if (server.config.activerehashing === 'yes') tables.advance(STEPS_PER_TURN);
  }
}

/** Moves time on, while the timer resizes and rehashes the databases' own tables. It never looks at a value's. */
export function passTime(server: Server, until: number): void {
  const turns = Math.floor(until / CRON_MS) - Math.floor(server.now / CRON_MS);
  server.state.now = until;
  if (turns === 0) return;
  notePeak(server);
  for (const { table } of server.dbs) {
    takeTurns(server, table.tables, turns);
    takeTurns(server, table.expiryTables, turns);
  }
}
