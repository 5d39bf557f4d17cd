/**
 * A short cut for `grisu`, which makes TDIGEST.QUANTILE through `keyspace resp` about twice as fast. Grisu2 strays from
 * JavaScript's digits only when they are within its own error, under 0.5% of the way to the next double, of a borderline.
 */
import type { Decimal } from './grisu.ts';

const MARGIN = 0.006;
/** Each is exact. */
const POWERS_OF_TEN = Array.from({ length: 23 }, (_, power) => Number(`1e${power}`));
const SPLITTER = 2 ** 27 + 1;
const bits = new DataView(new ArrayBuffer(8));

const upperHalf = (value: number) => SPLITTER * value - (SPLITTER * value - value);

/** How far a × b is from a whole number. Dekker's product recovers what rounding loses. */
function distanceFromWhole(a: number, b: number): number {
  const product = a * b;
  const [aHigh, bHigh] = [upperHalf(a), upperHalf(b)];
  const lost = aHigh * bHigh - product + aHigh * (b - bHigh) + (a - aHigh) * bHigh + (a - aHigh) * (b - bHigh);
  const rest = product - Math.round(product) + lost;
  return Math.abs(rest - Math.round(rest));
}

/** JavaScript's text for a positive fraction, if its digits are certainly Grisu2's too. */
export function plainText(value: number): string | undefined {
  if (value < 1e-5 || Number.isInteger(value)) return undefined;
  // `String` gives the same, but V8 also caches that, which costs VEMB a fifth of its time.
  const text = JSON.stringify(value);
  const scale = POWERS_OF_TEN[text.length - text.indexOf('.') - 1];
  bits.setFloat64(0, value);
  bits.setUint32(0, bits.getUint32(0) & 0x7ff00000);
  bits.setUint32(4, 0);
  const powerOfTwo = bits.getFloat64(0);
  // A power of two is nearer to the double below it than to the one above.
  if (scale === undefined || value === powerOfTwo) return undefined;
  // Both are in units of the last digit: half the way to the next double, and the way to these digits.
  const reach = (powerOfTwo * Number.EPSILON * scale) / 2;
  return distanceFromWhole(value, scale) <= Math.min(reach, 0.5) - MARGIN * reach ? text : undefined;
}

export function decimalOf(text: string): Decimal {
  const point = text.indexOf('.');
  const digits = text[0] === '0' ? text.slice(text.search(/[1-9]/)) : text.slice(0, point) + text.slice(point + 1);
  return { digits, power: point + 1 - text.length };
}
