/** Reads JSON text. `JSON.parse` would lose large integers, the `.0` of `1.0`, the order of names, and Redis's errors. */
import { asBytes, type Bytes, detached, encodeUtf8 } from '../../protocol/bytes.ts';
import { fail } from '../../protocol/errors.ts';
import { floatFrom, integerFrom } from './number-text.ts';
import { type FloatPacking, pushItem, pushRounded } from './packing.ts';
import { type Json, MOST_LEVELS, newArray, newObject, setMember } from './tree.ts';
import { CONTAINER_OVERHEAD } from './weight.ts';

export interface ParseOptions {
  /** For every array that begins with a number. */
  packing?: FloatPacking | undefined;
  /** What an error's text starts with. */
  code?: string | undefined;
  /** Told now and then how many elements' worth has been made, so that it may refuse more by throwing. */
  admit?: (elements: number) => void;
}

const ELEMENTS_PER_CHECK = 65_536;
const LARGEST_EXPONENT = 2 ** 31 - 1;
const escapes = new Map(
  Object.entries({ '"': '"', '\\': '\\', '/': '/', b: '\b', f: '\f', n: '\n', r: '\r', t: '\t' }),
);

/** A control character, a quote or a backslash; or the end of the text, whose code is NaN. */
const endsRun = (code: number) => !(code >= 0x20) || code === 0x22 || code === 0x5c;

const isDigit = (char: string | undefined) => char !== undefined && char >= '0' && char <= '9';

class Parser {
  private at = 0;
  private elements = 0;
  private nextCheck = ELEMENTS_PER_CHECK;

  constructor(
    private readonly text: string,
    private readonly options: ParseOptions,
  ) {}

  whole(): Json {
    const value = this.value(0);
    return this.peek() === undefined ? value : this.refuseNext('trailing characters');
  }

  /** `end` is just past the byte to blame. */
  private refuse(what: string, end = this.at): never {
    const read = this.text.slice(0, end);
    let line = 1;
    for (let at = read.indexOf('\n'); at >= 0; at = read.indexOf('\n', at + 1)) line++;
    return fail(`${this.options.code ?? ''}${what} at line ${line} column ${read.length - read.lastIndexOf('\n') - 1}`);
  }

  /** Blames the next byte, or the text's end while `inside` something. */
  private refuseNext(what: string, inside = 'a value'): never {
    return this.refuse(this.at < this.text.length ? what : `EOF while parsing ${inside}`, this.at + 1);
  }

  /** The next byte that is not white space. */
  private peek(): string | undefined {
    let char = this.text[this.at];
    while (char === ' ' || char === '\n' || char === '\t' || char === '\r') char = this.text[++this.at];
    return char;
  }

  private take(char: string): boolean {
    if (this.peek() !== char) return false;
    this.at++;
    return true;
  }

  private value(level: number): Json {
    if (++this.elements > this.nextCheck) {
      this.options.admit?.(this.elements);
      this.nextCheck += ELEMENTS_PER_CHECK;
    }
    const char = this.peek();
    if (char === '"') return this.string();
    if (char === '-' || isDigit(char)) return this.number();
    if (char === '[' || char === '{') {
      if (level === MOST_LEVELS) this.refuseNext('recursion limit exceeded');
      this.at++;
      this.elements += CONTAINER_OVERHEAD;
      return char === '[' ? this.array(level + 1) : this.object(level + 1);
    }
    const word = char === 't' ? true : char === 'f' ? false : char === 'n' ? null : this.refuseNext('expected value');
    for (const letter of String(word)) {
      if (this.text[this.at] !== letter) this.refuseNext('expected ident');
      this.at++;
    }
    return word;
  }

  /** Passes what comes before a container's next item, or else its end. */
  private hasMore(closer: string, inside: string, isFirst: boolean): boolean {
    if (this.take(closer)) return false;
    if (isFirst ? this.peek() === undefined : !this.take(','))
      this.refuseNext(`expected \`,\` or \`${closer}\``, inside);
    return this.peek() !== closer || this.refuseNext('trailing comma');
  }

  private array(level: number): Json {
    const { packing } = this.options;
    const array = newArray();
    while (this.hasMore(']', 'a list', array.items.length === 0)) {
      const item = this.value(level);
      if (!packing) {
        pushItem(array, item);
      } else if (!pushRounded(array, item, packing)) {
        if (!this.take(']') && this.take(',')) this.peek();
        this.refuse(`value out of range for ${packing}`);
      }
    }
    return array;
  }

  private object(level: number): Json {
    const object = newObject();
    while (this.hasMore('}', 'an object', object.items.length === 0)) {
      const name = this.peek() === '"' ? this.string() : this.refuseNext('key must be a string');
      if (!this.take(':')) this.refuseNext('expected `:`', 'an object');
      setMember(object, name, this.value(level));
    }
    return object;
  }

  private string(): Bytes {
    const { text } = this;
    let parts: string[] | undefined;
    for (this.at++; ;) {
      let end = this.at;
      while (!endsRun(text.charCodeAt(end))) end++;
      const run = asBytes(text.slice(this.at, end));
      const stop = text[end] ?? this.refuse('EOF while parsing a string', end);
      this.at = end + 1;
      if (stop === '"') return parts ? asBytes([...parts, run].join('')) : detached(run);
      if (stop !== '\\') this.refuse('control character (\\u0000-\\u001F) found while parsing a string');
      (parts ??= []).push(run + this.escape());
      if (parts.length === ELEMENTS_PER_CHECK) parts = [parts.join('')];
    }
  }

  private inString(count: number): string {
    this.at += count;
    return this.at > this.text.length
      ? this.refuse('EOF while parsing a string')
      : this.text.slice(this.at - count, this.at);
  }

  private escape(): string {
    const letter = this.inString(1);
    if (letter !== 'u') return escapes.get(letter) ?? this.refuse('invalid escape');
    const units = [this.codeUnit()];
    const isHalf = (unit: number, first: number) => unit >= first && unit < first + 0x400;
    if (isHalf(units[0]!, 0xd800)) {
      if (this.inString(1) !== '\\' || this.inString(1) !== 'u') this.refuse('unexpected end of hex escape');
      units.push(this.codeUnit());
    }
    if (isHalf(units.at(-1)!, 0xdc00) !== (units.length === 2)) this.refuse('lone leading surrogate in hex escape');
    return encodeUtf8(String.fromCharCode(...units));
  }

  private codeUnit(): number {
    const digits = this.inString(4);
    return /^[\da-f]{4}$/i.test(digits) ? parseInt(digits, 16) : this.refuse('invalid escape');
  }

  private digits(): string {
    const start = this.at;
    while (isDigit(this.text[this.at])) this.at++;
    return this.at > start ? this.text.slice(start, this.at) : this.refuseNext('invalid number');
  }

  private number(): Json {
    const { text, at: start } = this;
    const isNegative = text[start] === '-';
    if (isNegative) this.at++;
    if (text[this.at] === '0' && isDigit(text[this.at + 1])) this.refuse('invalid number', this.at + 2);
    const whole = this.digits();
    const wholeEnd = this.at;
    let fraction = '';
    if (text[this.at] === '.') {
      this.at++;
      fraction = this.digits();
    }
    const exponent = text[this.at] === 'e' || text[this.at] === 'E' ? this.exponent(whole + fraction) : 0;
    const integer = this.at === wholeEnd ? integerFrom(text.slice(start, wholeEnd)) : undefined;
    if (integer !== undefined) return integer;
    const size = floatFrom(whole, fraction, exponent);
    return size === Infinity ? this.refuse('number out of range') : isNegative ? -size : size;
  }

  private exponent(mantissa: string): number {
    const sign = this.text[++this.at];
    if (sign === '+' || sign === '-') this.at++;
    const digits = this.digits().replace(/^0+/, '');
    if (Number(digits) > LARGEST_EXPONENT && sign !== '-' && /[1-9]/.test(mantissa)) {
      // The digit that overflows is blamed.
      const read = Number(digits.slice(0, 10)) > LARGEST_EXPONENT ? 10 : 11;
      this.refuse('number out of range', this.at - digits.length + read);
    }
    return sign === '-' ? -Number(digits) : Number(digits);
  }
}

/** The text must be UTF-8. It fails as a command does. */
export const parseJson = (text: string, options: ParseOptions = {}): Json => new Parser(text, options).whole();
