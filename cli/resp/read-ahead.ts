/**
 * Reads a pipeline some commands ahead and prefetches their keys together, as Redis does. This is here for speed alone,
 * and is worth over 20% of SET and MSET among many keys: see docs/contributors/performance.md.
 */
import type { Bytes } from '../../engine/protocol/bytes.ts';
import {
  defaultRequestLimits,
  type RequestReader,
  unauthenticatedRequestLimits,
} from '../../engine/protocol/resp-reader.ts';
import { needsPassword } from '../../engine/server/admission.ts';
import type { Client } from '../../engine/server/client.ts';
import type { Command } from '../../engine/server/command.ts';
import type { Server } from '../../engine/server/server.ts';

const MOST_REQUESTS = 16;
/** What has been read ahead counts against no limit on buffers, so it must be little. */
const MOST_BYTES = 128 * 1024;

export interface Request {
  readonly argv: Bytes[];
  readonly command: Command | undefined;
}

export class ReadAhead {
  private readonly requests: Request[] = [];
  /** What the reader threw, which must wait for the replies to the requests before it. */
  private failure: unknown;

  constructor(
    private readonly reader: RequestReader,
    private readonly server: Server,
    private readonly client: Client,
  ) {}

  /** As the reader's `next`. */
  next(): Request | undefined {
    if (this.requests.length === 0 && !this.failure) this.read();
    if (this.requests.length === 0 && this.failure) throw this.failure;
    return this.requests.shift();
  }

  private read(): void {
    const { reader, requests, server, client } = this;
    const limits = needsPassword(server, client)
      ? unauthenticatedRequestLimits
      : { ...defaultRequestLimits, argumentLength: server.config['proto-max-bulk-len'] };
    const keys: Bytes[] = [];
    try {
      for (let argv; (argv = reader.next(limits));) {
        const command = server.commands.find(argv);
        requests.push({ argv, command });
        // A command with no key, such as AUTH, CONFIG SET or SELECT, may change how the next is read and where it looks.
        if (!command || command.spec.keys[0] === 0) break;
        for (const position of command.fixedKeyPositions(argv)) keys.push(argv[position]!);
        if (requests.length === MOST_REQUESTS || reader.buffered > MOST_BYTES) break;
      }
    } catch (thrown) {
      this.failure = thrown;
    }
    if (keys.length > 1) server.dbs[client.db]!.table.dict.prefetch(keys);
  }
}
