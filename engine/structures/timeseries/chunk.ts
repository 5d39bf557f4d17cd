/**
 * A run of samples in order of time. They are kept plain, so that a read can search them. The bytes that Redis would
 * give the chunk are tracked beside them, and decide when it is full.
 */
import type { Int } from '../../protocol/integer.ts';
import { bisect } from '../bisect.ts';
import { Packer } from './gorilla.ts';

export const SAMPLE_BYTES = 16;
/** How a compressed chunk grows, when an edit leaves it too full. */
const GROWTH_BYTES = 32;
const WORD_BYTES = 8;

export class Chunk {
  private packer: Packer | undefined;

  constructor(
    readonly isCompressed: boolean,
    public bytes: number,
    readonly times: Int[] = [],
    readonly values: number[] = [],
  ) {}

  get length(): number {
    return this.times.length;
  }

  get first(): Int {
    return this.times[0] ?? 0;
  }

  get last(): Int {
    return this.times[this.times.length - 1] ?? 0;
  }

  countBefore(time: Int): number {
    return bisect(this.length, (index) => this.times[index]! < time);
  }

  countUpTo(time: Int): number {
    return bisect(this.length, (index) => this.times[index]! <= time);
  }

  /** False if it is full. */
  append(time: Int, value: number): boolean {
    const fits = this.isCompressed
      ? (this.packer ??= this.pack()).add(time, value, 8 * this.bytes)
      : SAMPLE_BYTES * (this.length + 1) <= this.bytes;
    if (!fits) return false;
    this.times.push(time);
    this.values.push(value);
    return true;
  }

  /** Replaces `count` samples with one, or with none. Every bit after them changes, so it is all packed again. */
  splice(index: number, count: number, sample?: [time: Int, value: number]): void {
    this.times.splice(index, count, ...(sample ? [sample[0]] : []));
    this.values.splice(index, count, ...(sample ? [sample[1]] : []));
    this.grow();
  }

  /** Gives up its later half. */
  split(): Chunk {
    const kept = Math.ceil(this.length / 2);
    const rest = new Chunk(this.isCompressed, this.bytes, this.times.splice(kept), this.values.splice(kept));
    this.shrink();
    rest.shrink();
    return rest;
  }

  pack(out?: Uint8Array): Packer {
    const { times, values } = this;
    const packer = new Packer(out);
    for (let index = 0; index < times.length; index++) packer.add(times[index]!, values[index]!);
    return packer;
  }

  /** Makes room for all that it holds, and returns the bytes that this needs. */
  grow(): number {
    const needed = this.isCompressed ? Math.ceil((this.packer = this.pack()).bits / 8) : SAMPLE_BYTES * this.length;
    const step = this.isCompressed ? GROWTH_BYTES : SAMPLE_BYTES;
    if (needed > this.bytes) this.bytes += step * Math.ceil((needed - this.bytes) / step);
    return needed;
  }

  private shrink(): void {
    const needed = this.grow();
    if (!this.isCompressed) this.bytes = needed;
    else if (this.bytes - needed > 1) this.bytes = WORD_BYTES * (Math.floor((needed + 1) / WORD_BYTES) + 1);
  }
}
