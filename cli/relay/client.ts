import type { Socket } from 'node:net';
import type { Bytes } from '../../engine/protocol/bytes.ts';
import { CommandError } from '../../engine/protocol/errors.ts';
import { type Arrival, LARGEST_RELAYED_BYTES, REPLY_WINDOW_BYTES } from '../../engine/protocol/relay.ts';
import { error } from '../../engine/protocol/reply.ts';
import { RequestReader } from '../../engine/protocol/resp-reader.ts';
import { writeResp } from '../../engine/protocol/resp-writer.ts';
import type { Buffering, BufferWatch } from '../buffer-watch.ts';
import { isHttp } from '../resp/link.ts';

const MEGABYTE = 2 ** 20;
/** Past this, the client is made to wait for the tab. It also bounds what one turn takes from it. */
const READ_AHEAD_BYTES = MEGABYTE;
/** Some clients read nothing until they have sent a whole pipeline. Past this much of one, its commands run anyway. */
const MOST_HELD_BACK_BYTES = 32 * MEGABYTE;
const TOO_LARGE = `ERR Protocol error: the relay takes at most ${LARGEST_RELAYED_BYTES / MEGABYTE} MB in one command`;

/** One TCP client, whose commands wait here until the tab has time for them. */
export class RelayedClient implements Buffering {
  /** The tab has a connection for it. */
  isOpen = false;
  isBlocked = false;
  /** It was told that there is no tab, so its handshake is lost. */
  wasRefused = false;
  private readonly reader = new RequestReader();
  private unfinishedBytes = 0;
  /** The commands that the tab was last given, and those of them that it gave back. */
  private taken: Bytes[][] = [];
  private unrun: Bytes[][] = [];
  private hasEnded = false;
  private protocolError: string | undefined;

  constructor(
    readonly id: number,
    private readonly socket: Socket,
    private readonly buffers: BufferWatch,
    onNews: () => void,
  ) {
    socket.on('data', (chunk) => {
      if (this.hasEnded) return;
      this.reader.feed(chunk.toString('latin1'));
      if ((this.unfinishedBytes += chunk.length) > READ_AHEAD_BYTES && !this.isBehind) socket.pause();
      buffers.note(chunk.length);
      onNews();
    });
    socket.on('drain', onNews);
    for (const event of ['end', 'close']) {
      socket.on(event, () => {
        this.hasEnded = true;
        onNews();
      });
    }
    // The `close` event that follows does the cleaning up.
    socket.on('error', () => {});
  }

  get held(): number {
    return this.socket.destroyed ? 0 : this.reader.held + this.socket.writableLength;
  }

  /** It has many replies yet to read, so its commands wait. */
  private get isBehind(): boolean {
    const { socket, reader } = this;
    return !socket.destroyed && socket.writableLength > REPLY_WINDOW_BYTES && reader.buffered < MOST_HELD_BACK_BYTES;
  }

  drop(): void {
    this.socket.destroy();
  }

  /** Its next commands, if there is anything to tell. */
  take(most: number): Arrival | undefined {
    if (this.isBehind) return void this.socket.resume();
    const commands = this.isBlocked ? [] : this.unrun.length > 0 ? this.unrun.splice(0) : this.read(most);
    this.taken = commands;
    const ends = this.hasEnded && commands.length === 0;
    return commands.length > 0 || ends ? { client: this.id, opens: !this.isOpen, commands, ends } : undefined;
  }

  /** The last few that were taken will be taken again. */
  takeBack(count: number): void {
    this.unrun = this.taken.slice(this.taken.length - count);
  }

  write(wire: string): void {
    if (this.socket.writableLength > LARGEST_RELAYED_BYTES) this.socket.destroy();
    else if (this.socket.writable) this.socket.write(wire, 'latin1');
    this.buffers.note(wire.length);
  }

  hangUp(reason = this.protocolError): void {
    if (reason) this.write(writeResp(error(reason)));
    this.hasEnded = true;
    this.socket.resume().destroySoon();
  }

  private read(most: number): Bytes[][] {
    const { reader } = this;
    const commands: Bytes[][] = [];
    const leaves = reader.buffered - READ_AHEAD_BYTES;
    try {
      while (!this.protocolError && commands.length < most && reader.buffered > leaves) {
        const argv = reader.next();
        if (!argv && this.unfinishedBytes > LARGEST_RELAYED_BYTES) throw new CommandError(TOO_LARGE);
        if (!argv) this.socket.resume();
        if (!argv) break;
        if (isHttp(argv[0]!)) throw new CommandError('ERR This port speaks RESP, not HTTP');
        commands.push(argv);
        this.unfinishedBytes = reader.buffered;
      }
    } catch (thrown) {
      if (!(thrown instanceof CommandError)) throw thrown;
      this.protocolError = thrown.text;
      this.hasEnded = true;
    }
    return commands;
  }
}
