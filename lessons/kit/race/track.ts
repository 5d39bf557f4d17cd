import type { Bytes } from '../../../engine/protocol/bytes.ts';
import { writeResp } from '../../../engine/protocol/resp-writer.ts';
import type { Client } from '../../../engine/server/client.ts';
import { KeyTable } from '../../../engine/server/key-table.ts';
import { Server, type ServerSnapshot } from '../../../engine/server/server.ts';
import type { Workspace } from '../../../engine/workspace/workspace.ts';
import type { Script } from '../lesson.ts';
import { perform } from '../stage.ts';

/** How many of the data's elements can be put back in the time of one move. */
const ELEMENTS_PER_MOVE = 10;

/** The server on which orders are run, one after another, each from the same start. */
export class Track {
  server: Server;
  /** What one `rewind` costs, in moves. */
  readonly rewindCost: number;
  /** A command has changed more than keys and scripts, so the next order needs a new server. */
  isReconfigured = false;
  private readonly start: ServerSnapshot;
  private readonly greetings = new Map<readonly Bytes[], { wire: string; protocol: Client['protocol']; db: number }>();

  private constructor(server: Server) {
    this.server = server;
    this.hangUp();
    this.start = server.snapshot();
    this.rewindCost = Math.floor(Math.max(0, server.budget.elements) / ELEMENTS_PER_MOVE);
  }

  /** Begins at the workspace's main server, after `setup`. The workspace is left as it is. */
  static async at(workspace: Workspace, setup: Script): Promise<Track> {
    const { host } = workspace;
    await host.commands.load();
    const copy = await workspace.copy();
    await copy.run({ type: 'clock', move: 'pause' }, copy.now - copy.clock.offset);
    await perform(copy, setup);
    // Timing every command would slow the search by a third. Only a script, which has a time limit, needs the stopwatch.
    const stopwatch = () => (track.server.depth > 0 ? host.stopwatch() : 0);
    const track: Track = new Track(Server.restore({ ...host, stopwatch }, copy.main.snapshot()));
    return track;
  }

  /** In place, where it can: a new server would cost several times what an order does. */
  rewind(): void {
    const { start } = this;
    if (this.isReconfigured) this.server = Server.restore(this.server.host, start);
    this.isReconfigured = false;
    const { server } = this;
    const { state } = server;
    this.hangUp();
    for (const db of server.dbs) {
      const { table } = start.dbs[db.index]!;
      if (db.size === 0 && table.dict.keys.length === 0) continue;
      db.table.release();
      db.table = KeyTable.restore(table, server.budget, server);
    }
    server.noExpiryBefore = -Infinity;
    state.now = start.state.now;
    state.nextClientId = start.state.nextClientId;
    state.scriptSeed = start.state.scriptSeed;
    if (state.scripts.size + start.state.scripts.size === 0) return;
    state.scripts = new Map(start.state.scripts);
    state.passingScripts = new Set(start.state.passingScripts);
  }

  /** Gives the reply to what a library says on connecting. It is the same in every order, so it is made once. */
  greet(client: Client, argv: readonly Bytes[]): string {
    const known = client.authenticated ? this.greetings.get(argv) : undefined;
    if (known) {
      client.protocol = known.protocol;
      client.db = known.db;
      return known.wire;
    }
    const wire = writeResp(this.server.execute(client, argv)!, client.protocol);
    this.greetings.set(argv, { wire, protocol: client.protocol, db: client.db });
    return wire;
  }

  keysAtStart(db: number): readonly Bytes[] {
    return this.start.dbs[db]!.table.dict.keys;
  }

  /** When the last TTL will have run out. */
  get lastDeadline(): number {
    let last = -Infinity;
    for (const { table } of this.server.dbs) {
      for (const deadlines of [table.deadlines, table.fieldDeadlines])
        for (const [, at] of deadlines.size > 0 ? deadlines.snapshot() : []) last = Math.max(last, Number(at));
    }
    return last;
  }

  /** Rises whenever the data, or the cache of scripts, changes. */
  get version(): number {
    const { changes, stats, scripts } = this.server.state;
    return changes + stats.expiredKeys + stats.expiredFields + scripts.size;
  }

  private hangUp(): void {
    const { server } = this;
    for (const client of server.state.clients.values()) server.disconnect(client);
    server.awaitingHost.clear();
  }
}
