/**
 * RedisJSON packs an array of integers alone, or of other numbers alone, at the narrowest width that holds them all.
 * It shows: such an array takes less memory, prints its numbers at that width, and rounds sums to it.
 */
import { BRAIN_HALF, IEEE_HALF, roundToHalf, topOfDouble } from './half.ts';
import { isNumeric, type Json, type JsonArray, reserve } from './tree.ts';

export type FloatPacking = 'F16' | 'BF16' | 'F32' | 'F64';
export type Packing = 'I8' | 'U8' | 'I16' | 'U16' | 'I32' | 'U32' | 'I64' | 'U64' | FloatPacking;

interface PackingFacts {
  bytes: number;
  holds(value: Json): boolean;
}

const integers = (bytes: number, low: bigint, high: bigint): PackingFacts => ({
  bytes,
  holds: (value) => typeof value === 'bigint' && value >= low && value < high,
});
const signed = (bytes: number) => integers(bytes, -(1n << BigInt(8 * bytes - 1)), 1n << BigInt(8 * bytes - 1));
const unsigned = (bytes: number) => integers(bytes, 0n, 1n << BigInt(8 * bytes));
const floats = (bytes: number, packing: FloatPacking): PackingFacts => ({
  bytes,
  holds: (value) => typeof value === 'number' && narrow(value, packing) === value,
});

/** In the order that they are tried. */
export const packings: Record<Packing, PackingFacts> = {
  I8: signed(1),
  U8: unsigned(1),
  I16: signed(2),
  U16: unsigned(2),
  I32: signed(4),
  U32: unsigned(4),
  I64: signed(8),
  U64: unsigned(8),
  F16: floats(2, 'F16'),
  BF16: floats(2, 'BF16'),
  F32: floats(4, 'F32'),
  F64: floats(8, 'F64'),
};
const inOrder = Object.keys(packings) as Packing[];

export const isFloatPacking = (packing: Packing | undefined): packing is FloatPacking => !!packing?.includes('F');

/** The nearest float of that width, which may be infinite. */
export function narrow(value: number, packing: FloatPacking): number {
  if (packing === 'F64') return value;
  if (packing === 'BF16') return roundToHalf(topOfDouble(value), BRAIN_HALF);
  return packing === 'F32' ? Math.fround(value) : roundToHalf(Math.fround(value), IEEE_HALF);
}

const slotBytes = (packing: Packing | undefined) => (packing ? packings[packing].bytes : 8);

/** The bytes of all its slots, used or not. */
export const roomOf = ({ capacity, packing }: JsonArray): number => 8 * Math.ceil((capacity * slotBytes(packing)) / 8);

const packingFor = (value: Json) =>
  isNumeric(value) ? inOrder.find((packing) => packings[packing].holds(value)) : undefined;

/** One that holds all that two different ones do, if there is any. */
function widened(a: Packing, b: Packing | undefined): Packing | undefined {
  if (!b || isFloatPacking(a) !== isFloatPacking(b)) return undefined;
  const bits = (packing: Packing) => 8 * packings[packing].bytes;
  if (isFloatPacking(a)) return bits(a) === 64 || bits(b) === 64 ? 'F64' : 'F32';
  if (a[0] === b[0]) return bits(a) > bits(b) ? a : b;
  const withSign = (packing: Packing) => (packing[0] === 'U' ? 2 : 1) * bits(packing);
  return inOrder.find((packing) => packing === `I${Math.max(withSign(a), withSign(b))}`);
}

function repackEmpty(array: JsonArray, packing: Packing | undefined): void {
  if (array.packing !== packing) array.capacity = roomOf(array) / slotBytes(packing);
  array.packing = packing;
}

/** Gives the array a packing and the room for a value that is to stand beside `others` items. */
export function admit(array: JsonArray, value: Json, others: number): void {
  if (others === 0) {
    repackEmpty(array, packingFor(value));
  } else if (array.packing && !packings[array.packing].holds(value)) {
    array.packing = widened(array.packing, packingFor(value));
    array.capacity = others;
  }
  if (array.capacity <= others) array.capacity = Math.max(2 * array.capacity, 4);
}

export function pushItem(array: JsonArray, value: Json): void {
  admit(array, value, array.items.length);
  array.items.push(value);
}

/** As `pushItem`, but an array that begins with a number has this packing. False if a number is too large for it. */
export function pushRounded(array: JsonArray, value: Json, packing: FloatPacking): boolean {
  if (!isNumeric(value) || (array.items.length > 0 && array.packing !== packing)) {
    pushItem(array, value);
    return true;
  }
  const rounded =
    packing === 'BF16' ? roundToHalf(Math.fround(Number(value)), BRAIN_HALF) : narrow(Number(value), packing);
  array.packing = packing;
  reserve(array, 1);
  array.items.push(rounded);
  return Number.isFinite(rounded);
}
