import { commandTable } from '../../../engine/commands/index.ts';
import type { Bytes } from '../../../engine/protocol/bytes.ts';
import { error, type Reply } from '../../../engine/protocol/reply.ts';
import { unauthenticatedRequestLimits } from '../../../engine/protocol/resp-reader.ts';
import { writeResp } from '../../../engine/protocol/resp-writer.ts';
import { ReplyReader } from '../../../engine/protocol/testing/reply-reader.ts';
import { isOpen } from '../../../engine/server/access.ts';
import { needsPassword } from '../../../engine/server/admission.ts';
import { Workspace } from '../../../engine/workspace/workspace.ts';
import type { Arrivals } from './real-side.ts';

/** The engine in this process. Its replies go through RESP, to be read just as the real server's are. */
export class EngineSide {
  readonly workspace = Workspace.start({ wallTime: Date.now(), host: { stopwatch: () => performance.now() } });

  /** The connections that the server closed during the last command. */
  hungUpOn: string[] = [];

  has(name: string): boolean {
    return commandTable.named(name)?.spec.name === name;
  }

  get announcesMisses(): boolean {
    return this.workspace.main.config['notify-keyspace-events'].includes('m');
  }

  /** Whether a line would be too long for a socket that has not logged in. That limit is `keyspace resp`'s to keep. */
  isTooLongForStranger(connection: string, args: readonly string[]): boolean {
    const { connections, main } = this.workspace;
    const id = connections.get(connection)?.client;
    const isStranger = id === undefined ? !isOpen(main) : needsPassword(main, main.client(id));
    return isStranger && args.length > unauthenticatedRequestLimits.argumentCount;
  }

  /** Looks at a value and leaves no trace. */
  peek(db: string, key = '') {
    return this.workspace.main.dbs[Number(db)].peek(key as Bytes);
  }

  keysOf(db: string): string[] {
    const { dict } = this.workspace.main.dbs[Number(db)].table;
    return Array.from({ length: dict.size }, (_, slot) => dict.keyAt(slot));
  }

  send(connection: string, args: readonly string[], now: number): Arrivals {
    const arrivals: Arrivals = new Map();
    const arrive = (name: string, replies: Reply[]) => arrivals.set(name, [...(arrivals.get(name) ?? []), ...replies]);
    const { connections, main } = this.workspace;
    const clients = [...connections].map(([name, { client }]) => [name, main.client(client)] as const);
    try {
      for (const output of this.workspace.apply({ type: 'command', connection, argv: args as Bytes[] }, now)) {
        arrive(output.connection, new ReplyReader().feed(writeResp(output.reply, output.protocol)));
      }
    } catch (thrown) {
      arrive(connection, [error(`CRASH ${(thrown as Error).stack}`)]);
    }
    this.hungUpOn = clients.filter(([, { closed }]) => closed).map(([name]) => name);
    return arrivals;
  }
}
