import { type Bytes, upperAscii } from '../protocol/bytes.ts';
import { parseDouble } from '../protocol/double.ts';
import { errors, fail } from '../protocol/errors.ts';
import { type Int, INT32_MAX, INT32_MIN, INT64_MAX, parseInt64 } from '../protocol/integer.ts';

const CASE_BIT = 0x20;

export const int64Of = (text: Bytes, message: string = errors.notInteger): Int => parseInt64(text) ?? fail(message);

/** For indexes and counts, where rounding beyond 2^53 cannot matter. */
export const integerOf = (text: Bytes, message?: string): number => Number(int64Of(text, message));

export function integerBetween(text: Bytes, min: Int, max: Int, message?: string): number {
  const value = int64Of(text, message);
  if (value < min || value > max) fail(message ?? `ERR value is out of range, value must between ${min} and ${max}`);
  return Number(value);
}

export const doubleOf = (text: Bytes, message: string = errors.notFloat): number => parseDouble(text) ?? fail(message);

/** A cursor over a command's arguments. Reading past the end is a syntax error, as a missing option value is. */
export class Args {
  constructor(
    /** With the command's name at 0. */
    readonly argv: readonly Bytes[],
    public position: number,
  ) {}

  get left(): number {
    return this.argv.length - this.position;
  }

  bytes(): Bytes {
    return this.argv[this.position++] ?? fail(errors.syntax);
  }

  key(): Bytes {
    return this.bytes();
  }

  /** The next argument in upper case, to compare with option names. */
  word(): string {
    return upperAscii(this.bytes());
  }

  oneOf<const Word extends string>(...words: Word[]): Word {
    for (const word of words) if (this.accept(word)) return word;
    return fail(errors.syntax);
  }

  /** Consumes the next argument if it is this option. */
  accept(option: string): boolean {
    const next = this.argv[this.position];
    if (next?.length !== option.length) return false;
    if ((next.charCodeAt(0) | CASE_BIT) !== (option.charCodeAt(0) | CASE_BIT) || upperAscii(next) !== option)
      return false;
    this.position++;
    return true;
  }

  integer(message?: string): number {
    return integerOf(this.bytes(), message);
  }

  int64(message?: string): Int {
    return int64Of(this.bytes(), message);
  }

  between(min: Int, max: Int, message?: string): number {
    return integerBetween(this.bytes(), min, max, message);
  }

  atLeast(min: Int, message?: string): number {
    return this.between(min, INT64_MAX, message);
  }

  /** An integer that Redis keeps in a C `int`. */
  int32(message?: string): number {
    return this.between(INT32_MIN, INT32_MAX, message);
  }

  double(message?: string): number {
    return doubleOf(this.bytes(), message);
  }

  take(count: number): Bytes[] {
    if (count > this.left) fail(errors.syntax);
    return this.argv.slice(this.position, (this.position += count));
  }

  rest(): Bytes[] {
    return this.take(this.left);
  }

  /** A syntax error if any argument is left. */
  end(): void {
    if (this.left > 0) fail(errors.syntax);
  }
}
