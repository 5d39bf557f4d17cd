import { type Bytes, lowerAscii, untilNul, upperAscii } from '../../protocol/bytes.ts';
import { errors, fail } from '../../protocol/errors.ts';
import { type Int, parseInt64 } from '../../protocol/integer.ts';

/** RedisTimeSeries looks for each option anywhere in the line, even in the key, and passes over any other word. */
export class Line {
  constructor(readonly argv: readonly Bytes[]) {}

  /** Where an option first stands, or 0. */
  find(option: string, from = 1): number {
    for (let at = from; at < this.argv.length; at++) {
      const word = this.argv[at]!;
      if (word.length === option.length && upperAscii(word) === option) return at;
    }
    return 0;
  }

  /** What `read` makes of an option's place, if the option is there. */
  option<Value>(option: string, read: (at: number) => Value): Value | undefined {
    const at = this.find(option);
    return at > 0 ? read(at) : undefined;
  }

  text(at: number): string {
    return this.argv[at] ?? '';
  }

  /** A word that must be there, to compare with names in lower case. */
  choice(at: number): string {
    return lowerAscii(untilNul(this.argv[at] ?? this.wrongArity()));
  }

  integer(at: number): Int | undefined {
    return parseInt64(this.text(at));
  }

  time(at: number): Int | undefined {
    const time = this.integer(at);
    return time !== undefined && time >= 0 ? time : undefined;
  }

  wrongArity(): never {
    return fail(errors.arity(lowerAscii(this.argv[0]!)));
  }
}

export const among = <Name extends string>(names: readonly Name[], text: string): Name | undefined =>
  names.find((name) => name === lowerAscii(text));
