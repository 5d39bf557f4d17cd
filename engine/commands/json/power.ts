import { fixedLogarithm, FRACTION_BITS, LN_2, ONE } from '../../structures/logarithm.ts';

/** Bits to spare, so that a result which lies exactly between two doubles is seen to. */
const NOISE_BITS = 24n;

/** As C's `pow`: the nearest double. `**` may be off in the last bit, and differently in each browser. */
export function nearestPower(base: number, power: number): number {
  const rough = base ** power;
  if (base === 0 || Math.abs(base) === 1 || !Number.isFinite(rough) || Math.abs(rough) < 1e-300) return rough;
  const logarithm = (fixedLogarithm(Math.abs(base)) * BigInt(Math.round(power * Number(ONE)))) >> FRACTION_BITS;
  const [twos, rest] = [logarithm / LN_2, logarithm % LN_2];
  let sum = 0n;
  for (let [term, at] = [ONE, 1n]; term !== 0n; term = (term * rest) / (ONE * at++)) sum += term;
  const mantissa = Number(((sum >> (NOISE_BITS - 1n)) + 1n) >> 1n) / Number(ONE >> NOISE_BITS);
  return Math.sign(rough) * (twos < 0n ? mantissa / Number(1n << -twos) : mantissa * Number(1n << twos));
}
