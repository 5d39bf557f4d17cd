/**
 * The digits that Grisu2 (Loitsch, 2010) finds for a double. Redis prints scores with it. It works to 64 bits and
 * keeps a safety margin, so now and then it needs one digit more than JavaScript's shortest form, or ends differently.
 */

/** The number `digits` × 10^`power`. */
export interface Decimal {
  digits: string;
  power: number;
}

/** 10^`power` as the 64-bit `fraction` × 2^`exponent`. */
interface Scale {
  power: number;
  fraction: bigint;
  exponent: number;
}

const bits = new DataView(new ArrayBuffer(8));
const scales = new Map<number, Scale>();
const bitLength = (value: bigint) => value.toString(2).length;

function scaleOf(power: number): Scale {
  let scale = scales.get(power);
  if (!scale) {
    const headroom = 1300n;
    const ten = 10n ** BigInt(Math.abs(power));
    const wide = power < 0 ? (1n << headroom) / ten : ten << headroom;
    const excess = bitLength(wide) - 64;
    const fraction = ((wide >> BigInt(excess - 1)) + 1n) >> 1n;
    scales.set(power, (scale = { power, fraction, exponent: excess - Number(headroom) }));
  }
  return scale;
}

/** The tabulated power of ten that leaves a number with this binary exponent 32 to 60 bits after the point. */
function scaleFor(exponent: number): Scale {
  const guess = Math.trunc(-(exponent + 87) * Math.log10(2));
  for (let power = Math.trunc((guess + 348) / 8) * 8 - 348; ;) {
    const scale = scaleOf(power);
    const point = -(exponent + scale.exponent + 64);
    if (point >= 32 && point <= 60) return scale;
    power += point > 60 ? 8 : -8;
  }
}

/** `value` must be finite and above zero. */
export function grisu(value: number): Decimal {
  bits.setFloat64(0, value);
  const biased = bits.getUint16(0) >> 4;
  const stored = BigInt.asUintN(52, bits.getBigUint64(0));
  // In quarters of the last place, so that the halfway points to both neighbours are whole.
  const quarters = (biased ? stored | (1n << 52n) : stored) << 2n;
  const shift = biased ? 9 : 64 - bitLength(quarters + 2n);
  const exponent = Math.max(biased, 1) - 1077 - shift;
  const scale = scaleFor(exponent);
  const scaled = (n: bigint) => ((n << BigInt(shift)) * scale.fraction + (1n << 63n)) >> 64n;

  let upper = scaled(quarters + 2n) - 1n;
  let width = upper - scaled(quarters - (stored ? 2n : 1n)) - 1n;
  let excess = upper - scaled(quarters);
  let unit = 1n << BigInt(-(exponent + scale.exponent + 64));
  let power = -scale.power;

  // Cut the upper bound to the fewest digits that stay inside the interval, then step towards the value.
  for (; upper % (unit * 10n) <= width; power++) unit *= 10n;
  // After the point, a cut that lands on the interval's very edge is not taken.
  for (let isShort = upper % unit > width; isShort; isShort = upper % unit >= width, power--)
    [upper, width, excess] = [upper * 10n, width * 10n, excess * 10n];
  let digits = upper / unit;
  for (let cut = upper % unit; width - cut >= unit && 2n * (excess - cut) > unit; cut += unit) digits--;
  return { digits: String(digits), power };
}
