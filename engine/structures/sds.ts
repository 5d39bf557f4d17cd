import { type Bytes, fromBuffer, writeBytes } from '../protocol/bytes.ts';
import { allocation, sdsBytes } from './allocation.ts';

const DOUBLING_LIMIT = 1024 * 1024;

/** A string this short that has never grown gets a one-byte header, which has no field for spare room. */
const TINY = 32;

/** The header of a string that can grow, and its closing zero. */
const sdsOverhead = (capacity: number): number => (capacity <= 252 ? 4 : capacity <= 65530 ? 6 : 10);

/** The allocator rounds a request up, and the string keeps the difference as spare room. */
const usable = (wanted: number): number => allocation(wanted + sdsOverhead(wanted)) - sdsOverhead(wanted);

const withSpare = (length: number): number => length + Math.min(length, DOUBLING_LIMIT);

/** The room in a new string of this length. */
export const initialCapacity = (length: number): number => (length > 0 && length < TINY ? length : usable(length));

/** Something derived from a string's bytes, which must hear when some of them change. */
export interface Derived {
  forget(start: number, end: number): void;
}

/**
 * Redis's growable string: bytes in use, then zeroed spare room. When the room runs out it asks for twice the new
 * length, or for 1 MB more than that once it is past 1 MB, so that a run of appends seldom copies.
 */
export class Sds {
  derived: Derived | undefined;

  constructor(
    public buffer: Uint8Array,
    public length: number,
  ) {}

  static zeros(length: number): Sds {
    return new Sds(new Uint8Array(initialCapacity(length)), length);
  }

  /** `end` is how far it is about to be edited, so that it need not be copied again for that. */
  static from(bytes: string, end = 0): Sds {
    const capacity = initialCapacity(bytes.length);
    const sds = new Sds(new Uint8Array(end > capacity ? usable(withSpare(end)) : capacity), bytes.length);
    writeBytes(sds.buffer, 0, bytes);
    return sds;
  }

  get capacity(): number {
    return this.buffer.length;
  }

  /** What Redis would allocate for it. */
  get memory(): number {
    const { capacity } = this;
    return capacity === this.length && capacity < TINY ? sdsBytes(capacity) : capacity + sdsOverhead(capacity);
  }

  /** Makes room for at least this many bytes in all. */
  reserve(capacity: number): void {
    if (capacity <= this.capacity) return;
    const buffer = new Uint8Array(usable(capacity));
    buffer.set(this.buffer);
    this.buffer = buffer;
  }

  /** The buffer, for the caller to edit from `start` up to `end`. A shorter string is first padded with zeros. */
  open(start: number, end: number): Uint8Array {
    if (end > this.capacity) this.reserve(withSpare(end));
    if (end > this.length) this.length = end;
    this.derived?.forget(start, end);
    return this.buffer;
  }

  write(offset: number, bytes: Bytes): void {
    writeBytes(this.open(offset, offset + bytes.length), offset, bytes);
  }

  splice(at: number, removed: number, inserted: readonly number[]): void {
    const oldLength = this.length;
    const newLength = oldLength - removed + inserted.length;
    const buffer = this.open(at, Math.max(oldLength, newLength));
    if (newLength !== oldLength) buffer.copyWithin(at + inserted.length, at + removed, oldLength);
    buffer.fill(0, newLength, oldLength).set(inserted, at);
    this.length = newLength;
  }

  slice(start = 0, end = this.length): Bytes {
    return fromBuffer(this.buffer.subarray(start, Math.min(end, this.length)));
  }
}
