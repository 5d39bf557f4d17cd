import { encodeUtf8 } from '../../protocol/bytes.ts';
import type { Lua } from '../vm/lua.ts';
import type { JsonSettings } from './json-encoder.ts';

// JSON.parse will not do: CJSON passes any byte through, reads numbers as C does, and scripts see its error texts.

interface Token {
  /** CJSON's name for it, or what is wrong with it. */
  kind: string;
  at: number;
  value?: string | number | boolean;
}

const punctuation: Record<string, string> = {
  '{': 'T_OBJ_BEGIN',
  '}': 'T_OBJ_END',
  '[': 'T_ARR_BEGIN',
  ']': 'T_ARR_END',
  ':': 'T_COLON',
  ',': 'T_COMMA',
  '': 'T_END',
  '\0': 'T_END',
};
const escapes: Record<string, string> = { '"': '"', '\\': '\\', '/': '/', b: '\b', f: '\f', n: '\n', r: '\r', t: '\t' };

const spaces = /[ \t\r\n]*/y;
const literal = /true|false|null/y;
const number = /[+-]?(0x[\da-f]+|(\d+\.?\d*|\.\d+)(e[+-]?\d+)?|inf(inity)?|nan)/iy;
const notJsonNumber = /^(\+|-?(0[x\d]|[in]))/i;
const plainChars = /[^"\\\0]*/y;
const unicodeEscape = /\\ud[89ab][\da-f]{2}\\ud[c-f][\da-f]{2}|\\u(?!d[89a-f])[\da-f]{4}/iy;

export class JsonDecoder {
  private position = 0;

  constructor(
    private readonly lua: Lua,
    private readonly settings: JsonSettings,
    private readonly text: string,
  ) {}

  pushDocument(): void {
    if (this.text.length > 1 && this.text.slice(0, 2).includes('\0')) {
      this.lua.raise('JSON parser does not support UTF-16 or UTF-32');
    }
    this.pushValue(this.next(), 1);
    this.expect(this.next(), 'T_END', 'the end');
  }

  private pushValue(token: Token, depth: number): void {
    const { lua } = this;
    lua.spend(20);
    if (token.value !== undefined) return void lua.push(token.value);
    if (token.kind === 'T_NULL') return void lua.c.lua_pushlightuserdata(lua.state, 0);
    const isObject = token.kind === 'T_OBJ_BEGIN';
    if (!isObject && token.kind !== 'T_ARR_BEGIN') this.refuse(token, 'value');
    if (depth > this.settings.decodeDepth || !lua.hasRoom(6)) {
      lua.raise(`Found too many nested data structures (${depth}) at character ${this.position}`);
    }
    lua.newTable();
    if (!isObject && this.settings.marksArrays) {
      lua.pushKept(this.settings.arrayMetatable);
      lua.c.lua_setmetatable(lua.state, -2);
    }
    const end = isObject ? 'T_OBJ_END' : 'T_ARR_END';
    for (let index = 1, next = this.next(); next.kind !== end; index++, next = this.next()) {
      if (index > 1) next = this.expect(next, 'T_COMMA', `comma or ${isObject ? 'object' : 'array'} end`);
      lua.push(isObject ? next.value : index);
      if (isObject) next = this.expect(this.expect(next, 'T_STRING', 'object key string'), 'T_COLON', 'colon');
      this.pushValue(next, depth + 1);
      lua.setPair();
    }
  }

  /** Returns the token after it. */
  private expect(token: Token, wanted: string, description: string): Token {
    return token.kind === wanted ? this.next() : this.refuse(token, description);
  }

  private refuse({ kind, at }: Token, expected: string): never {
    return this.lua.raise(`Expected ${expected} but found ${kind} at character ${at + 1}`);
  }

  private take(pattern: RegExp): string | undefined {
    pattern.lastIndex = this.position;
    const found = pattern.exec(this.text)?.[0];
    this.position += found?.length ?? 0;
    return found;
  }

  private next(): Token {
    this.take(spaces);
    const at = this.position;
    const char = this.text.charAt(at);
    if (char === '"') return this.nextString();
    if (char in punctuation) {
      this.position++;
      return { kind: punctuation[char]!, at };
    }
    const word = this.take(literal);
    if (word) return word === 'null' ? { kind: 'T_NULL', at } : { kind: 'T_BOOLEAN', at, value: word === 'true' };
    const digits = char === '.' ? undefined : this.take(number);
    if (!digits || (!this.settings.decodesInvalid && notJsonNumber.test(digits))) {
      return { kind: /[-\d]/.test(char) ? 'invalid number' : 'invalid token', at };
    }
    const magnitude = /inf/i.test(digits) ? Infinity : Number(digits.replace(/^[+-]/, ''));
    return { kind: 'T_NUMBER', at, value: char === '-' ? -magnitude : magnitude };
  }

  private nextString(): Token {
    const start = this.position++;
    for (let value = ''; ;) {
      value += this.take(plainChars);
      const at = this.position;
      const [char, escaped] = [this.text.charAt(at), this.text.charAt(at + 1)];
      if (char === '"') {
        this.position++;
        return { kind: 'T_STRING', at: start, value };
      }
      if (char !== '\\') return { kind: 'unexpected end of string', at };
      if (escaped === 'u') {
        const units = this.take(unicodeEscape)?.match(/[\da-f]{4}/gi);
        if (!units) return { kind: 'invalid unicode escape code', at };
        value += encodeUtf8(String.fromCharCode(...units.map((unit) => parseInt(unit, 16))));
      } else if (escaped in escapes) {
        value += escapes[escaped];
        this.position += 2;
      } else {
        return { kind: 'invalid escape code', at };
      }
    }
  }
}
