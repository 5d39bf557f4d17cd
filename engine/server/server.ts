import type { Bytes } from '../protocol/bytes.ts';
import { errors, fail } from '../protocol/errors.ts';
import type { Reply } from '../protocol/reply.ts';
import { Random } from '../structures/random.ts';
import { type AclFile, DEFAULT_USER, type Guard, isOpen, SETUSER } from './access.ts';
import { Blocking } from './blocking.ts';
import { type Client, newClient } from './client.ts';
import type { CommandTable } from './command-table.ts';
import type { Command, Handler } from './command.ts';
import { passTime } from './cron.ts';
import { Database, type DatabaseSnapshot } from './database.ts';
import { dispatch } from './dispatch.ts';
import { Effects } from './effects.ts';
import { weightOf } from './holdings.ts';
import { Budget, type Limits } from './limits.ts';
import { endPause } from './pause.ts';
import { unsubscribeAll } from './pubsub.ts';
import { shedExcess } from './shedding.ts';
import { type Config, newServerState, type ServerState } from './state.ts';
import type { Trace } from './trace.ts';
import { sendBroadcasts, stopTracking } from './tracking.ts';
import { discardTransaction } from './watch.ts';

/** What a server is handed by whoever runs it. None of it is in a snapshot. */
export interface Host {
  readonly commands: CommandTable;
  readonly limits: Limits;
  /** Real milliseconds, for SLOWLOG and script time limits. It never affects the data. */
  readonly stopwatch: () => number;
  /** For INFO, from a host that has a process to itself. In microseconds. */
  readonly cpuUsage?: () => { user: number; system: number };
  /** For ACL LOAD and SAVE, from a host that has a disk. */
  readonly aclFile?: AclFile | undefined;
  /** Hexadecimal digits that nobody can predict, for ACL GENPASS, from a host that never replays its inputs. */
  readonly secret?: (digits: number) => string;
}

/** The other servers, as far as this one must know of them. */
export interface Peers {
  readonly address: string;
  readonly isDown: boolean;
  /** They look for keys that are due, as Redis does, so the server sets no timers for deadlines. */
  readonly samplesExpiry: boolean;
  /** What runs a command here: its own handler, unless the command concerns a disk or other servers. */
  handlerOf(command: Command): Handler;
  /** The error, such as READONLY or MOVED, for a command that this server must not run. */
  admit(client: Client, command: Command, argv: readonly Bytes[]): string | undefined;
  /** Fields that add to INFO's, or replace them, by section name. HELLO reads the role and mode here too. */
  info?(): Record<string, Record<string, string | number> | undefined>;
}

/** Is told of each command that has run. */
export type Meter = (
  server: Server,
  client: Client,
  command: Command,
  argv: readonly Bytes[],
  reply: Reply | undefined,
  milliseconds: number,
) => void;

export interface ServerSnapshot {
  state: ServerState;
  random: number;
  dbs: DatabaseSnapshot[];
}

const DATABASE_COUNT = 16;

/** One Redis server. It is synchronous, and time moves only when `advanceTo` is called. */
export class Server {
  /** The host's, unless it is a Sentinel. */
  commands: CommandTable;
  readonly config: Config;
  readonly budget: Budget;
  readonly dbs: Database[];
  readonly blocking: Blocking;
  readonly effects = new Effects();
  /** The clients that have something in their outbox or were just closed. The host empties it. */
  readonly awaitingHost = new Set<Client>();
  /** No less than what it keeps beside its data, and the bytes of messages in outboxes: see `holdings.ts`. */
  held = Infinity;
  undelivered = 0;
  /** The clients that have missed a message, and must be closed. */
  readonly flooded = new Set<Client>();
  peers: Peers | undefined;
  trace: Trace | undefined;
  /** Set while HOTKEYS is tracking. */
  meter: Meter | undefined;
  /** How many commands are running: more than one inside EXEC or a script. */
  depth = 0;
  /** The client whose command is running. */
  caller: Client | undefined;
  /** Off while a client with CLIENT NO-TOUCH runs a command. */
  countsUse = true;
  /** Set by a host whose clock stands still, to let DEBUG SLEEP move it rather than wait for ever. */
  skipTime: ((milliseconds: number) => void) | undefined;
  /** All that DEBUG SLEEP has slept. It counts as time spent, though the stopwatch never sees it. */
  sleptMs = 0;
  /** Gauges of Lua's two heaps, once they exist. */
  readonly luaMemory: Partial<Record<'eval' | 'functions', () => number>> = {};
  /** No key or field expires before this, so until then the databases need not be asked. */
  noExpiryBefore = -Infinity;
  private loadedGuard: Guard | undefined;

  private constructor(
    readonly host: Host,
    readonly state: ServerState,
    readonly random: Random,
  ) {
    this.commands = host.commands;
    this.config = state.config;
    this.budget = new Budget(host.limits);
    this.dbs = Array.from({ length: DATABASE_COUNT }, (_, index) => new Database(this, index));
    this.blocking = new Blocking(this);
  }

  static start(host: Host, seed: number, now: number): Server {
    return new Server(host, newServerState(now, new Random(~seed).hex(40)), new Random(seed));
  }

  static restore(host: Host, snapshot: ServerSnapshot): Server {
    const server = new Server(host, structuredClone(snapshot.state), new Random(snapshot.random));
    snapshot.dbs.forEach((db, index) => server.dbs[index]!.load(db));
    server.random.state = snapshot.random;
    return server;
  }

  snapshot(onlyKeys?: ReadonlySet<Bytes>): ServerSnapshot {
    return {
      state: structuredClone(this.state),
      random: this.random.state,
      dbs: this.dbs.map((db) => db.snapshot(onlyKeys)),
    };
  }

  /** In Unix milliseconds. */
  get now(): number {
    return this.state.now;
  }

  /** The check of users' rules, once there are any. Whoever puts users back loads `SETUSER` first. */
  get guard(): Guard | undefined {
    return this.state.users && (this.loadedGuard ??= this.commands.find(SETUSER)!.definition.guard!);
  }

  /** The database that a command names. */
  database(index: number): Database {
    return this.dbs[index] ?? fail(errors.dbOutOfRange);
  }

  client(id: number): Client {
    return this.state.clients.get(id)!;
  }

  connect(): Client {
    const client = newClient(this.state.nextClientId++, this.now, isOpen(this));
    client.user = DEFAULT_USER;
    if (this.peers) client.localAddress = this.peers.address;
    this.state.clients.set(client.id, client);
    this.state.stats.connections++;
    return client;
  }

  /** Either side may hang up. A command that closes its own client still gets its reply. */
  disconnect(client: Client): void {
    client.backlog = [];
    this.blocking.release(client);
    this.leaveModes(client);
    this.state.clients.delete(client.id);
    client.closed = true;
    this.awaitingHost.add(client);
  }

  /** Takes a client out of its transaction, its subscriptions, MONITOR and tracking. */
  leaveModes(client: Client): void {
    discardTransaction(this, client);
    unsubscribeAll(this, client);
    stopTracking(this, client);
    this.state.monitors.delete(client.id);
  }

  /** Returns the reply, or undefined if it will come through the outbox. The outbox follows the reply. */
  execute(client: Client, argv: readonly Bytes[], command = this.commands.find(argv)): Reply | undefined {
    const reply =
      client.blocked || client.postponed ? void client.backlog.push(argv) : dispatch(this, client, argv, command);
    if (reply === undefined || client.transaction || command?.mayHold) this.held += weightOf(argv);
    if (this.blocking.hasWork) this.blocking.serve();
    if (this.held > this.host.limits.heldBytes) shedExcess(this);
    return reply;
  }

  /** Passes on what a command, transaction, script or timer has done, now that it is complete. */
  finishUnit(): void {
    this.budget.copied = 0;
    this.effects.flush();
    if (this.state.tracking.clients > 0) sendBroadcasts(this);
  }

  deliver(client: Client, reply: Reply): void {
    client.outbox.push(reply);
    this.awaitingHost.add(client);
  }

  /** When something is next due to happen by itself. */
  get nextTimer(): number {
    const next = this.blocking.nextDeadline;
    if (this.state.pause) return Math.min(next, this.state.pause.until);
    if (!this.expiresOnTime) return next;
    this.noExpiryBefore = Infinity;
    for (const db of this.dbs) db.noteDeadline();
    return Math.min(next, this.noExpiryBefore);
  }

  /** Fires each timer at its own moment, so the outcome does not depend on how often this is called. */
  advanceTo(now: number): void {
    const { state } = this;
    if (state.pause || now >= this.noExpiryBefore || now >= this.blocking.nextDeadline) this.fireTimers(now);
    if (now > state.now) passTime(this, now);
  }

  /** Deletes a key that is due, or its fields that are, though no command has asked for it. */
  expireActively(db: Database, key: Bytes): void {
    const { stats } = this.state;
    const { expiredKeys, expiredFields } = stats;
    this.trace?.begin('expired', undefined, undefined, []);
    db.expireIfDue(key);
    stats.activelyExpiredKeys += stats.expiredKeys - expiredKeys;
    stats.activelyExpiredFields += stats.expiredFields - expiredFields;
    this.trace?.end(undefined);
    this.finishUnit();
  }

  private get expiresOnTime(): boolean {
    return this.state.activeExpiry && !this.peers?.samplesExpiry;
  }

  private fireTimers(now: number): void {
    const { state } = this;
    for (let due = this.nextTimer; due <= now; due = this.nextTimer) {
      if (due > state.now) passTime(this, due);
      const expiring = this.expiresOnTime && !state.pause ? this.dbs.find((db) => db.nextDeadline === due) : undefined;
      if (expiring) {
        this.expireActively(expiring, expiring.nextToExpire);
      } else {
        this.blocking.timeOutDue();
        if (state.pause && state.pause.until <= state.now) endPause(this);
      }
      this.blocking.serve();
    }
    shedExcess(this);
  }
}
