export const FRACTION_BITS = 128n;
export const ONE = 1n << FRACTION_BITS;

/** ln(x) = 2 (z + z³/3 + z⁵/5 + …), where z = (x − 1) / (x + 1). In fixed point, for x from 1 to 2. */
function series(x: bigint): bigint {
  const z = ((x - ONE) << FRACTION_BITS) / (x + ONE);
  const square = (z * z) >> FRACTION_BITS;
  let sum = 0n;
  for (let [power, odd] = [z, 1n]; power > 0n; power = (power * square) >> FRACTION_BITS, odd += 2n) sum += power / odd;
  return 2n * sum;
}

export const LN_2 = series(2n * ONE);

/** ln(x) in fixed point, for a positive x. */
export function fixedLogarithm(x: number): bigint {
  let [mantissa, exponent] = [x, 0n];
  for (; mantissa < 1; exponent--) mantissa *= 2;
  for (; mantissa >= 2; exponent++) mantissa /= 2;
  return series(BigInt(mantissa * Number(ONE))) + exponent * LN_2;
}

let last = { x: 1, logarithm: 0 };

/**
 * The double nearest to ln(x), for a positive x. `Math.log` may be off in the last bit, and differently in each
 * browser, while a sketch's size and its saved form depend on that bit.
 */
export function naturalLogarithm(x: number): number {
  if (x === last.x) return last.logarithm;
  last = { x, logarithm: Number(fixedLogarithm(x)) / Number(ONE) };
  return last.logarithm;
}
