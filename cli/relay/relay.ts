import { createServer, type Socket } from 'node:net';
import { getHeapStatistics } from 'node:v8';
import { decode, encode } from 'cbor-x';
import type { WebSocket } from 'ws';
import { type Arrival, REPLACED, type Report } from '../../engine/protocol/relay.ts';
import { error } from '../../engine/protocol/reply.ts';
import { writeResp } from '../../engine/protocol/resp-writer.ts';
import { BufferWatch } from '../buffer-watch.ts';
import { RelayedClient } from './client.ts';

const MOST_CLIENTS = 200;
/** Shared among the clients. The page draws, and takes the student's own commands, between turns. */
const COMMANDS_PER_TURN = 2000;

/** Passes TCP clients' commands to one tab, a turn at a time, and the tab's replies back. */
export class Relay {
  readonly listener = createServer({ noDelay: true, allowHalfOpen: true }, (socket) => this.accept(socket));
  /** For the error that says what to open. */
  pageAddress = '';
  private readonly clients = new Map<number, RelayedClient>();
  private readonly buffers = new BufferWatch(getHeapStatistics().heap_size_limit * 0.25, this.clients);
  private lastId = 0;
  private tab: WebSocket | undefined;
  private isTabBusy = false;

  /** The newest tab takes over. */
  attach(tab: WebSocket): void {
    this.tab?.close(REPLACED);
    this.detach('ERR Another Keyspace tab has taken over. Connect again');
    this.tab = tab;
    tab.on('message', (data: Buffer) => {
      try {
        if (this.tab === tab) this.deliver(decode(data));
      } catch {
        tab.terminate();
      }
    });
    tab.on('close', () => this.tab === tab && this.detach(this.noTab));
    tab.on('error', () => tab.terminate());
  }

  private get noTab(): string {
    return `ERR No Keyspace tab is attached. Open ${this.pageAddress} in a browser, and keep it open`;
  }

  private detach(reason: string): void {
    this.tab = undefined;
    this.isTabBusy = false;
    for (const client of this.clients.values()) {
      if (client.isOpen || client.wasRefused) this.drop(client, client.isOpen ? reason : undefined);
    }
  }

  private accept(socket: Socket): void {
    const client = new RelayedClient(++this.lastId, socket, this.buffers, () => this.takeTurn());
    if (this.clients.size < MOST_CLIENTS) this.clients.set(client.id, client);
    else client.hangUp('ERR max number of clients reached');
  }

  private drop(client: RelayedClient, reason?: string): void {
    this.clients.delete(client.id);
    client.hangUp(reason);
  }

  private takeTurn(): void {
    if (this.isTabBusy) return;
    const share = Math.ceil(COMMANDS_PER_TURN / this.clients.size);
    const arrivals: Arrival[] = [];
    for (const client of this.clients.values()) {
      const arrival = this.tab ? client.take(share) : this.refuse(client);
      if (!arrival) continue;
      if (arrival.opens && arrival.ends) this.drop(client);
      else arrivals.push(arrival);
      client.isOpen = true;
    }
    if (arrivals.length === 0) return;
    this.isTabBusy = true;
    this.tab!.send(encode(arrivals));
  }

  /** Every command gets the error: libraries ignore those in their handshake, and would hide a hang-up's cause. */
  private refuse(client: RelayedClient): undefined {
    for (let arrival; (arrival = client.take(COMMANDS_PER_TURN));) {
      if (arrival.ends) return void this.drop(client);
      client.wasRefused = true;
      client.write(writeResp(error(this.noTab)).repeat(arrival.commands.length));
    }
  }

  /** So that one client's large replies cannot use up every turn. */
  private sendToBack(served: Report['replies']): void {
    for (const [id] of served) {
      const client = this.clients.get(id);
      if (client && this.clients.delete(id)) this.clients.set(id, client);
    }
  }

  private deliver({ replies, hungUp, blocked, unrun, endsTurn }: Report): void {
    for (const [id, wire] of replies) this.clients.get(id)?.write(wire);
    for (const [id, count] of unrun) this.clients.get(id)?.takeBack(count);
    if (unrun.length > 0) this.sendToBack(replies);
    for (const client of this.clients.values()) {
      client.isBlocked = blocked.includes(client.id);
      if (hungUp.includes(client.id)) this.drop(client);
    }
    if (endsTurn) this.isTabBusy = false;
    this.takeTurn();
  }
}
