/** Redis keeps a value in the array's slot itself if it fits the 62 bits that a pointer's tag leaves. */
import { formatDouble } from '../../protocol/double.ts';
import { type Int, parseInt64 } from '../../protocol/integer.ts';
import { allocation } from '../allocation.ts';

export const LONGEST_INLINE_TEXT = 7;
const INTEGER_BOUND = 2 ** 61;
const LONGEST_FLOAT = 32;
const LONGEST_SHORT_TEXT = 32767;

const bits = new DataView(new ArrayBuffer(8));

export function inlineInteger(text: string): Int | undefined {
  const value = parseInt64(text);
  return value !== undefined && value >= -INTEGER_BOUND && value < INTEGER_BOUND ? value : undefined;
}

/** How a double reads once it has lost its last two bits. A whole one gains `.0`. */
export function floatText(value: number): string {
  bits.setFloat64(0, value);
  bits.setUint8(7, bits.getUint8(7) & ~3);
  const text = formatDouble(bits.getFloat64(0));
  return /^-?\d+$/.test(text) ? `${text}.0` : text;
}

/** Only if it reads back exactly as it was written. */
export function inlineFloat(text: string): number | undefined {
  const isFloat = text.length <= LONGEST_FLOAT && /^-?\d+\.\d+$/.test(text) && floatText(Number(text)) === text;
  return isFloat ? bits.getFloat64(0) : undefined;
}

/** What a value takes beside its slot. */
export function textMemory(text: string): number {
  const { length } = text;
  if (length <= LONGEST_INLINE_TEXT || (inlineInteger(text) ?? inlineFloat(text)) !== undefined) return 0;
  return allocation(length + (length <= LONGEST_SHORT_TEXT ? 2 : 8));
}
