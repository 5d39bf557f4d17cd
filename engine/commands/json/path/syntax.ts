/**
 * JSONPath as RedisJSON 8.8 reads it, which is not quite RFC 9535's. An error names the furthest position that was
 * reached, and all that was looked for there.
 */
import { asBytes, type Bytes } from '../../../protocol/bytes.ts';
import { fail } from '../../../protocol/errors.ts';
import { toInt64 } from '../../../protocol/integer.ts';
import type { Json } from '../../../structures/json/tree.ts';

export type Selector =
  | { kind: 'names'; names: Bytes[] }
  | { kind: 'indexes'; indexes: number[] }
  | { kind: 'slice'; start: number; end: number; stride: number }
  | { kind: 'children' }
  /** The value itself and all that is inside it: `..`. Another selector follows. */
  | { kind: 'descendants' }
  | { kind: 'filter'; filter: Filter };

/** Any one of its lists must hold in full, since `&&` binds more tightly than `||`. */
export type Filter = (Test | Filter)[][];

export type Operator = '>=' | '>' | '<=' | '<' | '==' | '!=' | '=~';

/** With no operator, it asks whether the left side exists. */
export interface Test {
  left: Operand;
  operator?: Operator;
  right?: Operand;
}

/** A string `hasEscapes` if it has a backslash, or a quote of either kind. */
export type Operand = { from: '@' | '$'; selectors: Selector[] } | { literal: Json; hasEscapes?: boolean };

const LONGEST_PATH = 1024 * 1024;
const MOST_NESTED_FILTERS = 128;

/** What an error may say was expected, in the order that it says them. */
const labels = {
  end: 'EOI',
  name: '<string>',
  names: "'<string>[,<string>,...]'",
  stride: 'pos_number',
  index: "'<number>'",
  decimal: 'decimal',
  slice: "['start:end:steps']",
  '@': 'from_current',
  $: 'from_root',
  '>=': 'ge',
  '>': 'gt',
  '<=': 'le',
  '<': 'lt',
  '==': 'eq',
  '!=': 'ne',
  '=~': 're',
  true: 'boolean_true',
  false: 'boolean_false',
  null: 'null',
  test: 'single_filter',
  '&&': 'and',
  '||': 'or',
  '*': "'*'",
  '..': "'..'",
  selectors: 'root',
};
type Expected = keyof typeof labels;

const patterns = {
  name: /[\w\-`~+#%$^/:]+/y,
  stride: /[1-9]\d*/y,
  index: /-?(?:[1-9]\d*|0)/y,
  decimal: /-?(?:[1-9]\d*|0)(?:\.\d+)?/y,
};
const operators: Operator[] = ['>=', '>', '<=', '<', '==', '!=', '=~'];

class PathParser {
  private at = 1;
  private nesting = 0;
  private furthest = 0;
  private expected: Expected[] = [];

  constructor(private readonly text: string) {}

  whole(): Selector[] | string {
    const selectors = this.selectors();
    if (this.skipSpaces() === this.text.length) return selectors;
    this.miss('end');
    const listed = Object.entries(labels).flatMap(([key, label]) =>
      this.expected.includes(key as Expected) ? label : [],
    );
    const position = `position ${this.furthest}`;
    return `Error occurred at ${position}, Error at ${position}: expected one of the following: ${listed.join(', ')}`;
  }

  private get isDone(): boolean {
    return this.at === this.text.length && this.nesting === 0;
  }

  private skipSpaces(): number {
    while (this.text[this.at] === ' ') this.at++;
    return this.at;
  }

  private miss(what: Expected): undefined {
    if (this.at > this.furthest) [this.furthest, this.expected] = [this.at, []];
    if (this.at === this.furthest) this.expected.push(what);
  }

  /** Punctuation, which no error mentions. */
  private take(mark: string): boolean {
    if (!this.text.startsWith(mark, this.skipSpaces())) return false;
    this.at += mark.length;
    return true;
  }

  private word(word: Expected): true | undefined {
    return this.take(word) || this.miss(word);
  }

  private token(kind: keyof typeof patterns): string | undefined {
    const start = (patterns[kind].lastIndex = this.skipSpaces());
    if (!patterns[kind].test(this.text)) return this.miss(kind);
    return this.text.slice(start, (this.at = patterns[kind].lastIndex));
  }

  /** Goes back if the part is not there. With a `label`, that stands for all that the part looked for at its start. */
  private attempt<Part>(read: () => Part | false | undefined, label?: Expected): Part | undefined {
    const start = this.skipSpaces();
    const earlier = this.furthest === start ? this.expected.length : 0;
    const part = read();
    if (part !== undefined && part !== false) return part;
    this.at = start;
    if (label && this.furthest === start) this.expected.length = earlier;
    return label && this.miss(label);
  }

  private separated<Part>(separator: () => boolean | undefined, read: () => Part | undefined): Part[] | undefined {
    const parts: Part[] = [];
    for (let part = read(); part !== undefined; part = this.attempt(() => separator() && read())) parts.push(part);
    return parts.length > 0 ? parts : undefined;
  }

  private selectors(): Selector[] {
    const selectors: Selector[] = [];
    let next = this.attempt(() => this.segment() ?? this.bare(), 'selectors');
    for (; next; next = this.isDone ? undefined : this.segment()) selectors.push(...next);
    return selectors;
  }

  private segment(): Selector[] | undefined {
    return (
      this.attempt(() => this.take('.') && this.bare()) ??
      this.attempt<Selector[]>(() => {
        const isDeep = this.word('..');
        if (!isDeep) this.take('.');
        const next = (isDeep && this.bare()) || this.bracket();
        return next && isDeep ? [{ kind: 'descendants' }, ...next] : next;
      })
    );
  }

  private bare(): Selector[] | undefined {
    const name = this.token('name');
    return name ? [{ kind: 'names', names: [asBytes(name)] }] : this.word('*') && [{ kind: 'children' }];
  }

  private bracket(): Selector[] | undefined {
    const selector = this.take('[') && this.inBrackets();
    return selector && this.take(']') ? [selector] : undefined;
  }

  private inBrackets(): Selector | undefined {
    const slice = this.attempt(() => this.slice(), 'slice');
    if (slice) return slice;
    const comma = () => this.take(',');
    const indexes = this.separated(comma, () => this.token('index'));
    if (indexes) return { kind: 'indexes', indexes: indexes.map(Number) };
    const names = this.attempt(() => this.separated(comma, () => this.quoted()?.literal), 'names');
    if (names) return { kind: 'names', names };
    if (this.word('*')) return { kind: 'children' };
    const filter = this.take('?') && this.filter();
    return filter ? { kind: 'filter', filter } : undefined;
  }

  private slice(): Selector | undefined {
    const start = Number(this.token('index') ?? 0);
    if (!this.take(':')) return undefined;
    const end = Number(this.token('index') ?? Infinity);
    return { kind: 'slice', start, end, stride: Number((this.take(':') && this.token('stride')) || 1) };
  }

  /** Spaces after the opening quote are passed over. Only that quote and a backslash can be escaped. */
  private quoted(): { literal: Bytes; hasEscapes: boolean } | undefined {
    const { text } = this;
    const quote = text[this.skipSpaces()];
    if (quote !== '"' && quote !== "'") return undefined;
    let end = this.at + 1;
    for (; text[end] !== quote; end++) {
      if (end >= text.length || (text[end] === '\\' && text[++end] !== quote && text[end] !== '\\')) return undefined;
    }
    const body = text.slice(this.at + 1, end).replace(/^ +/, '');
    this.at = end + 1;
    const literal = asBytes(body.replaceAll('\\\\', '\\').replaceAll(`\\${quote}`, quote));
    return { literal, hasEscapes: /["'\\]/.test(body) };
  }

  private filter(): Filter | undefined {
    if (++this.nesting > MOST_NESTED_FILTERS)
      fail(`ERR Keyspace limits a path to ${MOST_NESTED_FILTERS} nested filters`);
    const filter: Filter = [[]];
    let isOr: boolean | undefined;
    const link = () => (isOr = this.word('&&') ? false : this.word('||')) !== undefined;
    const found = this.separated(link, () => {
      const startsList = isOr;
      const part = this.attempt(() => this.test(), 'test') ?? this.attempt(() => this.parenthesized());
      if (part && startsList) filter.push([]);
      return part && filter.at(-1)!.push(part);
    });
    this.nesting--;
    return found && filter;
  }

  private parenthesized(): Filter | false | undefined {
    const filter = this.take('(') && this.filter();
    return filter && this.take(')') && filter;
  }

  private test(): Test | undefined {
    const left = this.operand();
    if (!left) return undefined;
    const comparison = this.attempt(() => {
      const operator = operators.find((each) => this.word(each));
      const right = operator && this.operand();
      return right && { left, operator, right };
    });
    return comparison ?? { left };
  }

  private operand(): Operand | undefined {
    const from = (['@', '$'] as const).find((each) => this.word(each));
    if (from) return { from, selectors: this.selectors() };
    const decimal = this.token('decimal');
    if (decimal) {
      const isInteger = /^-?\d{1,19}$/.test(decimal) && toInt64(BigInt(decimal)) !== undefined;
      return { literal: isInteger ? BigInt(decimal) : Number(decimal) };
    }
    const quoted = this.quoted();
    if (quoted) return quoted;
    const literal = [true, false, null].find((each) => this.word(`${each}`));
    return literal === undefined ? undefined : { literal };
  }
}

export class Path {
  /** RedisJSON 1.0's kind, which has no `$`. A command answers it with one value or an error, in place of a list. */
  readonly isLegacy: boolean;
  /** As JSONPath. */
  readonly text: string;
  private parsed: Selector[] | string | undefined;

  constructor(readonly typed: Bytes) {
    if (typed.length > LONGEST_PATH) fail('ERR Keyspace limits a path to 1 MB');
    this.isLegacy = !/^\$(?:[.[]|$)/.test(typed);
    this.text = !this.isLegacy ? typed : typed === '.' ? '$' : typed[0] === '.' ? `$${typed}` : `$.${typed}`;
    this.parsed = this.isRoot ? [] : undefined;
  }

  get isRoot(): boolean {
    return this.text === '$';
  }

  get isValid(): boolean {
    return typeof this.parse() !== 'string';
  }

  /** Fails unless it is valid. */
  get selectors(): Selector[] {
    const parsed = this.parse();
    return typeof parsed === 'string' ? fail(parsed) : parsed;
  }

  private parse(): Selector[] | string {
    return (this.parsed ??= new PathParser(this.text).whole());
  }
}
