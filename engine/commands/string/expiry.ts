import type { Bytes } from '../../protocol/bytes.ts';
import { errors, fail } from '../../protocol/errors.ts';
import { addInt64, type Int, multiplyInt64 } from '../../protocol/integer.ts';
import { type Args, int64Of } from '../../server/args.ts';

export const timeSyntax =
  'EX seconds:integer|PX milliseconds:integer|EXAT unix-time-seconds:integer|PXAT unix-time-milliseconds:integer';

const isRelative = (option: string) => option === 'EX' || option === 'PX';
const isAbsolute = (option: string) => option === 'EXAT' || option === 'PXAT';

/** One of EX, PX, EXAT and PXAT with its time, still unchecked; or KEEPTTL or PERSIST. */
export interface Expiry {
  readonly option: string;
  readonly time?: Bytes;
}

/** Reads the option that `word` begins. It may repeat an earlier one, but not contradict it. */
export function readExpiry(word: string, args: Args, untimed: 'KEEPTTL' | 'PERSIST', earlier?: Expiry): Expiry {
  if (earlier && earlier.option !== word) fail(errors.syntax);
  if (word === untimed) return { option: word };
  return isRelative(word) || isAbsolute(word) ? { option: word, time: args.bytes() } : fail(errors.syntax);
}

/** In Unix milliseconds; undefined if no time was given. */
export function deadlineOf(expiry: Expiry | undefined, now: number, commandName: string): Int | undefined {
  if (expiry?.time === undefined) return undefined;
  const { option, time } = expiry;
  const amount = int64Of(time);
  const milliseconds = amount > 0 ? multiplyInt64(amount, option[0] === 'E' ? 1000 : 1) : undefined;
  const deadline = milliseconds && addInt64(milliseconds, isRelative(option) ? now : 0);
  return deadline ?? fail(errors.expireTime(commandName));
}
