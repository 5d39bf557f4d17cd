import { commandTable } from '../commands/index.ts';
import { Activity, type ActivitySnapshot } from '../inspect/activity.ts';
import type { Lab, LabSnapshot } from '../lab/lab.ts';
import { persistence } from '../persistence/part.ts';
import { type Bytes, encodeUtf8 } from '../protocol/bytes.ts';
import type { LabInput } from '../protocol/lab-actions.ts';
import { isProgram } from '../protocol/relay.ts';
import { error, type Protocol, type Reply, status } from '../protocol/reply.ts';
import { SETUSER, unlock } from '../server/access.ts';
import type { Client } from '../server/client.ts';
import { valueRestorer } from '../server/key-table.ts';
import { browserLimits } from '../server/limits.ts';
import { downloaded, OnDemand } from '../server/on-demand.ts';
import { type Host, Server, type ServerSnapshot } from '../server/server.ts';
import { Trace } from '../server/trace.ts';
import { MAIN_SERVER } from '../server/version.ts';
import { type Clock, type ClockMove, movedClock, timeOn } from './clock.ts';
import type { DataInput } from './data-load.ts';

/** Everything that can change a workspace, as plain data. The same start and stamped inputs give the same state. */
export type Input =
  /** `allowed` limits what this command, and any script that it runs, may call: see `Client`. */
  | { type: 'command'; connection: string; argv: readonly Bytes[]; allowed?: readonly string[] }
  /** A new connection goes to the same server as the one that it is `beside`. */
  | { type: 'open' | 'close'; connection: string; beside?: string }
  /** Ctrl-C: hangs up and connects again, in the same database, as redis-cli does. */
  | { type: 'interrupt'; connection: string }
  /** The way back in for a student who is locked out. The connection starts afresh, as the default user. */
  | { type: 'unlock'; connection: string }
  /** Replaces the keys of the connection's server with an RDB file's. */
  | { type: 'load'; connection: string; rdb: Uint8Array; shiftMs?: number }
  | DataInput
  /** The first of these turns the workspace into a lab. */
  | LabInput
  | { type: 'clock'; move: ClockMove }
  | { type: 'tick' };

export interface Output {
  connection: string;
  reply: Reply;
  protocol: Protocol;
  /** It is not the answer to this input: the connection was unblocked, or got a message. */
  late: boolean;
}

/** A terminal's link to a server. It outlives its client, since redis-cli reconnects. */
export interface Connection {
  server: string;
  client: number;
}

/** A connection, looked up. */
interface Link {
  server: Server;
  client: Client;
}

export interface WorkspaceSnapshot {
  clock: Clock;
  servers: Map<string, ServerSnapshot>;
  connections: Map<string, Connection>;
  activity: ActivitySnapshot;
  lab?: LabSnapshot | undefined;
}

export interface WorkspaceOptions {
  seed?: number;
  /** The wall time at the start. Without one, the clock stands still at `FIXED_TIME`. */
  wallTime?: number;
  host?: Partial<Host>;
}

export { MAIN_SERVER };
export const FIXED_TIME = Date.UTC(2026, 0, 1);

export const labPart = new OnDemand(async () => {
  const part = await import('../lab/index.ts');
  await part.loadCommands();
  return part;
});

const dataPart = new OnDemand(() => import('./data-load.ts'));

const cliPart = new OnDemand(() => import('./redis-cli/index.ts'));

const hostWith = (given?: Partial<Host>): Host => ({
  commands: commandTable,
  limits: browserLimits,
  stopwatch: () => 0,
  ...given,
});

/** Servers, named connections to them and one clock: what a sandbox, a lesson or a script runs in. */
export class Workspace {
  /** Rises whenever keys are replaced with no effects to tell of it. */
  loads = 0;
  lab: Lab | undefined;
  /** Until there is a lab, the only server. */
  private readonly first: Server;

  private constructor(
    readonly host: Host,
    public clock: Clock,
    readonly servers: Map<string, Server>,
    readonly connections: Map<string, Connection>,
    /** What the recent inputs did, for the pictures. */
    readonly activity: Activity,
  ) {
    this.first = this.main;
  }

  static start({ seed = 1, wallTime, host: given }: WorkspaceOptions = {}): Workspace {
    const host = hostWith(given);
    const clock = { offset: 0, pausedAt: wallTime === undefined ? FIXED_TIME : undefined };
    const servers = new Map([[MAIN_SERVER, Server.start(host, seed, wallTime ?? FIXED_TIME)]]);
    return new Workspace(host, clock, servers, new Map(), new Activity());
  }

  /** The snapshot is left as it is, and may be restored again. */
  static async restore(snapshot: WorkspaceSnapshot, given?: Partial<Host>): Promise<Workspace> {
    await valueRestorer.load();
    const host = hostWith(given);
    const servers = new Map([...snapshot.servers].map(([name, server]) => [name, Server.restore(host, server)]));
    for (const server of servers.values()) {
      if (server.state.users) await host.commands.prepare(SETUSER);
      if (server.state.hotKeys) server.meter = (await downloaded(import('../server/hot-keys.ts'))).meterHotKeys;
      for (const { transaction, backlog, blocked } of server.state.clients.values()) {
        for (const argv of [...(transaction?.queue ?? []), ...backlog, ...(blocked ? [blocked.argv] : [])])
          await server.commands.prepare(argv);
      }
    }
    const connections = structuredClone(snapshot.connections);
    const workspace = new Workspace(host, snapshot.clock, servers, connections, new Activity(snapshot.activity));
    if (snapshot.lab) workspace.lab = await (await labPart.load()).Lab.restore(workspace, snapshot.lab);
    return workspace;
  }

  snapshot(onlyKeys?: ReadonlySet<Bytes>): WorkspaceSnapshot {
    return {
      clock: this.clock,
      servers: new Map([...this.servers].map(([name, server]) => [name, server.snapshot(onlyKeys)])),
      connections: structuredClone(this.connections),
      activity: this.activity.snapshot(),
      lab: this.lab?.snapshot(),
    };
  }

  /** With `onlyKeys`, it holds no other keys, and costs only as much as these do. */
  copy(onlyKeys?: ReadonlySet<Bytes>): Promise<Workspace> {
    return Workspace.restore(this.snapshot(onlyKeys), this.host);
  }

  get main(): Server {
    return this.servers.get(MAIN_SERVER)!;
  }

  get now(): number {
    return this.main.now;
  }

  /** When something is next due to happen by itself, on the workspace's clock. */
  get nextTimer(): number {
    return (this.lab ?? this.main).nextTimer;
  }

  /** Undefined, or the wait for code that an input needs. Await it before `apply`. */
  prepare(input: Input): Promise<unknown> | undefined {
    if (input.type === 'lab') return labPart.load();
    if (input.type === 'load') return persistence.load();
    if (input.type === 'data')
      return dataPart.load().then(({ prepare }) => prepare(input, (argv) => this.host.commands.prepare(argv)));
    if (input.type !== 'command') return undefined;
    if (input.argv[0] === 'redis-cli') return cliPart.load().then((cli) => cli.loadCommands(this.host.commands));
    return (this.lab ? this.main : this.first).commands.prepare(input.argv);
  }

  /** `traced` records what happens for the pictures; bulk runs leave it off. */
  apply(input: Input, wallTime = 0, traced = false): Output[] {
    const { first, lab } = this;
    if (traced) for (const server of this.servers.values()) server.trace = new Trace();
    else this.activity.markStale();
    if (input.type === 'clock') this.clock = movedClock(this.clock, input.move, wallTime);
    first.skipTime = this.clock.pausedAt === undefined || lab ? undefined : this.skipTime;
    try {
      (lab ?? first).advanceTo(timeOn(this.clock, wallTime));
      const earlier = this.hasMail ? this.collect() : undefined;
      const own = input.type === 'clock' || input.type === 'tick' ? [] : this.act(input);
      return earlier || this.hasMail ? [...(earlier ?? []), ...own, ...this.collect()] : own;
    } finally {
      if (traced) this.recordTraces();
    }
  }

  /** `prepare`, then `apply`. */
  async run(input: Input, wallTime?: number, traced?: boolean): Promise<Output[]> {
    await this.prepare(input);
    return this.apply(input, wallTime, traced);
  }

  /** The servers catch up at the next input. */
  private readonly skipTime = (by: number): void => {
    this.clock = movedClock(this.clock, { by }, 0);
  };

  private recordTraces(): void {
    for (const [name, server] of this.servers) {
      const calls = server.trace?.calls ?? [];
      this.activity.record(name, server.now, calls, this.connections);
      for (const { how, client, argv, reply } of calls)
        // Client 0 repeats on a replica what its primary has done.
        if (how === 'ran' && client) this.activity.noteUse(server.commands.find(argv), argv, reply);
      server.trace = undefined;
    }
  }

  private act(input: Extract<Input, { connection: string }>): Output[] {
    const { connection } = input;
    const link = this.open(input);
    if (!link) return [];
    const { server, client } = link;
    let reply: Reply | undefined;
    if (input.type === 'command') {
      const { argv } = input;
      const command = server.commands.find(argv);
      client.allowed = input.allowed;
      if (argv[0] === 'redis-cli' && cliPart.loaded) reply = cliPart.value.run(this, input);
      reply ??= this.lab ? this.lab.execute(connection, argv) : server.execute(client, argv, command);
      if (!server.trace) this.activity.noteUse(command, argv, reply);
    } else if (input.type === 'lab') {
      reply = (this.lab ??= labPart.value.Lab.start(this)).act(input);
    } else if (input.type === 'load') {
      reply = this.load(server, input);
    } else if (input.type === 'data') {
      reply = dataPart.value.load(input, (argv) => this.act({ type: 'command', connection, argv })[0]?.reply);
    } else if (input.type !== 'open') {
      if (input.type === 'unlock') {
        unlock(server);
        this.activity.markStale();
      }
      server.disconnect(client);
      if (input.type === 'close') this.connections.delete(connection);
    }
    return reply === undefined ? [] : [{ connection, reply, protocol: client.protocol, late: input.type === 'load' }];
  }

  private load(server: Server, { rdb, shiftMs }: Extract<Input, { type: 'load' }>): Reply {
    const { loadRdb, RdbError } = persistence.value;
    // No stream or file would tell of the new keys.
    if (this.lab) return error('ERR An RDB file can be imported in the sandbox, but not in the lab');
    try {
      const { keys, expired } = loadRdb(server, rdb, { shiftMs });
      this.loads++;
      server.blocking.serve();
      return status(`DB loaded from disk: keys loaded: ${keys}, keys expired: ${expired}`);
    } catch (thrown) {
      if (thrown instanceof RdbError) return error(encodeUtf8(`ERR ${thrown.message}`));
      throw thrown;
    }
  }

  private open(input: Extract<Input, { connection: string }>): Link | undefined {
    const name = input.connection;
    let connection = this.connections.get(name);
    if (!connection) {
      // What a program sent after it was hung up on is lost, as on a socket.
      if (isProgram(name) && input.type !== 'open') return undefined;
      const beside = (input.type === 'open' && input.beside) || '';
      const server = this.connections.get(beside)?.server ?? this.lab?.nodes[0]!.name ?? MAIN_SERVER;
      connection = { server, client: this.servers.get(server)!.connect().id };
      this.connections.set(name, connection);
    }
    const server = this.servers.get(connection.server)!;
    return { server, client: server.client(connection.client) };
  }

  private get hasMail(): boolean {
    return this.lab !== undefined || this.first.awaitingHost.size > 0;
  }

  /** Takes what the servers have for their clients, and reconnects the terminals that were hung up on. */
  private collect(): Output[] {
    const outputs: Output[] = [];
    for (const [serverName, server] of this.servers) {
      if (server.awaitingHost.size === 0) continue;
      for (const [name, connection] of this.connections) {
        const client = [...server.awaitingHost].find(({ id }) => id === connection.client);
        if (!client || connection.server !== serverName) continue;
        for (const reply of client.outbox.splice(0))
          outputs.push({ connection: name, reply, protocol: client.protocol, late: true });
        if (client.closed && isProgram(name)) this.connections.delete(name);
        else if (client.closed) connection.client = Object.assign(server.connect(), { db: client.db }).id;
      }
      server.awaitingHost.clear();
    }
    return outputs;
  }
}
