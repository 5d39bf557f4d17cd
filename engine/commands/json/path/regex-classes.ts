/** The parts of a regular expression that stand for one character. Unicode's tables are JavaScript's. */

export type CharTest = (char: string) => boolean;

const MOST_CLASSES_DEEP = 250;
const STEPS_PER_CLASS = 1000;

const WORD = '\\p{Alphabetic}\\p{M}\\p{Nd}\\p{Pc}\\p{Join_Control}';
const word = new RegExp(`[${WORD}]`, 'u');
export const isWordChar: CharTest = (char) => word.test(char);

const shorthands: Record<string, string> = { d: '\\p{Nd}', s: '\\p{White_Space}', w: WORD };
const controls = new Map(Object.entries({ a: '\x07', f: '\f', n: '\n', r: '\r', t: '\t', v: '\v' }));
const asciiClasses = new Map(
  Object.entries({
    alnum: '0-9A-Za-z',
    alpha: 'A-Za-z',
    ascii: '\\0-\\x7f',
    blank: '\\t ',
    cntrl: '\\0-\\x1f\\x7f',
    digit: '0-9',
    graph: '!-~',
    lower: 'a-z',
    print: ' -~',
    punct: '!-/:-@\\[-`{-~',
    space: '\\t-\\r ',
    upper: 'A-Z',
    word: '\\w',
    xdigit: '0-9A-Fa-f',
  }),
);

const escaped = (char: string) => `\\u{${char.codePointAt(0)!.toString(16)}}`;
const unless = (isNegated: boolean, test: CharTest): CharTest => (isNegated ? (char) => !test(char) : test);

/** It throws a SyntaxError for a pattern that is not valid. */
export class PatternReader {
  protected at = 0;
  protected flags = '';

  constructor(
    protected readonly pattern: string,
    protected readonly spend: (steps: number) => void,
  ) {}

  protected refuse(): never {
    throw new SyntaxError('Not a regular expression');
  }

  protected take(sticky: RegExp): RegExpExecArray | null {
    sticky.lastIndex = this.at;
    const found = sticky.exec(this.pattern);
    if (found) this.at = sticky.lastIndex;
    return found;
  }

  protected setFlags(change: string): void {
    const [, on, off = ''] = /^([imsxuUR]*)(?:-([imsxuUR]+))?$/.exec(change) ?? this.refuse();
    this.flags = [...new Set(this.flags + on)].filter((flag) => !off.includes(flag)).join('');
  }

  protected skipComments(): void {
    while (this.flags.includes('x') && this.take(/\s+|#.*/y));
  }

  protected charTest(): CharTest {
    return this.take(/\[/y) ? this.bracketed(0) : (this.namedClass() ?? this.anyOf(escaped(this.char())));
  }

  /** `members` is the inside of a class of JavaScript's. */
  private anyOf(members: string): CharTest {
    this.spend(STEPS_PER_CLASS);
    const expression = new RegExp(`[${members}]`, this.flags.includes('i') ? 'iu' : 'u');
    return (char) => (this.spend(1), expression.test(char));
  }

  private char(): string {
    const plain = this.take(/[^\\]|\\([^\dA-Za-z<>\x80-\u{10ffff}])/uy);
    if (plain) return plain[1] ?? plain[0];
    const hex = this.take(/\\(?:[xuU]\{([\da-fA-F]{1,8})\}|x([\da-fA-F]{2})|u([\da-fA-F]{4})|U([\da-fA-F]{8}))/y);
    if (!hex) return controls.get(this.take(/\\(.)/y)?.[1] ?? '') ?? this.refuse();
    const code = parseInt(hex.slice(1).join(''), 16);
    return code > 0x10ffff ? this.refuse() : String.fromCodePoint(code);
  }

  private namedClass(): CharTest | undefined {
    const [found, letter = '', name] = this.take(/\\([dswDSW])|\\[pP](\w|\{[\w=]+\})/y) ?? [];
    if (!found) return undefined;
    const isNegated = /[A-Z]/.test(found[1]!);
    if (!name) return unless(isNegated, this.anyOf(shorthands[letter.toLowerCase()]!));
    const property = name.replace(/[{}]/g, '');
    try {
      return unless(isNegated, this.anyOf(`\\p{${property}}`));
    } catch {
      return unless(isNegated, this.anyOf(`\\p{Script=${property}}`));
    }
  }

  /** From just inside its bracket: unions, joined by `&&`, `--` or `~~`. */
  private bracketed(depth: number): CharTest {
    if (depth > MOST_CLASSES_DEEP) this.refuse();
    const isNegated = this.take(/\^/y) !== null;
    const unions = [{ operator: '~~', members: [this.member(depth)] }];
    while (!this.take(/]/y)) {
      const operator = this.take(/&&|--|~~/y)?.[0];
      if (operator) unions.push({ operator, members: [] });
      else unions.at(-1)!.members.push(this.member(depth));
    }
    return unless(isNegated, (char) =>
      unions.reduce((isIn, { operator, members }) => {
        this.spend(1);
        const isInNext = members.some((test) => test(char));
        return operator === '~~' ? isIn !== isInNext : isIn && isInNext === (operator === '&&');
      }, false),
    );
  }

  private member(depth: number): CharTest {
    const start = this.at;
    const [, negation, name = ''] = this.take(/\[:(\^?)(\w+):]/y) ?? [];
    if (asciiClasses.has(name)) return unless(negation === '^', this.anyOf(asciiClasses.get(name)!));
    this.at = start;
    if (this.take(/\[/y)) return this.bracketed(depth + 1);
    const named = this.namedClass();
    if (named) return named;
    const first = escaped(this.char());
    return this.anyOf(this.take(/-(?![\]-])/y) ? `${first}-${escaped(this.char())}` : first);
  }
}
