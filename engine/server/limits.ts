import { fail } from '../protocol/errors.ts';
import { HEAP_BYTES_PER_ELEMENT } from '../values/memory.ts';

/** Keyspace's own limits, which keep a browser tab alive. They are apart from Redis's settings. */
export interface Limits {
  /** All data, as an estimate of the heap that it takes. */
  readonly totalBytes: number;
  /** What is kept for clients beside the data: see `holdings.ts`. */
  readonly heldBytes: number;
  readonly valueBytes: number;
  readonly replyItems: number;
  /** Steps of a command whose work outgrows its input, such as the cells of LCS's table. */
  readonly workSteps: number;
  readonly scriptMs: number;
}

const MEGABYTE = 1024 * 1024;

export const browserLimits: Limits = {
  totalBytes: 1024 * MEGABYTE,
  heldBytes: 256 * MEGABYTE,
  valueBytes: 64 * MEGABYTE,
  replyItems: 5_000_000,
  workSteps: 50_000_000,
  scriptMs: 5000,
};

export { HEAP_BYTES_PER_ELEMENT };

export const megabytes = (bytes: number) => `${Math.round(bytes / MEGABYTE)} MB`;

/** Running totals of the data, and the refusals that keep them within the limits. */
export class Budget {
  /** What Redis would allocate for all keys and values. */
  memory = 0;
  /** Keys, and the elements in them, as a measure of the heap. A sparse array's share is negative, and so may this be. */
  elements = 0;

  /** Bytes copied out of buffers for the reply that is being built. */
  copied = 0;

  constructor(public limits: Limits) {}

  /** The error to give if this much more would not fit. */
  refusalFor(bytes: number, elements = 0): string | undefined {
    const { totalBytes } = this.limits;
    if (this.memory + bytes + (this.elements + elements) * HEAP_BYTES_PER_ELEMENT <= totalBytes) return undefined;
    return `OOM Keyspace holds at most ${megabytes(totalBytes)} of data. Delete some keys first`;
  }

  /** Call before making much more data than the command's arguments hold. */
  reserve(bytes: number, elements = 0): void {
    const refusal = this.refusalFor(bytes, elements);
    if (refusal) fail(refusal);
  }

  /** Call before a string grows to this length. */
  checkValue(bytes: number): void {
    if (bytes > this.limits.valueBytes) fail(`ERR Keyspace limits one value to ${megabytes(this.limits.valueBytes)}`);
  }

  /** Call before building a reply whose length an argument decides. */
  checkReply(items: number): void {
    if (items > this.limits.replyItems) fail(`ERR Keyspace limits one reply to ${this.limits.replyItems} items`);
  }

  /** Call before copying a buffer's bytes, which one reply can ask for any number of times. */
  noteCopy(bytes: number): void {
    const most = Math.max(this.limits.totalBytes / 4, this.limits.valueBytes);
    if ((this.copied += bytes) > most) fail(`ERR Keyspace limits one reply to ${megabytes(most)}`);
  }

  checkWork(steps: number): void {
    if (steps > this.limits.workSteps)
      fail(`ERR Keyspace limits one command to ${this.limits.workSteps} steps of work`);
  }
}
