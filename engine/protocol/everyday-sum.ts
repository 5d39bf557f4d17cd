/**
 * The sum that `long-double.ts` would give, for numbers such as prices, without its BigInts. A long double is held as
 * two doubles, `high + low`, and the error of each operation on doubles is itself a double that can be worked out.
 * It is here for speed alone, and is kept because it is worth well over 20% of INCRBYFLOAT:
 * see docs/contributors/performance.md.
 */

const MOST_WHOLE_DIGITS = 9;
/** Seventeen decimals are too many for one double, so they are kept as an upper nine and a lower eight. */
const UPPER_DIGITS = 9;
const LOWER_DIGITS = 8;
const UPPER_SCALE = 1e9;
const LOWER_SCALE = 1e8;
const SCALE = 1e17;
/** The low parts of numbers further apart than this do not add up exactly. */
const WIDEST_RATIO = 2 ** 38;
/** Far more than the errors here. What lies this near to half a unit could round either way, and is left undone. */
const DOUBT = 1e-4;
const ZERO = 48;

const bits = new DataView(new ArrayBuffer(8));

function sumError(a: number, b: number): number {
  const partOfB = a + b - a;
  return a - (a + b - partOfB) + (b - partOfB);
}

/** A double's leading 26 bits. Products of such halves are exact. */
const upperHalf = (value: number) => value * (2 ** 27 + 1) - (value * (2 ** 27 + 1) - value);

function productError(a: number, b: number): number {
  const upperA = upperHalf(a);
  const upperB = upperHalf(b);
  return upperA * upperB - a * b + upperA * (b - upperB) + (a - upperA) * upperB + (a - upperA) * (b - upperB);
}

/** The worth of the last of a long double's 64 bits. */
function unitOf(high: number, low: number): number {
  bits.setFloat64(0, high);
  bits.setInt32(0, bits.getInt32(0) & 0x7ff00000);
  bits.setInt32(4, 0);
  const power = bits.getFloat64(0);
  return power * (Math.abs(high) === power && high * low < 0 ? 2 ** -64 : 2 ** -63);
}

/** Adding a large number pushes the smaller bits out, with a tie going to the even. */
const roundedTo = (unit: number, value: number) => value + unit * 1.5 * 2 ** 52 - unit * 1.5 * 2 ** 52;

const isDoubtful = (units: number) => Math.abs(units - Math.floor(units) - 0.5) < DOUBT;

/** Exactly `count` digits, with zeros for those past the end. NaN if one is not a digit. */
function digitsAt(text: string, start: number, count: number): number {
  if (start >= text.length) return 0;
  let value = 0;
  for (let at = start; at < start + count; at++) {
    const digit = at < text.length ? text.charCodeAt(at) - ZERO : 0;
    if (digit < 0 || digit > 9) return NaN;
    value = value * 10 + digit;
  }
  return value;
}

function read(text: string): { high: number; low: number } | undefined {
  const start = text[0] === '-' ? 1 : 0;
  let point = start;
  while (point < text.length && point - start < MOST_WHOLE_DIGITS && text[point] !== '.') point++;
  if (point === start || text.length > point + 1 + UPPER_DIGITS + LOWER_DIGITS) return undefined;
  if (point < text.length && text[point] !== '.') return undefined;
  const whole = digitsAt(text, start, point - start);
  const sign = start === 1 ? -1 : 1;
  if (point === text.length) return Number.isNaN(whole) ? undefined : { high: sign * whole, low: 0 };
  const upper = digitsAt(text, point + 1, UPPER_DIGITS) * LOWER_SCALE;
  const lower = digitsAt(text, point + 1 + UPPER_DIGITS, LOWER_DIGITS);
  const fraction = (upper + lower) / SCALE;
  const remainder = upper + lower - fraction * SCALE - productError(fraction, SCALE) + sumError(upper, lower);
  const rest = sumError(whole, fraction) + remainder / SCALE;
  const high = whole + fraction + rest;
  const low = sumError(whole + fraction, rest);
  const unit = unitOf(high, low);
  if (Number.isNaN(high) || isDoubtful(low / unit)) return undefined;
  return { high: sign * high, low: sign * roundedTo(unit, low) };
}

/** The digits of `value / scale`, less the zeros at the end. */
function trimmed(value: number, scale: number): string {
  let marked = (scale + value) | 0;
  while (marked % 10 === 0) marked = (marked / 10) | 0;
  return String(marked).slice(1);
}

function format(high: number, low: number): string | undefined {
  const size = Math.abs(high);
  const fraction = size - Math.floor(size);
  const scaled = fraction * UPPER_SCALE;
  const error = productError(fraction, UPPER_SCALE) + (high < 0 ? -low : low) * UPPER_SCALE;
  const units = (scaled - Math.floor(scaled) + error) * LOWER_SCALE;
  if (isDoubtful(units)) return undefined;
  const lowerCarry = Math.floor(Math.round(units) / LOWER_SCALE);
  const lower = Math.round(units) - lowerCarry * LOWER_SCALE;
  const upperCarry = Math.floor((Math.floor(scaled) + lowerCarry) / UPPER_SCALE);
  const upper = Math.floor(scaled) + lowerCarry - upperCarry * UPPER_SCALE;
  const whole = (Math.floor(size) + upperCarry) | 0;
  if (upper + lower === 0) return String(high < 0 ? 0 - whole : whole);
  const start = `${high < 0 ? '-' : ''}${whole}.`;
  if (lower === 0) return start + trimmed(upper, UPPER_SCALE);
  return start + String((UPPER_SCALE + upper) | 0).slice(1) + trimmed(lower, LOWER_SCALE);
}

/** Undefined unless both are plain decimals of a modest size, and the sum's rounding is beyond doubt. */
export function everydaySum(first: string, second: string): string | undefined {
  const a = read(first);
  const b = a && read(second);
  if (!b) return undefined;
  const ratio = Math.abs(a.high / b.high);
  if (a.high !== 0 && b.high !== 0 && (ratio > WIDEST_RATIO || ratio < 1 / WIDEST_RATIO)) return undefined;
  const rest = sumError(a.high, b.high) + a.low + b.low;
  const high = a.high + b.high + rest;
  const low = sumError(a.high + b.high, rest);
  return format(high, roundedTo(unitOf(high, low), low));
}
