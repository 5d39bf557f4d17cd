/** The dense form: after the header, six bits a register, packed from each byte's least significant bit. */
import { DENSE_BYTES, HEADER_BYTES, REGISTER_BITS, REGISTERS } from './layout.ts';

const MASK = 2 ** REGISTER_BITS - 1;

export function readDense(buffer: Uint8Array, register: number): number {
  const bit = register * REGISTER_BITS;
  const at = HEADER_BYTES + (bit >> 3);
  const shift = bit & 7;
  return ((shift > 2 ? buffer[at]! | (buffer[at + 1]! << 8) : buffer[at]!) >> shift) & MASK;
}

export function writeDense(buffer: Uint8Array, register: number, value: number): void {
  const bit = register * REGISTER_BITS;
  const at = HEADER_BYTES + (bit >> 3);
  const shift = bit & 7;
  buffer[at] = (buffer[at]! & ~(MASK << shift)) | (value << shift);
  if (shift > 2) buffer[at + 1] = (buffer[at + 1]! & ~(MASK >> (8 - shift))) | (value >> (8 - shift));
}

/** Three bytes hold four registers. */
const fourAt = (buffer: Uint8Array, at: number) => buffer[at]! | (buffer[at + 1]! << 8) | (buffer[at + 2]! << 16);

export function unpackDense(buffer: Uint8Array): Uint8Array {
  const registers = new Uint8Array(REGISTERS);
  for (let register = 0, at = HEADER_BYTES; register < REGISTERS; at += 3) {
    const four = fourAt(buffer, at);
    for (let shift = 0; shift < 24; shift += 6) registers[register++] = (four >> shift) & MASK;
  }
  return registers;
}

/** The first and third of four registers, and the free bit above each. */
const ALTERNATE = 0x03f03f;
const GUARDS = 0x040040;

/** The larger of two alternate registers at once: a subtraction leaves the guard bit set only where `a` is no less. */
function larger(a: number, b: number): number {
  const guards = ((a | GUARDS) - b) & GUARDS;
  return b ^ ((a ^ b) & (guards - (guards >> 6)));
}

/** Raises each of the target's registers to the source's, without unpacking either. */
export function mergeDense(target: Uint8Array, source: Uint8Array): void {
  for (let at = HEADER_BYTES; at < DENSE_BYTES; at += 3) {
    const a = fourAt(target, at);
    const b = fourAt(source, at);
    if (a === b) continue;
    const four = larger(a & ALTERNATE, b & ALTERNATE) | (larger((a >> 6) & ALTERNATE, (b >> 6) & ALTERNATE) << 6);
    target[at] = four;
    target[at + 1] = four >> 8;
    target[at + 2] = four >> 16;
  }
}

/** In rising order. Whole words are compared first, since few differ. */
export function differingRegisters(a: Uint8Array, b: Uint8Array): number[] {
  const wordsOf = ({ buffer }: Uint8Array) => new Int32Array(buffer, HEADER_BYTES, (DENSE_BYTES - HEADER_BYTES) / 4);
  const [wordsA, wordsB] = [wordsOf(a), wordsOf(b)];
  const found: number[] = [];
  // Three words hold sixteen registers.
  for (let word = 0, first = 0; first < REGISTERS; word += 3, first += 16) {
    if (wordsA[word] === wordsB[word] && wordsA[word + 1] === wordsB[word + 1] && wordsA[word + 2] === wordsB[word + 2])
      continue;
    for (let i = first; i < first + 16; i++) if (readDense(a, i) !== readDense(b, i)) found.push(i);
  }
  return found;
}
