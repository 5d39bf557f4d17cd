/** Turns a FILTER into steps for a stack, with no recursion, so any depth of brackets is safe. */
import { untilNul } from '../../../protocol/bytes.ts';
import { fail } from '../../../protocol/errors.ts';
import { type Operand, type Operator, operators } from './operators.ts';
import { Scanner } from './scanner.ts';

type Step = { value: Operand } | { field: string } | Operator;
type Token = Step | '(' | ')';

/** Each operator follows its operands. */
export type Filter = readonly Step[];

const MOST_TOKENS = 1_000_000;

/** An exponent can have no sign. */
const NUMBER = /-[\d.e]{0,254}|[\d.e]{1,255}/iy;
/** A lone dot at the very end is a field too, which nothing has. */
const FIELD = /\.(?:[\w-]+|$)/y;
const WORD = /[a-z+\-*%/!()<>=|&]+/iy;
const NULL = /null(?![a-zA-Z+\-*%/!()<>=|&])/y;
const spellings = Object.keys(operators);

class FilterScanner extends Scanner {
  constructor(private readonly source: string) {
    super(untilNul(source));
  }

  /** Redis quotes the rest from where it stopped reading, or the whole if that was the end. */
  refuse(at = Math.min(this.at, this.text.length)): never {
    const rest = this.text.slice(at < this.source.length ? at : 0);
    let end = rest.length;
    while (rest[end - 1] === '\r' || rest[end - 1] === '\n') end--;
    return fail(`ERR syntax error in FILTER expression near: ${rest.slice(0, end)}`);
  }
}

function readLiteral(scanner: FilterScanner): Operand {
  const first = scanner.peek() ?? '';
  const literal = /["']/.test(first) ? scanner.quoted() : /[\d-]/.test(first) ? scanner.number(NUMBER) : undefined;
  const isCutShort = typeof literal === 'number' && /[\d.e]/i.test(scanner.text[scanner.at] ?? '');
  return literal === undefined || isCutShort ? scanner.refuse() : literal;
}

function readList(scanner: FilterScanner): Operand[] {
  const items: Operand[] = [];
  while (!scanner.accept(']')) {
    items.push(readLiteral(scanner));
    if (!scanner.accept(',') && scanner.peek() !== ']') scanner.refuse();
  }
  return items;
}

function readToken(scanner: FilterScanner, expectsValue: boolean): Token {
  const { text, at } = scanner;
  if ((expectsValue ? /^(-?\d|["'])/ : /^[\d"']/).test(text.slice(at, at + 2))) return { value: readLiteral(scanner) };
  if (scanner.accept('[')) return { value: readList(scanner) };
  if (scanner.accept('(')) return '(';
  if (scanner.accept(')')) return ')';
  if (scanner.take(NULL)) return { value: null };
  const field = scanner.take(FIELD);
  if (field) return { field: field.slice(1) };
  const spelling =
    spellings.find((each) => text.startsWith(each, at)) ?? scanner.refuse(at + scanner.take(WORD).length);
  scanner.at += spelling.length;
  return operators[spelling]!;
}

function readTokens(scanner: FilterScanner): Token[] {
  const tokens: Token[] = [];
  while (scanner.peek() !== undefined) {
    const last = tokens.at(-1) ?? '(';
    if (tokens.push(readToken(scanner, last === '(' || (last !== ')' && 'apply' in last))) > MOST_TOKENS)
      fail(`ERR Keyspace limits one filter to ${MOST_TOKENS} terms`);
  }
  return tokens;
}

/** As in Redis, operands need only add up: `1 2 +` is a sum, and `!!1` an error. */
export function compileFilter(source: string): Filter {
  const scanner = new FilterScanner(source);
  const steps: Step[] = [];
  const waiting: (Operator | '(')[] = [];
  let depth = 0;
  const emit = (step: Step) => {
    depth += 'apply' in step ? 1 - step.arity : 1;
    if (depth < 1) scanner.refuse(0);
    steps.push(step);
  };
  const emitWaiting = (precedence: number) => {
    for (let top = waiting.at(-1); typeof top === 'object' && top.precedence >= precedence; top = waiting.at(-1)) {
      emit(top);
      waiting.pop();
    }
  };
  for (const token of readTokens(scanner)) {
    if (token === ')') {
      emitWaiting(0);
      if (!waiting.pop()) scanner.refuse(0);
    } else if (token === '(' || 'apply' in token) {
      // A power binds to the right.
      if (token !== '(') emitWaiting(token.precedence + Number(token === operators['**']));
      waiting.push(token);
    } else {
      emit(token);
    }
  }
  emitWaiting(0);
  return waiting.length === 0 && depth === 1 ? steps : scanner.refuse(0);
}
