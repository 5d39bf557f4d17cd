/** An array's elements as AROP reads them: in C's `long double`. */
import { type Int, toInt64 } from '../../protocol/integer.ts';
import { formatDouble } from '../../protocol/double.ts';
import { type LongDouble, parseLongDouble } from '../../protocol/long-double.ts';
import { inlineFloat } from '../../structures/array/inline.ts';
import type { Spend } from './work.ts';

const DIGITS = 17;
/** A very long number, or a very large exponent, takes arithmetic on thousands of bits. */
const costly = /^[+-]?(?:[\dx.a-f]{100}|[\dx.a-f]{1,99}[ep][+-]?\d{3,}$)/i;
const COSTLY_STEPS = 1000;

function fromDouble(value: number): LongDouble {
  if (Number.isSafeInteger(value)) return value;
  let exponent = 0;
  while (!Number.isInteger(value * 2 ** -exponent)) exponent -= 16;
  return { significand: BigInt(value * 2 ** -exponent), exponent };
}

/** A decimal that Redis keeps as a double counts as that double, and any other is read with 11 more bits. */
export function numberOf(text: string, spend: Spend): LongDouble | undefined {
  const float = inlineFloat(text);
  if (float !== undefined) return fromDouble(float);
  if (text.length > 4 && costly.test(text)) spend(COSTLY_STEPS);
  const value = parseLongDouble(text);
  return value === 0 && text.startsWith('-') ? -0 : value;
}

/** Its whole part, if that fits 64 bits. */
export function truncated(value: LongDouble): Int | undefined {
  if (typeof value === 'number') return Number.isFinite(value) ? value : undefined;
  const { significand, exponent } = value;
  if (exponent >= 0) return toInt64(significand << BigInt(exponent));
  const unit = 1n << BigInt(-exponent);
  // The bounds are checked before the fraction is dropped.
  const isPastTop = significand > ((1n << 63n) - 1n) * unit;
  return isPastTop ? undefined : toInt64(significand / unit);
}

/** C's `%.17Lg`. */
export function formatResult(value: LongDouble): string {
  if (typeof value === 'number') return formatDouble(value);
  const { significand, exponent } = value;
  const magnitude = significand < 0n ? -significand : significand;
  const exact = String(exponent >= 0 ? magnitude << BigInt(exponent) : magnitude * 5n ** BigInt(-exponent));
  const [kept, dropped] = [exact.slice(0, DIGITS), exact.slice(DIGITS)];
  const roundsUp = /^50*$/.test(dropped) ? /[13579]$/.test(kept) : dropped >= '5';
  const rounded = roundsUp ? String(BigInt(kept) + 1n) : kept;
  const power = dropped.length + rounded.length - 1 + Math.min(exponent, 0);
  return (significand < 0n ? '-' : '') + layOut(rounded.replace(/0+$/, ''), power);
}

/** The first digit stands for that power of ten. */
function layOut(digits: string, power: number): string {
  const pointAfter = (whole: number) =>
    digits.length > whole ? `${digits.slice(0, whole)}.${digits.slice(whole)}` : digits.padEnd(whole, '0');
  if (power < -4 || power >= DIGITS)
    return `${pointAfter(1)}e${power < 0 ? '-' : '+'}${String(Math.abs(power)).padStart(2, '0')}`;
  return power < 0 ? `0.${'0'.repeat(-power - 1)}${digits}` : pointAfter(power + 1);
}
