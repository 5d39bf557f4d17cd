/** Floats of 16 bits: IEEE's, and the brain float, which is the top half of a 32-bit one. */
export interface HalfFormat {
  fractionBits: number;
  bias: number;
}

export const IEEE_HALF: HalfFormat = { fractionBits: 10, bias: 15 };
export const BRAIN_HALF: HalfFormat = { fractionBits: 7, bias: 127 };

const SIGN = 0x8000;
const scratch = new DataView(new ArrayBuffer(8));

const infinityIn = ({ fractionBits }: HalfFormat) => SIGN - (1 << fractionBits);

/** The bits of the nearest, or of the even one at a tie. */
export function halfBits(value: number, format: HalfFormat): number {
  const { fractionBits, bias } = format;
  scratch.setFloat64(0, value);
  const top = scratch.getUint16(0);
  const exponent = Math.max(((top & ~SIGN) >> 4) - 1023, 1 - bias);
  if (exponent > bias) return (top & SIGN) | infinityIn(format);
  const exact = Math.abs(value) * 2 ** (fractionBits - exponent);
  const units = exact % 1 === 0.5 ? 2 * Math.round(exact / 2) : Math.round(exact);
  return (top & SIGN) | (((exponent + bias - 1) << fractionBits) + units);
}

export function halfValue(bits: number, format: HalfFormat): number {
  const { fractionBits, bias } = format;
  const magnitude = bits & ~SIGN;
  const exponent = Math.max(magnitude >> fractionBits, 1);
  const units = magnitude - ((exponent - 1) << fractionBits);
  const value = magnitude >= infinityIn(format) ? Infinity : units * 2 ** (exponent - bias - fractionBits);
  return bits & SIGN ? -value : value;
}

export const roundToHalf = (value: number, format: HalfFormat): number => halfValue(halfBits(value, format), format);

/** A double less its last 32 bits, which RedisJSON does not look at when it rounds one to a brain float. */
export function topOfDouble(value: number): number {
  scratch.setFloat64(0, value);
  scratch.setUint32(4, 0);
  return scratch.getFloat64(0);
}
