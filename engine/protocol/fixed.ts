import { formatDouble } from './double.ts';

/** C's `%.Nf`: every digit of a large number, and exact halves go to the even neighbour. */
export function formatFixed(value: number, decimals: number): string {
  if (!Number.isFinite(value)) return formatDouble(value);
  if (Math.abs(value) >= 1e21) return `${BigInt(value)}.${'0'.repeat(decimals)}`;
  if (Object.is(value, -0)) return `-${value.toFixed(decimals)}`;
  if (Math.abs(value * 2 ** (decimals + 1)) % 2 === 1) {
    const cut = value.toFixed(decimals + 1).slice(0, -1);
    if (Number(cut.at(-1)) % 2 === 0) return cut;
  }
  return value.toFixed(decimals);
}
