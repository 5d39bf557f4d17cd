import { restoreUsers } from '../commands/acl/restore.ts';
import { settingText, storeSetting } from '../commands/server/config/store.ts';
import { loadRdb, type LoadReport } from '../persistence/index.ts';
import { asBytes, type Bytes, toBuffer } from '../protocol/bytes.ts';
import { error } from '../protocol/reply.ts';
import { Args } from '../server/args.ts';
import type { Client } from '../server/client.ts';
import type { Command, Handler } from '../server/command.ts';
import { type Peers, Server } from '../server/server.ts';
import { MAIN_PORT, MAIN_SERVER } from '../server/version.ts';
import type { Cluster } from './cluster/state.ts';
import { type Disk, emptyDisk } from './disk/state.ts';
import type { Sampler } from './expiry/state.ts';
import type { Fork } from './fork/state.ts';
import type { Heap } from './heap/state.ts';
import type { Lab } from './lab.ts';
import type { Loop } from './loop/state.ts';
import type { Message } from './network.ts';
import type { Fields } from './part.ts';
import { newReplication, type Replication } from './replication/state.ts';
import type { Sentinel } from './sentinel/state.ts';
import { copyingInto } from './units.ts';

export type NodeKind = 'server' | 'sentinel' | 'cluster';

/** A process that shuts down saves first. One that is killed leaves what it wrote with the operating system. */
export type Ending = 'shutdown' | 'killed' | 'unplugged';

export interface NodeState {
  port: number;
  kind: NodeKind;
  /** How its process ended, while it is down. */
  down: Ending | undefined;
  /** When it last started or stopped. */
  since: number;
  /** A command has ended the process, which goes once that command returns. */
  ending: Ending | undefined;
  disk: Disk;
  replication: Replication;
  sentinel?: Sentinel | undefined;
  cluster?: Cluster;
  sampler?: Sampler;
  fork?: Fork;
  loop?: Loop;
  heap?: Heap;
}

export const HOST = '127.0.0.1';
export const CLOSED = 'Error: Server closed the connection';

/** There may be a dozen servers, and each copies its data for its files and its replicas. */
const MOST_BYTES = 4 * 2 ** 20;

export const serverNameOf = (port: number): string => (port === MAIN_PORT ? MAIN_SERVER : String(port));

/** Only a terminal that is waiting sees its connection end. Any other reconnects with its next command. */
const isWaiting = (server: Server, client: Client) =>
  client.blocked !== undefined || client.subscriptionCount > 0 || server.state.monitors.has(client.id);

export const newNodeState = (port: number, kind: NodeKind, now: number, id: string): NodeState => ({
  port,
  kind,
  down: undefined,
  since: now,
  ending: undefined,
  disk: emptyDisk(),
  replication: newReplication(id),
});

/** One simulated machine, and what its server knows of the others. While it is down, its server is an empty one. */
export class Node implements Peers {
  /** Its key in the workspace's servers. */
  readonly name: string;
  readonly address: string;
  /** The id of the client whose command is running. */
  writer: number | undefined;
  /** Rises whenever its keys are replaced, which no effect tells. */
  loads = 0;

  constructor(
    readonly lab: Lab,
    readonly state: NodeState,
  ) {
    this.name = serverNameOf(state.port);
    this.address = `${HOST}:${state.port}`;
  }

  get port(): number {
    return this.state.port;
  }

  get isDown(): boolean {
    return this.state.down !== undefined;
  }

  get samplesExpiry(): boolean {
    return this.state.sampler !== undefined;
  }

  get server(): Server {
    return this.lab.bench.servers.get(this.name)!;
  }

  get keyCount(): number {
    return this.server.dbs.reduce((sum, db) => sum + db.size, 0);
  }

  /** As CONFIG GET gives it. */
  setting(name: string): string {
    return settingText(this.server, name);
  }

  /** Unchecked, so it can set what CONFIG SET may not. */
  configure(name: string, text: string): void {
    storeSetting(this.server, name, asBytes(text));
  }

  /** Whether the other is running, and the link between them is whole. */
  reaches(other: Node): boolean {
    return !other.isDown && (other === this || !this.lab.network.between(this.port, other.port).isCut);
  }

  send<Sent extends Message>(to: number, body: Sent extends unknown ? Omit<Sent, 'from' | 'to' | 'sentAt'> : never) {
    const { lab, port: from } = this;
    if (lab.find(to)?.isDown !== false) return;
    lab.network.between(from, to).inFlight.push({ ...(body as Pick<Message, 'type'>), from, to, sentAt: lab.now });
    lab.stir();
  }

  /** Adds to the story that the pictures tell. */
  log(what: string, ...details: (string | number)[]): void {
    this.lab.log({ at: this.lab.now, port: this.port, what, details });
  }

  /** Replaces all keys. Those past their deadline stay until a primary deletes them, and tells its replicas. */
  load(rdb: Bytes): LoadReport {
    const report = copyingInto(this.server, () => loadRdb(this.server, toBuffer(rdb), { keepExpired: true }));
    this.noteReplaced();
    return report;
  }

  hangUpAll(): void {
    const { server } = this;
    for (const client of server.state.clients.values()) {
      if (isWaiting(server, client)) server.deliver(client, error(CLOSED));
      server.disconnect(client);
    }
  }

  /** Ends the process, if it runs. */
  stop(ending: Ending): void {
    const { lab, state } = this;
    if (!this.isDown) state.since = lab.now;
    Object.assign(state, { down: ending, ending: undefined });
    lab.network.dropTraffic(this.port);
    this.replaceServer();
    this.log(ending);
    for (const part of lab.parts) part.stopped?.(this);
  }

  start(): void {
    const { lab, state } = this;
    Object.assign(state, { down: undefined, since: lab.now });
    this.replaceServer();
    for (const [name, text] of Object.entries(state.disk.config)) this.configure(name, text);
    restoreUsers(this.server, state.disk.users);
    this.log('started');
    for (const part of lab.parts) part.started?.(this);
  }

  /** Joins the lab to the server that the workspace holds under this name. */
  attach(): void {
    const { server, lab } = this;
    server.peers = this;
    for (const part of lab.parts) server.commands = part.commandsOf?.(this) ?? server.commands;
    server.budget.limits = { ...server.host.limits, totalBytes: MOST_BYTES };
    server.effects.listeners.push((effects) => {
      for (const part of lab.parts) part.written?.(this, effects);
    });
  }

  admit(client: Client, command: Command, argv: readonly Bytes[]): string | undefined {
    this.writer = client.id;
    for (const part of this.lab.parts) {
      const refusal = part.admit?.(this, client, command, argv);
      if (refusal !== undefined) return refusal;
    }
    return undefined;
  }

  handlerOf(command: Command): Handler {
    return this.lab.parts.reduceRight((next: Handler, part): Handler => {
      const handler = part.handlers?.[command.spec.name] ?? part.otherwise?.(this);
      if (!handler) return next;
      // A handler that passes a command on may have read some of it.
      const afresh: Handler = (context, { argv }) => next(context, new Args(argv, command.nameLength));
      return (context, args) => handler(this, context, args, afresh);
    }, command.run);
  }

  info(): Record<string, Fields> {
    const sections: Record<string, Fields> = {};
    for (const [name, fields] of this.lab.parts.flatMap((part) => Object.entries(part.info?.(this) ?? {}))) {
      sections[name] = { ...sections[name], ...fields };
    }
    return sections;
  }

  private noteReplaced(): void {
    this.loads++;
    this.lab.bench.activity.markStale();
    if (this.name === MAIN_SERVER) this.lab.bench.loads++;
  }

  /** Terminals stay pointed here, in their databases, as redis-cli does. One that was waiting is told. */
  private replaceServer(): void {
    const { bench, random, now } = this.lab;
    const old = bench.servers.get(this.name);
    const server = Server.start(bench.host, random.uint32(), now);
    bench.servers.set(this.name, server);
    this.attach();
    this.noteReplaced();
    for (const connection of bench.connections.values()) {
      if (!old || connection.server !== this.name) continue;
      const before = [...old.state.clients.values(), ...old.awaitingHost].find(({ id }) => id === connection.client)!;
      const client = Object.assign(server.connect(), { db: before.db });
      for (const reply of [...before.outbox, ...(isWaiting(old, before) ? [error(CLOSED)] : [])])
        server.deliver(client, reply);
      connection.client = client.id;
    }
  }
}
