import { bitsOfDouble } from './gorilla.ts';

/** Enough to make every double a whole number, with bits to spare for a division. */
const SCALE = 1200;
const PRECISION = 64;

function scaled(value: number): bigint {
  const bits = bitsOfDouble(Math.abs(value));
  const [exponent, fraction] = [Number(bits >> 52n), BigInt.asUintN(52, bits)];
  const size = (exponent > 0 ? fraction + 2n ** 52n : 2n * fraction) << BigInt(exponent + SCALE - 1075);
  return value < 0 ? -size : size;
}

const spareBits = (value: bigint) => BigInt(Math.max((value < 0n ? -value : value).toString(2).length - PRECISION, 1));

/** To a long double's precision, with ties to even. */
function rounded(value: bigint): bigint {
  const spare = spareBits(value);
  return ((value + (1n << (spare - 1n)) - 1n + ((value >> spare) & 1n)) >> spare) << spare;
}

/** `(earlier * weight + value) / count`, where the sum would overflow. Redis does this in long doubles. */
export function largeMean(earlier: number, weight: number, value: number, count: number): number {
  if (!Number.isFinite(earlier) || !Number.isFinite(value)) return earlier + value;
  const shareOf = (whole: number) => rounded(scaled(whole) / BigInt(count));
  const mean = rounded(rounded(shareOf(earlier) * BigInt(weight)) + shareOf(value));
  const spare = spareBits(mean);
  return Number(mean >> spare) * 2 ** -PRECISION * 2 ** (Number(spare) + PRECISION - SCALE - 1) * 2;
}
