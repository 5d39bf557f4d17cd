import { grisu } from './grisu.ts';
import { decimalOf, plainText } from './plain-digits.ts';

const DECIMAL = /^[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?$/i;
export const HEXADECIMAL = /^([+-]?)0x(?=\.?[\da-f])([\da-f]*)(?:\.([\da-f]*))?(?:p([+-]?\d+))?$/i;
const INFINITE = /^[+-]?inf(?:inity)?$/i;
const ZERO = /^[+-]?(?:[0.]+(?:e|$)|0x[0.]+(?:p|$))/i;

const EXACT_DIGITS = 15;
const DIGIT_ZERO = 48;

/** The value of a short run of digits, which most scores are. */
function parseDigits(text: string): number | undefined {
  if (text.length === 0 || text.length > EXACT_DIGITS) return undefined;
  let value = 0;
  for (let at = 0; at < text.length; at++) {
    const digit = text.charCodeAt(at) - DIGIT_ZERO;
    if (digit < 0 || digit > 9) return undefined;
    value = value * 10 + digit;
  }
  return value;
}

/** The syntax of C's `strtod`, less NaN. What is out of range becomes zero or infinite. */
function read(text: string): number | undefined {
  if (DECIMAL.test(text)) return Number(text);
  if (INFINITE.test(text)) return text[0] === '-' ? -Infinity : Infinity;
  const hex = HEXADECIMAL.exec(text);
  if (!hex) return undefined;
  const [, sign, whole = '', fraction = '', power = '0'] = hex;
  const mantissa = Number(`0x${whole}${fraction}`);
  const exponent = Number(power) - 4 * fraction.length;
  // In two steps, since 2^exponent alone may be out of range when the product is not.
  const half = Math.trunc(exponent / 2);
  const size = mantissa && mantissa * 2 ** half * 2 ** (exponent - half);
  if (Number.isNaN(size)) return undefined;
  return sign === '-' ? -size : size;
}

/** Reads a score or other float argument. Spaces, NaN, overflow and underflow are refused. */
export function parseDouble(text: string): number | undefined {
  const whole = parseDigits(text);
  if (whole !== undefined) return whole;
  const value = read(text);
  if (value === 0) return ZERO.test(text) ? value : undefined;
  if (value === Infinity || value === -Infinity) return INFINITE.test(text) ? value : undefined;
  return value;
}

/** Reads as a bare `strtod` does, as for range bounds: leading spaces and any size pass, and nothing at all is zero. */
export function parseLenientDouble(text: string): number | undefined {
  const whole = parseDigits(text);
  if (whole !== undefined) return whole;
  const end = text.indexOf('\0');
  const visible = end < 0 ? text : text.slice(0, end);
  return visible === '' ? 0 : read(visible.replace(/^[ \t-\r]+/, ''));
}

/** Prints a score as Redis does. */
export function formatDouble(value: number): string {
  const size = Math.abs(value);
  if (size === 0) return Object.is(value, -0) ? '-0' : '0';
  if (Number.isSafeInteger(value)) return String(value);
  if (Number.isNaN(value)) return 'nan';
  if (size === Infinity) return value < 0 ? '-inf' : 'inf';
  if (Number.isInteger(value) && size <= 2 ** 62) return String(BigInt(value));
  // With so few decimals a number lies well inside its rounding interval, where every algorithm agrees.
  if (size < 1e9 && Math.round(size * 1000) / 1000 === size) return String(value);
  return (value < 0 ? '-' : '') + layOut(size);
}

/** A fraction from 10,000 up gets an exponent if it has over six decimals. */
function layOutLarge(text: string): string {
  const point = text.indexOf('.');
  if (text.length - point <= 7) return text;
  return text[0] + '.' + text.slice(1, point) + text.slice(point + 1) + `e+${point - 1}`;
}

function layOut(size: number): string {
  const text = plainText(size);
  if (text && size >= 1e-3) return size < 1e4 ? text : layOutLarge(text);
  const { digits, power } = text ? decimalOf(text) : grisu(size);
  const exponent = digits.length - 1 + power;
  if (power >= 0 && power < 8) return digits + '0'.repeat(power);
  if (power < 0 && (power > -7 || Math.abs(exponent) < 4)) {
    return exponent < 0
      ? `0.${'0'.repeat(-exponent - 1)}${digits}`
      : `${digits.slice(0, power)}.${digits.slice(power)}`;
  }
  const mantissa = digits.length > 1 ? `${digits[0]}.${digits.slice(1)}` : digits;
  return `${mantissa}e${exponent < 0 ? '' : '+'}${exponent}`;
}

/** C's `%.17g`, which shows the error in a number like 0.1. */
export const formatSeventeenDigits = (value: number): string =>
  !Number.isFinite(value) || Number.isSafeInteger(value) ? formatDouble(value) : formatGeneral(value, 17);

/** C's `%g`, for a finite number. */
export function formatGeneral(exact: number, digits: number): string {
  // C rounds an exact half to the even neighbour, and JavaScript away from zero.
  const [, kept, scale] =
    new RegExp(`^(-?\\d\\.\\d{${digits - 2}}[02468])50*(e.*)`).exec(exact.toExponential(99)) ?? [];
  const value = kept && digits < 16 ? Number(kept + scale) : exact;
  const [mantissa = '', power = ''] = value.toExponential(digits - 1).split('e');
  const trimmed = (text: string) => (text.includes('.') ? text.replace(/\.?0*$/, '') : text);
  const exponent = Number(power);
  if (exponent >= -4 && exponent < digits) return trimmed(value.toPrecision(digits));
  return `${trimmed(mantissa)}e${power[0]}${power.slice(1).padStart(2, '0')}`;
}

/** How a double reply is spelled. */
export const doubleText = ({ value, text }: { value: number; text?: string }): string => text ?? formatDouble(value);
