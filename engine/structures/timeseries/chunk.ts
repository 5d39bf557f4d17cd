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
const SAMPLES_PER_MARK = 64;

export class Chunk {
  private packer: Packer | undefined;
  /** Stops short of the last sample, which a busy counter rewrites many times in a millisecond. */
  private stem: Packer | undefined;
  /** Copies of the stem from along its way, so that an edit need not pack the whole chunk again. */
  private marks: Packer[] = [];

  constructor(
    readonly isCompressed: boolean,
    public bytes: number,
    readonly times: Int[] = [],
    readonly values: number[] = [],
    /** Its key in Redis's tree of chunks: its first time, or 0 if it began empty and no edit has moved that time. */
    public filedAt: Int = times[0] ?? 0,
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

  /** Replaces `count` samples with one, or with none. Returns how many, at most, had to be packed again. */
  splice(index: number, count: number, sample?: [time: Int, value: number]): number {
    const { first } = this;
    if (sample && count === 1) {
      this.values[index] = sample[1];
    } else {
      this.times.splice(index, count, ...(sample ? [sample[0]] : []));
      this.values.splice(index, count, ...(sample ? [sample[1]] : []));
    }
    if (this.first !== first) this.filedAt = this.first;
    const unchanged = Math.min(index, this.length - 1);
    const isStale = this.stem !== undefined && this.stem.count > unchanged;
    const work = this.length - (!this.isCompressed ? index : isStale ? 0 : (this.stem?.count ?? 0));
    if (isStale) this.stem = this.stemAfterEdit(unchanged, index + count, (sample ? 1 : 0) - count);
    this.grow();
    return work;
  }

  /** Gives up its later half. */
  split(): Chunk {
    const kept = Math.ceil(this.length / 2);
    const rest = new Chunk(this.isCompressed, this.bytes, this.times.splice(kept), this.values.splice(kept));
    this.stem = undefined;
    this.marks = [];
    this.shrink();
    rest.shrink();
    return rest;
  }

  /** Takes a packer on from where it stands, up to `end`. */
  pack(packer = new Packer(), end = this.length): Packer {
    const { times, values } = this;
    for (let index = packer.count; index < end; index++) packer.add(times[index]!, values[index]!);
    return packer;
  }

  /** Makes room for all that it holds, and returns the bytes that this needs. */
  grow(): number {
    if (this.isCompressed) this.packer = this.pack(this.advance((this.stem ??= new Packer()), this.length - 1).copy());
    const needed = this.packer ? Math.ceil(this.packer.bits / 8) : SAMPLE_BYTES * this.length;
    const step = this.isCompressed ? GROWTH_BYTES : SAMPLE_BYTES;
    if (needed > this.bytes) this.bytes += step * Math.ceil((needed - this.bytes) / step);
    return needed;
  }

  /** As `pack`, and it leaves marks on a long way. */
  private advance(packer: Packer, end: number): Packer {
    while (end - packer.count >= 2 * SAMPLES_PER_MARK)
      this.marks.push(this.pack(packer, packer.count + SAMPLES_PER_MARK).copy());
    return this.pack(packer, end);
  }

  /**
   * The samples from `start` to `end` have been replaced, and those after them have moved by `shift`. This packs from
   * the last mark before them until it falls in step with a mark after them. From there on, the old bits hold.
   */
  private stemAfterEdit(start: number, end: number, shift: number): Packer {
    const later = this.marks.filter(({ count }) => count > end);
    this.marks = this.marks.filter(({ count }) => count <= start);
    const packer = this.marks.at(-1)?.copy() ?? new Packer();
    let moreBits: number | undefined;
    for (const mark of later) {
      mark.count += shift;
      if (moreBits === undefined && this.advance(packer, mark.count).isInStepWith(mark))
        moreBits = packer.bits - mark.bits;
      this.marks.push(moreBits === undefined ? packer.copy() : mark);
      mark.bits += moreBits ?? 0;
    }
    return this.marks.at(-1)?.copy() ?? packer;
  }

  private shrink(): void {
    const needed = this.grow();
    if (!this.isCompressed) this.bytes = needed;
    else if (this.bytes - needed > 1) this.bytes = WORD_BYTES * (Math.floor((needed + 1) / WORD_BYTES) + 1);
  }
}
