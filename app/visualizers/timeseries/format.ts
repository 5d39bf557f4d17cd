import type { Int } from '../../../engine/protocol/integer.ts';
import { currentMessages } from '../../i18n/catalogue.ts';
import { messages } from './messages.ts';

export const UNITS = { day: 86_400_000, hour: 3_600_000, minute: 60_000, second: 1000, ms: 1 };

/** In the largest unit that gives it exactly. */
export function formatSpan(span: Int): string {
  const [unit, size] = Object.entries(UNITS).find(([, each]) => BigInt(span) % BigInt(each) === 0n)!;
  return currentMessages(messages).spans[unit as keyof typeof UNITS](String(BigInt(span) / BigInt(size)));
}

/** Without the noise that sums of doubles leave in the last digits. */
export const formatValue = (value: number): string => String(Number(value.toPrecision(12)));

/** For the plot, where room is short. */
export function briefly(value: number): string {
  const size = Math.abs(value);
  if (Number.isFinite(value) && (size >= 1e7 || (size > 0 && size < 1e-3))) return value.toExponential(1);
  return String(size >= 1000 ? Math.round(value) : Number(value.toPrecision(4)));
}
