import { type Bytes, lowerAscii } from '../../protocol/bytes.ts';
import { fail } from '../../protocol/errors.ts';
import { xxh3 } from '../../structures/xxh3.ts';
import { stringBuffer, stringBytes, stringLength, type StringValue } from '../../values/string.ts';

export const comparisonSyntax = 'IFEQ value|IFNE value|IFDEQ digest|IFDNE digest';

const DIGEST_LENGTH = 16;

/** A condition on a key's present value, or on its digest. */
export interface Comparison {
  readonly option: string;
  readonly operand: Bytes;
}

export const isComparison = (word: string): boolean => word.length > 3 && /^IFD?(EQ|NE)$/.test(word);

export const digestOf = (value: StringValue): string => xxh3(stringBuffer(value));

function equals({ option, operand }: Comparison, value: StringValue): boolean {
  if (!option.startsWith('IFD')) return stringLength(value) === operand.length && stringBytes(value) === operand;
  if (operand.length !== DIGEST_LENGTH) fail(`ERR must be exactly ${DIGEST_LENGTH} hexadecimal characters`);
  return digestOf(value) === lowerAscii(operand);
}

/** A missing key equals nothing. */
export const holds = (comparison: Comparison, value: StringValue | undefined): boolean =>
  (value !== undefined && equals(comparison, value)) === comparison.option.endsWith('EQ');
