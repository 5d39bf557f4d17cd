import { randomBytes, randomInt } from 'node:crypto';
import { createServer, type Socket } from 'node:net';
import { performance } from 'node:perf_hooks';
import { getHeapStatistics } from 'node:v8';
import { loadUsers } from '../../engine/commands/acl/file.ts';
import { commandTable } from '../../engine/commands/index.ts';
import { settingText, storeSetting } from '../../engine/commands/server/config/store.ts';
import { LONGEST_TIMEOUT_MS } from '../../engine/protocol/integer.ts';
import { error } from '../../engine/protocol/reply.ts';
import { writeResp } from '../../engine/protocol/resp-writer.ts';
import type { Client } from '../../engine/server/client.ts';
import { browserLimits, type Limits } from '../../engine/server/limits.ts';
import { type Host, Server } from '../../engine/server/server.ts';
import { BufferWatch } from '../buffer-watch.ts';
import { aclFileAt } from './acl-file.ts';
import { Link } from './link.ts';

const heapBytes = getHeapStatistics().heap_size_limit;
/** An item of a reply takes some 100 bytes on its way to the socket, and all of them may take a fifth of the heap. */
const HEAP_BYTES_PER_REPLY_ITEM = 500;

/** Redis's limits where it has any and V8 allows; otherwise what keeps this process alive. */
const limits: Limits = {
  ...browserLimits,
  totalBytes: heapBytes * 0.6,
  heldBytes: heapBytes * 0.1,
  valueBytes: 512 * 2 ** 20,
  replyItems: Math.floor(heapBytes / HEAP_BYTES_PER_REPLY_ITEM),
  workSteps: 2 ** 27,
};

/** One server on the wall clock, with a socket for each client. */
export class RespHost {
  readonly server: Server;
  readonly listener = createServer({ noDelay: true, allowHalfOpen: true }, (socket) => this.accept(socket));
  private readonly links = new Map<Client, Link>();
  readonly buffers = new BufferWatch(heapBytes * 0.2, this.links);
  private readonly owing: Link[] = [];
  private timer: NodeJS.Timeout | undefined;
  private timerDue = Infinity;

  /** Throws Redis's error if the ACL file cannot be loaded. */
  constructor(aclPath?: string) {
    const host: Host = {
      commands: commandTable,
      limits,
      stopwatch: () => performance.now(),
      cpuUsage: () => process.cpuUsage(),
      secret: (digits) => randomBytes(digits).toString('hex').slice(0, digits),
      aclFile: aclPath === undefined ? undefined : aclFileAt(aclPath),
    };
    this.server = Server.start(host, randomInt(2 ** 31), Date.now());
    if (!host.aclFile) return;
    storeSetting(this.server, 'aclfile', host.aclFile.path);
    loadUsers(this.server);
  }

  private accept(socket: Socket): void {
    if (this.links.size >= Number(settingText(this.server, 'maxclients'))) {
      socket
        .on('error', () => {})
        .resume()
        .write(writeResp(error('ERR max number of clients reached')));
      return socket.destroySoon();
    }
    this.server.advanceTo(Date.now());
    const link = new Link(this.server, socket, this);
    this.links.set(link.client, link);
    socket.on('close', () => {
      this.links.delete(link.client);
      if (!link.client.closed) this.server.disconnect(link.client);
      this.turn();
    });
  }

  /** Brings the clock up to date, runs a link's commands, and then serves the clients that those concern. */
  turn(link?: Link): void {
    const { server } = this;
    server.advanceTo(Date.now());
    this.pump(link);
    for (const client of server.awaitingHost) {
      server.awaitingHost.delete(client);
      this.pump(this.links.get(client));
    }
    this.wakeAt(server.nextTimer);
  }

  /** Replies go out together once every ready socket has been read: waking a client costs more than a command. */
  private pump(link: Link | undefined): void {
    if (!link) return;
    link.pump();
    if (this.owing.push(link) === 1) setImmediate(() => this.owing.splice(0).forEach((each) => each.finishTurn()));
  }

  private wakeAt(due: number): void {
    if (due >= this.timerDue) return;
    clearTimeout(this.timer);
    this.timerDue = due;
    const wake = () => {
      this.timerDue = Infinity;
      this.turn();
    };
    this.timer = setTimeout(wake, Math.min(due - Date.now(), LONGEST_TIMEOUT_MS)).unref();
  }
}
