import { LONGEST_TIMEOUT_MS } from '../engine/protocol/integer.ts';
import { type Input, type Output, Workspace } from '../engine/workspace/workspace.ts';
import type { Connection } from './api.ts';
import { Link } from './link.ts';

/** A server and its connections. It hands each output to its connection, and keeps the timer. */
export class Hub {
  private readonly workspace: Workspace;
  private readonly links = new Map<string, Link>();
  private linksMade = 0;
  /** Whether any call or listener waits. */
  private isWatched = false;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    seed: number,
    private readonly stoppedAt: number | undefined,
  ) {
    const host = { stopwatch: performance.now.bind(performance) };
    this.workspace = Workspace.start({ seed, wallTime: stoppedAt ?? Date.now(), host });
  }

  connect(): Connection {
    // A name of this form is a program's, which the workspace does not reconnect as it does a terminal.
    const name = `P${++this.linksMade}`;
    const link = new Link(name, this);
    this.links.set(name, link);
    this.run({ type: 'open', connection: name });
    return link.connection;
  }

  close(): void {
    for (const link of this.links.values()) link.connection.close();
  }

  run(input: Input): void {
    this.handOut(this.apply(input));
  }

  /** `handOut` must follow, unless it `isOnlyReply`. */
  apply(input: Input): Output[] {
    return this.workspace.apply(input, this.stoppedAt ?? Date.now());
  }

  /** Whether a command was answered at once, and concerns nobody else. This short cut is worth over 20% of a `call`. */
  isOnlyReply(outputs: Output[]): boolean {
    const isAnyoneGone = this.workspace.connections.size < this.links.size;
    return outputs.length === 1 && !outputs[0]!.late && !this.isWatched && !isAnyoneGone;
  }

  handOut(outputs: Output[]): void {
    const { workspace, links } = this;
    for (const output of outputs) links.get(output.connection)?.receive(output);
    this.isWatched = false;
    for (const [name, link] of links) {
      const connection = workspace.connections.get(name);
      const client = connection && workspace.main.client(connection.client);
      if (!client) {
        link.hangUp();
        links.delete(name);
      } else {
        if (!client.blocked && !client.postponed && client.backlog.length === 0) link.finishUnanswered();
        this.isWatched ||= link.isExpecting;
      }
    }
    // A timer keeps a process alive, so there is one only while someone waits.
    clearTimeout(this.timer);
    if (!this.isWatched || this.stoppedAt !== undefined || workspace.nextTimer === Infinity) return;
    const delay = Math.min(workspace.nextTimer - workspace.now, LONGEST_TIMEOUT_MS);
    this.timer = setTimeout(() => this.run({ type: 'tick' }), delay);
  }
}
