/** Counting and finding bits. Bit 0 is the most significant bit of byte 0, and ranges include both ends. */

const onesInByte = Uint8Array.from({ length: 256 }, (_, byte) => byte.toString(2).replaceAll('0', '').length);

/** Below this many bytes, making a 32-bit view costs more than it saves. */
const WORTH_A_VIEW = 128;

export const byteOfBit = (bit: number): number => Math.floor(bit / 8);
const fromBit = (bit: number): number => 0xff >> (bit & 7);
const throughBit = (bit: number): number => (0xff00 >> ((bit & 7) + 1)) & 0xff;

export const bitAt = (byte: number, bit: number): number => (byte >> (7 - (bit & 7))) & 1;

function onesInWord(word: number): number {
  const pairs = (word - ((word >>> 1) & 0x55555555)) | 0;
  const nibbles = ((pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333)) | 0;
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

function onesInWords(words: Int32Array): number {
  let ones = 0;
  for (let at = 0; at < words.length; at++) ones += onesInWord(words[at]!);
  return ones;
}

/** The ones in the bytes from `start` up to, but not including, `end`. */
export function countOnesInBytes(buffer: Uint8Array, start: number, end: number): number {
  let ones = 0;
  let at = start;
  if (end - start >= WORTH_A_VIEW) {
    for (; (buffer.byteOffset + at) % 4 !== 0; at++) ones += onesInByte[buffer[at]!]!;
    const words = new Int32Array(buffer.buffer, buffer.byteOffset + at, (end - at) >> 2);
    ones += onesInWords(words);
    at += words.byteLength;
  }
  for (; at < end; at++) ones += onesInByte[buffer[at]!]!;
  return ones;
}

export function countOnes(buffer: Uint8Array, firstBit: number, lastBit: number): number {
  const first = byteOfBit(firstBit);
  const last = byteOfBit(lastBit);
  const before = onesInByte[buffer[first]! & ~fromBit(firstBit)]!;
  const after = onesInByte[buffer[last]! & ~throughBit(lastBit)]!;
  return countOnesInBytes(buffer, first, last + 1) - before - after;
}

/** The offset of the first bit in the range that equals `wanted`, or -1. */
export function findBit(buffer: Uint8Array, wanted: number, firstBit: number, lastBit: number): number {
  const unwanted = wanted === 1 ? 0 : 0xff;
  const last = byteOfBit(lastBit);
  let at = byteOfBit(firstBit);
  let hits = (buffer[at]! ^ unwanted) & fromBit(firstBit);
  while (hits === 0 && at < last) hits = buffer[++at]! ^ unwanted;
  const found = at * 8 + Math.clz32(hits) - 24;
  return hits !== 0 && found <= lastBit ? found : -1;
}
