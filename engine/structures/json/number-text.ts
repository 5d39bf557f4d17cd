/** JSON's numbers to and from text, digit for digit as RedisJSON has them. */
import { type FloatPacking, narrow } from './packing.ts';

const MOST_DIGITS = 20;
const LARGEST = String(2n ** 64n - 1n);
const powersOfTen = Array.from({ length: 309 }, (_, power) => Number(`1e${power}`));

/** How many of the first digits fit in 64 bits. */
function digitsThatFit(digits: string): number {
  const zeros = Math.max(0, digits.search(/[1-9]|$/));
  const leading = digits.slice(zeros, zeros + MOST_DIGITS);
  return zeros + (leading.length === MOST_DIGITS && leading > LARGEST ? MOST_DIGITS - 1 : leading.length);
}

/** Undefined if it needs more than 64 bits, with a sign or without; or if it is -0, which is no integer. */
export function integerFrom(text: string): bigint | undefined {
  if (text.length > MOST_DIGITS || text === '-0') return undefined;
  const value = BigInt(text);
  return text.length < MOST_DIGITS || (value >= -(2n ** 63n) && value < 2n ** 64n) ? value : undefined;
}

/**
 * The digits that fit in 64 bits, scaled by a power of ten. That rounds twice, so a number of many digits may come
 * out one place from the nearest double, as it does in Redis. Infinite if it is too large.
 */
export function floatFrom(whole: string, fraction: string, exponent: number): number {
  const kept = whole.slice(0, digitsThatFit(whole));
  const digits = kept + fraction;
  const count = digits.length < MOST_DIGITS ? digits.length : digitsThatFit(digits);
  let value = Number(digits.slice(0, count));
  let power = exponent + whole.length - count;
  for (; power < -308 && value > 0; power += 308) value /= 1e308;
  if (value === 0) return 0;
  return power < 0 ? value / powersOfTen[-power]! : value * (powersOfTen[power] ?? Infinity);
}

/** Plain digits from `low` up to `high`, where a whole number ends in `.0`; and beyond those, an exponent. */
function spell(value: number, low: number, high: number): string {
  const size = Math.abs(value);
  if (size === 0) return Object.is(value, -0) ? '-0.0' : '0.0';
  if (size < low || size >= high) return value.toExponential().replace('+', '');
  return Number.isInteger(value) ? `${value}.0` : String(value);
}

export const doubleText = (value: number): string => spell(value, 1e-5, 1e16);

/** The shortest decimal that is this 32-bit float: the nearest of them, and the even one at a tie. */
function shortestSingle(value: number): number {
  const [mantissa = '', exponent] = Math.abs(value).toExponential(30).split('e');
  const digits = mantissa.replace('.', '');
  // Any six digits survive the trip, unless the float is so small that it has fewer bits.
  for (let count = Math.abs(value) < 1e-37 ? 1 : 6; ; count++) {
    const below = Number(digits.slice(0, count));
    const rest = Number(`.${digits.slice(count)}`);
    const roundsUp = rest > 0.5 || (rest === 0.5 && (below % 2 === 1 || /5.*[1-9]/.test(digits.slice(count))));
    for (const candidate of roundsUp ? [below + 1, below] : [below, below + 1]) {
      const decimal = Math.sign(value) * Number(`${candidate}e${Number(exponent) + 1 - count}`);
      if (Math.fround(decimal) === value) return decimal;
    }
  }
}

/** By squaring, so beyond 10^22 it has that method's rounding. */
function tenTo(power: number): number {
  let product = 1;
  for (let [left, square] = [Math.abs(power), 10]; left > 0; left >>= 1, square *= square)
    if (left & 1) product *= square;
  return power < 0 ? 1 / product : product;
}

function shortestHalf(value: number, packing: FloatPacking): number {
  const magnitude = Number(value.toExponential().split('e')[1]);
  for (let count = 1; count <= 5 && !Number.isInteger(value); count++) {
    const scale = tenTo(count - 1 - magnitude);
    const rounded = (Math.sign(value) * Math.round(Math.abs(value) * scale)) / scale;
    if (narrow(rounded, packing) === value) return rounded;
  }
  return value;
}

/** Inside a packed array a float has only the digits that its width needs. */
export function packedText(value: number, packing: FloatPacking): string {
  if (packing === 'F64' || value === 0) return doubleText(value);
  return packing === 'F32' ? spell(shortestSingle(value), 1e-6, 1e13) : doubleText(shortestHalf(value, packing));
}
