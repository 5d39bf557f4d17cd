import { setImmediate } from 'node:timers/promises';
import type { Reply } from '../../../engine/protocol/reply.ts';
import { Connection } from '../../../cli/testing/connection.ts';

/** What reached each named connection. */
export type Arrivals = Map<string, Reply[]>;

const USUAL_REPLY_MS = 10;
const LONGEST_FLUSH_MS = 10_000;
const LONGEST_CLOSE_MS = 2000;

/** A real server seen through named connections, as a transcript sees one. */
export class RealSide {
  private readonly connections = new Map<string, Connection>();
  /** What `control` has sent to gain its rights, and what else `reset` must send. */
  readonly preamble: string[][] = [];
  readonly cleanUp: string[][] = [];

  private constructor(
    private readonly port: number,
    /** For questions that are no part of the test. */
    readonly control: Connection,
    /** Of the settings to reset, those that the server has: a module's are missing without it. */
    readonly defaults: Map<string, string>,
  ) {}

  static async open(port: number, settingsToReset: readonly string[] = []): Promise<RealSide> {
    const control = await Connection.open(port);
    const defaults = new Map<string, string>();
    for (const name of settingsToReset) {
      const [, value] = (await control.call('CONFIG', 'GET', name)) as string[];
      if (value !== undefined) defaults.set(name, value);
    }
    return new RealSide(port, control, defaults);
  }

  async reset(): Promise<void> {
    const steps = ['CLIENT KILL USER default', 'FLUSHALL', 'SCRIPT FLUSH', 'FUNCTION FLUSH'].map((s) => s.split(' '));
    for (const step of [...steps, ['CONFIG', 'SET', ...[...this.defaults].flat()]]) await this.control.call(...step);
    for (const step of this.cleanUp) await this.control.call(...step);
    this.connections.forEach((connection) => connection.close());
    this.connections.clear();
  }

  /**
   * Sends a command and collects what arrives. Given the arrivals to expect, it stops waiting as soon as they are
   * there, which is three times as fast; anything more then shows up with a later command.
   */
  async send(name: string, args: readonly string[], expected?: Arrivals): Promise<Arrivals> {
    if (this.connections.get(name)?.closed !== false) this.connections.set(name, await Connection.open(this.port));
    this.connections.get(name)!.send(args);
    // A flush and a vector search answer when another thread has finished, which no round trip waits for.
    if (args.some((arg) => /^flush(all|db)$/i.test(arg)) || /^v(sim|add)$/i.test(args[0]))
      await this.connections.get(name)!.waitFor(1, LONGEST_FLUSH_MS);
    let complete = expected?.has(name) ?? false;
    for (const [receiver, replies] of expected ?? []) {
      complete &&= await this.connections.get(receiver)!.waitFor(replies.length, USUAL_REPLY_MS);
    }
    if (!complete) await this.settle();
    const arrivals: Arrivals = new Map();
    for (const [receiver, { unread }] of this.connections) if (unread.length) arrivals.set(receiver, unread.splice(0));
    return arrivals;
  }

  /** Whether the server closes the connection, with nothing more to say. It is opened again, as a terminal's is. */
  async hasHungUpOn(name: string): Promise<boolean> {
    const connection = this.connections.get(name)!;
    if ((await connection.waitFor(1, LONGEST_CLOSE_MS)) || !connection.closed) return false;
    this.connections.set(name, await Connection.open(this.port));
    await this.settle();
    return true;
  }

  /** The next command on this connection opens a new one. */
  hangUp(name: string): void {
    this.connections.get(name)?.close();
    this.connections.delete(name);
  }

  /** Redis takes a turn to accept a socket and one to answer it, so after these round trips no reply is owed. */
  private async settle(): Promise<void> {
    for (let quietTurns = 0; quietTurns < 3; quietTurns++) {
      const before = this.bytesRead();
      await this.control.call('PING');
      await setImmediate();
      // A long reply takes several turns.
      if (this.bytesRead() - before > 16_000) quietTurns = 0;
    }
  }

  private bytesRead(): number {
    return [...this.connections.values()].reduce((sum, connection) => sum + connection.bytesRead, 0);
  }

  close(): void {
    [this.control, ...this.connections.values()].forEach((connection) => connection.close());
  }
}
