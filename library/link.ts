import { type Bytes, toBuffer } from '../engine/protocol/bytes.ts';
import { INVALID_ARGUMENTS, splitArgs } from '../engine/protocol/cli-args.ts';
import { formatReply } from '../engine/protocol/cli-format.ts';
import { isTagged } from '../engine/protocol/reply.ts';
import type { Output } from '../engine/workspace/workspace.ts';
import { type Argument, type Connection, ReplyError, type Value } from './api.ts';
import type { Hub } from './hub.ts';
import { bytesOf, textOf, valueOf } from './values.ts';

type Answer = Pick<Output, 'reply' | 'protocol'>;

interface Caller {
  answer(answer: Answer): void;
  reject(reason: Error): void;
}

const closedError = () => new Error('The connection is closed');

/** One connection's calls, matched with the replies that come for it. */
export class Link {
  private readonly waiting: Caller[] = [];
  private readonly listeners = new Set<(message: Value) => void>();
  private isClosed = false;

  constructor(
    private readonly name: string,
    private readonly hub: Hub,
  ) {}

  readonly connection: Connection = {
    call: (...words) => this.call(words, textOf),
    callBytes: (...words) => this.call(words, toBuffer),
    cli: async (line) => {
      const argv = splitArgs(line);
      if (!argv?.length) return argv ? '' : INVALID_ARGUMENTS;
      const { reply, protocol } = await this.send(argv);
      return formatReply(reply, protocol).join('\n');
    },
    onMessage: (listener) => {
      this.listeners.add(listener);
      this.hub.run({ type: 'tick' });
      return () => {
        this.listeners.delete(listener);
        this.hub.run({ type: 'tick' });
      };
    },
    close: () => this.hub.run({ type: 'close', connection: this.name }),
  };

  /** Whether anyone would notice a timer of the server's. */
  get isExpecting(): boolean {
    return this.waiting.length + this.listeners.size > 0;
  }

  receive(output: Output): void {
    const { reply, protocol, late } = output;
    const isPush = late && isTagged(reply) && reply.kind === 'push';
    const caller = isPush ? undefined : this.waiting.shift();
    if (caller) return caller.answer(output);
    // Later, so that a listener may throw or call without upsetting the replies still to be handed out.
    for (const listener of this.listeners) queueMicrotask(() => listener(valueOf(reply, protocol, textOf)));
  }

  /** After CLIENT REPLY OFF or SKIP, commands are done and have no reply. */
  finishUnanswered(): void {
    if (this.waiting.length === 0) return;
    for (const { answer } of this.waiting.splice(0)) answer({ reply: null, protocol: 2 });
  }

  hangUp(): void {
    this.isClosed = true;
    for (const { reject } of this.waiting.splice(0)) reject(closedError());
  }

  private async call<Bulk>(words: Argument[], bulk: (bytes: string) => Bulk): Promise<Value<Bulk>> {
    if (words.length === 0) throw new TypeError('A call needs a command');
    const sent = this.send(words.map(bytesOf));
    const { reply, protocol } = sent instanceof Promise ? await sent : sent;
    const value = valueOf(reply, protocol, bulk);
    if (value instanceof ReplyError) throw value;
    return value;
  }

  private send(argv: Bytes[]): Answer | Promise<Answer> {
    if (this.isClosed) throw closedError();
    const outputs = this.hub.apply({ type: 'command', connection: this.name, argv });
    return this.hub.isOnlyReply(outputs) ? outputs[0]! : this.awaitAnswer(outputs);
  }

  private awaitAnswer(outputs: Output[]): Promise<Answer> {
    return new Promise((answer, reject) => {
      this.waiting.push({ answer, reject });
      this.hub.handOut(outputs);
    });
  }
}
