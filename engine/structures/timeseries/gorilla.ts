/**
 * The compression of Facebook's Gorilla, with RedisTimeSeries's field widths. Readings mostly come at a steady beat and
 * change little. So a time is stored as the change in the gap since the last, and a value as its XOR with the last:
 *
 *   time    0 the same gap        10, 110 … 111111, then the change in 5, 8, 11, 15, 32 or 64 bits
 *   value   0 the same value      10, then the XOR's bits in the last window       11, a new window, then the bits
 *
 * A chunk's first sample is in its header. Bits fill each byte from its lowest.
 */
import type { Int } from '../../protocol/integer.ts';
import { minus, plus, signed, unsigned } from './time.ts';

const CHANGE_WIDTHS = [0, 5, 8, 11, 15, 32, 64];
const CHANGE_LIMITS = CHANGE_WIDTHS.map((width) => 2 ** (width - 1));
const WIDEST = CHANGE_WIDTHS.length - 1;
const LEADING_BITS = 5;
const LENGTH_BITS = 6;
const WINDOW_BITS = LEADING_BITS + LENGTH_BITS;
const NAN_HIGH = 0x7ff80000;

const scratch = new DataView(new ArrayBuffer(8));

function load(value: number): DataView {
  if (Number.isNaN(value)) scratch.setBigUint64(0, BigInt(NAN_HIGH) << 32n);
  else scratch.setFloat64(0, value);
  return scratch;
}

export const bitsOfDouble = (value: number): bigint => load(value).getBigUint64(0);

export function doubleOfBits(bits: Int): number {
  scratch.setBigUint64(0, BigInt(bits));
  return scratch.getFloat64(0);
}

const trailingZeros = (word: number) => 31 - Math.clz32(word & -word);

function sizeClassOf(change: Int): number {
  if (change === 0) return 0;
  let size = 1;
  while (size < WIDEST && (change >= CHANGE_LIMITS[size]! || change < -CHANGE_LIMITS[size]!)) size++;
  return size;
}

/** Follows a chunk's samples, and knows how many bits they take. It writes those only if it is given `out`. */
export class Packer {
  count = 0;
  bits = 0;
  time: Int = 0;
  gap: Int = 0;
  /** The zeros on each side of the window. */
  leading = 32;
  trailing = 32;
  private high = 0;
  private low = 0;

  constructor(private readonly out?: Uint8Array) {}

  copy(): Packer {
    return Object.assign(new Packer(), this);
  }

  /** Of two that have just taken the same sample: whether they will pack any that follow alike. */
  isInStepWith({ gap, leading, trailing }: Packer): boolean {
    return this.gap === gap && this.leading === leading && this.trailing === trailing;
  }

  /** Changes nothing, and says so, if the sample would take it past `mostBits`. */
  add(time: Int, value: number, mostBits = Infinity): boolean {
    const high = load(value).getInt32(0);
    const low = scratch.getInt32(4);
    if (this.count > 0 && !this.pack(minus(time, this.time), high ^ this.high, low ^ this.low, mostBits)) return false;
    this.count++;
    this.time = time;
    this.high = high;
    this.low = low;
    return true;
  }

  private pack(gap: Int, high: number, low: number, mostBits: number): boolean {
    const change = signed(minus(gap, this.gap));
    const size = sizeClassOf(change);
    const prefixBits = Math.min(size + 1, WIDEST);
    let { leading, trailing } = this;
    let valueBits = 1;
    let movesWindow = false;
    if (high !== 0 || low !== 0) {
      const before = Math.min(Math.clz32(high), 2 ** LEADING_BITS - 1);
      const after = low === 0 ? 32 + trailingZeros(high) : trailingZeros(low);
      movesWindow = before < leading || after < trailing || before + after - leading - trailing >= WINDOW_BITS;
      if (movesWindow) {
        leading = before;
        trailing = after;
      }
      valueBits = 2 + (movesWindow ? WINDOW_BITS : 0) + 64 - leading - trailing;
    }
    const end = this.bits + prefixBits + CHANGE_WIDTHS[size]! + valueBits;
    if (end > mostBits) return false;
    if (this.out) {
      this.write(2 ** size - 1, prefixBits);
      this.write(change, CHANGE_WIDTHS[size]!);
      if (valueBits > 1) {
        const length = 64 - leading - trailing;
        this.write(movesWindow ? 0b11 : 0b01, 2);
        if (movesWindow) this.write(leading | ((length - 1) << LEADING_BITS), WINDOW_BITS);
        this.write(((BigInt(high >>> 0) << 32n) | BigInt(low >>> 0)) >> BigInt(trailing), length);
      }
    }
    this.bits = end;
    this.gap = gap;
    this.leading = leading;
    this.trailing = trailing;
    return true;
  }

  private write(field: Int, width: number): void {
    if (width > 32) {
      this.write(Number(BigInt.asIntN(32, BigInt(field))), 32);
      return this.write(BigInt(field) >> 32n, width - 32);
    }
    for (let word = Number(field), left = width; left > 0;) {
      const taken = Math.min(left, 8 - (this.bits & 7));
      this.out![this.bits >>> 3]! |= (word & ((1 << taken) - 1)) << (this.bits & 7);
      this.bits += taken;
      word >>= taken;
      left -= taken;
    }
  }
}

class BitReader {
  position = 0;

  constructor(private readonly bytes: Uint8Array) {}

  /** Up to 32 bits. Past the end there are zeros. */
  short(width: number): number {
    let field = 0;
    for (let done = 0; done < width;) {
      const taken = Math.min(width - done, 8 - (this.position & 7));
      field |= (((this.bytes[this.position >>> 3] ?? 0) >> (this.position & 7)) & ((1 << taken) - 1)) << done;
      this.position += taken;
      done += taken;
    }
    return field >>> 0;
  }

  long(width: number): bigint {
    return BigInt(this.short(Math.min(width, 32))) | (BigInt(this.short(width - 32)) << 32n);
  }
}

/** The `count` samples that begin with this one, or undefined if `bytes` does not hold so many. */
export function unpack(bytes: Uint8Array, count: number, firstTime: Int, firstValue: number) {
  const input = new BitReader(bytes);
  const [times, values] = [[firstTime], [firstValue]];
  let [gap, bits, length, trailing]: [Int, bigint, number, number] = [0, bitsOfDouble(firstValue), 0, 32];
  while (times.length < count) {
    let size = 0;
    while (size < WIDEST && input.short(1) === 1) size++;
    const width = CHANGE_WIDTHS[size]!;
    gap = plus(gap, size === WIDEST ? signed(input.long(width)) : (input.short(width) << -width) >> -width);
    times.push(unsigned(plus(times.at(-1)!, gap)));
    if (input.short(1) === 0) {
      values.push(values.at(-1)!);
    } else {
      if (input.short(1) === 1) {
        const leading = input.short(LEADING_BITS);
        length = input.short(LENGTH_BITS) + 1;
        trailing = 64 - leading - length;
      }
      bits ^= input.long(length) << BigInt(trailing);
      values.push(doubleOfBits(bits));
    }
    if (trailing < 0 || input.position > 8 * bytes.length) return undefined;
  }
  return { times, values };
}
