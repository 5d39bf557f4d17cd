import { type Bytes, untilNul } from '../../protocol/bytes.ts';
import { errors, fail } from '../../protocol/errors.ts';
import { type Int, INT64_MAX } from '../../protocol/integer.ts';
import type { Reply } from '../../protocol/reply.ts';
import { parseUint64 } from '../../protocol/unsigned.ts';
import type { Args } from '../../server/args.ts';
import { commandsLike } from '../../server/command.ts';
import { LAST_INDEX } from '../../structures/array/indexes.ts';

export const quickRead = commandsLike({ flags: ['readonly', 'fast'] });
export const slowRead = commandsLike({ flags: ['readonly'] });
export const quickWrite = commandsLike({ flags: ['write', 'denyoom', 'fast'] });

export function indexOf(text: Bytes, last: Int = LAST_INDEX): Int {
  const index = parseUint64(untilNul(text));
  return index === undefined || (typeof index === 'bigint' && index > last) ? fail('ERR invalid array index') : index;
}

export const indexesOf = (texts: readonly Bytes[]): Int[] => texts.map((text) => indexOf(text));

/** An integer reply is signed, so a larger index goes as a big number. */
export const unsigned = (value: Int): Reply =>
  typeof value === 'bigint' && value > INT64_MAX ? { kind: 'bigNumber', text: String(value) } : value;

export function limitOf(args: Args): number {
  const limit = args.integer();
  return limit > 0 ? limit : fail('ERR LIMIT must be positive');
}

export const wrongArity = ({ argv }: Args): never => fail(errors.arity(argv[0]!.toLowerCase()));
