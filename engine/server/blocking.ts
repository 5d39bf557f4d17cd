import type { Bytes } from '../protocol/bytes.ts';
import { nilArray, type Reply } from '../protocol/reply.ts';
import type { TypeName } from '../protocol/value-types.ts';
import { typeOf } from '../values/value.ts';
import { delist, enlist } from './client-index.ts';
import type { Blocked, Client } from './client.ts';
import { type Context, noReply } from './command.ts';
import type { Database } from './database.ts';
import { call, dispatch, refuse } from './dispatch.ts';
import type { Server } from './server.ts';
import { countCall } from './statistics.ts';

export interface BlockRequest {
  keys: readonly Bytes[];
  type: TypeName;
  /** What to run again when a key is ready. */
  argv: readonly Bytes[];
  /** 0 waits for ever. */
  timeoutMs: number;
  wakeOnLoss?: boolean;
  /** The answer inside MULTI or a script, if it is not a nil array. */
  immediateReply?: Reply;
  /** The answer when the time is up, likewise. */
  timeoutReply?: Reply;
  retryAt?: number;
  retryDelay?: number;
}

/** What a handler returns when it has nothing to give yet. */
export function block({ server, client, db }: Context, request: BlockRequest): Reply | typeof noReply {
  if (server.depth > 1) return request.immediateReply === undefined ? nilArray : request.immediateReply;
  server.blocking.noteDeadline(request.retryAt);
  // A woken client that still finds nothing keeps its place and its deadline.
  if (client.blocked) {
    client.blocked.retryAt = request.retryAt;
    return noReply;
  }
  const { keys, type, argv, timeoutMs, wakeOnLoss = false, timeoutReply = nilArray, retryAt, retryDelay } = request;
  const deadline = timeoutMs > 0 ? server.now + timeoutMs : undefined;
  client.blocked = {
    keys: [...new Set(keys)],
    type,
    wakeOnLoss,
    argv,
    deadline,
    timeoutReply,
    retryAt,
    retryDelay,
    busyMs: 0,
  };
  for (const key of keys) enlist(db.waiters, key, client.id);
  server.blocking.noteDeadline(deadline);
  return noReply;
}

/** Wakes blocked clients, first come first served, once the command that fed them has finished. */
export class Blocking {
  /** No client times out before this. */
  nextDeadline = Infinity;
  private readonly ready: { db: Database; key: Bytes }[] = [];
  private readonly freed: Client[] = [];

  constructor(private readonly server: Server) {
    for (const { blocked } of server.state.clients.values()) this.noteTimesOf(blocked);
  }

  get hasWork(): boolean {
    return this.ready.length > 0 || this.freed.length > 0;
  }

  noteDeadline(deadline = Infinity): void {
    this.nextDeadline = Math.min(this.nextDeadline, deadline);
  }

  markReady(db: Database, key: Bytes): void {
    if (!this.ready.some((each) => each.key === key && each.db === db)) this.ready.push({ db, key });
  }

  /** Ends a client's wait, with a reply unless it has gone. */
  release(client: Client, reply?: Reply): void {
    const db = this.server.dbs[client.db]!;
    for (const key of client.blocked?.keys ?? []) delist(db.waiters, key, client.id);
    client.blocked = undefined;
    client.postponed = false;
    if (reply !== undefined && client.replies !== 'off') this.server.deliver(client, reply);
    if (client.backlog.length > 0) this.freed.push(client);
  }

  /** An entry of the stream has begun to idle, so those who wait to claim one must look again in due course. */
  retryLater(db: Database, key: Bytes): void {
    for (const id of db.waiters.get(key) ?? []) {
      const blocked = this.server.client(id).blocked!;
      if (blocked.retryDelay === undefined) continue;
      blocked.retryAt = Math.min(blocked.retryAt ?? Infinity, this.server.now + blocked.retryDelay);
      this.noteDeadline(blocked.retryAt);
    }
  }

  timeOutDue(): void {
    const { server } = this;
    this.nextDeadline = Infinity;
    for (const client of server.state.clients.values()) {
      const { blocked } = client;
      if (blocked?.deadline === undefined || blocked.deadline > server.now) {
        if (blocked?.retryAt !== undefined && blocked.retryAt <= server.now) {
          blocked.retryAt = undefined;
          for (const key of blocked.keys) this.markReady(server.dbs[client.db]!, key);
        }
        this.noteTimesOf(blocked);
        continue;
      }
      server.trace?.begin('timedOut', client.id, server.commands.find(blocked.argv)?.spec, blocked.argv);
      for (const key of blocked.keys) server.trace?.touch(client.db, key, server.dbs[client.db]!.peek(key));
      server.trace?.end(blocked.timeoutReply);
      this.giveUp(client, blocked.timeoutReply);
    }
  }

  /** Ends a wait that no key has ended. Only now does the command count as done. */
  giveUp(client: Client, reply: Reply): void {
    const { argv, busyMs } = client.blocked!;
    countCall(this.server, client, this.server.commands.find(argv)!, argv, busyMs);
    this.release(client, reply);
  }

  /** Serves the keys that became ready, then what the freed clients had sent meanwhile. */
  serve(): void {
    while (this.hasWork) {
      const next = this.ready.shift();
      if (next) this.serveKey(next.db, next.key);
      else this.resume(this.freed[0]!);
    }
  }

  private noteTimesOf(blocked: Blocked | undefined): void {
    this.noteDeadline(blocked?.deadline);
    this.noteDeadline(blocked?.retryAt);
  }

  private serveKey(db: Database, key: Bytes): void {
    const { server } = this;
    for (const id of [...(db.waiters.get(key) ?? [])]) {
      const client = server.client(id);
      if (!client.blocked || !isReadyFor(client.blocked, db, key)) continue;
      const { argv } = client.blocked;
      this.answerLate(client, () => {
        const command = server.commands.find(argv)!;
        // Its user may have lost the right while it waited.
        const denial = server.guard?.refuse(server, client, command, argv);
        const reply = denial ? refuse(server, client, command, argv, denial) : call(server, client, command, argv);
        if (reply !== undefined) this.release(client);
        return client.replies === 'off' ? undefined : reply;
      });
      server.finishUnit();
    }
  }

  private resume(client: Client): void {
    const argv = client.blocked || client.postponed || client.closed ? undefined : client.backlog.shift();
    if (!argv) return void this.freed.shift();
    this.answerLate(client, () => dispatch(this.server, client, argv));
  }

  /** A reply goes before any message that its own command sends to the client. */
  private answerLate(client: Client, run: () => Reply | undefined): void {
    const place = client.outbox.length;
    const reply = run();
    if (reply === undefined) return;
    const messages = client.outbox.splice(place);
    for (const each of [reply, ...messages]) this.server.deliver(client, each);
  }
}

function isReadyFor(blocked: Blocked, db: Database, key: Bytes): boolean {
  const value = db.peek(key);
  return blocked.wakeOnLoss || (value !== undefined && typeOf(value) === blocked.type);
}
