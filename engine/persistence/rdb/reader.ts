import { asBytes, type Bytes } from '../../protocol/bytes.ts';
import type { Int } from '../../protocol/integer.ts';
import type { Budget } from '../../server/limits.ts';
import { ByteReader } from './byte-reader.ts';
import { BEST_LZF_RATIO, decompressLzf } from './lzf.ts';
import { damaged } from './rdb-error.ts';

const ITEMS_PER_CHECK = 65_536;
const COMPRESSED = 0xc3;
const integerSizes = [1, 2, 4] as const;

/** RDB's lengths and strings. The top two bits of the first byte say which form follows. */
export class RdbReader extends ByteReader {
  /** The bytes unpacked for the value being read, which the budget does not count yet. */
  unpacked = 0;
  /** Added to each deadline, for data that goes from one clock to another. */
  shiftMs = 0;

  constructor(
    data: string,
    /** Asked before anything large is made, since a few bytes can stand for much memory. */
    private readonly budget?: Pick<Budget, 'checkValue' | 'reserve'>,
  ) {
    super(data);
  }

  /** Any number up to 64 bits. */
  number(first = this.byte()): Int {
    if (first < 0x40) return first;
    if (first < 0x80) return ((first & 0x3f) << 8) | this.byte();
    if (first === 0x80) return this.bigEndian32();
    return first === 0x81 ? this.bigEndian64() : damaged('a length has an unknown form');
  }

  /** A count, then that many items. Each takes at least a byte, so a false count ends at the end of the data. */
  list<Item>(readItem: () => Item, count = this.number()): Item[] {
    const items: Item[] = [];
    for (let left = Number(count); left > 0; left--) {
      if (items.push(readItem()) % ITEMS_PER_CHECK === 0) this.admit(items.length);
    }
    return items;
  }

  /** Call as a value grows to this many elements. */
  admit(elements: number): void {
    this.budget?.reserve(0, elements);
  }

  strings(): Bytes[] {
    return this.list(() => this.string());
  }

  /** In Unix milliseconds. */
  time(): number {
    return Number(this.signed(8));
  }

  string(): Bytes {
    const first = this.byte();
    if (first < 0xc0) return this.bytes(Number(this.number(first)));
    if (first !== COMPRESSED) {
      return asBytes(String(this.signed(integerSizes[first - 0xc0] ?? damaged('a string has an unknown form'))));
    }
    const packedLength = Number(this.number());
    const length = Number(this.number());
    const packed = this.bytes(packedLength);
    if (length > packedLength * BEST_LZF_RATIO) damaged('a compressed string claims an impossible length');
    this.budget?.checkValue(length);
    this.reserve(length);
    return decompressLzf(packed, length);
  }

  reserve(bytes: number): void {
    this.budget?.reserve((this.unpacked += bytes));
  }
}
