import { type Int, parseInt64 } from '../../protocol/integer.ts';
import { ByteWriter } from './byte-writer.ts';
import { crc64 } from './crc64.ts';

const LONGEST_INT32 = 11;

/** The reverse of RdbReader. It does not compress: Redis reads either, and saving stays fast. */
export class RdbWriter extends ByteWriter {
  /** Added to each deadline, for data that goes from one clock to another. */
  shiftMs = 0;
  /** Only Keyspace will read it, so a value may keep what Redis's layout has no place for. */
  isExact = false;

  number(value: Int): void {
    if (value < 0x40) return this.byte(Number(value));
    if (value < 0x4000) return this.bigEndian(Number(value) | 0x4000, 2);
    this.byte(value < 2 ** 32 ? 0x80 : 0x81);
    this.bigEndian(value, value < 2 ** 32 ? 4 : 8);
  }

  list<Item>(items: readonly Item[], writeItem: (item: Item, index: number) => void): void {
    this.number(items.length);
    items.forEach(writeItem);
  }

  string(bytes: string | Uint8Array): void {
    const value = typeof bytes === 'string' && bytes.length <= LONGEST_INT32 ? parseInt64(bytes) : undefined;
    if (typeof value === 'number' && value === (value | 0)) {
      const form = value === (value << 24) >> 24 ? 0 : value === (value << 16) >> 16 ? 1 : 2;
      this.byte(0xc0 + form);
      this.integer(value, 1 << form);
    } else {
      this.number(bytes.length);
      this.bytes(bytes);
    }
  }

  /** Appends the checksum, and returns the whole. */
  seal(): Uint8Array<ArrayBuffer> {
    this.integer(crc64(this.written), 8);
    return this.written;
  }
}
