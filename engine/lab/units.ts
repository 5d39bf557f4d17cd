import { asBytes } from '../protocol/bytes.ts';
import { writeResp } from '../protocol/resp-writer.ts';
import { newClient } from '../server/client.ts';
import { call } from '../server/dispatch.ts';
import type { Effect } from '../server/effects.ts';
import type { Server } from '../server/server.ts';

/** The effects of one command, transaction or script, as a piece of a replication stream or an append-only file. */
export interface Unit {
  at: number;
  effects: readonly Effect[];
  /** The database that the stream had selected before it, or -1. */
  after: number;
  /** Its length in RESP. */
  bytes: number;
}

export type Writes = Pick<Unit, 'at' | 'effects'>;

/** As Redis sends them: with SELECT where the database changes, and several inside MULTI and EXEC. */
function commandsOf({ effects, after }: Pick<Unit, 'effects' | 'after'>): (readonly string[])[] {
  const commands = effects.flatMap(({ db, argv }, index) =>
    db === (effects[index - 1]?.db ?? after) ? [argv] : [['SELECT', asBytes(String(db))], argv],
  );
  return effects.length > 1 ? [['MULTI'], ...commands, ['EXEC']] : commands;
}

export const respOf = (unit: Pick<Unit, 'effects' | 'after'>): string =>
  commandsOf(unit)
    .map((argv) => writeResp(argv))
    .join('');

/** The next unit of a stream, whose selected database it moves on. */
export function nextUnit(stream: { selected: number }, effects: readonly Effect[], at: number): Unit {
  const after = stream.selected;
  stream.selected = effects.at(-1)!.db;
  return { at, effects, after, bytes: respOf({ effects, after }).length };
}

/** The write that filled a server took it past its limit, and a copy of its data must fit all the same. */
export function copyingInto<Result>({ budget, host }: Server, work: () => Result): Result {
  const { limits } = budget;
  budget.limits = host.limits;
  try {
    return work();
  } finally {
    budget.limits = limits;
  }
}

/** Each runs just before its own moment, so that nothing expires here but by a DEL in the stream. */
export function applyUnits(server: Server, units: readonly Writes[]): void {
  const { state } = server;
  const { now } = state;
  const client = newClient(0, now, true);
  for (const { at, effects } of units) {
    state.now = at - 1;
    for (const { db, argv } of effects) {
      client.db = db;
      copyingInto(server, () => call(server, client, server.commands.find(argv)!, argv));
    }
    server.finishUnit();
  }
  state.now = now;
  server.blocking.serve();
}
